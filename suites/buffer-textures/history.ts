// Buffer textures between draws.
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { callForms } from '../framework/call-forms.js';
import { askLevel } from '../framework/level-queries.js';
import { DESKTOP_GL, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { PLAIN, RGBA, T2D, UNPACK_BUFFER, gl, setSampler, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ALIGNED, BIND, BUFFER, RANGE_QUERIES, ask, fetch, fill, size, texels } from './steps.js';

const FORMAT = 'RGBA8';
/** Twice the greatest alignment, and 20 texels more. */
const COUNT = 148;

const whole = (label: string | null): Step => gl.texBuffer(BUFFER, FORMAT, label);
const range = (offset: number, length: number, label: string | null = 'buffer'): Step =>
  gl.texBufferRange(BUFFER, FORMAT, label, offset, length);
const refill = (count: number): Step => gl.bufferData(BUFFER, texels(FORMAT, count, { seed: 20 }));
const patch = (): Step => gl.bufferSubData(BUFFER, ALIGNED + 8, texels(FORMAT, 11, { seed: 30 }));

interface Change {
  profiles?: readonly Profile[];
  requirement: string;
  steps: () => Step[];
}

const follows = (steps: Change['steps']): Change => ({ requirement: 'buffer-texture.follows', steps });
const attaches = (steps: Change['steps']): Change => ({ requirement: 'buffer-texture.attach', steps });
const narrows = (steps: Change['steps']): Change => ({ requirement: 'buffer-texture.range', steps });
const detaches = (steps: Change['steps']): Change => ({ requirement: 'buffer-texture.detach', steps });

const CHANGES = {
  'sub-data': follows(() => [patch()]),
  'same-size': follows(() => [refill(COUNT)]),
  larger: follows(() => [refill(COUNT + 50)]),
  smaller: follows(() => [refill(70)]),
  'empty-and-back': follows(() => [refill(0), size(), refill(COUNT)]),
  'shrunk-and-back': follows(() => [refill(ALIGNED / 4), size(), refill(2), size(), refill(COUNT)]),
  'other-binding': follows(() => [
    gl.bindBuffer(BUFFER, 'other'),
    gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
    gl.bufferData(UNPACK_BUFFER, texels(FORMAT, COUNT, { seed: 40 })),
  ]),
  'other-buffer': attaches(() => [whole('other')]),
  'other-format': attaches(() => [gl.texBuffer(BUFFER, 'R8', 'buffer')]),
  whole: attaches(() => [whole('buffer')]),
  'other-texture': attaches(() => [gl.bindTexture(BUFFER, 'second')]),
  'by-unit': { ...attaches(() => [gl.bindTextureUnit(0, 'second')]), profiles: DESKTOP_GL },
  'bound-buffer': attaches(() => [gl.bindBuffer(BUFFER, 'other'), refill(3)]),
  sampler: attaches(() => [...setSampler({ MIN_LOD: 2 }), gl.bindSampler(0, 'sampler')]),
  'other-offset': narrows(() => [range(2 * ALIGNED, 80)]),
  'other-length': narrows(() => [range(ALIGNED, 120)]),
  'range-of-other-buffer': narrows(() => [range(ALIGNED, 80, 'other')]),
  'range-in-other-format': narrows(() => [gl.texBufferRange(BUFFER, 'R8', 'buffer', ALIGNED, 80)]),
  reattached: detaches(() => [whole(null), size(), ...RANGE_QUERIES, patch(), range(ALIGNED, 80)]),
  deleted: detaches(() => [gl.deleteBuffer('buffer'), ...fill(texels(FORMAT, COUNT, { seed: 50 }), 'next')]),
  'sharer-deleted': detaches(() => [gl.deleteTexture('sharer'), patch()]),
} satisfies Record<string, Change>;

export const changes = sweep({
  name: 'buffer-textures/changes',
  description: 'A change to a buffer or to what is attached shows in the next draw with the same program.',
  profiles: MODERN_NATIVE,
  quick: [['change']],
  rows: (profile) =>
    cross({ change: keysOn(profile, CHANGES), from: ['range', 'whole'], stage: ['fragment', 'vertex'] }).cross({
      function: ['texelFetch', 'textureSize'],
    }),
  requirements: ({ change }) => [CHANGES[change].requirement],
  steps: ({ change, from, stage, function: name }) => {
    const look = gl.sample(BUFFER, { function: name, stage });
    return [
      ...fill(texels(FORMAT, COUNT, { seed: 10 }), 'other'),
      gl.bindTexture(BUFFER, 'second'),
      range(0, 44, 'other'),
      ...fill(texels(FORMAT, COUNT)),
      gl.bindTexture(BUFFER, 'sharer'),
      whole('buffer'),
      BIND,
      from === 'whole' ? whole('buffer') : range(ALIGNED, 80),
      look,
      ...CHANGES[change].steps(),
      look,
      ...RANGE_QUERIES,
      gl.getParameter('TEXTURE_BUFFER_BINDING'),
    ];
  },
});

export const detachment = sweep({
  name: 'buffer-textures/detached',
  description: 'Buffer 0 detaches, whatever range comes with it, and the texture is then described as a new one is.',
  profiles: MODERN_NATIVE,
  quick: [['by']],
  rows: () => cross({ by: ['nothing', 'whole', 'range', 'bad-range'] }),
  forms: callForms,
  requirements: ['buffer-texture.detach', 'buffer-texture.query'],
  steps: ({ by }, context) => {
    const detach = { whole: whole(null), range: range(ALIGNED, 8, null), 'bad-range': range(-1, -1, null) };
    return [
      BIND,
      ...fill(texels(FORMAT, COUNT)),
      ...(by === 'nothing' ? [] : [range(ALIGNED, 80), detach[by]]),
      ...askLevel(context, BUFFER),
    ];
  },
});

export const sharing = sweep({
  name: 'buffer-textures/sharing',
  description: 'Textures on several units, texture 0 among them, see one buffer each in its own format and range.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ first: ['named', 'default'] }),
  requirements: ['buffer-texture.attach', 'buffer-texture.follows'],
  steps: ({ first }) => {
    const looks = [...[0, 1].flatMap((unit) => [fetch({ unit }), size({ unit })]), gl.sample(T2D, { unit: 1 })];
    return [
      ...fill(texels(FORMAT, COUNT)),
      ...(first === 'named' ? [BIND] : []),
      whole('buffer'),
      gl.activeTexture('TEXTURE1'),
      ...texture(T2D, PLAIN, 'flat'),
      upload(T2D, RGBA, [2, 2]),
      gl.getTexLevelParameter(T2D, 0, 'TEXTURE_BUFFER_DATA_STORE_BINDING'),
      gl.bindTexture(BUFFER, 'second'),
      ask('TEXTURE_BUFFER_DATA_STORE_BINDING'),
      gl.texBufferRange(BUFFER, 'RG16I', 'buffer', ALIGNED, 60),
      ...looks,
      patch(),
      ...looks,
      // No filter counts, so none makes integers incomplete.
      ...setSampler({ MIN_FILTER: 'LINEAR' }),
      gl.bindSampler(1, 'sampler'),
      ...looks,
    ];
  },
});
