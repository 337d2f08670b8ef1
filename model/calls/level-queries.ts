// getTexLevelParameter and getTextureLevelParameter.
import { DESKTOP, ES31 } from '../../gl/availability.js';
import type { Availability } from '../../gl/availability.js';
import type { Arguments, Value } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { Enum, EnumName, Spelling } from '../../gl/enums.js';
import { answerKindOf } from '../../gl/parameters.js';
import { TARGETS } from '../../gl/targets.js';
import type { TextureTarget } from '../../gl/targets.js';
import type { Context } from '../context.js';
import { COMPRESSED_FORMATS, imageBytes } from '../formats/compressed-formats.js';
import { FORMATS, hasDepth, isColor, isLegacy } from '../formats/internal-formats.js';
import type { Format, Storage } from '../formats/internal-formats.js';
import type { Image } from '../state/image.js';
import { SINGLE_SAMPLED } from '../state/multisampling.js';
import type { Multisampling } from '../state/multisampling.js';
import { bytesOfRange, texelCounts } from '../state/buffer-range.js';
import type { BufferRange } from '../state/buffer-range.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { canBind, imageTarget } from '../state/targets.js';
import type { Texture } from '../state/texture.js';
import { labelOf } from './object-queries.js';
import { mayBeExtension } from './unmodelled.js';
import { ANY_ERROR, ENUM, OPERATION, VALUE, Validation } from './validation.js';

/** An image or a proxy's record of one. The initial, null image has no internal format. */
interface Level {
  size: readonly number[];
  internalformat?: Spelling;
  format?: Format;
  multisampling?: Multisampling;
}

/** Undefined leaves the answer open. */
type Answer = readonly Value[] | { atLeast: number } | undefined;

interface Query {
  availability: Availability;
  /** For the null image. */
  initial: readonly Value[];
  /** For an image that has texels. Without it, the answer is the initial one. */
  answer?: (format: Format, level: Level) => Answer;
}

const NULL_IMAGE: Level = { size: [0, 0, 0] };

/** No longer run of sample counts is spelled out. */
const MOST_LISTED = 64;

/** What a proxy sets to 0 or NONE when it refuses a request. */
const CLEARED_IN_PROXY = /^TEXTURE_(SAMPLES|(RED|GREEN|BLUE|ALPHA|DEPTH|STENCIL)_(SIZE|TYPE))$/;

const TYPES: Record<Storage, EnumName | undefined> = {
  unorm: 'UNSIGNED_NORMALIZED',
  snorm: 'SIGNED_NORMALIZED',
  float: 'FLOAT',
  smallFloat: 'FLOAT',
  sharedExponent: 'FLOAT',
  int: 'INT',
  uint: 'UNSIGNED_INT',
  lossy: undefined,
};

/** Whether the caller chose the format's resolution, and left nothing to the implementation. */
function isSized(format: Format, { internalformat }: Level): boolean {
  return enumName(format.name) === internalformat && !format.unsized && format.storage !== 'lossy';
}

/** The size and the type of one component. `has` is undefined where a format may or may not report it. */
function component(channel: number, has: (format: Format) => boolean | undefined): [size: Query, type: Query] {
  const query = (absent: Value, present: NonNullable<Query['answer']>): Query => ({
    availability: ES31,
    initial: [absent],
    answer: (format, level) => (has(format) ? present(format, level) : has(format) === false ? [absent] : undefined),
  });
  return [
    query(0, (format, level) => ({
      atLeast: isSized(format, level) && !format.compressed ? format.bits[channel]! : 1,
    })),
    query('NONE', (format, level) => (isSized(format, level) ? [TYPES[format.storage]!] : undefined)),
  ];
}

function color(channel: number): [size: Query, type: Query] {
  // Luminance is none of these components, and may be kept in any of them.
  return component(channel, (format) => {
    const has = isColor(format) && format.channels.includes(channel);
    return isLegacy(format) ? (has && channel === 3) || undefined : has;
  });
}

function extent(axis: number): Query {
  return { availability: ES31, initial: [0], answer: (_, { size }) => [size[axis] ?? 1] };
}

const [RED, GREEN, BLUE, ALPHA, DEPTH] = [color(0), color(1), color(2), color(3), component(0, hasDepth)];
const OF_BUFFERS: Query = { availability: TARGETS.TEXTURE_BUFFER.availability, initial: [0, null] };

