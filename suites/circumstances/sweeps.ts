// A case for each row of circumstances: one upload, with what comes before and after it.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import { INITIAL_UNPACK } from '../../model/formats/unpack.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { patch } from '../framework/patches.js';
import { isEs2 } from '../framework/profile-sets.js';
import { Rows } from '../framework/rows.js';
import { preceded } from '../framework/sources.js';
import type { Unpack } from '../framework/sources.js';
import { CUBE, CUBE_ARRAY, MIPMAPPED, PLAIN, RGB, RGBA, UNPACK_BUFFER, atLevel, dataFor } from '../framework/steps.js';
import { gl, imageTargets, read, sampleWith, set, storage, store, texture, upload } from '../framework/steps.js';
import type { UploadOptions } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { coverTuples, without } from '../framework/tuples.js';
import { NO_CONVERSION, fromSource, source } from '../sources/images.js';
import { lookThrough } from '../sources/slices.js';
import { FORMATS, PLAINEST, SIZES, TARGETS, isEmpty, spaceOn } from './circumstances.js';
import type { Circumstances, FormatKind } from './circumstances.js';

/** Of a cube, the face that gets the upload. */
const FACE = 3;

/** Where everything in a case lies. */
interface Scene {
  c: Circumstances;
  kind: FormatKind;
  binding: EnumName;
  target: EnumName;
  level: number;
  /** Of the upload. */
  size: number[];
  /** Of a sub-image. */
  offset?: number[];
  /** Of the image before the upload. */
  earlier: number[];
  /** Of level 0. */
  base: number[];
  levels: number;
}

function sceneOf(c: Circumstances, { profile }: Context): Scene {
  const { binding, dimensions } = TARGETS[c.target];
  const level = Number(c.level);
  const fitted = (extents: readonly number[]): number[] => {
    const [width = 1, height = 1, depth = 1] = extents;
    const side = Math.max(width, height);
    if (binding === CUBE_ARRAY) return [side, side, Math.ceil(depth / 6) * 6];
    return binding === CUBE ? [side, side] : extents.slice(0, dimensions);
  };
  // ES 2.0 has mipmaps only for powers of two.
  const mipmappable = (extent: number): number => (isEs2(profile) ? 2 ** Math.ceil(Math.log2(extent)) : extent);
  const around = (extents: readonly number[]): number[] => fitted(extents.map((extent) => mipmappable(extent + 3)));
  const asked = SIZES[c.size].slice(0, dimensions).map((extent) => (c.size === 'large' ? mipmappable(extent) : extent));
  const inside = c.upload === 'sub' && c.over !== 'same';
  const size = inside ? asked : fitted(asked);
  const image = inside ? around(size) : isEmpty(c.size) ? fitted(SIZES.even) : size;
  const earlier = c.over === 'larger' || c.over === 'blank' ? around(size) : c.over === 'same' ? size : image;
  const shrunk = levelSize(binding, [8, 8, 8], 1);
  const base = image.map((extent, axis) => (shrunk[axis]! < 8 ? extent << level : extent));
  return {
    c,
    kind: FORMATS[c.kind],
    binding,
    target: imageTargets(binding)[binding === CUBE ? FACE : 0]!,
    level,
    size,
    offset: c.upload === 'sub' ? size.map((_, axis) => (inside ? 2 - (axis % 2) : 0)) : undefined,
    earlier,
    base,
    levels: c.order === 'alone' ? 1 : levelsBelow(binding, base) + 1,
  };
}

/** Gives a whole image its texels, by the only call that the texture takes. */
function fill({ c, kind }: Scene, target: EnumName, size: number[], options: UploadOptions): Step {
  return c.immutable === '1'
    ? patch(target, kind.as, [0, 0, 0], size, options)
    : upload(target, kind.as, size, options);
}

/** Every image but the one that gets the upload. */
function otherImages(scene: Scene): Step[] {
  const { c, binding, base, levels } = scene;
  const steps = Array.from({ length: levels }, (_, level) =>
    imageTargets(binding)
      .filter((target) => target !== scene.target || level !== scene.level)
      .map((target, face) =>
        fill(scene, target, levelSize(binding, base, level), { level, seed: 10 + level * 6 + face }),
      ),
  ).flat();
  return c.order === 'down' ? steps.toReversed() : steps;
}

function earlierImage(scene: Scene): Step[] {
  const { c, kind, target, level, earlier } = scene;
  if (c.over === 'nothing' || (c.over === 'blank' && c.immutable === '1')) return [];
  if (c.over === 'other') return [upload(target, kind.as === RGBA ? RGB : RGBA, earlier, { level, seed: 2 })];
  return [fill(scene, target, earlier, { level, seed: 2, pixels: c.over === 'blank' ? null : undefined })];
}

function unpackOf({ c, size: [width = 0, height = 1] }: Scene): Unpack {
  const stride = (length: Circumstances['pitch'], extent: number): number =>
    ({ none: 0, long: extent + 4, short: extent - 1 })[length];
  const unpack: Unpack = {
    UNPACK_ALIGNMENT: Number(c.align),
    UNPACK_ROW_LENGTH: stride(c.pitch, width),
    UNPACK_IMAGE_HEIGHT: stride(c.slice, height),
    UNPACK_SKIP_PIXELS: Number(c.skipx),
    UNPACK_SKIP_ROWS: Number(c.skipy),
    UNPACK_SKIP_IMAGES: Number(c.skipz),
    UNPACK_SWAP_BYTES: Number(c.swap),
    UNPACK_FLIP_Y_WEBGL: Number(c.flip),
    UNPACK_PREMULTIPLY_ALPHA_WEBGL: Number(c.premultiply),
  };
  return Object.fromEntries(
    Object.entries(unpack).filter(([pname, value]) => value !== INITIAL_UNPACK[pname as keyof Unpack]),
  );
}

