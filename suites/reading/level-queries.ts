// What a level says of itself.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Limit } from '../../gl/profiles.js';
import { TARGETS, TARGET_NAMES } from '../../gl/targets.js';
import { LEVEL_QUERIES } from '../../model/calls/level-queries.js';
import { COMPRESSED_FORMATS, hasCompressedFormat } from '../../model/formats/compressed-formats.js';
import { canBind } from '../../model/state/targets.js';
import { JUNK } from '../framework/answers.js';
import { blockImage } from '../framework/block-image.js';
import { boundAndNamed, callForms } from '../framework/call-forms.js';
import { byInternalformat, coreTriples } from '../framework/encodings.js';
import { RGBA8, kindsFor } from '../framework/format-kinds.js';
import { askLevel } from '../framework/level-queries.js';
import { asNames } from '../framework/names.js';
import { DESKTOP_GL, MODERN_NATIVE, coreContext } from '../framework/profile-sets.js';
import { LABEL, SIZES, edgeLevels } from '../framework/read-back.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, T2D, chain, encoding, gl, imageTargets, storage, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS } from '../framework/targets.js';

const PNAMES = keysOf(LEVEL_QUERIES);

export const levelFormats = sweep({
  name: 'reading/levels/formats',
  description: 'A level of each internal format answers every query.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: (profile) => cross({ triple: coreTriples(profile) }),
  forms: boundAndNamed,
  requirements: ['level-query.format'],
  steps: ({ triple }, context) => [...texture(T2D), upload(T2D, triple, [3, 2]), ...askLevel(context, T2D)],
});

export const levelBlocks = sweep({
  name: 'reading/levels/compressed',
  description: 'A level of each compressed format answers every query.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ internalformat: asNames(COMPRESSED_FORMATS.keys()) }),
  requirements: ['level-query.compressed'],
  steps: ({ internalformat }, context) => {
    const format = COMPRESSED_FORMATS.get(internalformat)!;
    if (!hasCompressedFormat(context, format)) return format.availability.name;
    const size = format.block.map((extent, axis) => extent * (3 - axis));
    return [...texture(T2D), blockImage(T2D, internalformat, size), ...askLevel(context, T2D)];
  },
});

export const levelTargets = sweep({
  name: 'reading/levels/targets',
  description: 'Each target answers every query before it has images, and of levels that it has and lacks.',
  profiles: MODERN_NATIVE,
  quick: [['target'], ['images']],
  rows: (profile) =>
    cross({ target: TARGET_NAMES.filter((target) => canBind(coreContext(profile), target)) }).expand(({ target }) => ({
      images: target in SIZES ? (['none', 'uploaded', 'immutable'] as const) : (['none'] as const),
    })),
  requirements: ({ images }) => [images === 'none' ? 'level-query.initial' : 'level-query.size', 'level-query.invalid'],
  steps: ({ target, images }, context) => {
    if (!canBind(context, target)) return TARGETS[target].availability.name;
    const size = SIZES[target as keyof typeof SIZES];
    const levels = TARGETS[target].mipmapped ? 2 : 1;
    const face = imageTargets(target).at(-1)!;
    const asked = [0, 1, 2].slice(0, 2 * levels - 1);
    return [
      ...texture(target, {}, LABEL),
      ...(images === 'uploaded' ? chain(target, RGBA8, size, { levels }) : []),
      ...(images === 'immutable' ? [storage(target, 'RGBA8', size, levels)] : []),
      ...asked.flatMap((level) => askLevel(context, face, level)),
      ...edgeLevels(context, target).map((level) => gl.getTexLevelParameter(face, level, 'TEXTURE_WIDTH')),
      ...(context.desktop
        ? [
            gl.bindTexture(target, 'other'),
            ...asked.flatMap((level) => PNAMES.map((pname) => gl.getTextureLevelParameter(LABEL, level, pname))),
            ...edgeLevels(context, target).map((level) => gl.getTextureLevelParameter(LABEL, level, 'TEXTURE_WIDTH')),
          ]
        : []),
    ];
  },
});

const NO_QUERIES: readonly (EnumName | number)[] = [
  'TEXTURE_MIN_FILTER',
  'TEXTURE_IMMUTABLE_FORMAT',
  'TEXTURE_2D',
  0,
  JUNK,
];

export const levelPnames = sweep({
  name: 'reading/levels/pnames',
  description: 'A level query refuses a pname that is not of a level.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ image: [true, false] }),
  forms: callForms,
  requirements: ['level-query.invalid'],
  steps: ({ image }) => [
    ...texture(T2D),
    ...(image ? [upload(T2D, RGBA8, [2, 2])] : []),
    ...[...NO_QUERIES, ...PNAMES].map((pname) => gl.getTexLevelParameter(T2D, 0, pname)),
  ],
});