export const LEVEL_QUERIES = {
  TEXTURE_WIDTH: extent(0),
  TEXTURE_HEIGHT: extent(1),
  TEXTURE_DEPTH: extent(2),
  TEXTURE_INTERNAL_FORMAT: {
    availability: ES31,
    initial: ['RGBA'],
    answer: (format, level) => (isSized(format, level) ? [enumValue(format.name)] : undefined),
  },
  TEXTURE_RED_SIZE: RED[0],
  TEXTURE_GREEN_SIZE: GREEN[0],
  TEXTURE_BLUE_SIZE: BLUE[0],
  TEXTURE_ALPHA_SIZE: ALPHA[0],
  TEXTURE_DEPTH_SIZE: DEPTH[0],
  TEXTURE_STENCIL_SIZE: {
    availability: ES31,
    initial: [0],
    answer: ({ base, storage }) => (base.includes('STENCIL') ? { atLeast: storage === 'lossy' ? 1 : 8 } : [0]),
  },
  TEXTURE_SHARED_SIZE: {
    availability: ES31,
    initial: [0],
    answer: ({ storage }) => (storage === 'sharedExponent' ? { atLeast: 5 } : [0]),
  },
  TEXTURE_RED_TYPE: RED[1],
  TEXTURE_GREEN_TYPE: GREEN[1],
  TEXTURE_BLUE_TYPE: BLUE[1],
  TEXTURE_ALPHA_TYPE: ALPHA[1],
  TEXTURE_DEPTH_TYPE: DEPTH[1],
  TEXTURE_COMPRESSED: {
    availability: ES31,
    initial: [0],
    answer: ({ compressed, codec }) => (compressed && !codec ? [0, 1] : [Number(compressed)]),
  },
  TEXTURE_COMPRESSED_IMAGE_SIZE: {
    availability: DESKTOP,
    initial: [0],
    answer: (format, { size }) => (format.codec ? [imageBytes(format, size)] : undefined),
  },
  TEXTURE_SAMPLES: {
    availability: ES31,
    initial: [0],
    answer: (_, { multisampling: { least, most } = SINGLE_SAMPLED }) =>
      most > MOST_LISTED ? { atLeast: least } : Array.from({ length: most - least + 1 }, (__, i) => least + i),
  },
  TEXTURE_FIXED_SAMPLE_LOCATIONS: {
    availability: ES31,
    initial: [1],
    answer: (_, { multisampling = SINGLE_SAMPLED }) => [Number(multisampling.fixed)],
  },
  TEXTURE_BUFFER_DATA_STORE_BINDING: OF_BUFFERS,
  TEXTURE_BUFFER_OFFSET: { ...OF_BUFFERS, initial: [0] },
  TEXTURE_BUFFER_SIZE: { ...OF_BUFFERS, initial: [0] },
} satisfies { [Name in EnumName]?: Query };

const QUERIES = new Map<string, Query>(Object.entries(LEVEL_QUERIES));

/** What an image says of its format. */
export function describeFormat(
  image: Image,
  pname: keyof typeof LEVEL_QUERIES,
): Pick<Prediction, 'values' | 'atLeast'> {
  return expected(QUERIES.get(pname)!.answer?.(image.format, image));
}

function expected(answer: Answer): Pick<Prediction, 'values' | 'atLeast'> {
  return answer && 'atLeast' in answer ? answer : { values: answer };
}

export function lastLevelOf(context: Context, { mipmapped, sizeLimit }: TextureTarget): number {
  return mipmapped && sizeLimit !== 'MAX_TEXTURE_BUFFER_SIZE' ? Math.log2(context.limit(sizeLimit)) : 0;
}

export function isLevelOf(context: Context, kind: TextureTarget, level: number): boolean {
  return level >= 0 && level <= lastLevelOf(context, kind);
}

interface Subject {
  kind: TextureTarget;
  proxy: boolean;
  /** Undefined if the model has lost track of it. */
  level: Level | undefined;
  texture?: Texture;
}

function ofTexture(texture: Texture, face: number, level: number): Subject {
  const image = texture.image(face, level);
  const { multisampling } = texture.storage;
  const known = image
    ? { size: image.size, internalformat: image.internalformat, format: image.format, multisampling }
    : NULL_IMAGE;
  return { kind: texture.kind, proxy: false, level: texture.imagesUnknown ? undefined : known, texture };
}

/** Later steps are held to the count that the implementation has given. */
function learnSamples({ storage }: Texture, count: Value | undefined): void {
  const known = storage.multisampling;
  if (known && typeof count === 'number' && count >= known.least && count <= known.most)
    storage.multisampling = { ...known, least: count, most: count };
}

function ofTarget(state: State, name: Spelling, level: number): Subject | undefined {
  const { context } = state;
  const target = imageTarget(context, name);
  if (target && !target.proxy) return ofTexture(state.bound(target.binding)!, target.face, level);
  const kind = Object.values(TARGETS).find(
    (one) => (one.name === name && !one.faces) || (one.proxy === name && context.desktop),
  );
  if (!kind || !canBind(context, kind.name)) return undefined;
  if (kind.name === name) return ofTexture(state.bound(name)!, 0, level);
  // A proxy keeps what an earlier case left in it.
  const proxy = state.proxies.get(`${name} ${level}`);
  const format =
    proxy?.internalformat && (COMPRESSED_FORMATS.get(proxy.internalformat) ?? FORMATS.get(proxy.internalformat));
  return { kind, proxy: true, level: proxy && { format, ...proxy } };
}

