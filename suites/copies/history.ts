// Copies among other calls: what came before them, and what comes after.
import type { Step } from '../../gl/calls.js';
import { GREEN } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { MODERN, MODERN_NATIVE, keysOn, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { ARRAY_2D, CUBE, MIPMAPPED, RGB, T2D, T3D, UNPACK_BUFFER, atLevel, dataFor, gl } from '../framework/steps.js';
import { read, set, storage, store, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import type { Profile } from '../../gl/profiles.js';
import { DESTINATION, FROM, SOURCE, TO, UNBIND, copyBetween, copyImage, copySubImage, lookAtLevel } from './scenes.js';
import { oneImage, plainEncoding, readFrom, wholeTexture } from './scenes.js';

interface Event {
  profiles?: readonly Profile[];
  /** The destination is bound, before and after. */
  steps: (as: Encoding) => Step[];
}

const onSource = (...steps: Step[]): Step[] => [
  gl.bindTexture(T2D, SOURCE),
  ...steps,
  gl.bindTexture(T2D, DESTINATION),
];
const patch = (as: Encoding): Step =>
  gl.texSubImage2D(T2D, 0, 1, 1, 2, 2, as.format, as.type, dataFor(as, [2, 2], { seed: 70 }));

const EVENTS = {
  nothing: { steps: () => [] },
  draw: { steps: () => [gl.sample(T2D, {})] },
  read: { steps: () => [read(T2D)] },
  clear: { steps: () => [gl.clearTexels(T2D, 0, GREEN)] },
  patch: { steps: (as) => [patch(as)] },
  mipmaps: { steps: () => [gl.generateMipmap(T2D), ...set(T2D, MIPMAPPED), gl.sample(T2D, atLevel(1))] },
  'source-cleared': { steps: () => onSource(gl.clearTexels(T2D, 0, GREEN)) },
  'source-patched': { steps: (as) => onSource(patch(as)) },
  'source-replaced': { steps: (as) => onSource(upload(T2D, as, [8, 8], { seed: 80 })) },
  'source-drawn': { steps: () => onSource(gl.sample(T2D, {})) },
} satisfies Record<string, Event>;

const ONLY_BEFORE = {
  'other-size': { steps: (as) => [upload(T2D, as, [8, 4], { seed: 9 })] },
  'no-data': { steps: (as) => [upload(T2D, as, [4, 4], { pixels: null })] },
  'source-no-data': { steps: (as) => onSource(upload(T2D, as, [4, 4], { pixels: null })) },
  'source-rgb': { profiles: ['gl45'], steps: () => onSource(upload(T2D, RGB, [4, 4])) },
  immutable: { profiles: MODERN, steps: () => [storage(T2D, 'RGBA8', [4, 4])] },
  alignment: { steps: () => store({ UNPACK_ALIGNMENT: 8 }) },
  skips: {
    profiles: MODERN,
    steps: () => store({ UNPACK_ROW_LENGTH: 7, UNPACK_SKIP_PIXELS: 1, UNPACK_SKIP_ROWS: 1 }),
  },
  flip: {
    profiles: ['webgl1', 'webgl2'],
    steps: () => [gl.pixelStorei('UNPACK_FLIP_Y_WEBGL', 1), gl.pixelStorei('UNPACK_PREMULTIPLY_ALPHA_WEBGL', 1)],
  },
  buffer: {
    profiles: MODERN,
    steps: (as) => [gl.bindBuffer(UNPACK_BUFFER, 'buffer'), gl.bufferData(UNPACK_BUFFER, dataFor(as, [4, 4]))],
  },
  scissor: { steps: () => [gl.enable('SCISSOR_TEST')] },
  'source-swizzled': { profiles: MODERN_NATIVE, steps: () => onSource(...set(T2D, { SWIZZLE_R: 'BLUE' })) },
  'draw-framebuffer': {
    profiles: MODERN,
    steps: () => [gl.sample(T2D, {}), gl.bindFramebuffer('DRAW_FRAMEBUFFER', 'empty')],
  },
} satisfies Record<string, Event>;

const ONLY_AFTER = {
  'source-deleted': { steps: () => [gl.deleteTexture(SOURCE)] },
} satisfies Record<string, Event>;

const BEFORE: Record<keyof typeof EVENTS | keyof typeof ONLY_BEFORE, Event> = { ...EVENTS, ...ONLY_BEFORE };
const AFTER: Record<keyof typeof EVENTS | keyof typeof ONLY_AFTER, Event> = { ...EVENTS, ...ONLY_AFTER };

export const copyHistory = sweep({
  name: 'copies/history',
  description: 'A copy takes the source as it is at that moment, whatever came before it and comes after.',
  quick: [['by'], ['before'], ['after']],
  rows: (profile) =>
    cross({
      by: ['sub-image', 'image', ...onlyOn(MODERN_NATIVE, profile, 'between')],
      before: keysOn(profile, BEFORE),
      after: keysOn(profile, AFTER),
    }).filter(
      ({ before, after }) =>
        after === 'nothing' ||
        before === 'nothing' ||
        (before in EVENTS && !before.startsWith('source') && before !== 'mipmaps'),
    ),
  requirements: ['copy.order'],
  // Played among others, this one makes Chrome lose their draws.
  hazardous: ({ before }) => before === 'draw-framebuffer',
  steps: ({ by, before, after }, { profile }) => {
    const as = plainEncoding(profile);
    const copies = {
      image: copyImage(T2D, 0, as.internalformat, [0, 0, 4, 4]),
      'sub-image': copySubImage(T2D, 0, [1, 0], [0, 1, 3, 3]),
      between: copyBetween({ ...FROM, at: [0, 1] }, { ...TO, at: [1, 0] }, [3, 3]),
    };
    return [
      ...oneImage(SOURCE, as, [4, 4]),
      ...(by === 'between' ? [] : readFrom()),
      ...oneImage(DESTINATION, as, [4, 4]),
      ...BEFORE[before].steps(as),
      copies[by],
      ...(before === 'scissor' ? [gl.disable('SCISSOR_TEST')] : []),
      ...AFTER[after].steps(as),
      gl.sample(T2D, {}),
    ];
  },
});

export const copiesWithin = sweep({
  name: 'copies/within',
  description: 'A copy may go to another level of the attached texture. WebGL refuses one to the same image.',
  quick: [['to'], ['by']],
  rows: (profile) =>
    cross({ target: [T2D, CUBE, ...onlyOn(MODERN, profile, T3D, ARRAY_2D)], to: ['same', 'level', 'layer'] })
      .expand(({ target }) => ({ by: target === T2D || target === CUBE ? ['image', 'sub-image'] : ['sub-image'] }))
      // Natively such a loop is undefined, so there is nothing to see.
      .filter(({ to }) => to === 'level' || profile.startsWith('webgl'))
      .filter(({ target, to }) => (to !== 'layer' || target !== T2D) && (to !== 'same' || target !== CUBE)),
  requirements: ['copy.feedback'],
  steps: ({ target, to, by }, { profile }) => {
    const as = plainEncoding(profile);
    const [level, slice] = [to === 'level' ? 1 : 0, to === 'layer' ? 3 : 0];
    const side = 8 >> level;
    return [
      ...wholeTexture(DESTINATION, target, as),
      ...readFrom(DESTINATION, target),
      by === 'image'
        ? copyImage(target === CUBE ? FACES[slice]! : target, level, as.internalformat, [level, level, side, side])
        : copySubImage(target, level, [0, 1, slice], [4, 5, 3, 2]),
      UNBIND,
      ...lookAtLevel(target, 0),
      ...lookAtLevel(target, 1),
    ];
  },
});
