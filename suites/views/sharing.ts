// A view and its original have one storage.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { levelSize } from '../../model/state/targets.js';
import type { StorageRange } from '../../model/state/texture.js';
import { copyBetween } from '../copies/scenes.js';
import { patch } from '../framework/patches.js';
import { MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { wholeSize } from '../framework/read-back.js';
import { cross, listed } from '../framework/rows.js';
import type { ImageBinding } from '../framework/slices.js';
import {
  ARRAY_1D,
  ARRAY_2D,
  CUBE,
  RGBA8,
  T2D,
  T3D,
  activeUnit,
  flatColor,
  gl,
  imageTargets,
  set,
  storage,
  upload,
} from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { READS, WRITES } from './accesses.js';
import type { Place } from './accesses.js';
import { FIRST_IMAGE, ORIGINAL, VIEW, bind, boundView, everyLevel, layersOf, mostOf, newView } from './scenes.js';
import { filledSite, originalOf, partOf, scan, storageQueries, targetPairs, viewOf } from './scenes.js';
import type { Site } from './scenes.js';

const profiles = MODERN_NATIVE;

/** Each stays bound on a unit of its own, so that nothing tells a driver to look at it again. */
const UNITS = { [VIEW]: 0, [ORIGINAL]: 1, work: 2 };

interface Scene {
  original: Site;
  view: Site;
  range: StorageRange;
  steps: Step[];
}

function sceneOf(
  context: Context,
  original: Site,
  to: ImageBinding,
  format?: EnumName,
  range = partOf(original, to),
): Scene {
  const view = viewOf(original, to, range, format);
  const steps = [
    activeUnit(UNITS[ORIGINAL]),
    ...filledSite(original),
    activeUnit(UNITS[VIEW]),
    ...boundView(context, view, original, range),
    activeUnit(UNITS.work),
  ];
  return { original, view, range, steps };
}

function scanned(site: Site): Step[] {
  return scan(site, site.label === VIEW ? UNITS[VIEW] : UNITS[ORIGINAL]);
}

/** The last layer of each level of the view, as the view or its original names it. */
function placesIn({ original, view, range }: Scene, through: string): Place[] {
  return everyLevel(view).map((level) => {
    const layer = (view.target === T3D ? levelSize(T3D, view.size, level)[2]! : range.layers) - 1;
    return through === VIEW
      ? { ...view, level, layer }
      : { ...original, level: range.minLevel + level, layer: range.minLayer + layer };
  });
}

function written(context: Context, scene: Scene, write: keyof typeof WRITES, through: string): Step[] {
  const other = through === VIEW ? scene.original : scene.view;
  const looks = scanned(other);
  return [
    ...scene.steps,
    looks[0]!,
    ...placesIn(scene, through).flatMap((place) => [bind(place), ...WRITES[write].steps(place, context)]),
    ...looks,
  ];
}

export const writes = sweep({
  name: 'views/writes',
  description:
    'What is written through a view lands at its levels and layers, and what the original gets, the view shows.',
  profiles,
  quick: [['write'], ['through'], ['to']],
  rows: (profile) =>
    targetPairs(profile)
      .cross({ write: keysOn(profile, WRITES), through: [VIEW, ORIGINAL] })
      // A write to the original is the same whatever the view's target is.
      .filter(({ from, to, through }) => through === VIEW || to === from),
  requirements: ['view.sharing'],
  steps: ({ from, to, write, through }, context) =>
    written(context, sceneOf(context, originalOf(from), to), write, through),
});

export const reads = sweep({
  name: 'views/reads',
  description: 'What is read through a view comes from its levels and layers.',
  profiles,
  quick: [['read']],
  rows: (profile) => targetPairs(profile).cross({ read: keysOn(profile, READS) }),
  requirements: ['view.sharing'],
  steps: ({ from, to, read }, context) => {
    const scene = sceneOf(context, originalOf(from), to);
    return [...scene.steps, ...placesIn(scene, VIEW).flatMap((place) => [bind(place), ...READS[read].steps(place)])];
  },
});

/** Formats that every API renders to, and that differ in kind, in channels or in encoding. */
const RECAST = listed([
  { own: 'RGBA8', as: 'R32UI' },
  { own: 'R32UI', as: 'RGBA8' },
  { own: 'RGBA8', as: 'RGB10_A2' },
  { own: 'RGBA8', as: 'SRGB8_ALPHA8' },
  { own: 'SRGB8_ALPHA8', as: 'RGBA8' },
  { own: 'R16UI', as: 'RG8' },
]);

export const recastWrites = sweep({
  name: 'views/recast/writes',
  description: 'A write through a view is converted to the format of the view, and not to that of its original.',
  profiles,
  quick: [['as']],
  rows: (profile) =>
    RECAST.cross({ write: keysOn(profile, WRITES) }).filter(({ as, write }) => write !== 'draw' || as !== 'R32UI'),
  requirements: ['view.sharing', 'view.format.bits'],
  steps: ({ own, as, write }, context) => {
    const scene = sceneOf(context, originalOf(T2D, own), T2D, as);
    // A rendered colour may be rounded either way, which only its own format can allow for.
    return [...written(context, scene, write, VIEW), ...scanned(scene.view)];
  },
});

export const recastReads = sweep({
  name: 'views/recast/reads',
  description: 'A read through a view converts from the format of the view, and not from that of its original.',
  profiles,
  quick: [['read']],
  rows: (profile) => RECAST.cross({ read: keysOn(profile, READS) }),
  requirements: ['view.sharing', 'view.format.bits'],
  steps: ({ own, as, read }, context) => {
    const scene = sceneOf(context, originalOf(T2D, own), T2D, as);
    return [...scene.steps, ...placesIn(scene, VIEW).flatMap((place) => [bind(place), ...READS[read].steps(place)])];
  },
});

export const within = sweep({
  name: 'views/within',
  description: 'A copy between a view and its original moves texels within their one storage.',
  profiles,
  quick: [['into']],
  rows: (profile) =>
    targetPairs(profile)
      .filter(({ from }) => TARGETS[from].mipmapped)
      .cross({ into: [VIEW, ORIGINAL] }),
  requirements: ['view.sharing'],
  steps: ({ from, to, into }, context) => {
    const scene = sceneOf(context, originalOf(from), to);
    const [inView, inOriginal] = [{ ...scene.view, at: [0, 0, scene.range.layers - 1] }, scene.original];
    const size = [3, TARGETS[from].filteredAxes === 1 ? 1 : 2];
    const copy = into === VIEW ? copyBetween(inOriginal, inView, size) : copyBetween(inView, inOriginal, size);
    return [...scene.steps, copy, ...scanned(scene.original)];
  },
});

export const bounds = sweep({
  name: 'views/bounds',
  description: 'A write past the levels, layers or edges of a view is refused, though its storage has room for it.',
  profiles,
  quick: [],
  rows: (profile) =>
    targetPairs(profile).filter(({ from, to }) => TARGETS[from].mipmapped && (to === from || from === ARRAY_2D)),
  requirements: ['view.levels', 'view.layers'],
  steps: ({ from, to }, context) => {
    const scene = sceneOf(context, originalOf(from), to);
    const { view } = scene;
    const [face, one] = [imageTargets(to).at(-1)!, view.size.map(() => 1)];
    const corner = { ...view, at: [0, 0, to === T3D ? view.size[2]! : layersOf(view)] };
    return [
      ...scene.steps,
      bind(view),
      patch(face, RGBA8, [], one, { level: view.levels }),
      ...view.size.map((extent, axis) => patch(face, RGBA8, [0, 0, 0].with(axis, extent), one)),
      copyBetween(scene.original, { ...view, level: view.levels }, [1]),
      // The faces that a cube map lacks have a sweep of their own.
      ...(to === CUBE ? [] : [copyBetween(scene.original, corner, [1])]),
      upload(face, RGBA8, view.size),
      storage(to, 'RGBA8', view.size, 1),
      ...storageQueries(to),
      ...scanned(scene.original),
    ];
  },
});

/** Gives each layer of a level one colour, which is then that of every level generated from it. */
function flatLayers(site: Site, level: number): Step[] {
  const { target } = site;
  const [width, height, depth] = wholeSize(target, site.size, level);
  const size = [width, target === ARRAY_1D ? 1 : height, target === T3D ? depth : 1].slice(
    0,
    TARGETS[target].dimensions,
  );
  return Array.from({ length: layersOf(site) }, (_, layer) => {
    const pixels = flatColor(size, [20 * layer, 250 - 15 * layer, 90, 170]);
    const at = target === ARRAY_1D ? [0, layer] : [0, 0, layer];
    return patch(imageTargets(target)[target === CUBE ? layer : 0]!, RGBA8, at, size, { level, pixels });
  });
}

export const mipmaps = sweep({
  name: 'views/mipmaps',
  description: 'Mipmaps that are generated through a view fill its levels and layers, and no others.',
  profiles,
  quick: [['through'], ['base']],
  rows: (profile) =>
    targetPairs(profile)
      .filter(({ from }) => TARGETS[from].mipmapped)
      .cross({ layers: ['all', 'some'], through: [VIEW, ORIGINAL], base: [0, 1] })
      .filter(({ from, to, layers, through, base }) => {
        const all = layersOf(originalOf(from));
        if (layers === 'some') return from === ARRAY_2D && !TARGETS[to].cube && base === 0;
        return mostOf(originalOf(from), to).layers === all && (to === from || (through === VIEW && base === 0));
      }),
  requirements: ['view.mipmaps'],
  steps: ({ from, to, layers, through, base }, context) => {
    const original = originalOf(from);
    const range = { ...(layers === 'all' ? mostOf : partOf)(original, to), minLevel: 1, levels: 2 + base };
    const scene = sceneOf(context, original, to, undefined, range);
    const [site, other] = through === VIEW ? [scene.view, original] : [original, scene.view];
    return [
      ...scene.steps,
      bind(site),
      ...flatLayers(site, base),
      ...set(site.target, { BASE_LEVEL: base }),
      scanned(other)[0]!,
      gl.generateMipmap(site.target),
      ...scanned(other),
    ];
  },
});

export const lifetime = sweep({
  name: 'views/lifetime',
  description: 'A storage lives for as long as any texture has it, and those that are left still share it.',
  profiles,
  quick: [['deleted'], ['drawn']],
  rows: () => cross({ from: [T2D, CUBE, ARRAY_2D], deleted: [ORIGINAL, VIEW, 'both'], drawn: [false, true] }),
  requirements: ['view.lifetime'],
  steps: ({ from, deleted, drawn }, context) => {
    const scene = sceneOf(context, originalOf(from), from);
    const { original, view } = scene;
    const range = { ...FIRST_IMAGE, minLevel: 1, minLayer: layersOf(view) - 1 };
    const last = viewOf(view, T2D, range, undefined, 'last');
    const gone = [original, view].filter(({ label }) => deleted === 'both' || deleted === label);
    const later = viewOf(last, T2D, FIRST_IMAGE, 'R32UI', 'later');
    return [
      ...scene.steps,
      ...(drawn ? [scanned(original)[0]!, scanned(view)[0]!] : []),
      ...newView(context, last, view, range),
      ...gone.map(({ label }) => gl.deleteTexture(label)),
      // A new storage of the same size would take the place of one that was freed too soon.
      ...filledSite({ ...original, label: 'newcomer' }, 40),
      bind(last),
      patch(T2D, RGBA8, [], [1, 1]),
      ...boundView(context, later, last, FIRST_IMAGE),
      ...scan(later),
      ...[original, view].filter((site) => !gone.includes(site)).flatMap(scanned),
    ];
  },
});