function ofBuffer({ context, buffers }: State, query: Query, pname: Spelling, range: BufferRange): Answer {
  const { format, buffer, offset } = range;
  const level = { size: [], internalformat: enumName(format.name), format };
  const answer = query.answer ? query.answer(format, level) : query.initial;
  if (pname === 'TEXTURE_BUFFER_OFFSET') return [offset];
  if (pname === 'TEXTURE_BUFFER_SIZE') return [bytesOfRange(range)];
  // The specs do not say whether the limit on texels holds for this query.
  if (pname === 'TEXTURE_WIDTH')
    return [...texelCounts(context, range), Math.floor(bytesOfRange(range) / format.bytes)];
  if (pname === 'TEXTURE_BUFFER_DATA_STORE_BINDING') {
    const label = labelOf(buffers, buffer);
    // A deleted buffer's name may be in use again.
    return buffer && label === null ? undefined : [label];
  }
  if (buffer) return answer;
  // With no buffer, the image may be described as the null image, or by the format that was given last.
  if (pname === 'TEXTURE_INTERNAL_FORMAT') return [level.internalformat, 'R8'];
  return answer && !('atLeast' in answer) ? [...answer, ...query.initial] : undefined;
}

function answerFor(state: State, query: Query, pname: Spelling, { kind, proxy, level, texture }: Subject): Answer {
  const { context } = state;
  if (!level) return undefined;
  if (texture?.bufferRange) return ofBuffer(state, query, pname, texture.bufferRange);
  const axis = ['TEXTURE_WIDTH', 'TEXTURE_HEIGHT', 'TEXTURE_DEPTH'].indexOf(pname);
  if (level === NULL_IMAGE) {
    if (kind.buffer && axis > 0) return [0, 1];
    // The conformance tests of ES take either format for any target.
    if (pname === 'TEXTURE_INTERNAL_FORMAT' && !context.desktop) return ['RGBA', 'R8'];
    return pname === 'TEXTURE_INTERNAL_FORMAT' && kind.buffer ? ['R8'] : query.initial;
  }
  if (proxy && !level.internalformat && CLEARED_IN_PROXY.test(pname)) return query.initial;
  // An empty image may be kept as no image at all.
  if (level.size.includes(0)) return axis < 0 ? undefined : [level.size[axis] ?? 1, 0];
  if (axis >= 0) return [level.size[axis] ?? 1];
  if (!level.format || (proxy && level.format.compressed)) return undefined;
  return query.answer ? query.answer(level.format, level) : query.initial;
}

function describeLevel(
  state: State,
  validation: Validation,
  subject: Subject | undefined,
  level: number,
  pnameEnum: Enum,
): Prediction {
  const { context } = state;
  const pname = enumName(pnameEnum);
  const listed = QUERIES.get(pname);
  const query = listed && context.supports(listed.availability) ? listed : undefined;
  if (!query && (mayBeExtension(context, pname, listed !== undefined) || context.has('ARB_compatibility')))
    validation.mayReject(ENUM);
  else if (!query) validation.reject('level-query.invalid', ENUM);
  if (subject ? !isLevelOf(context, subject.kind, level) : level < 0) validation.reject('level-query.invalid', VALUE);
  if (subject && query && pname === 'TEXTURE_COMPRESSED_IMAGE_SIZE') {
    const range = subject.texture?.bufferRange;
    const format = range?.buffer ? range.format : subject.level?.size.includes(0) ? undefined : subject.level?.format;
    if (subject.proxy || (format && !format.compressed)) validation.reject('level-query.compressed', OPERATION);
    else if (!format?.codec) validation.mayReject(OPERATION);
  }
  // A query that is rejected writes nothing.
  if (validation.broken) return { validation, values: answerKindOf(pname) === 'binding' ? undefined : [null] };
  if (!subject || !query) return { validation };
  const answer = answerFor(state, query, pname, subject);
  const { texture } = subject;
  const apply =
    texture && pname === 'TEXTURE_SAMPLES' ? (count?: Value): void => learnSamples(texture, count) : undefined;
  return { validation, apply, ...expected(answer) };
}

function byTarget(state: State, [target, level, pname]: Arguments<'getTexLevelParameter'>): Prediction {
  const validation = new Validation();
  const subject = ofTarget(state, enumName(target), level);
  if (!subject && mayBeExtension(state.context, enumName(target), false)) validation.mayReject(ANY_ERROR);
  else if (!subject) validation.reject('level-query.invalid', ENUM);
  return describeLevel(state, validation, subject, level, pname);
}

function byName(state: State, [label, level, pname]: Arguments<'getTextureLevelParameter'>): Prediction {
  const validation = new Validation();
  const texture = label === null ? undefined : state.textures.get(label);
  if (!texture) validation.reject('level-query.invalid', OPERATION);
  return describeLevel(state, validation, texture && ofTexture(texture, 0, level), level, pname);
}

export const LEVEL_QUERY_RULES: Rules<`getTex${'' | 'ture'}LevelParameter${'' | 'fv'}`> = {
  getTexLevelParameter: byTarget,
  getTexLevelParameterfv: byTarget,
  getTextureLevelParameter: byName,
  getTextureLevelParameterfv: byName,
};
