// Making multisample textures, and asking how many samples they can have.
import type { Arguments, Label } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, Spelling } from '../../gl/enums.js';
import type { MULTISAMPLE_CALLS } from '../../gl/rows/multisample.js';
import { TARGETS, targetNamed } from '../../gl/targets.js';
import type { TextureTarget } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS } from '../formats/compressed-formats.js';
import { FORMATS } from '../formats/internal-formats.js';
import type { Format } from '../formats/internal-formats.js';
import { isRenderable, promisedSamples } from '../formats/multisample-formats.js';
import { undefinedContents } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Multisampling } from '../state/multisampling.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

const TARGET = 'multisample.error.target';
const SIZE = 'multisample.error.size';
const FORMAT = 'multisample.error.format';
const SAMPLES = 'multisample.error.samples';
const COUNTS = 'multisample.counts';

/** Memory limits may make any larger image unsupported. */
const MOST_SURE_TEXELS = 2 ** 18;

/** The size has two or three extents, and is followed by `fixedsamplelocations`. */
type Request = readonly [samples: number, internalformat: Enum, ...rest: number[]];

interface Destination {
  validation: Validation;
  /** The only kind that the call makes. */
  kind: TextureTarget;
  immutable: boolean;
  texture?: Texture;
  proxy?: boolean;
}

function kindFor(request: Request): TextureTarget {
  return TARGETS[request.length === 5 ? 'TEXTURE_2D_MULTISAMPLE' : 'TEXTURE_2D_MULTISAMPLE_ARRAY'];
}

function mayBeRenderable(context: Context, name: Spelling): boolean | undefined {
  const renderable = isRenderable(context, name);
  const modelled = FORMATS.has(name) || COMPRESSED_FORMATS.has(name);
  return renderable === false && !modelled && mayBeExtension(context, name, false) ? undefined : renderable;
}

/** Gives whether the format may be taken. */
function validateFormat(context: Context, { validation, immutable }: Destination, name: Spelling): boolean {
  const format = FORMATS.get(name);
  const renderable = mayBeRenderable(context, name);
  const refused = renderable === false || (immutable && format !== undefined && format.name === format.base);
  if (refused) validation.reject(FORMAT, ENUM);
  else if (!renderable) validation.mayReject(ENUM);
  return !refused;
}

/** Gives whether the size is within the limits. */
function validateSize(context: Context, { validation, immutable, proxy }: Destination, size: number[]): boolean {
  const [width, height, layers = 1] = size as [number, number, number?];
  const fits =
    Math.min(...size) >= Number(immutable) &&
    Math.max(width, height) <= context.limit('MAX_TEXTURE_SIZE') &&
    layers <= context.limit('MAX_ARRAY_TEXTURE_LAYERS');
  // The list of errors makes no exception for a proxy, and the account of proxies does.
  if (!fits && proxy) validation.mayReject(VALUE);
  else if (!fits) validation.reject(SIZE, VALUE);
  return fits;
}

/** Makes the image of a call that has been carried out. */
function define(
  state: State,
  to: Destination,
  format: Format | undefined,
  size: number[],
  samples: Multisampling,
): void {
  const { texture, validation, immutable } = to;
  if (!texture) return;
  if (immutable) texture.immutableLevels ||= 1;
  texture.storage.clear();
  texture.imagesUnknown = Boolean(validation.broken) || !format;
  if (!format || validation.broken) return;
  texture.storage.multisampling = samples;
  const kind = imageFormat(state.context, enumName(format.name), { effective: format, extended: false });
  texture.define(0, 0, new Image(kind, size, undefinedContents(format)));
}

function predictImage(state: State, to: Destination, [samples, internalformat, ...rest]: Request): Prediction {
  const { context } = state;
  const { validation, kind, texture, proxy } = to;
  const [name, size] = [enumName(internalformat), rest.slice(0, -1)];
  const format = FORMATS.get(name);
  const possible = validateFormat(context, to, name);
  const fits = validateSize(context, to, size);
  if (samples < 1) validation.reject(SAMPLES, VALUE);
  const most = state.mostSamples.get(`${kind.name} ${name}`) ?? Infinity;
  const promised = promisedSamples(context, name);
  const sure = samples <= (most === Infinity || promised === 0 ? Math.min(promised, most) : most);
  if (!proxy && samples > most) validation.reject(SAMPLES, OPERATION);
  else if (!proxy && !sure && possible) validation.mayReject(OPERATION);
  if (texture?.immutableLevels) validation.reject('multisample.immutable', OPERATION);

  // A GLboolean is one byte.
  const fixed = (rest.at(-1)! & 0xff) !== 0;
  const multisampling = { least: samples, most, fixed, request: `${kind.name} ${name} ${samples} ${fixed}` };
  if (!proxy) return { validation, apply: () => define(state, to, format, size, multisampling) };
  const small = size.reduce((product, extent) => product * extent) <= MOST_SURE_TEXELS;
  const refused = !validation.broken && (!fits || samples > most) ? { size: size.map(() => 0) } : undefined;
  const answer = !validation.errors && sure && small ? { size, internalformat: name, multisampling } : refused;
  return { validation, apply: () => state.proxies.set(`${kind.proxy} 0`, answer) };
}

