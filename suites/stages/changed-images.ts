// One call changes an image between two draws of one program.
import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import type { Stage } from '../../gl/stages.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import { levelSize, levelsBelow } from '../../model/state/targets.js';
import { BIND, FIRST, SECOND, attach, clearTo, plainColor } from '../attachments/scenes.js';
import { FROM, SOURCE, copyBetween, copyImage, copySubImage, oneImage, readFrom } from '../copies/scenes.js';
import { bytes } from '../framework/answers.js';
import { AS_WRITTEN, boundAndNamed } from '../framework/call-forms.js';
import { patch } from '../framework/patches.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, keysOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { ARRAY_1D, CUBE, CUBE_ARRAY, MIPMAPPED, NEAREST, RGB, RGBA, T2D, UNPACK_BUFFER } from '../framework/steps.js';
import { RGBA8, chain, dataFor, flatColor, gl, imageTargets, set, storage, texture } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { filled, halvingSize, levelled, oneByOne, rulesIn, stagesOn } from './scenes.js';

/** The texture under test: a whole chain, unless the target has one level. */
interface Subject {
  target: TargetName;
  as: Encoding;
  size: number[];
  /** The last level. */
  last: number;
}

interface Change {
  /** What comes before the first draw, if not the whole texture. */
  start?: (subject: Subject) => Step[];
  calls: (subject: Subject) => Step[];
  profiles?: readonly Profile[];
  suits?: (target: TargetName, stage: Stage) => boolean;
  /** Its calls have twins that name the texture. */
  named?: true;
}

const mipmapped = (target: TargetName): boolean => TARGETS[target].mipmapped;

function whole({ target, as }: Subject, levels?: number): Step[] {
  return [...filled(target, { as, levels }), ...(mipmapped(target) ? set(target, MIPMAPPED) : [])];
}

function level({ target, as, size }: Subject, at: number, seed: number, other = as, extents = size): Step[] {
  return chain(target, other, levelSize(target, extents, at), { level: at, levels: 1, seed });
}

function withSource(subject: Subject): Step[] {
  return [...oneImage(SOURCE, subject.as, [8, 8]), ...readFrom(), ...whole(subject)];
}

function flatBase({ target, as, size }: Subject, color: readonly number[]): Step[] {
  return chain(target, as, size, { levels: 1, pixels: flatColor(size, color) });
}

/** The sizes that have no texels for want of one extent. A cube stays square. */
function emptied({ target, size }: Subject): number[][] {
  if (!TARGETS[target].cube) return size.map((_, axis) => size.with(axis, 0));
  return [size.with(0, 0).with(1, 0), ...(target === CUBE_ARRAY ? [size.with(2, 0)] : [])];
}

/** The level and the first image of each look. */
function looked({ target, last }: Subject): { at: number; face: number }[] {
  return [{ at: 0, face: 0 }, ...(last > 0 ? [{ at: 1, face: target === CUBE ? 3 : 0 }] : [])];
}

/** For a change that Mesa misses everywhere alike. */
const onlyOnce = (target: TargetName, stage: Stage): boolean => target === T2D && stage === 'fragment';

function attached(subject: Subject): Step[] {
  return [...whole(subject), BIND, attach(subject.target)];
}

function unfilled({ target }: Subject): Step[] {
  return texture(target, mipmapped(target) ? MIPMAPPED : NEAREST, 'texture');
}

function storedAndFilled(subject: Subject): Step[] {
  const { target, size, last } = subject;
  const fill = looked(subject).map(({ at, face }) =>
    patch(imageTargets(target)[face]!, RGBA8, [], levelSize(target, size, at), { level: at }),
  );
  return [storage(target, 'RGBA8', size, last + 1), ...fill];
}