export const levelAddresses = sweep({
  name: 'reading/levels/addresses',
  description: 'A level query takes the targets of images, and the names of textures, and each face is its own.',
  profiles: MODERN_NATIVE,
  rows: (profile) => cross({ by: profile === 'gl45' ? ['target', 'name'] : ['target'] }),
  requirements: ['level-query.invalid'],
  steps: ({ by }) => [
    ...texture(CUBE),
    ...imageTargets(CUBE).map((face, i) => upload(face, RGBA8, [i + 1, i + 1])),
    gl.genTexture('reserved'),
    ...(by === 'target'
      ? FIRST_TARGETS.map(({ value }) => gl.getTexLevelParameter(value, 0, 'TEXTURE_WIDTH'))
      : ['cube', 'reserved', 'unknown', null].map((label) => gl.getTextureLevelParameter(label, 0, 'TEXTURE_WIDTH'))),
  ],
});

export const levelFloats = sweep({
  name: 'reading/levels/floats',
  description: 'Every query of a level can be asked as a float.',
  profiles: MODERN_NATIVE,
  quick: [['call']],
  rows: (profile) => cross({ target: keysOf(SIZES).filter((target) => canBind(coreContext(profile), target)) }),
  forms: callForms,
  requirements: ['level-query.size', 'level-query.format'],
  steps: ({ target }, context) => {
    if (!canBind(context, target)) return TARGETS[target].availability.name;
    const levels = TARGETS[target].mipmapped ? [0, 1] : [0];
    const pnames = PNAMES.filter(
      (pname) => context.supports(LEVEL_QUERIES[pname].availability) && pname !== 'TEXTURE_COMPRESSED_IMAGE_SIZE',
    );
    return [
      ...texture(target, {}, LABEL),
      storage(target, 'RGB10_A2', SIZES[target], levels.length),
      ...levels.flatMap((level) =>
        pnames.map((pname) => gl.getTexLevelParameterfv(imageTargets(target).at(-1)!, level, pname)),
      ),
    ];
  },
});

const FLOAT_ERRORS = {
  target: () =>
    ([CUBE, 'TEXTURE_BINDING_2D', JUNK] as const).map((one) => gl.getTexLevelParameterfv(one, 0, 'TEXTURE_WIDTH')),
  name: () => ['unknown', null].map((label) => gl.getTextureLevelParameterfv(label, 0, 'TEXTURE_WIDTH')),
  'level-or-pname': () => [
    gl.getTexLevelParameterfv(T2D, -1, 'TEXTURE_WIDTH'),
    gl.getTexLevelParameterfv(T2D, 0, JUNK),
  ],
} satisfies Record<string, () => Step[]>;

export const levelFloatErrors = sweep({
  name: 'reading/levels/float-errors',
  description: 'A level query as a float refuses what one as an integer does, and then writes nothing.',
  profiles: MODERN_NATIVE,
  rows: (profile) =>
    cross({ wrong: keysOf(FLOAT_ERRORS) }).filter(({ wrong }) => wrong !== 'name' || profile === 'gl45'),
  requirements: ['level-query.invalid'],
  steps: ({ wrong }) => [...texture(T2D), upload(T2D, RGBA8, [2, 2]), ...FLOAT_ERRORS[wrong]()],
});

/** The last two are TEXTURE_LUMINANCE_TYPE and TEXTURE_INTENSITY_TYPE. */
const REMOVED_QUERIES: readonly Enum[] = [
  'TEXTURE_BORDER',
  'TEXTURE_LUMINANCE_SIZE',
  'TEXTURE_INTENSITY_SIZE',
  0x8c14,
  0x8c15,
];

export const levelRemovedPnames = sweep({
  name: 'reading/levels/removed',
  description:
    'A level query refuses the pnames that only the compatibility profile has, and a name that is no texture.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: () => cross({ image: [true, false] }),
  requirements: ['level-query.invalid'],
  steps: ({ image }, { desktop }) => [
    ...texture(T2D),
    ...(image ? [upload(T2D, RGBA8, [2, 2])] : []),
    ...REMOVED_QUERIES.map((pname) => gl.getTexLevelParameter(T2D, 0, pname)),
    ...(desktop ? ['unknown', null].map((label) => gl.getTextureLevelParameter(label, 0, 'TEXTURE_WIDTH')) : []),
  ],
});

const COMPRESSED = byInternalformat(encoding('COMPRESSED_RG_RGTC2', 'RG'));

export const levelProxies = sweep({
  name: 'reading/levels/proxies',
  description: 'A proxy answers every query as the image that it took would, and is cleared by one that it refuses.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () =>
    cross({ target: keysOf(SIZES) }).expand(({ target }) => ({
      internalformat: [...kindsFor(target), ...(target === T2D ? [COMPRESSED] : [])],
    })),
  requirements: ['teximage.target.proxy', 'level-query.format'],
  steps: ({ target, internalformat }, context) => {
    const { proxy, mipmapped, cube, sizeLimit } = TARGETS[target];
    const level = Number(mipmapped);
    const beyond = 2 * context.limit(sizeLimit as Limit);
    const tooLarge = SIZES[target].map((extent, axis) => (axis === 0 || (cube && axis === 1) ? beyond : extent));
    return [SIZES[target], tooLarge].flatMap((size) => [
      upload(proxy!, internalformat, size, { level, pixels: null }),
      ...askLevel(context, proxy!, level),
    ]);
  },
});
