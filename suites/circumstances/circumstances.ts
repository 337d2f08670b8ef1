// The circumstances of an upload: what each can be on a profile, and which cannot go together.
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { PROFILES, isWebgl } from '../../gl/profiles.js';
import { DESKTOP_GL, MODERN, WEBGLS, isEs2, keysOn, onlyOn } from '../framework/profile-sets.js';
import { ARRAY_1D, ARRAY_2D, CUBE, CUBE_ARRAY, DEPTH16, RECTANGLE, RGB, RGBA, T1D, T2D } from '../framework/steps.js';
import { T3D, encoding } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import type { Space } from '../framework/tuples.js';

interface Target {
  binding: EnumName;
  dimensions: number;
  profiles?: readonly Profile[];
}

export const TARGETS = {
  '2d': { binding: T2D, dimensions: 2 },
  cube: { binding: CUBE, dimensions: 2 },
  '3d': { binding: T3D, dimensions: 3, profiles: MODERN },
  '2d-array': { binding: ARRAY_2D, dimensions: 3, profiles: MODERN },
  'cube-array': { binding: CUBE_ARRAY, dimensions: 3, profiles: DESKTOP_GL },
  rectangle: { binding: RECTANGLE, dimensions: 2, profiles: DESKTOP_GL },
  '1d': { binding: T1D, dimensions: 1, profiles: DESKTOP_GL },
  '1d-array': { binding: ARRAY_1D, dimensions: 2, profiles: DESKTOP_GL },
} satisfies Record<string, Target>;

export interface FormatKind {
  as: Encoding;
  /** Its internal format as texStorage takes it, if `as` is unsized. */
  sized?: EnumName;
  profiles?: readonly Profile[];
  /** Where it is sure to be rendered to, and to be read back. */
  renders?: readonly Profile[];
  /** Where its mipmaps are sure to be generated. */
  generates?: readonly Profile[];
  takesImages?: true;
}

const ES3S: readonly Profile[] = ['webgl2', 'gles3'];
const ORDINARY = { generates: PROFILES, takesImages: true } as const;