const CHANGES = {
  first: {
    start: unfilled,
    calls: ({ target, as, size, last }) => chain(target, as, size, { levels: last + 1 }),
  },
  redefine: { calls: (subject) => looked(subject).flatMap(({ at }) => level(subject, at, 30 + at)) },
  resize: {
    calls: ({ target, as, last }) => chain(target, as, halvingSize(target, 4), { seed: 30, levels: last || 1 }),
  },
  reformat: { calls: ({ target, size, last }) => chain(target, RGB, size, { seed: 30, levels: last + 1 }) },
  empty: {
    start: (subject) => filled(subject.target, { as: subject.as, levels: 1 }),
    calls: (subject) =>
      emptied(subject).flatMap((size, i) => [
        ...chain(subject.target, subject.as, size, { levels: 1, pixels: null }),
        ...level(subject, 0, 30 + i),
      ]),
  },
  'last-level': {
    calls: (subject) => [...level(subject, subject.last, 30, RGB), ...level(subject, subject.last, 40)],
    suits: mipmapped,
  },
  'sub-image': {
    calls: (subject) =>
      looked(subject).map(({ at, face }) => {
        const { target, as, size } = subject;
        return patch(imageTargets(target)[face]!, as, [1], levelSize(target, size, at).with(0, 2), { level: at });
      }),
    named: true,
  },
  buffer: {
    start: (subject) => [
      ...whole(subject),
      gl.bindBuffer(UNPACK_BUFFER, 'buffer'),
      gl.bufferData(UNPACK_BUFFER, dataFor(RGBA, [...subject.size, 1].slice(0, 3).with(0, 16), { seed: 50 })),
    ],
    calls: ({ target, as, size }) => [
      ...chain(target, as, size, { levels: 1, pixels: { offset: 0 } }),
      patch(imageTargets(target)[0]!, as, [], size, { pixels: { offset: 12 } }),
    ],
    profiles: MODERN,
    suits: (target) => target === T2D,
  },
  generate: {
    start: (subject) => [...whole(subject, 1), ...flatBase(subject, [200, 30, 90, 160])],
    calls: (subject) => [
      gl.generateMipmap(subject.target),
      ...flatBase(subject, [10, 220, 140, 60]),
      gl.generateMipmap(subject.target),
    ],
    suits: mipmapped,
    named: true,
  },
  storage: { calls: storedAndFilled, profiles: MODERN, suits: onlyOnce },
  'first-storage': { start: unfilled, calls: storedAndFilled, profiles: MODERN, suits: onlyOnce },
  copy: {
    start: withSource,
    calls: ({ target, as, size: [width = 1, height = 1] }) =>
      [width, 2, width].map((extent, i) =>
        copyImage(imageTargets(target)[0]!, 0, as.internalformat, [
          0,
          i === 2 && height < 8 ? 1 : 0,
          extent,
          extent === 2 ? 2 : height,
        ]),
      ),
    suits: (target) => TARGETS[target].dimensions < 3 && target !== ARRAY_1D,
  },
  'copy-part': {
    start: withSource,
    calls: (subject) =>
      looked(subject).map(({ at, face }) => copySubImage(subject.target, at, [1, 0, face], [3, 2, 2, 1])),
    named: true,
  },
  'copy-between': {
    start: (subject) => [...oneImage(SOURCE, subject.as, [8, 8]), ...whole(subject)],
    calls: (subject) =>
      looked(subject).map(({ at, face }) =>
        copyBetween(FROM, { label: 'texture', target: subject.target, level: at, at: [1, 0, face] }, [2]),
      ),
    profiles: MODERN_NATIVE,
  },
  clear: {
    calls: (subject) =>
      looked(subject).map(({ at }) =>
        gl.clearTexImage('texture', at, 'RGBA', 'UNSIGNED_BYTE', bytes(9, 200, 70 + at, 130)),
      ),
    profiles: DESKTOP_GL,
  },
  render: { start: attached, calls: () => [gl.drawQuad(0, 0, 8, 4, FIRST, 0.5), gl.drawQuad(1, 0, 2, 1, SECOND, 0.5)] },
  // In llvmpipe the other stages race with a clear, so their cases would pass and fail by chance.
  'clear-attachment': {
    start: attached,
    calls: () => [clearTo(FIRST), clearTo(SECOND)],
    suits: (_, stage) => stage === 'fragment',
  },
} satisfies Record<string, Change>;

function changeNamed(name: keyof typeof CHANGES): Change {
  return CHANGES[name];
}

export const changedImages = sweep({
  name: 'changes/images',
  description: 'One call that defines or writes an image is all that comes between two draws, in each stage.',
  quick: [['change'], ['stage']],
  rows: (profile) =>
    cross({ change: keysOn(profile, CHANGES as Record<keyof typeof CHANGES, Change>), stage: stagesOn(profile) })
      .expand(({ stage }) => ({ target: stage === 'fragment' ? filteredTargets(profile) : ([T2D] as const) }))
      .filter(({ change, target, stage }) => changeNamed(change).suits?.(target, stage) ?? true),
  forms: (profile, { change, stage }) =>
    changeNamed(change).named && stage === 'fragment' ? boundAndNamed(profile) : AS_WRITTEN,
  requirements: ({ stage }) => rulesIn(stage, 'texparam.history'),
  steps: ({ change, stage, target }, context) => {
    const { start = whole, calls } = changeNamed(change);
    const size = halvingSize(target);
    const last = mipmapped(target) ? levelsBelow(target, size) : 0;
    const subject = { target, as: plainColor(context), size, last };
    const looks = looked(subject).map(({ at, face }) =>
      gl.sample(target, { ...levelled(stage, target), face, lod: at > 0 ? at - 0.25 : undefined }),
    );
    return [...start(subject), ...oneByOne(calls(subject), looks)];
  },
});
