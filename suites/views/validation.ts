// What glTextureView refuses, how it clamps, and what the queries then give.
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { TARGETS, targetNamed } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import type { StorageRange } from '../../model/state/texture.js';
import { MODERN_NATIVE, DESKTOP_GL } from '../framework/profile-sets.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { cross, keysOf } from '../framework/rows.js';
import { shapeQueries, storageTargets, unfiltered, withTarget } from '../framework/slices.js';
import type { ImageBinding } from '../framework/slices.js';
import { ARRAY_2D, CUBE, CUBE_ARRAY, RGBA8, T2D, chain, gl, storage } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { MS, MS_ARRAY, create, scene } from '../multisample/scenes.js';
import { FIRST_TARGETS } from '../framework/targets.js';
import { FIRST_IMAGE, ORIGINAL, VIEW, allocated, bind, layersOf, mostOf, newView } from './scenes.js';
import {
  STORAGE_PNAMES,
  filledSite,
  originalOf,
  partOf,
  scan,
  storageQueries,
  targetPairs,
  viewCall,
  viewOf,
} from './scenes.js';
import type { Site } from './scenes.js';

const profiles = MODERN_NATIVE;

type Trials = (context: Context) => Step[];

/** A name that has only been refused must still be free to become a view. */
function stillFree(context: Context, original: Site): Step[] {
  const range = partOf(original, original.target);
  const view = viewOf(original, original.target, range);
  return [
    viewCall(context, VIEW, view.target, original.label, view.format, range),
    ...unfiltered(view.target, VIEW),
    ...scan(view).slice(0, 1),
  ];
}

/** Originals that are not made by glTexStorage. */
const OTHER_ORIGINALS = {
  [MS]: (context) => create(scene(context, { label: ORIGINAL })),
  [MS_ARRAY]: (context) => create(scene(context, { label: ORIGINAL, target: MS_ARRAY, size: [2, 2, 6] })),
  TEXTURE_BUFFER: () => [gl.bindTexture('TEXTURE_BUFFER', ORIGINAL)],
} satisfies Record<string, Trials>;

export const targets = sweep({
  name: 'views/targets',
  description: 'A view takes only the targets that go with that of its original.',
  profiles,
  rows: (profile) => cross({ from: [...storageTargets(profile), ...keysOf(OTHER_ORIGINALS)] }),
  requirements: ['view.target'],
  steps: ({ from }, context) =>
    withTarget(context, from, () => [
      ...(from === MS || from === MS_ARRAY || from === 'TEXTURE_BUFFER'
        ? OTHER_ORIGINALS[from](context)
        : allocated(originalOf(from))),
      ...FIRST_TARGETS.flatMap(({ label, value }) => [
        gl.genTexture(label),
        viewCall(context, label, value, ORIGINAL, 'RGBA8', { layers: targetNamed(enumName(value))?.cube ? 6 : 1 }),
      ]),
    ]),
});

const ofOriginal = (context: Context, label: string | null): Step => viewCall(context, label, T2D, ORIGINAL, 'RGBA8');
const viewing = (context: Context, label: string | null): Step => viewCall(context, VIEW, T2D, label, 'RGBA8');
const DELETED = [gl.bindTexture(T2D, 'other'), storage(T2D, 'RGBA8', [2, 2]), gl.deleteTexture('other')];

