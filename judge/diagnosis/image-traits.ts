// The traits of a case's images: target, format, size, levels and data.
import { CALLS, argumentOf, asCall, extentOf, withArguments } from '../../gl/calls.js';
import type { CallName, Step } from '../../gl/calls.js';
import { enumName, enumValue } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { isArray } from '../../gl/pixels.js';
import { pnameOf } from '../../gl/print.js';
import { targetNamed } from '../../gl/targets.js';
import { Validation } from '../../model/calls/validation.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import { isPowerOfTwo, levelSize, levelsBelow } from '../../model/state/targets.js';
import { requirementOf } from '../../suites/framework/encodings.js';
import { FACES } from '../../suites/framework/names.js';
import { RGB, RGBA, T2D, dataFor, encoding, gl } from '../../suites/framework/steps.js';
import type { Encoding } from '../../suites/framework/steps.js';
import { rewrite, without } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

/** A failure moves to the first of these that has something in common with its format, and still fails. */
const PLAIN_ENCODINGS = [
  RGBA,
  encoding('RGBA8', 'RGBA'),
  RGB,
  encoding('R8', 'RED'),
  encoding('RG8', 'RG'),
  encoding('LUMINANCE'),
  encoding('LUMINANCE_ALPHA'),
  encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4'),
  encoding('RGB', 'RGB', 'UNSIGNED_SHORT_5_6_5'),
  encoding('RGBA32F', 'RGBA', 'FLOAT'),
  encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'),
  encoding('RGBA16F', 'RGBA', 'FLOAT'),
  encoding('RGBA', 'RGBA', 'FLOAT'),
  encoding('RGBA', 'RGBA', 'HALF_FLOAT_OES'),
  encoding('SRGB8_ALPHA8', 'RGBA'),
  encoding('RGBA8_SNORM', 'RGBA', 'BYTE'),
  encoding('RGBA8UI', 'RGBA_INTEGER'),
  encoding('RGBA8I', 'RGBA_INTEGER', 'BYTE'),
  encoding('RGBA16UI', 'RGBA_INTEGER', 'UNSIGNED_SHORT'),
  encoding('RGBA32UI', 'RGBA_INTEGER', 'UNSIGNED_INT'),
  encoding('DEPTH_COMPONENT16', 'DEPTH_COMPONENT', 'UNSIGNED_SHORT'),
];

const FORMAT_KINDS: Record<string, string> = {
  snorm: 'a signed normalized format',
  depth: 'a depth format',
  integer: 'an integer format',
  float: 'a float format',
  srgb: 'an sRGB format',
};

/** The internal format that a step names, with the format and type of its data if it has any. */
export function subjectOf(step: Step): string | undefined {
  const names = (['internalformat', 'format', 'type'] as const).map((name) => argumentOf(step, name));
  return names[0] === undefined
    ? undefined
    : names.flatMap((name) => (name === undefined ? [] : [enumName(name)])).join('/');
}

function encodingOf(subject: string): Encoding {
  const [internalformat, format, type] = subject.split('/') as EnumName[];
  const layout = FORMATS.get(internalformat!)?.layout;
  return encoding(
    internalformat!,
    format ?? (layout?.format.name as EnumName | undefined),
    type ?? (layout?.type.name as EnumName | undefined),
  );
}

/** The step with as much client data as it needs. Its values stay if their type does. */
function refilled(step: Step, { step: old, unpack }: Note, boundaries = false): Step {
  const [pixels, format, type] = [argumentOf(step, 'pixels'), argumentOf(step, 'format'), argumentOf(step, 'type')];
  if (!pixels || !isArray(pixels) || !PIXEL_FORMATS.has(enumName(format!)) || !PIXEL_TYPES.has(enumName(type!)))
    return step;
  const size = extentOf(step).slice(0, argumentOf(step, 'depth') === undefined ? 2 : 3);
  if (size.some((extent) => extent < 0 || extent > 2 ** 16)) return step;
  const fresh = dataFor(encoding('RGBA', enumName(format!) as EnumName, enumName(type!) as EnumName), size, {
    unpack,
    boundaries,
    seed: Number(pixels.values[0]) & 63,
  });
  const kept = enumValue(type!) === enumValue(argumentOf(old, 'type')!) && pixels.values.length > 0 && !boundaries;
  return withArguments(step, { pixels: kept ? { ...pixels, length: fresh.length } : fresh });
}

