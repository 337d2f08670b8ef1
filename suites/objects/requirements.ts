// The names of textures and samplers, and their bindings.
import type { Step } from '../../gl/calls.js';
import { stale } from '../../gl/labels.js';
import { PROFILES } from '../../gl/profiles.js';
import { BIND, COLOR0, FRAMEBUFFER } from '../attachments/scenes.js';
import { BLACK, BLUE, ENUM, FOUR, GREEN, JUNK, OPERATION, RED, VALUE, YELLOW } from '../framework/answers.js';
import { equals, fails, image, plain, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { DESKTOP_GL, MODERN, NATIVES } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { CUBE, PLAIN, RECTANGLE, T2D, gl, setSampler, texture } from '../framework/steps.js';
import { SAMPLER_BINDING, bindingOf, onUnit, unitCount } from './steps.js';

const TEXTURE_BINDING = bindingOf(T2D);
const UNJUDGED = [null, null, null, null];

function colored(label: string, color: Color): Step[] {
  return [...texture(T2D, PLAIN, label), image([1, 1], [color])];
}

/** What the units have, from this one on. */
function unitsHold(query: Step, first: number, ...labels: (string | null)[]): Step[] {
  return labels.flatMap((label, i) => onUnit(first + i, equals(query, label)));
}

const OF_TEXTURES: readonly RequirementEntry[] = [
  {
    id: 'object.generate',
    profiles: NATIVES,
    behaviour: 'Generating texture names',
    answer: 'glGenTextures gives as many names as it is asked for. None is 0, none is in use, and no two are the same.',
    topics: ['objects'],
    steps: () => [
      succeeds(gl.genTextures(2, ['a', 'b'])),
      gl.bindTexture(T2D, 'a'),
      ...onUnit(1, gl.bindTexture(T2D, 'b')),
      ...unitsHold(TEXTURE_BINDING, 0, 'a', 'b'),
    ],
  },
  {
    id: 'object.create',
    profiles: DESKTOP_GL,
    behaviour: 'Creating several textures',
    answer: 'glCreateTextures gives as many new textures of its target as it is asked for, and binds none of them.',
    topics: ['objects'],
    steps: () => [
      succeeds(gl.createTextureList(T2D, 2, ['a', 'b'])),
      equals(gl.isTexture('a'), 1),
      equals(gl.isTexture('b'), 1),
      equals(TEXTURE_BINDING, null),
    ],
  },
  {
    id: 'object.count.negative',
    profiles: NATIVES,
    behaviour: 'A negative count of names',
    answer:
      'A call that generates, creates, deletes or binds a list of textures or samplers gives INVALID_VALUE for a ' +
      'negative count. A count of 0 is legal and does nothing.',
    topics: ['errors', 'objects'],
    steps: ({ es2, desktop }) =>
      [
        gl.genTextures,
        gl.deleteTextures,
        ...(es2 ? [] : [gl.genSamplers, gl.deleteSamplers]),
        ...(desktop ? [gl.createSamplers, gl.createTextureList.bind(gl, T2D)] : []),
      ].flatMap((call) => [fails(call(-1, []), VALUE), succeeds(call(0, []))]),
  },
  {
    id: 'object.is-texture',
    profiles: PROFILES,
    behaviour: 'Which names are textures',
    answer:
      'glIsTexture is true of a name from when it is first bound, or created with a target, until it is deleted. It ' +
      'is false of 0 and of a name that was only generated, and it gives no error.',
    topics: ['objects'],
    sections: ['ES 2.0 6.1.4', 'ES 3.0 6.1.4'],
    steps: () => [
      equals(gl.isTexture(null), 0),
      equals(gl.isTexture(stale('never')), 0),
      gl.genTexture('texture'),
      equals(gl.isTexture('texture'), 0),
      gl.bindTexture(T2D, 'texture'),
      equals(gl.isTexture('texture'), 1),
      gl.deleteTexture('texture'),
      equals(gl.isTexture('texture'), 0),
    ],
  },
  {
    id: 'object.delete',
    profiles: NATIVES,
    behaviour: 'Deleting a list of textures',
    answer:
      'glDeleteTextures deletes each texture among as many names as its count says. It passes over 0, names that ' +
      'are not in use and names that come twice, with no error.',
    topics: ['objects', 'deletion'],
    steps: () => [
      ...['a', 'b', 'c'].map((label) => gl.bindTexture(T2D, label)),
      succeeds(gl.deleteTextures(5, [null, 'a', stale('never'), 'a', 'b', 'c'])),
      ...['a', 'b', 'c'].map((label) => equals(gl.isTexture(label), Number(label === 'c'))),
    ],
  },
  {
    id: 'object.bind.target',
    profiles: PROFILES,
    behaviour: 'Binding to a wrong target',
    answer:
      'glBindTexture and glCreateTextures give INVALID_ENUM for what is not a texture target of the API. A texture ' +
      'keeps its first target, and binding it to another is INVALID_OPERATION. The bindings stay as they were.',
    topics: ['objects', 'errors'],
    steps: () => [
      gl.bindTexture(T2D, 'texture'),
      fails(gl.bindTexture(JUNK, null), ENUM),
      fails(gl.bindTexture(CUBE, 'texture'), OPERATION),
      equals(TEXTURE_BINDING, 'texture'),
      equals(bindingOf(CUBE), null),
    ],
  },
  {
    id: 'object.bind.name',
    profiles: PROFILES,
    behaviour: 'Binding a name that is not in use',
    answer:
      'In OpenGL ES, glBindTexture makes a new texture of a name that was deleted or never generated. In the core ' +
      'profile of OpenGL that is INVALID_OPERATION, as a deleted object is in WebGL, and the binding stays.',
    topics: ['objects'],
    sections: ['WebGL 1.0 5.14.8'],
    steps: ({ webgl, desktop }) => {
      const label = stale('deleted');
      return [
        ...['deleted', 'texture'].map((one) => gl.bindTexture(T2D, one)),
        gl.deleteTexture('deleted'),
        fails(gl.bindTexture(T2D, label), webgl || desktop ? OPERATION : 'NO_ERROR'),
        equals(TEXTURE_BINDING, webgl || desktop ? 'texture' : label),
      ];
    },
  },
  {
    id: 'object.bind-unit',
    profiles: DESKTOP_GL,
    behaviour: 'Binding to a numbered unit',
    answer:
      'glBindTextureUnit binds a texture to its own target on the unit that it names, and 0 to every target there. ' +
      'The active unit stays as it was.',
    topics: ['objects'],
    steps: () => [
      ...colored('red', RED),
      succeeds(gl.bindTextureUnit(3, 'red')),
      equals(gl.getParameter('ACTIVE_TEXTURE'), 'TEXTURE0'),
      samples([RED], { unit: 3 }),
      gl.bindTextureUnit(3, null),
      ...unitsHold(TEXTURE_BINDING, 3, null),
    ],
  },
  {
    id: 'object.bind-unit.invalid',
    profiles: DESKTOP_GL,
    behaviour: 'A wrong name or unit for glBindTextureUnit',
    answer:
      'glBindTextureUnit gives INVALID_OPERATION for a name that is no texture, such as one that was generated and ' +
      'never bound. It refuses a unit past the last too, with an error that the spec does not name.',
    topics: ['objects'],
    steps: (context) => [
      gl.genTexture('generated'),
      ...['deleted', 'texture'].map((label) => gl.bindTexture(T2D, label)),
      gl.deleteTexture('deleted'),
      ...['generated', stale('deleted'), stale('never')].map((label) => fails(gl.bindTextureUnit(0, label), OPERATION)),
      ...['texture', null].map((label) => fails(gl.bindTextureUnit(unitCount(context), label), ENUM, VALUE, OPERATION)),
      equals(TEXTURE_BINDING, 'texture'),
    ],
  },
  {
    id: 'object.multi-bind.textures',
    profiles: DESKTOP_GL,
    behaviour: 'Binding a list of textures',
    answer:
      'glBindTextures binds each texture of a list to its own target on consecutive units. The name 0, or a null ' +
      'list, puts texture 0 on every target of a unit. The active unit stays as it was.',
    topics: ['objects'],
    steps: () => [
      ...colored('red', RED),
      ...colored('green', GREEN),
      succeeds(gl.bindTextures(1, 3, ['green', null, 'red'])),
      samples([GREEN], { unit: 1 }),
      samples([RED], { unit: 3 }),
      gl.bindTextures(1, 2, null),
      ...unitsHold(TEXTURE_BINDING, 0, 'green', null, null, 'red'),
    ],
  },
  {
    id: 'object.multi-bind.invalid',
    profiles: DESKTOP_GL,
    behaviour: 'A wrong range or name in a list of bindings',
    answer:
      'glBindTextures and glBindSamplers give INVALID_OPERATION, and bind nothing, if their units go past the last. ' +
      'A name that is no object gives the same error and leaves its own unit as it was, but the others are bound.',
    topics: ['objects', 'samplers'],
    steps: (context) => [
      ...onUnit(1, gl.bindTexture(T2D, 'b')),
      gl.createTextures(T2D, 'a'),
      fails(gl.bindTextures(unitCount(context) - 1, 2, ['a', 'a']), OPERATION),
      fails(gl.bindTextures(0, 3, ['a', stale('never'), 'a']), OPERATION),
      ...unitsHold(TEXTURE_BINDING, 0, 'a', 'b', 'a'),
    ],
  },
];

const OF_SAMPLERS: readonly RequirementEntry[] = [
  {
    id: 'sampler.names',
    profiles: MODERN,
    behaviour: 'Making samplers',
    answer:
      'glGenSamplers and glCreateSamplers give distinct names that are not in use, and each stands for a sampler with ' +
      'the initial state. glIsSampler is true of such a name until it is deleted, and false of any other.',
    topics: ['samplers', 'samplerQueries'],
    steps: () => [
      equals(gl.isSampler(null), 0),
      equals(gl.isSampler(stale('never')), 0),
      gl.genSampler('sampler'),
      equals(gl.isSampler('sampler'), 1),
      gl.deleteSampler('sampler'),
      equals(gl.isSampler('sampler'), 0),
    ],
  },
  {
    id: 'sampler.bind',
    profiles: MODERN,
    behaviour: 'The sampler binding of a unit',
    answer:
      'glBindSampler changes the binding of the unit that it names, whichever is active. SAMPLER_BINDING gives that ' +
      'of the active unit, which is 0 at first.',
    topics: ['samplers'],
    steps: () => [
      succeeds(gl.bindSampler(1, 'sampler')),
      ...unitsHold(SAMPLER_BINDING, 0, null, 'sampler', null),
      gl.bindSampler(1, null),
      ...unitsHold(SAMPLER_BINDING, 1, null),
    ],
  },
  {
    id: 'sampler.bind.invalid',
    profiles: MODERN,
    behaviour: 'A wrong name or unit for glBindSampler',
    answer:
      'glBindSampler gives INVALID_VALUE for a unit of MAX_COMBINED_TEXTURE_IMAGE_UNITS or more, and ' +
      'INVALID_OPERATION for a sampler that was deleted or never generated. The binding stays as it was.',
    topics: ['samplers'],
    steps: (context) => [
      ...['deleted', 'sampler'].map((label) => gl.bindSampler(0, label)),
      gl.deleteSampler('deleted'),
      ...['sampler', null].map((label) => fails(gl.bindSampler(unitCount(context), label), VALUE)),
      ...['deleted', 'never'].map((label) => fails(gl.bindSampler(0, stale(label)), OPERATION)),
      equals(SAMPLER_BINDING, 'sampler'),
    ],
  },
  {
    id: 'sampler.delete',
    profiles: MODERN,
    behaviour: 'Deleting a sampler',
    answer:
      'glDeleteSamplers unbinds each sampler from every unit that has it, so that the textures there are sampled by ' +
      'their own settings again. It passes over 0 and names that are not in use.',
    topics: ['samplers', 'deletion'],
    steps: () => [
      ...[0, 2].map((unit) => gl.bindSampler(unit, 'sampler')),
      gl.bindSampler(1, 'other'),
      ...['sampler', 'sampler', null].map((label) => succeeds(gl.deleteSampler(label))),
      ...unitsHold(SAMPLER_BINDING, 0, null, 'other', null),
    ],
  },
  {
    id: 'sampler.rectangle',
    profiles: DESKTOP_GL,
    behaviour: 'A sampler that does not suit a rectangle',
    answer:
      'A rectangle texture is incomplete under a sampler whose state glTexParameteri would refuse for it, such as a ' +
      'TEXTURE_WRAP_S or TEXTURE_WRAP_T that repeats. TEXTURE_WRAP_R does not count.',
    topics: ['samplers'],
    steps: () => [
      ...texture(RECTANGLE),
      image([1, 1], [RED], 0, RECTANGLE),
      ...setSampler(PLAIN),
      gl.bindSampler(0, 'sampler'),
      samples([RED], {}, undefined, RECTANGLE),
      ...setSampler({ WRAP_S: 'REPEAT' }),
      samples([BLACK], {}, undefined, RECTANGLE),
    ],
  },
  {
    id: 'object.multi-bind.samplers',
    profiles: DESKTOP_GL,
    behaviour: 'Binding a list of samplers',
    answer:
      'glBindSamplers binds the samplers of a list to consecutive units. The name 0, or a null list, leaves a unit ' +
      'with no sampler.',
    topics: ['samplers'],
    steps: () => [
      gl.createSamplers(2, ['a', 'b']),
      succeeds(gl.bindSamplers(1, 3, ['b', null, 'a'])),
      ...unitsHold(SAMPLER_BINDING, 0, null, 'b', null, 'a'),
      gl.bindSamplers(1, 2, null),
      ...unitsHold(SAMPLER_BINDING, 1, null, null, 'a'),
    ],
  },
];

const OF_CONTENTS: readonly RequirementEntry[] = [
  {
    id: 'invalidate.region',
    profiles: DESKTOP_GL,
    behaviour: 'Invalidating texels',
    answer:
      'glInvalidateTexImage and glInvalidateTexSubImage make the texels of a level, or of a box in it, undefined. All ' +
      'other texels keep their values. The faces of a cube map count as six slices.',
    topics: ['invalidation'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      succeeds(gl.invalidateTexSubImage('texture', 0, 1, 0, 0, 1, 1, 1)),
      samples([RED, UNJUDGED, BLUE, YELLOW]),
    ],
  },
  {
    id: 'invalidate.invalid',
    profiles: DESKTOP_GL,
    behaviour: 'Invalidating what is not there',
    answer:
      'glInvalidateTexImage and glInvalidateTexSubImage give INVALID_VALUE for a name that is no texture, a level that ' +
      'cannot exist and a negative size. A box outside the image is INVALID_OPERATION, or INVALID_VALUE as ' +
      'ARB_invalidate_subdata has it.',
    topics: ['invalidation'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      fails(gl.invalidateTexImage(null, 0), VALUE),
      fails(gl.invalidateTexImage('texture', -1), VALUE),
      fails(gl.invalidateTexSubImage('texture', 0, 1, 0, 0, 2, 1, 1), VALUE, OPERATION),
      samples(FOUR),
    ],
  },
  {
    id: 'object.barrier',
    profiles: DESKTOP_GL,
    behaviour: 'A texture barrier',
    answer: 'After glTextureBarrier, lookups see all that was drawn into a texture before it.',
    topics: ['feedbackLoops'],
    steps: () => [
      ...plain(),
      image([2, 2], FOUR),
      BIND,
      gl.framebufferTexture2D(FRAMEBUFFER, COLOR0, T2D, 'texture', 0),
      gl.drawQuad(0, 0, 1, 2, GREEN, 0),
      succeeds(gl.textureBarrier()),
      samples([GREEN, GREEN, GREEN, YELLOW]),
    ],
  },
];

export const REQUIREMENTS: readonly RequirementEntry[] = [...OF_TEXTURES, ...OF_SAMPLERS, ...OF_CONTENTS];
