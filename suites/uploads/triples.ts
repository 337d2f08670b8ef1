// Every internalformat, format and type, legal or not.
import { nominalContext } from '../../model/context.js';
import type { Context } from '../../model/context.js';
import { ES_TRIPLES } from '../../model/formats/es-triples.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { Validation } from '../../model/calls/validation.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, enumName, names } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { WEBGL_EXTENSIONS, allTriples } from '../framework/encodings.js';
import { sweep } from '../framework/family.js';
import type { Variant } from '../framework/family.js';
import { CUBE, T2D, gl, texture } from '../framework/steps.js';

const KINDS = ['internalformat', 'format', 'type'] as const;
type Kind = (typeof KINDS)[number];

/** Other APIs' enums, removed ones, enums of the wrong kind and junk. The last of each is legal in its low 16 bits. */
const STRANGERS: Record<Kind, readonly Enum[]> = {
  internalformat: [
    ...[...FORMATS.keys()].filter((name) => !name.endsWith('_ARB')),
    ...names('ALPHA LUMINANCE LUMINANCE_ALPHA INTENSITY BGRA BGR GREEN RGBA_INTEGER UNSIGNED_BYTE'),
    0,
    1,
    3,
    4,
    -1,
    0x1234,
    0x11908,
  ],
  format: [...PIXEL_FORMATS.keys(), ...names('COLOR_INDEX RGBA8 R8 INTENSITY UNSIGNED_BYTE'), 0, 4, 0x1234, 0x11908],
  type: [...PIXEL_TYPES.keys(), ...names('BITMAP DOUBLE RGBA'), 0, 0x1234, 0x11401],
};

interface Vocabulary {
  near: Enum[];
  far: Enum[];
}

function vocabulary(profile: Profile, kind: Kind): Vocabulary {
  // ES versions and extensions share code, so each is tried with all the enums of the others.
  const near = new Set<Enum>((profile === 'gl45' ? allTriples(profile) : ES_TRIPLES).map((triple) => triple[kind]));
  return { near: [...near], far: STRANGERS[kind].filter((name) => !near.has(name)) };
}

/** Each internal format on a 2D and a cube target, one of them with data. */
function uploads(internalformats: readonly Enum[], format: Enum, type: Enum): Step[] {
  const data: PixelArray = { array: PIXEL_TYPES.get(enumName(type))?.array ?? 'Uint8Array', values: [0], length: 8 };
  // A driver that takes BITMAP would read bits where there are bytes, and that it takes it is all there is to learn.
  const given = type === 'BITMAP' ? null : data;
  const swap = (String(format).length + String(type).length) % 2;
  return [
    ...texture(T2D),
    ...texture(CUBE),
    ...internalformats.flatMap((internalformat, i) =>
      [T2D, CUBE_FACES[i % 6]!].map((target, j) =>
        gl.texImage2D(target, 0, internalformat, 1, 1, 0, format, type, (i + j + swap) % 2 ? given : null),
      ),
    ),
  ];
}

/** One case for each rule that this format and type meet, so that a driver's fault under one hides none under another. */
function* byRule(
  context: Context,
  internalformats: readonly Enum[],
  format: Enum,
  type: Enum,
  extension?: string,
): Iterable<Variant> {
  const groups = new Map<string, Enum[]>();
  const [formatName, typeName] = [enumName(format), enumName(type)];
  for (const internalformat of internalformats) {
    const validation = new Validation();
    const compressed = validateTriple(
      context,
      validation,
      enumName(internalformat),
      formatName,
      typeName,
    )?.effective.name.startsWith('COMPRESSED');
    const requirement = validation.broken ?? (compressed ? 'teximage.format.desktop' : 'teximage.combo.valid');
    groups
      .set(requirement, groups.get(requirement) ?? [])
      .get(requirement)!
      .push(internalformat);
  }
  for (const [requirement, group] of groups) {
    yield {
      parameters: {
        extension,
        format: formatName,
        type: typeName,
        rule: requirement.replace(/^teximage\.(combo\.)?/, ''),
      },
      requirements: [extension ? 'extension.formats' : requirement],
      extensions: extension ? [extension] : [],
      build: () => uploads(group, format, type),
    };
  }
}

export const triples = sweep(
  'validation/triples',
  function* (profile) {
    const [internalformats, formats, types] = KINDS.map((kind) => vocabulary(profile, kind)) as [
      Vocabulary,
      Vocabulary,
      Vocabulary,
    ];
    const context = nominalContext(profile);
    const legal = allTriples(profile);
    const pairs = new Set(legal.map(({ format, type }) => `${format} ${type}`));
    for (const format of formats.near) {
      for (const type of types.near) {
        yield* byRule(
          context,
          [...internalformats.near, ...(pairs.has(`${format} ${type}`) ? internalformats.far : [])],
          format,
          type,
        );
      }
    }
    // A stranger among two arguments that go together.
    const partners = (kind: 'format' | 'type', name: Enum): Enum[] => [
      ...new Set(legal.filter((triple) => triple[kind] === name).map((triple) => triple.internalformat)),
    ];
    for (const type of types.near) {
      const usual = partners('type', type).filter((_, i) => i % 8 === 0);
      for (const format of formats.far) yield* byRule(context, [...usual, format], format, type);
    }
    for (const format of formats.near) {
      const usual = partners('format', format).filter((_, i) => i % 8 === 0);
      for (const type of types.far) yield* byRule(context, usual, format, type);
    }
  },
  ['rule format', 'rule type'],
);

/** A WebGL extension must bring its own triples and no others. */
export const extendedTriples = sweep('validation/extended-triples', function* (profile) {
  const extended = ES_TRIPLES.filter(({ extensions }) => extensions.length > 0);
  const internalformats = [
    ...new Set(extended.map((triple) => triple.internalformat)),
    'RGBA32F',
    'RGBA16F',
    'SRGB8_ALPHA8',
  ];
  const others = allTriples(profile).filter(({ extensions }) => extensions.length > 0);
  for (const extension of WEBGL_EXTENSIONS[profile] ?? []) {
    const context = nominalContext(profile, [extension]).enabling([extension]);
    const own = others.filter(({ extensions }) => extensions.includes(extension));
    const pairs = new Set(own.length > 0 ? others.map(({ format, type }) => `${format} ${type}`) : []);
    for (const { format, type } of own) pairs.add(`${format} UNSIGNED_BYTE`).add(`RGBA ${type}`).add(`RED ${type}`);
    for (const pair of pairs) yield* byRule(context, internalformats, ...(names(pair) as [string, string]), extension);
  }
});