/** The case with one encoding in place of another. */
export function reencoded(surveyed: Survey, subject: string, to: Encoding, boundaries = false): Steps {
  const data = subject.split('/').slice(1).join('/');
  return rewrite(surveyed, (note) => {
    const { step } = note;
    const [format, type] = [argumentOf(step, 'format'), argumentOf(step, 'type')];
    const own = subjectOf(step);
    if (own && format === undefined)
      return own === subject.split('/')[0]
        ? withArguments(step, { internalformat: to === RGBA ? 'RGBA8' : to.internalformat })
        : undefined;
    if (own ? own !== subject : format === undefined || (data && `${enumName(format)}/${enumName(type!)}` !== data))
      return undefined;
    return refilled(withArguments(step, to), note, boundaries);
  });
}

export function withSubject(surveyed: Survey, from: string, to: string): Steps[] {
  return [false, true].map((boundaries) => reencoded(surveyed, from, encodingOf(to), boundaries));
}

function formatTrait(surveyed: Survey, subject: string): Trait {
  const { context } = surveyed;
  const stored = ({ internalformat, format, type }: Encoding): { effective: Format; extended: boolean } | undefined =>
    validateTriple(context, new Validation(), internalformat, format, type);
  const own = encodingOf(subject);
  const storable = stored(own);
  const effective = storable?.effective ?? FORMATS.get(own.internalformat);
  const same = (one: Encoding): boolean =>
    one.internalformat === own.internalformat && one.format === own.format && one.type === own.type;
  const akin = (one: Encoding, i: number): boolean => {
    const other = stored(one)?.effective;
    if (!other || i < 2) return other !== undefined;
    if (!effective) return false;
    const special = other.storage !== 'unorm' || other.srgb || !['RGBA', 'RGB', 'RG', 'RED'].includes(other.base);
    if (special)
      return other.storage.endsWith('int')
        ? effective.storage.endsWith('int')
        : other.storage === effective.storage &&
            other.srgb === effective.srgb &&
            (other.storage !== 'unorm' ||
              other.base.slice(0, 5) === effective.base.slice(0, 5) ||
              effective.base === 'ALPHA');
    return one.type === 'UNSIGNED_BYTE'
      ? other.channels.length === effective.channels.length
      : own.type.startsWith('UNSIGNED_SHORT_');
  };
  const plainer = (): Steps[] => {
    const place = PLAIN_ENCODINGS.findIndex(same);
    const relatives = PLAIN_ENCODINGS.slice(0, place < 0 ? undefined : place).filter(akin);
    // Desktop GL converts, so there each of the three can be moved by itself.
    const parts =
      place < 0 && context.desktop
        ? PLAIN_ENCODINGS.filter(akin).flatMap(({ internalformat, format }) => [
            { internalformat, format, type: own.type },
            { ...own, format },
          ])
        : [];
    const legal = [...relatives, ...parts.filter((one) => stored(one) && !same(one))];
    return [false, true].flatMap((boundaries) => legal.map((one) => reencoded(surveyed, subject, one, boundaries)));
  };
  const requirement = effective && requirementOf({ ...own, effective, extensions: storable?.extended ? ['any'] : [] });
  const kind =
    effective?.storage === 'snorm' ? 'snorm' : (effective?.codec ?? requirement?.replace(/.*\./, '') ?? 'unknown');
  return { name: FORMAT_KINDS[kind], kind: `format ${kind}`, subject, requirement, rank: RANKS.format, plainer };
}

/** Keeps the one face, or the first layers, of each image. */
function onPlainTarget(surveyed: Survey, binding: string): Steps {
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
      const { lod, spread, reference, unit, function: lookup, stage } = step.args[1];
      return gl.sample(T2D, { lod, spread, reference, unit, function: lookup, stage });
    }
    const flat = step.call.replace(/[13]D/, '2D');
    const moved = asCall(Object.hasOwn(CALLS, flat) ? (flat as CallName) : step.call, step, { target: T2D });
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
    plainer: () => [onPlainTarget(surveyed, binding)],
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
  const empty = defining.filter(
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
  const placeOf = (note: Note): string => `${note.label} ${argumentOf(note.step, 'target')} ${levelOf(note)}`;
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
    ...firsts.slice(0, 3).flatMap((first) => sizeTrait(surveyed, first)),
  ];
}