export const FORMATS = {
  rgba: { as: RGBA, sized: 'RGBA8', renders: ['webgl1', ...MODERN], ...ORDINARY },
  rgb: { as: RGB, sized: 'RGB8', renders: ES3S, ...ORDINARY },
  packed: { as: encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'), sized: 'RGB565', renders: ES3S, ...ORDINARY },
  legacy: { as: encoding('LUMINANCE_ALPHA'), profiles: ['webgl1', 'gles2', ...ES3S], ...ORDINARY },
  byte: { as: encoding('R8', 'RED'), profiles: MODERN, renders: MODERN, ...ORDINARY },
  srgb: { as: encoding('SRGB8_ALPHA8', 'RGBA'), profiles: MODERN, takesImages: true },
  integer: { as: encoding('RGBA8UI', 'RGBA_INTEGER'), profiles: MODERN, takesImages: true },
  /** Floats that are converted to halves. */
  float: { as: encoding('RG16F', 'RG', 'FLOAT'), profiles: MODERN, generates: DESKTOP_GL, takesImages: true },
  depth: { as: DEPTH16, profiles: MODERN },
  /** Components in another order than they are stored in, and packed. */
  reordered: {
    as: encoding('RGBA8', 'BGRA', 'UNSIGNED_INT_8_8_8_8'),
    profiles: DESKTOP_GL,
    renders: DESKTOP_GL,
    generates: DESKTOP_GL,
  },
} satisfies Record<string, FormatKind>;

/** A call takes as many of the extents as it has dimensions. */
export const SIZES = {
  even: [4, 2, 2],
  odd: [7, 5, 3],
  one: [1, 1, 1],
  row: [8, 1, 1],
  column: [1, 8, 2],
  large: [67, 18, 2],
  'no-width': [0, 2, 2],
  'no-height': [2, 0, 2],
  'no-depth': [2, 2, 0],
  none: [0, 0, 0],
} as const;

const USES = ['draw', 'read', 'render', 'patch', 'generate'] as const;

/** The first value of each axis is the plain one, which ids leave out. */
// oxlint-disable-next-line typescript/explicit-function-return-type -- The type of a row is inferred from these lists.
function axesOn(profile: Profile) {
  const modern = <const T>(...values: T[]): T[] => onlyOn(MODERN, profile, ...values);
  return {
    upload: ['whole', 'sub'],
    target: keysOn(profile, TARGETS as Record<keyof typeof TARGETS, Target>),
    kind: keysOn(profile, FORMATS as Record<keyof typeof FORMATS, FormatKind>),
    size: Object.keys(SIZES) as (keyof typeof SIZES)[],
    level: ['0', '2'],
    /** `view` is an array with a srcOffset, and `image` a DOM image. */
    source: [
      'memory',
      'null',
      ...modern('buffer'),
      ...onlyOn(['webgl2'], profile, 'view'),
      ...onlyOn(WEBGLS, profile, 'image'),
    ],
    align: ['4', '1', '2', '8'],
    /** UNPACK_ROW_LENGTH, against the width and the skipped pixels. */
    pitch: ['none', ...modern('long', 'short')],
    /** UNPACK_IMAGE_HEIGHT, likewise. */
    slice: ['none', ...modern('long', 'short')],
    skipx: ['0', ...modern('3')],
    skipy: ['0', ...modern('2')],
    skipz: ['0', ...modern('1')],
    swap: ['0', ...onlyOn(DESKTOP_GL, profile, '1')],
    flip: ['0', ...onlyOn(WEBGLS, profile, '1')],
    premultiply: ['0', ...onlyOn(WEBGLS, profile, '1')],
    immutable: ['0', ...modern('1')],
    attached: ['0', '1'],
    /** What the image was: `blank` is a larger one that was given no data, and `other` one of another format. */
    over: ['nothing', 'same', 'larger', 'blank', 'other'],
    /** How the other levels and faces come: not at all, from the base or towards it, or only after the upload. */
    order: ['alone', 'up', 'down', 'later'],
    before: ['nothing', 'draw', 'render', 'patch', 'generate', 'refusal'],
    after: USES,
    last: USES,
  } as const;
}

type Axes = ReturnType<typeof axesOn>;
export type Circumstances = { readonly [Axis in keyof Axes]: Axes[Axis][number] };
type Some = Partial<Circumstances>;

export const PLAINEST = Object.fromEntries(
  Object.entries(axesOn('gl45')).map(([axis, [first]]) => [axis, first]),
) as Circumstances;

export function isEmpty(size: Some['size']): boolean {
  return size?.startsWith('no') ?? false;
}

/** Unlike `!==`, it is false of a value that has not been chosen. */
function not<T>(value: T | undefined, ...others: NoInfer<T>[]): boolean {
  return value !== undefined && !others.includes(value);
}

function dimensionsOf({ target }: Some): number {
  return target ? TARGETS[target].dimensions : NaN;
}

/** Whether the upload is as large as its image, which therefore has the upload's size class. */
function fills({ upload, over }: Some): boolean {
  return upload === 'whole' || over === 'same';
}

function shapeConflicts(c: Some, profile: Profile): boolean {
  const { upload, target, size, level, order } = c;
  const dimensions = dimensionsOf(c);
  const cubic = target === 'cube' || target === 'cube-array';
  const chained = not(order, 'alone') || level === '2';
  const oneLevel = size === 'one' || (size === 'column' && target === '1d-array');
  return (
    (size === 'no-depth' && dimensions < 3) ||
    (dimensions === 1 && (size === 'row' || size === 'column' || size === 'no-width' || size === 'no-height')) ||
    (cubic && fills(c) && (size === 'row' || size === 'column' || size === 'no-width' || size === 'no-height')) ||
    (level === '2' && order === 'alone') ||
    (target === 'rectangle' && chained) ||
    (oneLevel && fills(c) && level === '0' && chained) ||
    (isEs2(profile) && size === 'odd' && fills(c) && chained) ||
    (upload === 'sub' && isEmpty(size) && c.over === 'same') ||
    (c.kind === 'depth' && target === '3d')
  );
}

function dataConflicts(c: Some, profile: Profile): boolean {
  const { upload, source, size, pitch, slice } = c;
  const dimensions = dimensionsOf(c);
  const flagged = c.flip === '1' || c.premultiply === '1';
  if (upload === 'sub' && source === 'null') return true;
  // No stride is shorter than one.
  if (pitch === 'short' && (size === 'one' || size === 'column' || size === 'no-width' || size === 'none')) return true;
  if (slice === 'short' && (size === 'one' || size === 'row' || size === 'no-height' || size === 'none')) return true;
  if (slice === 'short' && dimensions === 1) return true;
  // Swapping rows that overlap corrupts Mesa's heap, so such a case would pass, fail and crash by chance.
  const overlapping = pitch === 'short' || slice === 'short' || (pitch === 'none' && c.skipx === '3');
  if (!isWebgl(profile)) return c.swap === '1' && overlapping;
  // The specs do not say what it is to premultiply these.
  if (c.premultiply === '1' && (c.kind === 'integer' || c.kind === 'depth') && not(source, 'null')) return true;
  if (source === 'image') {
    const refused = c.kind !== undefined && !('takesImages' in FORMATS[c.kind]);
    return refused || isEmpty(size) || (dimensions === 3 && slice === 'short');
  }
  // WebGL 2 has rows and images in memory stay apart, and neither flips nor premultiplies a buffer or a volume.
  return (
    not(source, 'null') &&
    (pitch === 'short' ||
      (pitch === 'none' && c.skipx === '3') ||
      (flagged && source === 'buffer') ||
      (dimensions === 3 && (flagged || slice === 'short' || (slice === 'none' && c.skipy === '2'))))
  );
}

function historyConflicts(c: Some, profile: Profile): boolean {
  const { upload, target, level, over, order, before, after, last } = c;
  const kind: FormatKind | undefined = c.kind && FORMATS[c.kind];
  const uses = [before, after, last];
  const later = [after, last];
  const attaches = c.attached === '1' || uses.includes('render') || uses.includes('read');
  const unfinished = order === 'later';
  // Until a whole upload replaces it, such an image does not fit the other levels and faces.
  const misfit = upload === 'whole' && not(over, 'same');
  return (
    (upload === 'sub' && (over === 'nothing' || over === 'other')) ||
    (c.immutable === '1' && (upload === 'whole' || over === 'nothing' || over === 'other' || c.kind === 'legacy')) ||
    (over === 'nothing' && (c.attached === '1' || not(before, 'nothing', 'draw', 'refusal'))) ||
    (before === 'render' && c.attached === '0') ||
    (attaches && not(target, '2d', 'cube', 'rectangle')) ||
    (attaches && kind !== undefined && !kind.renders?.includes(profile)) ||
    (attaches && isEs2(profile) && level === '2') ||
    (uses.includes('generate') && kind !== undefined && !kind.generates?.includes(profile)) ||
    (uses.includes('generate') && target === 'rectangle') ||
    (uses.includes('generate') && isEs2(profile) && c.size === 'odd' && fills(c)) ||
    // An image is sure to be attached, or to give mipmaps, only if it is the base or part of a complete texture.
    ((c.attached === '1' || before === 'generate') && (level === '2' || target === 'cube') && (misfit || unfinished)) ||
    (before === 'generate' && unfinished) ||
    (later.includes('generate') && level === '2') ||
    (upload === 'whole' && isEmpty(c.size) && later.some((use) => not(use, 'draw'))) ||
    (upload === 'whole' &&
      isEmpty(c.size) &&
      over === 'same' &&
      (c.attached === '1' || not(before, 'nothing', 'draw', 'refusal')))
  );
}

/** A circumstance that would hide the others is tested only together with each of them. */
function shows(c: Some, axes: readonly string[], profile: Profile): boolean {
  // Rows of an even length, and single rows, have no padding.
  const hiddenBySize = isEmpty(c.size) || (axes.includes('align') && not(c.size, 'odd', 'column'));
  const hides = (axis: keyof Some, hidden: boolean): boolean => hidden && !axes.includes(axis);
  // An empty image shows that it replaced one in use only if the texture was complete until then.
  const emptied = c.upload === 'whole' && isEmpty(c.size) && axes.includes('upload') && axes.includes('before');
  return !(
    (emptied && (not(c.order, 'alone') || not(c.over, 'larger') || c.target === 'cube')) ||
    hides('size', hiddenBySize) ||
    // No data shows no layout, and an implementation that has no DOM skips the case.
    hides('source', c.source === 'null' || c.source === 'image') ||
    hides('after', c.after === 'render') ||
    // These take a path of their own, on which a fault fails nearly every case.
    hides('swap', c.swap === '1') ||
    (profile === 'webgl2' && (hides('flip', c.flip === '1') || hides('premultiply', c.premultiply === '1')))
  );
}

export function spaceOn(profile: Profile): Space {
  const axes = axesOn(profile);
  return {
    axes: { ...axes, size: axes.size.filter((size) => size !== 'no-depth' || !isEs2(profile)) },
    // Drivers choose a texture's layout from the first three, and a path for its data from each of the other sets.
    joint: [
      ['target', 'kind', 'order'],
      ['upload', 'target', 'size'],
      ['upload', 'size', 'before'],
      ['upload', 'kind', 'align'],
      ['source', 'kind', 'align'],
    ],
    allows: (choice: Some) =>
      !shapeConflicts(choice, profile) && !dataConflicts(choice, profile) && !historyConflicts(choice, profile),
    shows: (choice: Some, axes) => shows(choice, axes, profile),
  };
}
