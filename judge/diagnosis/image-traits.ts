// The traits of a case's images: target, size, levels and data.
import { CALLS, argumentOf, asCall, extentOf, withArguments } from '../../gl/calls.js';
import type { CallName, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import { pnameOf } from '../../gl/print.js';
import { targetNamed } from '../../gl/targets.js';
import { isPowerOfTwo, levelSize, levelsBelow } from '../../model/state/targets.js';
import { FACES } from '../../suites/framework/names.js';
import { T2D, T3D, gl } from '../../suites/framework/steps.js';
import { endsUnpadded, formatTrait, hasLayout, refilled, subjectOf } from './format-traits.js';
import { programOf } from './program-traits.js';
import { rewrite, without } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

/** On 2D, keeps the one face, or the first layers, of each image. On 3D, layers become slices. */
function onPlainTarget(surveyed: Survey, binding: string, plain: typeof T2D | typeof T3D): Steps {
  const { step: last } = surveyed.last;
  const named = argumentOf(last, 'target');
  const face =
    last.call === 'sample'
      ? FACES[last.args[1].face ?? 0]
      : (FACES.find((one) => one === (named && enumName(named))) ?? FACES[0]);
  return rewrite(surveyed, (note) => {
    const { step } = note;
    const target = argumentOf(step, 'target');
    if (note.binding !== binding || (target === undefined && argumentOf(step, 'depth') === undefined)) return undefined;
    if (FACES.some((one) => one !== face && target !== undefined && one === enumName(target))) return [];
    if (step.call === 'sample') {
      const { lod, spread, reference, unit } = step.args[1];
      return gl.sample(plain, { lod, spread, reference, unit, ...programOf(step.args[1]) });
    }
    const flat = plain === T2D ? step.call.replace(/[13]D/, '2D') : step.call;
    const moved = asCall(Object.hasOwn(CALLS, flat) ? (flat as CallName) : step.call, step, { target: plain });
    return moved && (moved.call === step.call ? moved : refilled(moved, note));
  });
}

function targetTrait(surveyed: Survey, binding: string): Trait {
  const known = targetNamed(binding);
  return {
    name: binding,
    kind: known ? binding : binding.startsWith('PROXY') ? 'proxy' : 'another target',
    requirement: binding.startsWith('PROXY') ? 'teximage.target.proxy' : known?.requirement,
    rank: RANKS.target,
    plainer: () => [
      onPlainTarget(surveyed, binding, T2D),
      ...(known?.layerAxis === 2 ? [onPlainTarget(surveyed, binding, T3D)] : []),
    ],
  };
}

function levelOf({ step }: Note): number {
  return argumentOf(step, 'level') ?? 0;
}

function sizeOf(step: Step): number[] {
  return extentOf(step).slice(0, argumentOf(step, 'depth') === undefined ? 2 : 3);
}

/** Gives the first image another size, and every image of its chain the size that follows from that. */
function resized(surveyed: Survey, first: Note, size: readonly number[]): Steps {
  const [target, old] = [first.binding ?? T2D, sizeOf(first.step)];
  return rewrite(surveyed, (note) => {
    const down = levelOf(note) - levelOf(first);
    const { step } = note;
    if (CALLS[step.call].effect !== 'define' || argumentOf(step, 'width') === undefined || down < 0 || down > 30)
      return undefined;
    if (sizeOf(step).join() !== (down ? levelSize(target, old, down) : old).join()) return undefined;
    if (down > levelsBelow(target, size) && note !== surveyed.last) return [];
    const [width, height, depth] = levelSize(target, size, down);
    const levels = Math.min(argumentOf(step, 'levels') ?? 1, levelsBelow(target, size) + 1);
    return refilled(withArguments(step, { width, height, depth, levels }), note);
  });
}

function sizeTrait(surveyed: Survey, first: Note): Trait[] {
  const size = sizeOf(first.step);
  if (size.every((extent) => [1, 2, 4].includes(extent)) && size[0] === size[1]) return [];
  const empty = size.includes(0);
  const kind = empty
    ? 'empty'
    : size.some((extent) => extent > 64)
      ? 'large'
      : size.every(isPowerOfTwo)
        ? size[0] === size[1]
          ? 'larger'
          : 'oblong'
        : 'not a power of two';
  const halved = size.map((extent) => (extent > 4 ? 2 ** Math.ceil(Math.log2(extent) - 1) : extent));
  const smaller = [[2, 2], [4, 4], [4, 2], [2, 4], [3, 3], [size[0]!, 2], [2, size[1]!], halved]
    .map(([width = 1, height = 1]) => [
      width,
      height,
      ...size.slice(2).map((depth) => (first.binding?.includes('CUBE') ? depth : Math.min(depth, 2))),
    ])
    .filter((one, i) => i < 2 || one[0]! * one[1]! < size[0]! * size[1]!);
  const plainer = (): Steps[] => smaller.map((one) => resized(surveyed, first, one));
  return [
    {
      name: `a size of ${size.join('×')}`,
      kind,
      weak: true,
      requirement: empty ? 'teximage.size.zero' : 'teximage.size.kept',
      rank: RANKS.size,
      plainer,
    },
  ];
}

/** Keeps one level, as level 0, under a filter that needs no other. */
function onlyLevel(surveyed: Survey, level: number): Steps {
  return rewrite(surveyed, (note) => {
    const { step } = note;
    if (argumentOf(step, 'level') !== undefined)
      return levelOf(note) === level || note === surveyed.last ? withArguments(step, { level: 0 }) : [];
    if (step.call === 'sample') return gl.sample(step.args[0], { ...step.args[1], lod: undefined });
    if (CALLS[step.call].effect !== 'set' || note === surveyed.last) return undefined;
    const [pname, param] = [pnameOf(step), argumentOf(step, 'param')];
    if (pname === 'TEXTURE_BASE_LEVEL' || pname === 'TEXTURE_MAX_LEVEL') return [];
    return pname === 'TEXTURE_MIN_FILTER' && param !== undefined
      ? withArguments(step, { param: enumName(param).startsWith('LINEAR') ? 'LINEAR' : 'NEAREST' })
      : undefined;
  });
}

function dataTraits(surveyed: Survey, defining: readonly Note[]): Trait[] {
  const change = (
    chosen: readonly Note[],
    pixels: (note: Note) => Parameters<typeof withArguments>[1]['pixels'],
  ): Steps[] => [
    rewrite(surveyed, (note) =>
      chosen.includes(note)
        ? refilled(withArguments(note.step, { pixels: pixels(note) }), {
            ...note,
            step: withArguments(note.step, { type: 0 }),
          })
        : undefined,
    ),
  ];
  const some = (): { array: 'Uint8Array'; values: number[] } => ({ array: 'Uint8Array', values: [1] });
  // Where no data would fit the call, null is the plainest, and any other may hang a driver that takes the call.
  const fillable = defining.filter(({ step }) => hasLayout(step) || argumentOf(step, 'imageSize') !== undefined);
  const empty = fillable.filter(
    ({ step }) => argumentOf(step, 'pixels') === null && extentOf(step).every((extent) => extent > 0 && extent <= 256),
  );
  const shifted = surveyed.notes.filter(({ step }) => {
    const pixels = argumentOf(step, 'pixels') ?? null;
    return isArray(pixels) && Boolean(pixels.byteOffset || pixels.srcOffset);
  });
  return [
    ...(empty.length > 0
      ? [
          {
            name: 'null data',
            kind: 'null data',
            requirement: 'teximage.null.allocates',
            rank: RANKS.nullData,
            plainer: () => change(empty, some),
          },
        ]
      : []),
    ...(shifted.length > 0
      ? [
          {
            name: 'an offset array',
            kind: 'offset array',
            requirement: 'teximage.data.order',
            rank: RANKS.nullData,
            plainer: () => change(shifted, some),
          },
        ]
      : []),
  ];
}

function replacementTrait(surveyed: Survey, defining: readonly Note[]): Trait[] {
  // Immutable storage replaces every image of its texture.
  const stored = new Set(
    defining.filter(({ step }) => CALLS[step.call].footprint.storage === 'levels').map(({ label }) => label),
  );
  const placeOf = (note: Note): string =>
    stored.has(note.label) ? `${note.label}` : `${note.label} ${argumentOf(note.step, 'target')} ${levelOf(note)}`;
  const latest = new Map(defining.map((note) => [placeOf(note), note]));
  if (latest.size === defining.length) return [];
  const plainer = (): Steps[] => [
    without(surveyed, (note) => defining.includes(note) && latest.get(placeOf(note)) !== note),
  ];
  return [
    {
      name: 'a second upload to a level',
      kind: 'second upload',
      requirement: 'teximage.data.replace',
      rank: RANKS.secondUpload,
      plainer,
    },
  ];
}

function paddingTrait(surveyed: Survey): Trait[] {
  if (!surveyed.context.webgl || !endsUnpadded(surveyed.last)) return [];
  const plainer = (): Steps[] => [rewrite(surveyed, (note) => refilled(note.step, note))];
  return [
    {
      name: 'no padding after the last row',
      kind: 'unpadded',
      requirement: 'webgl.view.size',
      rank: RANKS.unpadded,
      plainer,
    },
  ];
}

/** It goes when either format does, so it has no plainer form of its own. */
function mixedFormatsTrait(defining: readonly Note[]): Trait[] {
  const levels = new Map(defining.map((note) => [`${note.label} ${levelOf(note)}`, note]));
  const mixed = [...levels.values()].some((a) =>
    defining.some((b) => a.label === b.label && levelOf(a) !== levelOf(b) && subjectOf(a.step) !== subjectOf(b.step)),
  );
  return mixed
    ? [
        {
          name: 'more than one format',
          requirement: 'complete.chain-mismatch',
          rank: RANKS.mixedFormats,
          plainer: () => [],
        },
      ]
    : [];
}

export function imageTraits(surveyed: Survey): Trait[] {
  const { notes, last } = surveyed;
  const defining = notes.filter((note) => subjectOf(note.step) !== undefined && (!note.rejection || note === last));
  const subjects = new Set(defining.map(({ step }) => subjectOf(step)!));
  const bindings = new Set([last, ...defining].flatMap(({ binding }) => binding ?? []));
  const levels = [...new Set(notes.filter((note) => !note.rejection || note === last).map(levelOf))];
  const sized = defining.filter(({ step }) => argumentOf(step, 'width') !== undefined);
  const bases = sized.filter((note) => levelOf(note) === Math.min(...levels.slice(0, 64), 0) || note === sized[0]);
  const firsts = [...new Map(bases.map((note) => [sizeOf(note.step).join(), note])).values()];
  return [
    ...[...bindings].filter((binding) => binding !== T2D).map((binding) => targetTrait(surveyed, binding)),
    ...[...subjects]
      .filter((subject) => !['RGBA/RGBA/UNSIGNED_BYTE', 'RGBA8'].includes(subject))
      .map((subject) => formatTrait(surveyed, subject)),
    ...(levels.some((level) => level !== 0)
      ? [
          {
            name: 'mip levels',
            kind: 'mip levels',
            weak: true,
            requirement: 'teximage.level.select',
            rank: RANKS.levels,
            plainer: () =>
              levels
                .toSorted((a, b) => a - b)
                .slice(0, 3)
                .map((level) => onlyLevel(surveyed, level)),
          },
        ]
      : []),
    ...replacementTrait(surveyed, defining),
    ...dataTraits(surveyed, defining),
    ...paddingTrait(surveyed),
    ...mixedFormatsTrait(defining),
    ...firsts.slice(0, 3).flatMap((first) => sizeTrait(surveyed, first)),
  ];
}