function theUpload({ c, kind: { as }, target, level, size, offset }: Scene, unpack: Unpack, es2: boolean): Step[] {
  const call = (pixels: UploadOptions['pixels']): Step =>
    offset ? patch(target, as, offset, size, { level, pixels }) : upload(target, as, size, { level, pixels });
  if (c.source === 'null') return [call(null)];
  if (c.source === 'image') {
    const [width = 1, height = 1, depth] = size;
    const slices = depth === undefined ? 0 : depth + Number(c.skipz) - 1;
    const rows = Number(c.skipy) + slices * (unpack.UNPACK_IMAGE_HEIGHT ?? height) + height;
    const image = source('ImageData', [Number(c.skipx) + width, rows]);
    return [...NO_CONVERSION, fromSource(target, as, image, { level, offset, size: es2 ? undefined : size })];
  }
  // Implementations differ on how much memory an empty image spans, so it gets enough for any of them.
  const data = dataFor(
    as,
    size.map((extent) => Math.max(1, extent)),
    { unpack },
  );
  if (c.source === 'memory') return [call(data)];
  // Eight elements are a whole number of those of any type.
  if (c.source === 'view') return [call({ ...preceded(data, 8), srcOffset: 8 })];
  return [
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, preceded(data, 8)),
    call({ offset: 8 }),
    gl.bindBuffer(UNPACK_BUFFER, null),
  ];
}

function use(scene: Scene, what: Circumstances['before' | 'after'], seed: number): Step[] {
  const { c, kind, binding, target, level, size } = scene;
  const texel = size.map(() => 1);
  switch (what) {
    case 'nothing':
      return [];
    case 'draw':
      return lookThrough(binding, levelSize(binding, scene.base, level), level, FACE);
    case 'read':
      return [read(target, level)];
    case 'render':
      return [gl.clearTexels(target, level, [0.2 * seed, 0.4, 0.8, 1])];
    case 'patch': {
      const as = seed === 1 && c.over === 'other' ? (kind.as === RGBA ? RGB : RGBA) : kind.as;
      return [patch(target, as, [0, 0, 0], texel, { level, seed: 70 + seed })];
    }
    case 'generate':
      return [gl.generateMipmap(binding)];
    case 'refusal':
      return [patch(target, kind.as, [-1, 0, 0], texel, { level })];
  }
}

function stepsOf(c: Circumstances, context: Context): Step[] {
  const scene = sceneOf(c, context);
  const { kind, binding, target, level, base, levels } = scene;
  const unpack = unpackOf(scene);
  // The unpack state stays on while the texture is used, until another upload needs it put back.
  let toPutBack = store(
    Object.fromEntries(Object.keys(unpack).map((pname) => [pname, INITIAL_UNPACK[pname as keyof Unpack]])),
  );
  const putBack = (): Step[] => {
    const steps = toPutBack;
    toPutBack = [];
    return steps;
  };
  const generates = c.after === 'generate' || c.last === 'generate';
  const unfilled = isEmpty(c.size) ? c.upload === 'sub' : c.source === 'null';
  const neighbours = [
    ...(generates && levels === 1 ? set(binding, { MIN_FILTER: MIPMAPPED.MIN_FILTER }) : []),
    ...(generates || levels > 1 ? [sampleWith(binding, atLevel(1), { face: FACE })] : []),
    ...(binding === CUBE ? [sampleWith(binding, atLevel(level), { face: 0 })] : []),
  ];
  return [
    ...texture(binding, levels > 1 ? { ...PLAIN, ...MIPMAPPED } : PLAIN),
    ...(c.immutable === '1' ? [storage(binding, kind.sized ?? kind.as.internalformat, base, levels)] : []),
    ...(c.order === 'later' ? [] : otherImages(scene)),
    ...earlierImage(scene),
    ...(c.attached === '1' ? [read(target, level)] : []),
    ...use(scene, c.before, 1),
    ...store(unpack),
    ...theUpload(scene, unpack, context.es2),
    ...(c.order === 'later' ? [...putBack(), ...otherImages(scene)] : []),
    ...[c.after, c.last].flatMap((what, i) => [...(what === 'patch' ? putBack() : []), ...use(scene, what, 2 + i)]),
    ...(c.last === 'draw' ? [] : use(scene, 'draw', 0)),
    ...neighbours,
    // An image that may hold anything is still an image.
    ...(unfilled ? [...putBack(), ...use(scene, 'patch', 4), ...use(scene, 'draw', 0)] : []),
  ];
}

export const pairs = sweep({
  name: 'circumstances/pairs',
  description: 'Every two circumstances of an upload that can go together do so in some case.',
  quick: [['upload', 'align'], ['after', 'last'], ['kind', 'order'], ...Object.keys(PLAINEST).map((axis) => [axis])],
  rows: (profile) =>
    new Rows((vary) =>
      vary('rows', coverTuples(`circumstances/pairs ${profile}`, spaceOn(profile), PLAINEST)).map((row) => ({
        upload: row.upload,
        ...without(PLAINEST, row),
      })),
    ),
  requirements: ['teximage.circumstances'],
  // A driver that swaps bytes in a copy of the data may skip past the end of that copy.
  hazardous: (row) => 'swap' in row && ['skipx', 'skipy', 'skipz'].some((axis) => axis in row),
  steps: (row, context) => stepsOf({ ...PLAINEST, ...row } as Circumstances, context),
});
