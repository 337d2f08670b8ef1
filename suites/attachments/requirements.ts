// Textures as the images of a framebuffer.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { PROFILES } from '../../gl/profiles.js';
import type { Context } from '../../model/context.js';
import { BLUE, ENUM, GREEN, OPERATION, RED, VALUE, YELLOW, colors, empty, equals } from '../framework/answers.js';
import { expecting, fails, plain, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import {
  ARRAY_2D,
  CUBE,
  DEPTH16,
  MIPMAPPED,
  NEAREST,
  RGBA8,
  T2D,
  atLevel,
  gl,
  set,
  texture,
  upload,
} from '../framework/steps.js';
import { BIND, COLOR0, FRAMEBUFFER, STATUS, attach, clearTo, plainColor, scissored } from './scenes.js';

/** A red image of 2×2, attached. */
function attached(context: Context): Step[] {
  return [
    ...plain(),
    upload(T2D, plainColor(context), [2, 2], { pixels: colors(RED, RED, RED, RED) }),
    BIND,
    attach(T2D),
  ];
}

function reports(
  name: 'OBJECT_TYPE' | 'OBJECT_NAME' | 'TEXTURE_LEVEL' | 'TEXTURE_CUBE_MAP_FACE',
  value: string | number,
): Step {
  return equals(gl.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR0, `FRAMEBUFFER_ATTACHMENT_${name}`), value);
}

function status(value: EnumName): Step {
  return equals(STATUS, value);
}