function bound(state: State, immutable: boolean, [target, ...request]: readonly [Enum, ...Request]): Prediction {
  const validation = new Validation();
  const [kind, name] = [kindFor(request), enumName(target)];
  const proxy = name === kind.proxy && state.context.desktop;
  const texture = name === kind.name ? state.bound(name) : undefined;
  if (!texture && !proxy) validation.reject(TARGET, ENUM);
  if (immutable && state.bound(name)?.label === null) validation.reject(TARGET, OPERATION);
  return predictImage(state, { validation, kind, immutable, texture, proxy }, request);
}

function named(state: State, [label, ...request]: readonly [Label, ...Request]): Prediction {
  const validation = new Validation();
  const kind = kindFor(request);
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) validation.reject('dsa.texture.invalid', OPERATION);
  else if (texture.kind !== kind) validation.reject(TARGET, OPERATION);
  return predictImage(state, { validation, kind, immutable: true, texture }, request);
}

/** Only the two queries about sample counts are judged. */
function getInternalformativ(
  state: State,
  [usage, format, query, count]: Arguments<'getInternalformativ'>,
): Prediction {
  const { context } = state;
  const validation = new Validation();
  const [target, name, pname] = [enumName(usage), enumName(format), enumName(query)];
  const multisample = canBind(context, target) && targetNamed(target)!.multisample;
  const renderable = mayBeRenderable(context, name);
  const counting = pname === 'SAMPLES' || pname === 'NUM_SAMPLE_COUNTS';
  if (count < 0) validation.reject(COUNTS, VALUE);
  if (!counting || mayBeExtension(context, target, targetNamed(target) !== undefined))
    return { validation: validation.mayReject(ANY_ERROR) };
  if (target !== 'RENDERBUFFER' && !(context.desktop ? canBind(context, target) : multisample))
    validation.reject(COUNTS, ENUM);
  // ES 3.1 counts the unsized formats RGB and RGBA as renderable.
  if (!context.desktop && renderable === false && name !== 'RGB' && name !== 'RGBA') validation.reject(COUNTS, ENUM);
  else if (!context.desktop && !renderable) validation.mayReject(ENUM);
  if (validation.broken) return { validation, values: [null] };
  if (validation.errors || target === 'RENDERBUFFER') return { validation };
  if (count === 0) return { validation, values: [null] };
  if (!multisample || renderable === false) return { validation, values: [pname === 'SAMPLES' ? null : 0] };
  const promised = promisedSamples(context, name);
  if (pname === 'NUM_SAMPLE_COUNTS') return { validation, atLeast: Math.min(promised, 1) };
  return {
    validation,
    atLeast: promised || undefined,
    apply: (most) => {
      if (typeof most === 'number' && most >= Math.max(1, promised)) state.mostSamples.set(`${target} ${name}`, most);
    },
  };
}

function sampleMaski(state: State, [word, mask]: Arguments<'sampleMaski'>): Prediction {
  const validation = new Validation().mayReject(word === 0 ? 0 : VALUE);
  return { validation, apply: () => state.sampleMask.set(word, mask) };
}

export const MULTISAMPLE_RULES: Rules<keyof typeof MULTISAMPLE_CALLS> = {
  texImage2DMultisample: (state, args) => bound(state, false, args),
  texImage3DMultisample: (state, args) => bound(state, false, args),
  texStorage2DMultisample: (state, args) => bound(state, true, args),
  texStorage3DMultisample: (state, args) => bound(state, true, args),
  textureStorage2DMultisample: named,
  textureStorage3DMultisample: named,
  getInternalformativ,
  sampleMaski,
};
