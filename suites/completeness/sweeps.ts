// Every way for a texture to be incomplete, and its cure.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { MIN_FILTERS } from '../../gl/parameters.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import { levelSize } from '../../model/state/targets.js';
import { callForms, callFormsAndSampler } from '../framework/call-forms.js';
import { extensionsOfTriple, formatTriples } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { FACES, bindingFor } from '../framework/names.js';
import { MODERN, isEs2, keysOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGB, RGBA, T2D, atLevel, chain, encoding } from '../framework/steps.js';
import { gl, imageTargets, look, set, texture, upload } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

type Flaw = (target: EnumName, size: number[], level: number) => Step[];

const FLAWS: Record<string, Flaw> = {
  missing: () => [],
  empty: (target, _, level) => [upload(target, RGBA, [0, 0], { level })],
  larger: (target, size, level) => [
    upload(
      target,
      RGBA,
      size.map((extent) => extent * 2),
      { level },
    ),
  ],
  wider: (target, [width = 1, height = 1], level) => [upload(target, RGBA, [width * 2, height], { level })],
  taller: (target, [width = 1, height = 1], level) => [upload(target, RGBA, [width, height * 2], { level })],
  format: (target, size, level) => [upload(target, RGB, size, { level })],
  type: (target, size, level) => [upload(target, encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'), size, { level })],
  sized: (target, size, level) => [upload(target, encoding('RGBA8', 'RGBA'), size, { level })],
  srgb: (target, size, level) => [upload(target, encoding('SRGB8_ALPHA8', 'RGBA'), size, { level })],
};

export const flawedImages = sweep({
  name: 'completeness/images',
  description: 'One flawed image makes a texture incomplete for as long as the filter needs that image.',
  rows: (profile) =>
    cross({ target: [T2D, ...FACES], level: [0, 1, 2], flaw: keysOf(FLAWS) })
      .filter(({ flaw }) => !isEs2(profile) || !['sized', 'srgb'].includes(flaw))
      .filter(({ target, flaw }) => target === T2D || !['wider', 'taller'].includes(flaw)),
  requirements: ({ target, level, flaw }) => {
    if (target !== T2D && level === 0) return ['complete.cube'];
    return [flaw === 'missing' ? 'texparam.min.incomplete' : 'complete.chain-mismatch'];
  },
  steps: ({ target, level, flaw }) => {
    const binding = bindingFor(target);
    const base = binding === CUBE ? [4, 4] : [4, 2];
    const sound = chain(binding, RGBA, base);
    const faces = imageTargets(binding);
    const own = sound[level * faces.length + faces.indexOf(target)]!;
    const looks = [gl.sample(binding, { face: 1 }), gl.sample(binding, { ...atLevel(1), face: 4 })];
    return [
      ...texture(binding, MIPMAPPED),
      ...sound.flatMap((step) =>
        step === own ? FLAWS[flaw]!(target, levelSize(binding, base, level), level) : [step],
      ),
      ...looks,
      ...set(binding, NEAREST),
      ...looks,
      ...set(binding, MIPMAPPED),
      own,
      ...looks,
    ];
  },
});

const SHAPES: Record<string, { sizes: readonly string[]; short?: boolean; profiles?: readonly Profile[] }> = {
  'tall-and-short': { sizes: ['2x8', '1x4', '1x2'], short: true },
  'wide-and-short': { sizes: ['8x2', '4x1', '2x1'], short: true },
  'side-not-kept': { sizes: ['8x2', '4x1', '2x2', '1x1'] },
  transposed: { sizes: ['8x2', '1x4', '1x2', '1x1'] },
  'width-rounded-up': { sizes: ['5x4', '3x2', '1x1'], profiles: ['gles2', ...MODERN] },
  'height-rounded-up': { sizes: ['4x7', '2x4', '1x1'], profiles: ['gles2', ...MODERN] },
};

export const chainShapes = sweep({
  name: 'completeness/shapes',
  description: 'These chains are complete only to a driver that halves a size, or counts levels, in the wrong way.',
  rows: (profile) => cross({ shape: keysOn(profile, SHAPES) }),
  requirements: ({ shape }) => [SHAPES[shape]!.short ? 'texparam.min.incomplete' : 'complete.chain-mismatch'],
  steps: ({ shape }) => [
    ...texture(T2D, MIPMAPPED),
    ...SHAPES[shape]!.sizes.map((size, level) => upload(T2D, RGBA, extentsOf(size), { level })),
    ...[0, 1].map((level) => gl.sample(T2D, atLevel(level))),
  ],
});

export const mipFilters = sweep({
  name: 'completeness/filters',
  description: 'Each filter needs the base level, and a mipmap filter all the others.',
  rows: () => cross({ target: [T2D, CUBE], min: MIN_FILTERS, levels: [0, 1, 3] }),
  forms: callFormsAndSampler,
  requirements: ['texparam.min.incomplete'],
  steps: ({ target, min, levels }) => [
    ...texture(target, { MIN_FILTER: min }),
    ...chain(target, RGBA, [8, 8], { levels }),
    gl.sample(target, {}),
    gl.sample(target, atLevel(1)),
  ],
});

const NPOT_CHANGES = {
  none: {},
  'wrap-s': { WRAP_S: 'REPEAT' },
  'wrap-t': { WRAP_T: 'MIRRORED_REPEAT' },
  mipmap: MIPMAPPED,
} satisfies Record<string, Settings>;

export const oddSizes = sweep({
  name: 'completeness/npot',
  description: 'On ES 2.0 alone, a size that is not a power of two rules out repeating and mipmaps.',
  rows: () => cross({ size: ['3x4', '4x3', '6x6', 'cube'], change: keysOf(NPOT_CHANGES) }),
  forms: callForms,
  requirements: ['complete.npot'],
  steps: ({ size, change }) => {
    const target = size === 'cube' ? CUBE : T2D;
    return [
      ...texture(target, PLAIN),
      ...chain(target, RGBA, size === 'cube' ? [3, 3] : extentsOf(size)),
      ...set(target, NPOT_CHANGES[change]),
      gl.sample(target, {}),
      ...set(target, PLAIN),
      gl.sample(target, {}),
    ];
  },
});

const LINEAR_SOMEWHERE: readonly Settings[] = [
  { MAG_FILTER: 'LINEAR' },
  { MIN_FILTER: 'LINEAR' },
  { MIN_FILTER: 'NEAREST_MIPMAP_LINEAR' },
  { MIN_FILTER: 'LINEAR_MIPMAP_NEAREST' },
];

function mayBeUnfilterable(profile: Profile, { effective, extensions }: Triple): boolean {
  // Native float extensions bring their linear forms along, and the format sweep filters those.
  const restrictedFloat = isFloat(effective) && isWebgl(profile) && (effective.bits[0] === 32 || extensions.length > 0);
  const restrictedDepth = !isColor(effective) && extensions.length === 0 && profile !== 'gl45';
  // In WebGL an integer texture can be drawn with through an integer sampler only, which leaves the result open.
  const restrictedInteger = (isInteger(effective) || effective.name === 'STENCIL_INDEX8') && !isWebgl(profile);
  return (
    restrictedFloat || restrictedDepth || restrictedInteger || (profile === 'gles3' && effective.name === 'RGBA32F')
  );
}

export const unfilterable = sweep({
  name: 'completeness/filterable',
  description: 'A format that cannot be filtered is incomplete under every filter that is linear in any way.',
  rows: (profile) =>
    cross({ triple: formatTriples(profile) }).filter(({ triple }) => mayBeUnfilterable(profile, triple)),
  forms: callFormsAndSampler,
  requirements: (_, profile) => [isEs2(profile) ? 'extension.formats' : 'complete.filterable'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => [
    ...texture(T2D),
    ...chain(T2D, triple, [4, 4]),
    ...LINEAR_SOMEWHERE.flatMap((settings) => [...set(T2D, { ...NEAREST, ...settings }), ...look(T2D)]),
    ...set(T2D, MIPMAPPED),
    ...look(T2D),
  ],
});