function layerIs(layer: number, color: Color): Step {
  return expecting(gl.readTexels(ARRAY_2D, 0, { layer }), { texels: [color] });
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'attachment.image',
    profiles: PROFILES,
    behaviour: 'Rendering reaches the attached image alone',
    answer:
      'glFramebufferTexture2D, glFramebufferTextureLayer and their kin attach one level of a texture, and one face ' +
      'or layer of that level. Rendering changes that image and no other.',
    topics: ['attachments'],
    steps: (c) => [
      ...texture(CUBE, NEAREST, 'texture'),
      ...FACES.map((face) => upload(face, plainColor(c), [1, 1], { pixels: colors(RED) })),
      BIND,
      succeeds(attach(CUBE, { layer: 3 })),
      clearTo(GREEN),
      ...FACES.map((_, face) => samples([face === 3 ? GREEN : RED], { face }, undefined, CUBE)),
    ],
  },
  {
    id: 'attachment.layered',
    profiles: MODERN_NATIVE,
    behaviour: 'A layered attachment',
    answer:
      'glFramebufferTexture attaches every layer or face of a level. A clear reaches them all, and a draw with no ' +
      'geometry shader reaches only the first.',
    topics: ['layeredFramebuffers', 'attachments'],
    steps: () => [
      ...texture(ARRAY_2D, NEAREST),
      empty(RGBA8, [1, 1, 2], 0, ARRAY_2D),
      BIND,
      succeeds(gl.framebufferTexture(FRAMEBUFFER, COLOR0, 'texture', 0)),
      clearTo(GREEN),
      gl.drawQuad(0, 0, 1, 1, BLUE, 0.5),
      layerIs(0, BLUE),
      layerIs(1, GREEN),
    ],
  },
  {
    id: 'attachment.clear',
    profiles: PROFILES,
    behaviour: 'A clear writes to an attached texture',
    answer:
      'glClear and glClearBuffer write their value, converted to the format of the attached image, to each texel ' +
      'within the scissor box. glClearBuffer gives INVALID_ENUM for a buffer that its form does not take, and ' +
      'INVALID_VALUE for a draw buffer that does not exist.',
    topics: ['attachments'],
    sections: ['ES 2.0 4.2.3', 'ES 3.0 4.2.3', 'ES 3.1 15.2.3', 'ES 3.2 15.2.3', 'GL 4.5 17.4.3'],
    steps: (c) => [
      ...attached(c),
      ...scissored([1, 0, 1, 1], clearTo(GREEN)),
      samples([RED, GREEN, RED, RED]),
      ...(c.es2
        ? []
        : [gl.clearBufferfv('COLOR', 0, BLUE), fails(gl.clearBufferfv('COLOR', -1, RED), VALUE), samples([BLUE])]),
    ],
  },
  {
    id: 'attachment.draw',
    profiles: PROFILES,
    behaviour: 'A draw writes to an attached texture',
    answer:
      'A draw writes the texels that it covers, and keeps the others. The window position (0, 0) is the first ' +
      'texel of the image.',
    topics: ['attachments'],
    steps: (c) => [...attached(c), gl.drawQuad(0, 1, 1, 1, BLUE, 0.5), samples([RED, RED, BLUE, RED], {}, 2 / 255)],
  },
  {
    id: 'attachment.depth-stencil',
    profiles: PROFILES,
    behaviour: 'Depth and stencil textures as attachments',
    answer:
      'A depth or stencil texture that is attached receives the depths and stencil indices that are cleared or ' +
      'drawn, and lookups then give them. In an image that has both, a write of one keeps the other.',
    topics: ['attachments', 'depthStencil'],
    steps: (c) => {
      if (c.es2 && !c.offers(c.webgl ? 'WEBGL_depth_texture' : 'OES_depth_texture')) return 'depth textures';
      return [
        ...(c.es2 && c.webgl ? [gl.getExtension('WEBGL_depth_texture')] : []),
        ...attached(c),
        ...texture(T2D, NEAREST, 'depth'),
        empty(c.es2 ? { ...DEPTH16, internalformat: 'DEPTH_COMPONENT' } : DEPTH16, [2, 2]),
        attach(T2D, { point: 'DEPTH_ATTACHMENT', label: 'depth' }),
        gl.clearAttachment('DEPTH', [0.75]),
        gl.drawQuad(0, 0, 1, 1, BLUE, 0.25),
        samples(
          [0.25, 0.75, 0.75, 0.75].map((depth) => [depth, null, null, null]),
          {},
          0.01,
        ),
      ];
    },
  },
  {
    id: 'attachment.complete',
    profiles: PROFILES,
    behaviour: 'Which images make a framebuffer complete',
    answer:
      'A framebuffer is complete only if it has an image, and each of its images exists, is not empty and has a ' +
      'format that suits its attachment point. From OpenGL ES 3.0 on, a level of a mutable texture must be the ' +
      'base level, or else lie in a complete mipmap chain. glCheckFramebufferStatus follows every change.',
    topics: ['framebufferCompleteness'],
    sections: ['ES 3.2 9.4.1', 'GL 4.5 9.4.1'],
    steps: (c) => [
      BIND,
      status('FRAMEBUFFER_INCOMPLETE_MISSING_ATTACHMENT'),
      ...plain(),
      empty(plainColor(c), [0, 0]),
      attach(T2D),
      status('FRAMEBUFFER_INCOMPLETE_ATTACHMENT'),
      empty(plainColor(c)),
      // ES 2.0 promises no format.
      c.es2 && !c.webgl ? STATUS : status('FRAMEBUFFER_COMPLETE'),
    ],
  },
  {
    id: 'attachment.incomplete.use',
    profiles: PROFILES,
    behaviour: 'An incomplete framebuffer cannot be used',
    answer:
      'A clear, draw or copy that uses an incomplete framebuffer gives INVALID_FRAMEBUFFER_OPERATION, and changes ' +
      'no texture.',
    topics: ['framebufferCompleteness'],
    steps: (c) => [
      ...attached(c),
      gl.bindTexture(T2D, 'no image'),
      attach(T2D, { point: 'DEPTH_ATTACHMENT', label: 'no image' }),
      fails(clearTo(GREEN), 'INVALID_FRAMEBUFFER_OPERATION'),
      gl.bindTexture(T2D, 'texture'),
      samples([RED]),
    ],
  },
  {
    id: 'attachment.history',
    profiles: PROFILES,
    behaviour: 'A rendered image is an image like any other',
    answer:
      'What has been rendered to an image is seen by the calls that follow, such as glTexSubImage2D and ' +
      'glGenerateMipmap, with no call in between. The image need not be detached first.',
    topics: ['attachments', 'commandOrder'],
    steps: (c) => [
      ...attached(c),
      clearTo(YELLOW),
      gl.generateMipmap(T2D),
      gl.texSubImage2D(T2D, 0, 0, 0, 1, 1, 'RGBA', 'UNSIGNED_BYTE', colors(BLUE)),
      ...set(T2D, MIPMAPPED),
      samples([BLUE, YELLOW, YELLOW, YELLOW]),
      samples([YELLOW], atLevel(1), 5 / 255),
    ],
  },
  {
    id: 'attachment.delete',
    profiles: PROFILES,
    behaviour: 'Deleting an attached texture or its framebuffer',
    answer:
      'glDeleteTextures detaches a texture from the framebuffers that are bound, and from no other. ' +
      'glDeleteFramebuffers leaves the attached textures as they are.',
    topics: ['attachments', 'deletion'],
    steps: (c) => [
      ...attached(c),
      gl.deleteFramebuffer('framebuffer'),
      samples([RED]),
      BIND,
      attach(T2D),
      gl.bindFramebuffer(FRAMEBUFFER, 'other'),
      attach(T2D),
      gl.deleteTexture('texture'),
      reports('OBJECT_TYPE', 'NONE'),
      BIND,
      reports('OBJECT_TYPE', 'TEXTURE'),
    ],
  },
  {
    id: 'attachment.query',
    profiles: PROFILES,
    behaviour: 'A framebuffer says what is attached',
    answer:
      'glGetFramebufferAttachmentParameteriv gives the texture, level, face and layer that were attached, and from ' +
      'OpenGL ES 3.0 the sizes, type and encoding of their components. For ' +
      'DEPTH_STENCIL_ATTACHMENT it gives INVALID_OPERATION if depth and stencil have different textures.',
    topics: ['attachmentQueries'],
    steps: () => [
      gl.bindTexture(CUBE, 'texture'),
      BIND,
      reports('OBJECT_TYPE', 'NONE'),
      attach(CUBE, { layer: 1 }),
      reports('OBJECT_NAME', 'texture'),
      reports('TEXTURE_LEVEL', 0),
      reports('TEXTURE_CUBE_MAP_FACE', 'TEXTURE_CUBE_MAP_NEGATIVE_X'),
    ],
  },
  {
    id: 'attachment.error.point',
    profiles: PROFILES,
    behaviour: 'A wrong framebuffer or attachment point',
    answer:
      'A call that attaches a texture gives INVALID_ENUM for a target or attachment point that does not exist, and ' +
      'INVALID_OPERATION if it reaches no framebuffer object.',
    topics: ['attachments', 'errors'],
    steps: () => [
      ...plain(),
      fails(attach(T2D), OPERATION),
      BIND,
      fails(gl.framebufferTexture2D(T2D, COLOR0, T2D, 'texture', 0), ENUM),
      fails(attach(T2D, { point: 'BACK' }), ENUM),
      reports('OBJECT_TYPE', 'NONE'),
    ],
  },
  {
    id: 'attachment.error.texture',
    profiles: PROFILES,
    behaviour: 'A texture that the call cannot attach',
    answer:
      'A call that attaches a texture gives INVALID_OPERATION if the texture does not exist, does not match ' +
      'textarget, or is of a kind that the call does not take. A textarget that the call never takes may give ' +
      'INVALID_ENUM instead, and a missing texture INVALID_VALUE where the call has no textarget.',
    topics: ['attachments'],
    steps: () => [...plain(), BIND, fails(attach(CUBE), OPERATION), reports('OBJECT_TYPE', 'NONE')],
  },
  {
    id: 'attachment.error.range',
    profiles: PROFILES,
    behaviour: 'A level or layer that cannot be attached',
    answer:
      'A call that attaches a texture gives INVALID_VALUE for a level or layer that is negative, or that no ' +
      'texture of that kind could have. OpenGL ES 2.0 and WebGL 1 take only level 0, unless ' +
      'OES_fbo_render_mipmap is on. OpenGL ES 3.2 and OpenGL 4.5 also refuse a level that an immutable texture lacks.',
    topics: ['attachments'],
    steps: (c) => [
      ...plain(),
      BIND,
      fails(attach(T2D, { level: -1 }), VALUE),
      fails(attach(T2D, { level: 1 }), c.es2 && !c.has('OES_fbo_render_mipmap') ? VALUE : 'NO_ERROR'),
      ...(c.nativeSince(32) ? [gl.texStorage2D(T2D, 2, 'RGBA8', 4, 4), fails(attach(T2D, { level: 2 }), VALUE)] : []),
    ],
  },
];
