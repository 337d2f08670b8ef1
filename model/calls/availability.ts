import type { CallName, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import type { Context } from '../context.js';
import { hasBorders } from './parameters.js';
import { canBind } from '../state/targets.js';

type Feature = readonly [name: string, present: (context: Context) => boolean];

const ES3: Feature = ['ES 3.0', (c) => !c.es2];
const DSA: Feature = ['GL 4.5', (c) => c.desktop];
const BUFFERS: Feature = ['pixel unpack buffers', (c) => !c.es2 || c.has('NV_pixel_buffer_object')];
const INTEGER_BORDERS: Feature = ['ES 3.2', (c) => c.nativeSince(32) && hasBorders(c)];

const FEATURES: Partial<Record<CallName, Feature>> = {
  texImage2DFromSource: ['DOM image sources', (c) => c.implementation.imageSources],
  texImage3D: ES3,
  texStorage2D: ES3,
  samplerParameteri: ES3,
  bindSampler: ES3,
  deleteSampler: ES3,
  bindBuffer: BUFFERS,
  bufferData: BUFFERS,
  textureParameteri: DSA,
  generateTextureMipmap: DSA,
  createTextures: DSA,
  getTextureParameter: DSA,
  texParameterfv: ['a native API', (c) => !c.webgl],
  texParameterIiv: INTEGER_BORDERS,
  texParameterIuiv: INTEGER_BORDERS,
  getTexLevelParameter: ['ES 3.1', (c) => c.nativeSince(31)],
  getExtension: ['WebGL', (c) => c.webgl],
};

const SWITCHES: Record<string, Feature | undefined> = {
  TEXTURE_CUBE_MAP_SEAMLESS: DSA,
  SCISSOR_TEST: undefined,
  CULL_FACE: undefined,
  RASTERIZER_DISCARD: ES3,
  FRAMEBUFFER_SRGB: DSA,
};

export const CAPABILITIES: readonly string[] = Object.keys(SWITCHES);

export function capabilitiesOf(context: Context): string[] {
  return CAPABILITIES.filter((name) => SWITCHES[name]?.[1](context) ?? true);
}

/** What a context lacks for these steps to be played at all. */
export function missingFeature(context: Context, steps: readonly Step[]): string | undefined {
  let on: string[] = [];
  for (const step of steps) {
    const missing = missingFor(context, step);
    if (missing) return missing;
    if (step.call === 'enable' || step.call === 'disable') {
      const capability = enumName(step.args[0]);
      on = on.filter((name) => name !== capability);
      if (step.call === 'enable' && !capability.includes('SEAMLESS')) on.push(capability);
    } else if (on.length > 0 && /^sample$|Texels$/.test(step.call)) {
      // Looking is drawing, and would obey them.
      const obstacle = on.find((name) => step.call !== 'readTexels' || name === 'FRAMEBUFFER_SRGB');
      if (obstacle) return `${obstacle} disabled before ${step.call}`;
    }
  }
  return undefined;
}

function missingFor(context: Context, step: Step): string | undefined {
  const feature =
    step.call === 'enable' || step.call === 'disable' ? SWITCHES[enumName(step.args[0])] : FEATURES[step.call];
  if (feature && !feature[1](context)) return feature[0];
  if (step.call === 'getExtension' && !context.offers(step.args[0])) return step.args[0];
  if (step.call === 'texImage2DFromSource' && step.args[5].part && context.es2) return 'WebGL 2';
  if (step.call === 'sample') {
    const target = enumName(step.args[0]);
    if (!canBind(context, target) || (context.es2 && target === 'TEXTURE_3D')) return `${target} in shaders`;
    if ((step.args[1].unit ?? 0) >= context.limit('MAX_COMBINED_TEXTURE_IMAGE_UNITS'))
      return `texture unit ${step.args[1].unit}`;
    if (context.es2 && (step.args[1].sampler ?? 'float') !== 'float') return `${step.args[1].sampler} samplers`;
  }
  if (step.call === 'texImage2D' || step.call === 'texSubImage2D') {
    const pixels = step.args[8];
    if (isArray(pixels) && pixels.srcOffset !== undefined && context.profile !== 'webgl2') return 'WebGL 2';
    if (pixels && !isArray(pixels) && !BUFFERS[1](context)) return BUFFERS[0];
  }
  return undefined;
}