const WRONG_NAMES = {
  zero: (c) => [ofOriginal(c, null)],
  unknown: (c) => [ofOriginal(c, 'absent')],
  deleted: (c) => [...DELETED, ofOriginal(c, 'other')],
  bound: (c) => [gl.bindTexture(T2D, 'other'), ofOriginal(c, 'other'), ...storageQueries(T2D)],
  'once-bound': (c) => [gl.bindTexture(T2D, 'other'), gl.bindTexture(T2D, ORIGINAL), ofOriginal(c, 'other')],
  itself: (c) => [ofOriginal(c, ORIGINAL), ...storageQueries(T2D)],
  'a-view': (c) => [gl.genTexture('other'), ofOriginal(c, 'other'), ofOriginal(c, 'other')],
  created: (c) => [gl.createTextures(T2D, 'other'), ofOriginal(c, 'other')],
  'original-zero': (c) => [viewing(c, null)],
  'original-unknown': (c) => [viewing(c, 'absent')],
  'original-deleted': (c) => [...DELETED, viewing(c, 'other')],
  'original-never-bound': (c) => [gl.genTexture('other'), viewing(c, 'other'), viewing(c, VIEW)],
  'original-empty': (c) => [gl.bindTexture(T2D, 'other'), viewing(c, 'other')],
  'original-mutable-multisample': (c) => [
    ...create(scene(c, { label: 'other', maker: 'image' })),
    viewCall(c, VIEW, MS, 'other', 'RGBA8'),
  ],
  'original-mutable': (c) => [gl.bindTexture(T2D, 'other'), ...chain(T2D, RGBA8, [2, 2]), viewing(c, 'other')],
} satisfies Record<string, Trials>;

export const names = sweep({
  name: 'views/names',
  description: 'A view needs a name that is only generated, and an immutable original. A refusal leaves the name free.',
  profiles,
  rows: (profile) =>
    cross({ wrong: keysOf(WRONG_NAMES) }).filter(
      ({ wrong }) => !/created|multisample/.test(wrong) || profile === 'gl45',
    ),
  requirements: ({ wrong }) => [/empty|mutable/.test(wrong) ? 'view.immutable' : 'view.names'],
  steps: ({ wrong }, context) => {
    const original = originalOf(T2D);
    return [
      ...filledSite(original),
      gl.genTexture(VIEW),
      ...WRONG_NAMES[wrong](context),
      ...stillFree(context, original),
    ];
  },
});

/** The greatest unsigned number, as a case spells it. */
const ALL = -1;

/** Ranges on both sides of each bound of a texture, each of which differs from a legal one in levels or in layers. */
function edgeRanges(site: Site, to: ImageBinding): StorageRange[] {
  const legal = mostOf(site, to);
  const [levels, layers] = [site.levels, layersOf(site)];
  const some = (values: number[], least: number): number[] => [...new Set(values.filter((one) => one >= least))];
  const ofLevels = cross({
    minLevel: some([0, 1, levels - 1, levels, 256], 0),
    levels: [...some([1, levels, 256], 1), ALL],
  });
  const counts = TARGETS[to].cube ? [1, 5, 6, 7, 12] : TARGETS[to].layerAxis ? [1, 2, layers, 65536] : [1, 2];
  const firsts = [0, 1, layers - 6, layers - 5, layers - 1, layers, 65536];
  const ofLayers = cross({ minLayer: some(firsts, 0), layers: [...some(counts, 1), ALL] });
  return [...ofLevels.list(), ...ofLayers.list()].map((change) => ({ ...legal, ...change }));
}

function isLegal(site: Site, to: ImageBinding, { minLevel, minLayer, layers }: StorageRange): boolean {
  const clamped = Math.min(layers >>> 0, layersOf(site) - minLayer);
  const fits =
    to === CUBE ? clamped === 6 : to === CUBE_ARRAY ? clamped % 6 === 0 : TARGETS[to].layerAxis || layers === 1;
  return minLevel < site.levels && clamped > 0 && Boolean(fits);
}

/** A view that starts at a later level and layer than its storage does, and ends earlier. */
function inner(original: Site): [Site, StorageRange] {
  // It keeps enough layers to make a cube of.
  const range = partOf(original, original.target === ARRAY_2D ? CUBE : original.target);
  return [viewOf(original, original.target, range, original.format, 'inner'), range];
}

