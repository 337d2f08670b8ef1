// Fills in the probes and regions that a case leaves open, from the state that its steps have reached.
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { completeProbe } from '../../gl/lookups.js';
import type { Probe, ProbeRequest } from '../../gl/lookups.js';
import { clamp } from '../bounds.js';
import { textureDefect } from '../state/completeness.js';
import type { Context } from '../context.js';
import { directionOf } from './cube.js';
import { attachmentAt, readTypeFor } from '../calls/framebuffer.js';
import { samplerKindFor } from './lookup.js';
import { assume, predict } from '../calls/predict.js';
import { State } from '../state/state.js';
import { filteredAxes, levelSize } from '../state/targets.js';
import type { SampledTexture } from './texel-source.js';

const MOST_CENTRES = 32;
const MOST_READ = 512;
/** The largest bias that every implementation must honour. */
const CUBE_BIAS = 2;

/** Lookups along one axis, in units of the image's extent. */
interface Line {
  count: number;
  start: number;
  step: number;
}

function centres(extent: number): Line {
  const stride = Math.ceil(extent / MOST_CENTRES);
  // Counting back from the last texel keeps the far edge, where size errors show, among those read.
  const count = Math.ceil(extent / stride);
  return { count, start: (extent - 0.5 - (count - 1) * stride) / extent, step: stride / extent };
}

// Steps that share no factor with any size, so lookups land on both sides of texel centres and in every tile.
const BEYOND: readonly Line[] = [
  { count: 9, start: -1.31, step: 0.447 },
  { count: 5, start: -1.17, step: 0.823 },
];
const WITHIN: readonly Line[] = [
  { count: 7, start: 0.029, step: 0.157 },
  { count: 4, start: 0.043, step: 0.307 },
];

export function aimProbe(sampled: SampledTexture, request: ProbeRequest): Probe {
  const { texture, sampling, context } = sampled;
  const { target } = texture;
  const { lod, spread, face = 0, reference = 0.5, unit } = request;
  const kind = samplerKindFor(sampled);
  const hidden = (kind === 'int' || kind === 'uint') && !context.webgl && textureDefect(context, texture, sampling);
  const sampler = request.sampler ?? (hidden ? 'float' : kind);
  if (request.origin) return completeProbe({ ...request, sampler });

  const base = (texture.baseImage?.size ?? [1, 1]).map((extent) => Math.max(1, extent));
  const size = levelSize(target, base, clamp(Math.round(lod ?? 0), 0, 30));
  const cube = target === 'TEXTURE_CUBE_MAP';
  const axes = filteredAxes(target);
  const [s, t] = [0, 1].map((axis) =>
    spread && axis < axes ? (cube ? WITHIN : BEYOND)[axis]! : centres(size[axis]!),
  ) as [Line, Line];
  const longer = axes > 1 && base[1]! > base[0]! ? 't' : 's';
  const axis = (request.axis ?? longer) === 't' && axes > 1 ? 1 : 0;
  const bias = cube && lod !== undefined ? CUBE_BIAS : 0;
  const rate = lod === undefined ? 0 : Math.min(2 ** (lod - bias) / base[axis]!, cube ? 0.4 : Infinity);
  // Rectangles take texels, and layers are counted from the centre of the first.
  const scaleS = target === 'TEXTURE_RECTANGLE' ? base[0]! : 1;
  const scaleT = target === 'TEXTURE_RECTANGLE' || axes === 1 ? base[1]! : 1;
  const vector = (x: number, y: number, point: 0 | 1): number[] =>
    cube ? directionOf(face, x, y, point) : [x * scaleS, y * scaleT - (axes === 1 ? point / 2 : 0), 0];
  const origin = vector(s.start, t.start, 1);
  const up = vector(0, t.step, 0);
  if (size.length === 3)
    [origin[2], up[2]] = axes === 3 ? (spread ? [-1.23, 0.791] : [0.5 / size[2]!, 1 / size[2]!]) : [0, 1];
  if (sampler === 'shadow') origin.push(reference);
  const gradient = axis === 0 ? vector(rate, 0, 0) : vector(0, rate, 0);
  return { sampler, columns: s.count, rows: t.count, origin, across: vector(s.step, 0, 0), up, gradient, bias, unit };
}

function aimStep(state: State, step: Step): Step {
  if (step.call === 'sample') {
    const [target, request] = step.args;
    return { ...step, args: [target, aimProbe(state.sampledTexture(enumName(target), request.unit), request)] };
  }
  if (step.call !== 'readTexels') return step;
  const [target, level, { x = 0, y = 0, ...given }] = step.args;
  const image = attachmentAt(state, target, level)?.image;
  const [width, height] = [x, y].map((start, axis) => clamp((image?.size[axis] ?? 1) - start, 1, MOST_READ));
  const as = image ? readTypeFor(state.context, image.format) : 'ubyte';
  return { ...step, args: [target, level, { x, y, width, height, as, ...given }] };
}

/** The steps with every probe aimed, and for each step whether the specs let it do nothing but succeed. */
export function aimProbes(context: Context, steps: readonly Step[]): { steps: Step[]; certain: boolean[] } {
  const last = context.webgl
    ? steps.length
    : steps.findLastIndex(({ call }) => call === 'sample' || call === 'readTexels');
  const state = new State(context);
  const certain: boolean[] = [];
  const aimed = steps.map((step, index) => {
    // Only a browser has a use for knowing, so elsewhere the rehearsal ends at the last probe.
    if (index > last) return step;
    const own = aimStep(state, step);
    const observes = step.call === 'sample' || step.call === 'readTexels';
    if (observes && !context.webgl) return own;
    const prediction = predict(state, own);
    // A refused attachment clears the error flags, so they must have been read by then.
    certain.push(prediction.validation.errors === 0 && !step.expect?.error && !step.call.endsWith('Texels'));
    assume(prediction);
    return own;
  });
  return { steps: aimed, certain: context.webgl ? certain : [] };
}
