// The targets, formats and cubes of which no mipmaps can be made.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import { COMPRESSED_FORMATS, hasCompressedFormat, imageBytes } from '../../model/formats/compressed-formats.js';
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { uniqueBy } from '../framework/covering.js';
import { directTriples } from '../framework/encodings.js';
import { FACES } from '../framework/names.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, MIPMAPPED, RGB, RGBA, T2D, chain, gl, lookAtLevels, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ANY_TARGETS, BINDINGS, bindEverything } from '../framework/targets.js';
import { base, lacking, lookAtChain } from './scenes.js';

export const mipmapBadTargets = sweep({
  name: 'mipmaps/any-target',
  description: 'glGenerateMipmap takes only the targets that have mipmaps, and a refusal changes nothing.',
  quick: [[]],
  rows: () => cross({ target: ANY_TARGETS.filter(({ value }) => value !== T2D) }),
  requirements: ['teximage.mipmap.target'],
  steps: ({ target }, context) => [
    ...bindEverything(context, target.value),
    ...set(T2D, MIPMAPPED),
    ...chain(T2D, RGBA, [2, 2]),
    gl.generateMipmap(target.value),
    ...lookAtLevels(T2D, 2),
  ],
});

export const mipmapNamedTargets = sweep({
  name: 'mipmaps/named-target',
  description: 'glGenerateTextureMipmap takes only a texture whose target has mipmaps.',
  profiles: DESKTOP_GL,
  quick: [['target']],
  rows: () => cross({ target: BINDINGS }),
  requirements: ['teximage.mipmap.target', 'dsa.mipmap.generate'],
  steps: ({ target }, context) =>
    lacking(context, target) ?? [gl.createTextures(target, 'texture'), gl.generateTextureMipmap('texture')],
});

export const mipmapUnfilterable = sweep({
  name: 'mipmaps/unfilterable',
  description: 'Where the specs refuse mipmaps of integers, depth or stencil, each such format is refused.',
  quick: [['kind']],
  profiles: ['webgl1', 'webgl2', 'gles2', 'gles3'],
  rows: (profile) =>
    cross({
      triple: uniqueBy(directTriples(profile), ({ internalformat }) => internalformat).filter(
        ({ effective }) => !isColor(effective) || isInteger(effective),
      ),
    }).expand(({ triple }) => ({ kind: [isColor(triple.effective) ? 'integer' : 'depth-or-stencil'] })),
  requirements: ['teximage.mipmap.format'],
  extensions: ({ triple }) => triple.extensions,
  steps: ({ triple }) => [...texture(T2D), upload(T2D, triple, [4, 4], { pixels: null }), gl.generateMipmap(T2D)],
});

const COMPRESSED = uniqueBy([...COMPRESSED_FORMATS.values()], ({ family }) => family).map((format) => ({
  label: format.name,
  format,
}));

export const mipmapCompressed = sweep({
  name: 'mipmaps/compressed',
  description: 'Only desktop GL may make mipmaps of a compressed image.',
  quick: [[]],
  rows: () => cross({ format: COMPRESSED }),
  requirements: ['teximage.mipmap.format'],
  extensions: ({ format: { format } }, profile) => (isWebgl(profile) ? [format.webglExtension] : []),
  steps: ({ format: { format } }, context) => {
    if (!hasCompressedFormat(context.enabling([format.webglExtension]), format)) return format.name;
    const length = imageBytes(format, [8, 8]);
    const blocks = { array: 'Uint8Array', values: [0x42], length } as const;
    return [
      ...texture(T2D),
      gl.compressedTexImage2D(T2D, 0, format.name, 8, 8, 0, length, blocks),
      gl.generateMipmap(T2D),
    ];
  },
});

/** What becomes of one face of a cube of 4×4. */
const FLAWS: Record<string, (face: EnumName) => Step[]> = {
  missing: () => [],
  smaller: (face) => [upload(face, RGBA, [2, 2])],
  empty: (face) => [upload(face, RGBA, [0, 0])],
  'other-format': (face) => [upload(face, RGB, [4, 4])],
  'other-level': (face) => [upload(face, RGBA, [2, 2], { level: 1 })],
};

export const mipmapCubes = sweep({
  name: 'mipmaps/incomplete-cube',
  description: 'A cube with one face amiss gets no mipmaps, until that face is mended.',
  quick: [['flaw'], ['face']],
  rows: () => cross({ face: [0, 3, 5], flaw: keysOf(FLAWS) }),
  forms: boundAndNamed,
  requirements: ['teximage.mipmap.generate', 'complete.cube'],
  steps: ({ face, flaw }) => {
    const faces = base('flat', CUBE, RGBA, [4, 4]);
    return [
      ...texture(CUBE, MIPMAPPED),
      ...faces.flatMap((step, i) => (i === face ? FLAWS[flaw]!(FACES[face]!) : [step])),
      gl.generateMipmap(CUBE),
      faces[face]!,
      gl.sample(CUBE, {}),
      gl.generateMipmap(CUBE),
      ...lookAtChain(CUBE, [4, 4]),
    ];
  },
});
