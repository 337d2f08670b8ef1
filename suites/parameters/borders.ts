// The border colour on each axis, through a texture and through a sampler object.
import { hasBorders } from '../../model/calls/parameters.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross, keysOf, listed } from '../framework/rows.js';
import { ARRAY_1D, ARRAY_2D, NEAREST, T1D, T2D, T3D, encoding, gl, set, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { SAMPLING_HOLDERS, sampledBy } from './holders.js';

const STENCILS: Record<string, Encoding> = {
  DEPTH24_STENCIL8: encoding('DEPTH24_STENCIL8', 'DEPTH_STENCIL', 'UNSIGNED_INT_24_8'),
  STENCIL_INDEX8: encoding('STENCIL_INDEX8', 'STENCIL_INDEX'),
};

export const stencilBorders = sweep({
  name: 'parameters/stencil-border',
  description: 'A stencil lookup takes its border from an unsigned colour.',
  quick: [[]],
  profiles: MODERN_NATIVE,
  rows: () => cross({ internalformat: keysOf(STENCILS), holder: SAMPLING_HOLDERS }),
  requirements: ['texparam.wrap.border-color'],
  steps: ({ internalformat, holder: kind }, context) => {
    if (context.version < 32) return 'ES 3.2';
    const [holder, start] = sampledBy(context, kind, T2D, { ...NEAREST, WRAP_S: 'CLAMP_TO_BORDER' });
    return [
      ...start,
      upload(T2D, STENCILS[internalformat]!, [4, 4]),
      ...(internalformat === 'STENCIL_INDEX8' ? [] : set(T2D, { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' })),
      holder.set('Iuiv', 'TEXTURE_BORDER_COLOR', 77, 77, 77, 77),
      gl.sample(T2D, { spread: true }),
    ];
  },
});

const BORDERED_AXES = [
  { target: T2D, axis: 'S' },
  { target: T2D, axis: 'T' },
  { target: T3D, axis: 'R' },
  { target: ARRAY_2D, axis: 'T' },
  { target: T1D, axis: 'S' },
  { target: ARRAY_1D, axis: 'S' },
] as const;

export const borderAxes = sweep({
  name: 'parameters/border-axes',
  description: 'A border on one axis alone has the channels of the base level, under either filter.',
  quick: [['axis']],
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    listed(BORDERED_AXES)
      .filter(({ target }) => profile === 'gl45' || !target.includes('1D'))
      .cross({ filter: ['NEAREST', 'LINEAR'], holder: SAMPLING_HOLDERS }),
  requirements: ['texparam.wrap.border-color'],
  steps: ({ target, axis, filter, holder: kind }, context) => {
    if (!hasBorders(context)) return 'CLAMP_TO_BORDER';
    const [holder, start] = sampledBy(context, kind, target, {
      MIN_FILTER: filter,
      MAG_FILTER: filter,
      [`WRAP_${axis}`]: 'CLAMP_TO_BORDER',
    });
    const size = target === T1D ? [4] : target === T2D || target === ARRAY_1D ? [4, 4] : [4, 4, 4];
    return [
      ...start,
      holder.set('fv', 'TEXTURE_BORDER_COLOR', 0.25, 1, 0.5, 0.75),
      upload(target, encoding('RG8', 'RG'), size, { level: 1 }),
      ...set(target, { BASE_LEVEL: 1 }),
      gl.sample(target, { spread: true }),
    ];
  },
});