export const ranges = sweep({
  name: 'views/ranges',
  description: 'Levels and layers count from those of the original, must start within it, and are clamped to its end.',
  profiles,
  quick: [['to'], ['of']],
  rows: (profile) => targetPairs(profile).cross({ of: [ORIGINAL, VIEW] }),
  requirements: ({ to, of }) => [
    of === VIEW ? 'view.nested' : 'view.queries',
    TARGETS[to].cube ? 'view.cube' : 'view.range.invalid',
  ],
  steps: ({ from, to, of }, context) => {
    const original = originalOf(from);
    const [between, part] = inner(original);
    const site = of === VIEW ? between : original;
    return [
      ...allocated(original),
      ...(of === VIEW ? [...newView(context, between, original, part), bind(between)] : []),
      ...storageQueries(from),
      ...edgeRanges(site, to).flatMap((range, i) => {
        const made = [gl.genTexture(`view ${i}`), viewCall(context, `view ${i}`, to, site.label, 'RGBA8', range)];
        if (!isLegal(site, to, range)) return made;
        const levels = Math.min(range.levels >>> 0, site.levels - range.minLevel);
        const asked = new Set([0, levels - 1, ...(TARGETS[to].mipmapped ? [levels] : [])]);
        return [
          ...made,
          gl.bindTexture(to, `view ${i}`),
          ...storageQueries(to),
          ...[...asked].flatMap((level) => shapeQueries(context, to, level).slice(0, -1)),
        ];
      }),
    ];
  },
});

export const getters = sweep({
  name: 'views/getters',
  description: 'Every getter gives the range of a view, that of its original, and zeros for a mutable texture.',
  profiles,
  rows: () => cross({ getter: ['iv', 'fv', 'Iiv', 'Iuiv'] }),
  forms: boundAndNamed,
  requirements: ['view.queries'],
  steps: ({ getter }, context) => {
    const original = originalOf(ARRAY_2D, 'RGBA8', [16, 2, 9]);
    const range = { minLevel: 1, levels: 3, minLayer: 2, layers: 4 };
    const view = viewOf(original, ARRAY_2D, range);
    const queries = STORAGE_PNAMES.map((pname) => gl[`getTexParameter${getter}`](ARRAY_2D, pname));
    return [
      bind(original),
      ...chain(ARRAY_2D, RGBA8, [2, 2, 2]),
      ...queries,
      ...allocated(original),
      ...newView(context, view, original, range),
      ...queries,
      bind(view),
      ...STORAGE_PNAMES.map((pname) => gl.texParameteri(ARRAY_2D, pname, 0)),
      ...queries,
    ];
  },
});

export const emptyRanges = sweep({
  name: 'views/empty',
  description: 'A view of no levels or no layers is refused.',
  profiles: DESKTOP_GL,
  quick: [],
  hazardous: true,
  rows: () => cross({ none: ['levels', 'layers'] }),
  requirements: ['view.range.empty'],
  steps: ({ none }, context) => [
    ...allocated(originalOf(ARRAY_2D)),
    gl.genTexture(VIEW),
    viewCall(context, VIEW, ARRAY_2D, ORIGINAL, 'RGBA8', { [none]: 0 }),
  ],
});

export const wrapping = sweep({
  name: 'views/wrapping',
  description: 'A first level or layer is refused even if its sum with that of the original overflows.',
  profiles,
  quick: [],
  hazardous: true,
  rows: () => cross({ first: ['minLevel', 'minLayer'] }),
  requirements: ['view.range.invalid'],
  steps: ({ first }, context) => {
    const original = originalOf(ARRAY_2D);
    const [between, part] = inner(original);
    return [
      ...allocated(original),
      ...newView(context, between, original, part),
      gl.genTexture(VIEW),
      viewCall(context, VIEW, ARRAY_2D, between.label, 'RGBA8', { ...FIRST_IMAGE, [first]: ALL }),
    ];
  },
});

export const oblong = sweep({
  name: 'views/oblong',
  description: 'Layers that are not square make no cube.',
  profiles,
  rows: () => cross({ to: [CUBE, CUBE_ARRAY], longer: ['width', 'height'] }),
  requirements: ['view.cube'],
  steps: ({ to, longer }, context) => {
    const original = originalOf(ARRAY_2D, 'RGBA8', longer === 'width' ? [8, 4, 6] : [4, 8, 6]);
    return [
      ...filledSite(original),
      gl.genTexture(VIEW),
      ...[0, 1].map((minLevel) => viewCall(context, VIEW, to, ORIGINAL, 'RGBA8', { minLevel, layers: 6 })),
      ...stillFree(context, original),
    ];
  },
});
