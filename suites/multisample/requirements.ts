// Textures with several samples in each texel.
import type { Step } from '../../gl/calls.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { Context } from '../../model/context.js';
import { BIND, COLOR0, FRAMEBUFFER, STATUS, clearTo, scissored } from '../attachments/scenes.js';
import { BLUE, ENUM, GREEN, OPERATION, RED, VALUE, equals, expecting, fails, holds } from '../framework/answers.js';
import { image, plain, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { boundAndNamed } from '../framework/call-forms.js';
import { DESKTOP_GL, MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { NEAREST, T2D, gl, texture } from '../framework/steps.js';
import { MS, UNBIND, askSamples, masked } from './scenes.js';

const PROXY = 'PROXY_TEXTURE_2D_MULTISAMPLE';
const BOUND = gl.bindTexture(MS, 'texture');
const MULTISAMPLE = { profiles: MODERN_NATIVE, topics: ['multisample'] } as const;

function level(pname: EnumName, value: Enum, target: Enum = MS): Step {
  return equals(gl.getTexLevelParameter(target, 0, pname), value);
}

/** A texture of two texels. */
function made(count = 1, label = 'texture', fixed = 1): Step[] {
  return [gl.bindTexture(MS, label), succeeds(gl.texStorage2DMultisample(MS, count, 'RGBA8', 2, 1, fixed))];
}

function attached(label = 'texture', point: EnumName = COLOR0): Step[] {
  return [BIND, gl.framebufferTexture2D(FRAMEBUFFER, point, MS, label, 0)];
}

function fetches(sample: number, ...texels: Color[]): Step {
  return samples(texels, { function: 'texelFetch', columns: 2, origin: [0, 0, 0, sample], across: [1] }, undefined, MS);
}

/** The steps, after sample 0 of both texels has been made red and sample 1 green. */
function withTwoSamples(context: Context, ...steps: Step[]): Step[] | string {
  if (context.limit('MAX_COLOR_TEXTURE_SAMPLES') < 2) return '2 samples';
  const draws = [RED, GREEN].flatMap((color, i) => [gl.sampleMaski(0, 1 << i), gl.drawQuad(0, 0, 2, 1, color, 0.5)]);
  return [...made(2), ...attached(), ...masked(...draws), ...steps];
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    ...MULTISAMPLE,
    id: 'multisample.image',
    profiles: DESKTOP_GL,
    behaviour: 'A mutable multisample image',
    answer:
      'glTexImage2DMultisample and glTexImage3DMultisample replace the one image of a multisample texture with one ' +
      'of the given size, internal format and sample locations. The texture stays mutable.',
    steps: () => [
      BOUND,
      succeeds(gl.texImage2DMultisample(MS, 1, 'RGBA8', 2, 1, 1)),
      succeeds(gl.texImage2DMultisample(MS, 1, 'R16F', 3, 5, 0)),
      level('TEXTURE_WIDTH', 3),
      level('TEXTURE_HEIGHT', 5),
      level('TEXTURE_INTERNAL_FORMAT', 'R16F'),
      holds('TEXTURE_IMMUTABLE_FORMAT', 0, MS),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.storage',
    topics: ['multisample', 'storage'],
    forms: boundAndNamed,
    behaviour: 'Immutable multisample storage',
    answer:
      'glTexStorage2DMultisample and glTexStorage3DMultisample give a multisample texture one image of the given ' +
      'size, internal format and sample locations, and make it immutable.',
    steps: () => [
      ...made(),
      level('TEXTURE_WIDTH', 2),
      level('TEXTURE_HEIGHT', 1),
      level('TEXTURE_INTERNAL_FORMAT', 'RGBA8'),
      holds('TEXTURE_IMMUTABLE_FORMAT', 1, MS),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.immutable',
    behaviour: 'Redefining an immutable multisample texture',
    answer: 'A call that would give an immutable multisample texture a new image is INVALID_OPERATION.',
    steps: () => [
      ...made(),
      fails(gl.texStorage2DMultisample(MS, 1, 'RGBA8', 4, 4, 1), OPERATION),
      level('TEXTURE_WIDTH', 2),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.query',
    topics: ['multisample', 'levelQueries'],
    behaviour: 'The samples that a level reports',
    answer:
      'TEXTURE_SAMPLES of a multisample image is at least the count that was asked for, and no more than the ' +
      'implementation supports. TEXTURE_FIXED_SAMPLE_LOCATIONS is as it was given.',
    steps: () => [
      ...made(1, 'texture', 0),
      expecting(askSamples(MS), { atLeast: 1 }),
      level('TEXTURE_FIXED_SAMPLE_LOCATIONS', 0),
    ],
  },
  {
    id: 'multisample.proxy',
    profiles: DESKTOP_GL,
    topics: ['initialState', 'multisample'],
    behaviour: 'Multisample proxies',
    answer:
      'A multisample proxy takes the state of an image that would be supported. After one that would not be, its ' +
      'sizes and its count of samples are 0. Too many samples are no error there.',
    steps: () => [
      succeeds(gl.texImage2DMultisample(PROXY, 1, 'RGBA8', 3, 2, 1)),
      level('TEXTURE_WIDTH', 3, PROXY),
      succeeds(gl.texImage2DMultisample(PROXY, 4096, 'RGBA8', 3, 2, 1)),
    ],
  },
  {
    id: 'multisample.counts',
    profiles: MODERN_NATIVE,
    topics: ['formatQueries'],
    behaviour: 'The sample counts of a format',
    answer:
      'glGetInternalformativ gives the greatest count of samples first. For a format that must be renderable it is ' +
      'at least the lowest of MAX_SAMPLES and the limits for colour, depth and integer textures that apply. A format ' +
      'that is not renderable has no counts in OpenGL, and is INVALID_ENUM in OpenGL ES.',
    steps: ({ desktop }) => {
      const unrenderable = gl.getInternalformativ(MS, 'COMPRESSED_RGB8_ETC2', 'NUM_SAMPLE_COUNTS', 1);
      return [
        expecting(gl.getInternalformativ(MS, 'RGBA8', 'NUM_SAMPLE_COUNTS', 1), { atLeast: 1 }),
        desktop ? equals(unrenderable, 0) : fails(unrenderable, ENUM),
        fails(gl.getInternalformativ(MS, 'RGBA8', 'SAMPLES', -1), VALUE),
      ];
    },
  },
  {
    id: 'multisample.samples',
    profiles: MODERN_NATIVE,
    topics: ['multisampleFetches', 'multisample'],
    behaviour: 'Fetching a sample',
    answer:
      'Each sample of a multisample texture keeps what a draw writes to it under the sample mask, and texelFetch ' +
      'gives the sample that it names. No filter applies, and none makes the texture incomplete.',
    steps: (c) => withTwoSamples(c, UNBIND, fetches(0, RED), fetches(1, GREEN)),
  },
  {
    id: 'multisample.size',
    profiles: MODERN_NATIVE,
    topics: ['sizeQueries', 'multisample'],
    behaviour: 'The size of a multisample texture in a shader',
    answer:
      'textureSize gives the width, height and layers of a multisample texture, and textureSamples, which OpenGL ' +
      'has, gives its TEXTURE_SAMPLES.',
    steps: () => [...made(), samples([[2, 1, 0, 0]], { function: 'textureSize' }, undefined, MS)],
  },
  {
    id: 'multisample.clear',
    profiles: MODERN_NATIVE,
    topics: ['multisample', 'clearing'],
    sections: ['ES 3.1 15.2.3', 'ES 3.2 15.2.3', 'GL 4.5 17.4.3'],
    behaviour: 'Clearing a multisample texture',
    answer:
      'A clear, through a framebuffer or with glClearTexImage or glClearTexSubImage, sets every sample of the texels ' +
      'that it covers. The sample mask does not apply.',
    steps: (c) =>
      withTwoSamples(
        c,
        ...masked(...scissored([1, 0, 1, 1], clearTo(BLUE))),
        UNBIND,
        fetches(0, RED, BLUE),
        fetches(1, GREEN, BLUE),
      ),
  },
  {
    id: 'multisample.framebuffer',
    profiles: MODERN_NATIVE,
    topics: ['framebufferCompleteness', 'attachments'],
    behaviour: 'Multisample textures in a framebuffer',
    answer:
      'A framebuffer is FRAMEBUFFER_INCOMPLETE_MULTISAMPLE unless all its textures have the same TEXTURE_SAMPLES and ' +
      'the same TEXTURE_FIXED_SAMPLE_LOCATIONS.',
    steps: () => [
      ...made(),
      ...attached(),
      equals(STATUS, 'FRAMEBUFFER_COMPLETE'),
      ...made(1, 'other', 0),
      ...attached('other', 'COLOR_ATTACHMENT1'),
      equals(STATUS, 'FRAMEBUFFER_INCOMPLETE_MULTISAMPLE'),
    ],
  },
  {
    id: 'multisample.copy',
    profiles: MODERN_NATIVE,
    topics: ['imageCopies'],
    behaviour: 'Copying between multisample textures',
    answer:
      'glCopyImageSubData copies every sample of each texel. It is INVALID_OPERATION if the two images do not have ' +
      'the same count of samples.',
    steps: (c) =>
      withTwoSamples(
        c,
        ...texture(T2D, NEAREST, 'flat'),
        gl.texStorage2D(T2D, 1, 'RGBA8', 2, 1),
        fails(gl.copyImageSubData('texture', MS, 0, 0, 0, 0, 'flat', T2D, 0, 0, 0, 0, 2, 1, 1), OPERATION),
        ...made(2, 'other'),
        succeeds(gl.copyImageSubData('texture', MS, 0, 0, 0, 0, 'other', MS, 0, 0, 0, 0, 2, 1, 1)),
        fetches(0, RED),
        fetches(1, GREEN),
      ),
  },
  {
    id: 'multisample.error.read',
    profiles: MODERN_NATIVE,
    topics: ['copies', 'readPixels'],
    behaviour: 'Reading a multisample framebuffer',
    answer:
      'glReadPixels, glCopyTexImage2D and their kin are INVALID_OPERATION while the read framebuffer has a ' +
      'multisample texture attached.',
    steps: () => [
      ...plain(),
      image([1, 1], [RED]),
      ...made(1, 'other'),
      ...attached('other'),
      fails(gl.copyTexSubImage2D(T2D, 0, 0, 0, 0, 0, 1, 1), OPERATION),
      samples([RED]),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.error.target',
    topics: ['multisample', 'storage'],
    behaviour: 'The target of a multisample image',
    answer:
      'The calls that make a multisample image give INVALID_ENUM for any target but the multisample one of their ' +
      'own dimensions, or its proxy in OpenGL. Immutable storage for texture 0, or by name for a texture of another ' +
      'target, is INVALID_OPERATION.',
    steps: () => [
      gl.bindTexture(T2D, 'flat'),
      fails(gl.texStorage2DMultisample(T2D, 1, 'RGBA8', 2, 2, 1), ENUM),
      fails(gl.texStorage2DMultisample(MS, 1, 'RGBA8', 2, 2, 1), OPERATION),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.error.size',
    topics: ['multisample', 'storage'],
    behaviour: 'The size of a multisample image',
    answer:
      'A multisample image is INVALID_VALUE if its width or height is above MAX_TEXTURE_SIZE, if it has more layers ' +
      'than MAX_ARRAY_TEXTURE_LAYERS, or if an extent is negative. Immutable storage cannot have an extent of 0 either.',
    steps: (c) => [
      BOUND,
      fails(gl.texStorage2DMultisample(MS, 1, 'RGBA8', 2, 0, 1), VALUE),
      fails(gl.texStorage2DMultisample(MS, 1, 'RGBA8', c.limit('MAX_TEXTURE_SIZE') + 1, 1, 1), VALUE),
      level('TEXTURE_WIDTH', 0),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.error.format',
    topics: ['multisample', 'framebufferCompleteness'],
    behaviour: 'The format of a multisample image',
    answer:
      'A multisample image is INVALID_ENUM unless its internal format is colour-, depth- or stencil-renderable. ' +
      'Immutable storage also refuses the unsized base formats.',
    steps: () => [
      BOUND,
      fails(gl.texStorage2DMultisample(MS, 1, 'COMPRESSED_RGB8_ETC2', 4, 4, 1), ENUM),
      fails(gl.texStorage2DMultisample(MS, 1, 'RGBA', 4, 4, 1), ENUM),
      level('TEXTURE_WIDTH', 0),
    ],
  },
  {
    ...MULTISAMPLE,
    id: 'multisample.error.samples',
    topics: ['multisample', 'formatQueries'],
    behaviour: 'The count of samples that is asked for',
    answer:
      'A count of samples below 1 is INVALID_VALUE, and one above the greatest that glGetInternalformativ gives for ' +
      'the target and the format is INVALID_OPERATION.',
    steps: () => [BOUND, fails(gl.texStorage2DMultisample(MS, 0, 'RGBA8', 2, 2, 1), VALUE), level('TEXTURE_WIDTH', 0)],
  },
];
