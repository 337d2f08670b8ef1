// What copies from a framebuffer, and between textures, must do.
import { withArguments } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { BLUE, CLEAR, ENUM, FOUR, GREEN, JUNK, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { array, bytes, depthTexel, empty, fails, image, samples, succeeds } from '../framework/answers.js';
import { callForms } from '../framework/call-forms.js';
import { MODERN, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, MIPMAPPED, NEAREST, PLAIN, RGB, T2D, atLevel, encoding, gl, set } from '../framework/steps.js';
import { RGBA8, storage, texture, upload } from '../framework/steps.js';
import { BIND, DESTINATION, FROM, SOURCE, TO, UNBIND, copyBetween, copyImage } from './scenes.js';
import { copySubImage, readFrom, renderbuffer } from './scenes.js';
import type { Rectangle } from './scenes.js';

const WHOLE: Rectangle = [0, 0, 2, 2];
const ONE: Rectangle = [0, 0, 1, 1];
const INCOMPLETE = 'INVALID_FRAMEBUFFER_OPERATION';
const OPEN = [null, null, null, null];

/** The source is defined by these steps, and the destination is then bound. */
function from(...steps: Step[]): Step[] {
  return [...texture(T2D, PLAIN, SOURCE), ...steps, ...texture(T2D, PLAIN, DESTINATION)];
}

function attached(...steps: Step[]): Step[] {
  return [...from(...steps), ...readFrom()];
}

const fourColors = (): Step => image([2, 2], FOUR);
const white = (): Step => image([2, 2], [WHITE]);

function oneTexel(internalformat: EnumName, format: EnumName, ...values: number[]): Step {
  return upload(T2D, encoding(internalformat, format), [1, 1], { pixels: bytes(...values) });
}

function words(internalformat: EnumName, format: EnumName, ...values: number[]): Step {
  return upload(T2D, encoding(internalformat, format, 'UNSIGNED_INT'), [1, 1], {
    pixels: array('Uint32Array', ...values),
  });
}

const FROM_FRAMEBUFFER = { profiles: PROFILES, topics: ['copies'] } as const;
const BETWEEN = { profiles: MODERN_NATIVE, topics: ['imageCopies'] } as const;

const ENTRIES: readonly RequirementEntry[] = [
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.image',
    behaviour: 'glCopyTexImage2D defines an image',
    answer:
      'glCopyTexImage1D and glCopyTexImage2D define an image as an upload does, from a rectangle of the read ' +
      'framebuffer. The lower left pixel of the rectangle becomes the first texel.',
    steps: () => [
      ...attached(fourColors()),
      succeeds(copyImage(T2D, 0, 'RGBA', WHOLE)),
      samples(FOUR),
      succeeds(copyImage(T2D, 0, 'RGBA', [1, 0, 1, 2])),
      samples([GREEN, YELLOW]),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.sub-image',
    behaviour: 'glCopyTexSubImage2D replaces a region',
    answer:
      'glCopyTexSubImage1D, 2D and 3D, and the forms that name their texture, replace a region of one slice of an ' +
      'image with a rectangle of the read framebuffer. No other texel changes.',
    forms: callForms,
    steps: () => [
      ...attached(fourColors()),
      white(),
      succeeds(copySubImage(T2D, 0, [1, 0], [0, 1, 1, 1])),
      samples([WHITE, BLUE, WHITE, WHITE]),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.source',
    behaviour: 'A copy reads a complete framebuffer',
    answer:
      'A copy reads the image that is attached to the read framebuffer. It gives INVALID_FRAMEBUFFER_OPERATION if ' +
      'that framebuffer is incomplete, and INVALID_OPERATION if it has no colour image to read.',
    steps: () => [
      ...from(fourColors()),
      white(),
      BIND,
      fails(copySubImage(T2D, 0, [], WHOLE), INCOMPLETE, OPERATION),
      samples([WHITE]),
      ...readFrom(),
      succeeds(copySubImage(T2D, 0, [], WHOLE)),
      samples(FOUR),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.target',
    behaviour: 'The targets of a copy',
    answer:
      'A copy gives INVALID_ENUM for a proxy, for TEXTURE_CUBE_MAP, and for a target with other dimensions than ' +
      'its own. A form that names such a texture gives INVALID_OPERATION, but glCopyTextureSubImage3D takes a cube map.',
    steps: () => [
      ...attached(fourColors()),
      ...texture(CUBE),
      fails(copyImage(CUBE, 0, 'RGBA', ONE), ENUM),
      fails(gl.copyTexSubImage2D(JUNK, 0, 0, 0, ...ONE), ENUM),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.level',
    behaviour: 'A copy to a region needs an image',
    answer:
      'glCopyTexSubImage2D and its kin give INVALID_VALUE for a level that is negative or too large for the ' +
      'target, and INVALID_OPERATION or INVALID_VALUE for one that has no image.',
    forms: callForms,
    steps: ({ webgl }) => [
      ...attached(fourColors()),
      white(),
      fails(copySubImage(T2D, -1, [], ONE), VALUE, ...(webgl ? ([OPERATION] as const) : [])),
      fails(copySubImage(T2D, 1, [], ONE), OPERATION, VALUE),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.region',
    behaviour: 'A copy stays inside its image',
    answer:
      'glCopyTexSubImage2D and its kin give INVALID_VALUE, and change nothing, if an offset or an extent is ' +
      'negative or the region passes an edge of the image.',
    forms: callForms,
    steps: () => [
      ...attached(fourColors()),
      white(),
      fails(copySubImage(T2D, 0, [1, 0], WHOLE), VALUE),
      fails(copySubImage(T2D, 0, [0, -1], ONE), VALUE),
      samples([WHITE]),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.internalformat',
    behaviour: 'The internal formats of a copy',
    answer:
      'glCopyTexImage2D refuses an internal format that the API does not have. The error is INVALID_ENUM, or the ' +
      'one that an upload gives.',
    steps: (c) => [
      ...attached(fourColors()),
      fails(copyImage(T2D, 0, JUNK, ONE), ENUM, VALUE, ...(c.desktop ? [] : ([OPERATION] as const))),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.channels',
    behaviour: 'A copy drops channels',
    answer:
      'A copy converts each channel that the texture has and drops the others, and luminance comes from red. In ' +
      'OpenGL ES and WebGL, glCopyTexImage2D gives INVALID_OPERATION for a channel that the framebuffer lacks. In ' +
      'OpenGL such a channel is 0, or 1 for alpha.',
    steps: (c) => [
      ...attached(oneTexel('RGBA', 'RGBA', 51, 102, 153, 204)),
      empty(RGB),
      succeeds(copySubImage(T2D, 0, [], ONE)),
      samples([[0.2, 0.4, 0.6, 1]]),
      ...(c.desktop
        ? []
        : [empty(encoding('LUMINANCE_ALPHA')), copySubImage(T2D, 0, [], ONE), samples([[0.2, 0.2, 0.2, 0.8]])]),
      ...(c.es2 ? [] : from(oneTexel('R8', 'RED', 51))),
      ...(c.es3 ? [fails(copyImage(T2D, 0, 'RGBA8', ONE), OPERATION)] : []),
      ...(c.desktop ? [succeeds(copyImage(T2D, 0, 'RGBA8', ONE)), samples([[0.2, 0, 0, 1]])] : []),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.kinds',
    profiles: MODERN,
    behaviour: 'Integers are copied only to integers',
    answer:
      'A copy between an integer format and any other gives INVALID_OPERATION. OpenGL ES 3.0 and WebGL 2 also ' +
      'refuse glCopyTexImage2D between signed and unsigned integers, or between floats and fixed point. No version ' +
      'of OpenGL ES copies to RGB9_E5.',
    steps: () => [
      ...attached(oneTexel('RGBA8UI', 'RGBA_INTEGER', 1, 2, 3, 200)),
      fails(copyImage(T2D, 0, 'RGBA8', ONE), OPERATION),
      succeeds(copyImage(T2D, 0, 'RGBA8UI', ONE)),
      samples([[1, 2, 3, 200]]),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.sizes',
    profiles: ['webgl2', 'gles3'],
    behaviour: 'The effective internal format of a copy',
    answer:
      'glCopyTexImage2D gives INVALID_OPERATION if a sized internal format has other channel sizes than the ' +
      'framebuffer, though OpenGL ES 3.2 may convert them. An unsized one takes the sizes of the framebuffer.',
    steps: (c) => [
      ...attached(oneTexel('RGBA8', 'RGBA', 7, 77, 177, 250)),
      fails(copyImage(T2D, 0, 'RGBA4', ONE), OPERATION, ...(c.nativeSince(32) ? (['NO_ERROR'] as const) : [])),
      succeeds(copyImage(T2D, 0, 'RGBA', ONE)),
      samples([[7, 77, 177, 250].map((code) => code / 255)]),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.srgb',
    profiles: MODERN,
    behaviour: 'A copy of sRGB stays sRGB',
    answer:
      'A copy from an sRGB framebuffer to an sRGB texture keeps the encoded values. In OpenGL ES 3 and WebGL 2, ' +
      'glCopyTexImage2D gives INVALID_OPERATION if only one of the two is sRGB.',
    steps: (c) => [
      ...attached(oneTexel('SRGB8_ALPHA8', 'RGBA', 188, 0, 255, 51)),
      ...(c.es3 ? [fails(copyImage(T2D, 0, 'RGBA8', ONE), OPERATION)] : []),
      succeeds(copyImage(T2D, 0, 'SRGB8_ALPHA8', ONE)),
      samples([[0.503, 0, 1, 0.2]], {}, 0.01),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.depth',
    profiles: MODERN,
    behaviour: 'Copies of depth and stencil',
    answer:
      'In OpenGL a copy to a depth or stencil format reads those buffers, and gives INVALID_OPERATION if one is ' +
      'missing. OpenGL ES and WebGL refuse a copy to a depth, stencil or compressed format.',
    steps: (c) => [
      ...attached(image([1, 1], [RED])),
      fails(copyImage(T2D, 0, 'DEPTH_COMPONENT32F', ONE), OPERATION, ...(c.desktop ? [] : ([ENUM] as const))),
      ...(c.desktop
        ? [
            gl.bindTexture(T2D, 'depth'),
            depthTexel(0.25),
            ...readFrom('depth', T2D, 0, 0, 'DEPTH_ATTACHMENT'),
            gl.bindTexture(T2D, DESTINATION),
            succeeds(copyImage(T2D, 0, 'DEPTH_COMPONENT32F', ONE)),
            samples([[0.25, 0, 0, 1]]),
          ]
        : []),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.clipping',
    behaviour: 'A copy from beyond the framebuffer',
    answer:
      'The part of the rectangle that is inside the framebuffer is copied to its usual place, with no error. The ' +
      'other texels are undefined, but in WebGL glCopyTexSubImage2D leaves them alone and glCopyTexImage2D makes them zero.',
    sections: ['WebGL 1.0 6.11'],
    steps: (c) => {
      const [kept, zero] = c.webgl ? [WHITE, CLEAR] : [OPEN, OPEN];
      return [
        ...attached(fourColors()),
        white(),
        succeeds(copySubImage(T2D, 0, [], [-1, -1, 2, 2])),
        samples([kept, kept, kept, RED]),
        succeeds(copyImage(T2D, 0, 'RGBA', [1, 1, 2, 2])),
        samples([YELLOW, zero, zero, zero]),
      ];
    },
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.feedback',
    behaviour: 'A copy within the attached texture',
    answer:
      'A copy may write to another level of the texture that it reads. One that writes to the attached ' +
      'image itself is undefined, and in WebGL gives INVALID_OPERATION.',
    topics: ['copies', 'feedbackLoops', 'webglFeedbackLoops'],
    steps: (c) => [
      ...texture(T2D, MIPMAPPED),
      fourColors(),
      image([1, 1], [WHITE], 1),
      ...readFrom(DESTINATION),
      succeeds(copySubImage(T2D, 1, [], [1, 0, 1, 1])),
      ...(c.webgl ? [fails(copySubImage(T2D, 0, [1, 1], ONE), OPERATION)] : []),
      UNBIND,
      samples([GREEN], atLevel(1)),
    ],
  },
  {
    ...FROM_FRAMEBUFFER,
    id: 'copy.order',
    behaviour: 'A copy takes the source as it then is',
    answer:
      'A copy sees every earlier change to its source and no later one, and the next draw sees the copy. Unpack ' +
      'state and the scissor test do not affect it.',
    topics: ['commandOrder', 'copies'],
    steps: () => [
      ...attached(fourColors()),
      white(),
      samples([WHITE]),
      copySubImage(T2D, 0, [], WHOLE),
      ...from(image([2, 2], [RED])),
      samples(FOUR),
    ],
  },
  {
    ...BETWEEN,
    id: 'copy.between.region',
    behaviour: 'glCopyImageSubData moves a region',
    answer:
      'glCopyImageSubData copies a box of texels from a level of one texture to a level of another, or of the ' +
      'same. The third coordinate counts slices, layers or faces. No other texel changes.',
    steps: () => [
      ...from(fourColors()),
      white(),
      succeeds(copyBetween({ ...FROM, at: [1, 0] }, TO, [1, 2])),
      samples([GREEN, WHITE, YELLOW, WHITE]),
    ],
  },
  {
    ...BETWEEN,
    id: 'copy.between.formats',
    behaviour: 'glCopyImageSubData keeps the bits',
    answer:
      'glCopyImageSubData converts nothing: the destination gets the bits of the source. It gives ' +
      'INVALID_OPERATION unless the formats are the same, are in one view class, or pair a block with a texel of its size.',
    steps: () => [
      ...from(words('R32UI', 'RED_INTEGER', 0x3f000000)),
      empty(encoding('R32F', 'RED', 'FLOAT')),
      succeeds(copyBetween(FROM, TO, [1])),
      samples([[0.5, 0, 0, 1]]),
      empty(encoding('RG8', 'RG')),
      fails(copyBetween(FROM, TO, [1]), OPERATION),
    ],
  },
  {
    ...BETWEEN,
    id: 'copy.between.blocks',
    behaviour: 'glCopyImageSubData and compressed formats',
    answer:
      'Between a compressed and an uncompressed image, one block stands for one texel. A region that does not ' +
      'start and end with a block, or at the edge of the image, gives INVALID_VALUE.',
    steps: (c) => {
      const blocks = { label: 'blocks', target: T2D } as const;
      return [
        ...texture(T2D, NEAREST, 'blocks'),
        storage(T2D, c.desktop ? 'COMPRESSED_RED_RGTC1' : 'COMPRESSED_R11_EAC', [8, 4], 1),
        ...from(words('RG32UI', 'RG_INTEGER', 1234, 5678)),
        words('RG32UI', 'RG_INTEGER', 0, 0),
        succeeds(copyBetween(FROM, { ...blocks, at: [4, 0] }, [1, 1])),
        fails(copyBetween({ ...blocks, at: [2, 0] }, TO, [4, 4]), VALUE),
        succeeds(copyBetween({ ...blocks, at: [4, 0] }, TO, [4, 4])),
        samples([[1234, 5678, 0, 1]]),
      ];
    },
  },
  {
    ...BETWEEN,
    id: 'copy.between.bounds',
    behaviour: 'glCopyImageSubData stays inside both images',
    answer:
      'glCopyImageSubData gives INVALID_VALUE, and changes nothing, if an extent is negative, a level has no ' +
      'image, or either region passes an edge of its image.',
    steps: () => [
      ...from(fourColors()),
      white(),
      fails(copyBetween({ ...FROM, at: [1, 0] }, TO, [2, 2]), VALUE),
      fails(copyBetween(FROM, { ...TO, at: [0, 0, 1] }, [1]), VALUE),
      samples([WHITE]),
    ],
  },
  {
    ...BETWEEN,
    id: 'copy.between.objects',
    behaviour: 'The names and targets of glCopyImageSubData',
    answer:
      'glCopyImageSubData gives INVALID_VALUE for a name that is no texture. It gives INVALID_ENUM for a cube ' +
      "face, a proxy or TEXTURE_BUFFER, and either error for a target that is not the texture's own.",
    steps: () => [
      ...from(fourColors()),
      white(),
      fails(copyBetween({ ...FROM, label: 'absent' }, TO, [1]), VALUE),
      fails(copyBetween(FROM, { ...TO, target: CUBE }, [1]), ENUM, VALUE),
    ],
  },
  {
    ...BETWEEN,
    id: 'copy.between.renderbuffers',
    behaviour: 'glCopyImageSubData and renderbuffers',
    answer: 'Where a target is RENDERBUFFER, its name is that of a renderbuffer, which has level 0 and one layer only.',
    steps: () => {
      const held = { label: 'renderbuffer', target: 'RENDERBUFFER' } as const;
      return [
        ...from(withArguments(fourColors(), { internalformat: 'RGBA8' })),
        withArguments(white(), { internalformat: 'RGBA8' }),
        ...renderbuffer(held, 'RGBA8', [2, 2]),
        fails(copyBetween(FROM, { ...held, level: 1 }, [1]), VALUE),
        succeeds(copyBetween(FROM, held, [2, 2])),
        succeeds(copyBetween({ ...held, at: [1, 0] }, TO, [1, 2])),
        samples([GREEN, WHITE, YELLOW, WHITE]),
      ];
    },
  },
  {
    ...BETWEEN,
    id: 'copy.between.complete',
    behaviour: 'glCopyImageSubData needs complete textures',
    answer:
      'glCopyImageSubData gives INVALID_OPERATION if either texture is incomplete under its own filters. A linear ' +
      'filter on a format that cannot be filtered need not count.',
    topics: ['imageCopies', 'completeness'],
    steps: () => [
      ...from(empty(RGBA8, [2, 2])),
      empty(RGBA8, [2, 2]),
      ...set(T2D, MIPMAPPED),
      fails(copyBetween(FROM, TO, [1]), OPERATION),
      ...set(T2D, NEAREST),
      succeeds(copyBetween(FROM, TO, [1])),
    ],
  },
];

/** Desktop GL promises a complete framebuffer only for sized formats, and ES 2.0 for none. */
function forContext(context: Context, step: Step): Step {
  if (context.desktop && step.call === 'texImage2D' && step.args[2] === 'RGBA')
    return withArguments(step, { internalformat: 'RGBA8' });
  const error = step.expect?.error;
  if (!error || !context.es2 || context.webgl || error.includes(INCOMPLETE)) return step;
  return fails(step, ...error, INCOMPLETE);
}

export const REQUIREMENTS: readonly RequirementEntry[] = ENTRIES.map((entry) => ({
  ...entry,
  steps: (context) => {
    const steps = entry.steps(context);
    return typeof steps === 'string' ? steps : steps.map((step) => forContext(context, step));
  },
}));
