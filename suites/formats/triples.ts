// Every internalformat, format and type, legal or not.
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import type { PixelArray } from '../../gl/pixels.js';
import type { Profile } from '../../gl/profiles.js';
import { Validation } from '../../model/calls/validation.js';
import { Context, nominalContext } from '../../model/context.js';
import { ES_TRIPLES, VENDOR_TRIPLES } from '../../model/formats/es-triples.js';
import { FORMATS, isVendorFormat } from '../../model/formats/internal-formats.js';
import { COMMON_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { validateTriple } from '../../model/formats/triples.js';
import { empty } from '../framework/answers.js';
import { coverKinds, inBatches } from '../framework/covering.js';
import { WEBGL_EXTENSIONS, allTriples } from '../framework/encodings.js';
import { FACES, asNames } from '../framework/names.js';
import { pickBy } from '../framework/patterns.js';
import { NATIVE_ES, WEBGLS } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { labelledEnums } from '../framework/spelling.js';
import type { Labelled } from '../framework/spelling.js';
import { CUBE, T2D, encoding, gl, texture } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

type Kind = keyof Encoding;

/** Other APIs' enums, removed ones, enums of the wrong kind and junk. The last of each is legal in its low 16 bits. */
const STRANGERS: Record<Kind, readonly Enum[]> = {
  internalformat: [
    ...asNames(FORMATS.keys()).filter((name) => !name.endsWith('_ARB') && !isVendorFormat(name)),
    'ALPHA',
    'LUMINANCE',
    'LUMINANCE_ALPHA',
    'INTENSITY',
    'BGRA',
    'BGR',
    'GREEN',
    'RGBA_INTEGER',
    'UNSIGNED_BYTE',
    0,
    1,
    3,
    4,
    -1,
    0x1234,
    0x11908,
  ],
  format: [...COMMON_FORMATS, 'COLOR_INDEX', 'RGBA8', 'R8', 'INTENSITY', 'UNSIGNED_BYTE', 0, 4, 0x1234, 0x11908],
  type: [...asNames(PIXEL_TYPES.keys()), 'BITMAP', 'DOUBLE', 'RGBA', 0, 0x1234, 0x11401],
};

/** The enums that this kind of API uses for an argument. ES versions and extensions share code, so they count as one. */
function familiar(profile: Profile, kind: Kind): Enum[] {
  return asNames(new Set((profile === 'gl45' ? allTriples(profile) : ES_TRIPLES).map((triple) => triple[kind])));
}

function strange(known: readonly Enum[], kind: Kind): Enum[] {
  return [...new Set(STRANGERS[kind])].filter((name) => !known.includes(name));
}

/** Each internal format on a 2D and a cube target, one of them with data. Its own name says which, and on which face. */
function uploads(internalformats: readonly Enum[], format: Enum, type: Enum): Step[] {
  const data: PixelArray = { array: PIXEL_TYPES.get(enumName(type))?.array ?? 'Uint8Array', values: [0], length: 8 };
  // A driver that takes BITMAP would read bits where there are bytes, and that it takes it is all there is to learn.
  const given = type === 'BITMAP' ? null : data;
  return [
    ...texture(T2D),
    ...texture(CUBE),
    ...internalformats.flatMap((internalformat) => {
      const face = pickBy(`${internalformat} ${format} ${type}`, FACES);
      const withData = pickBy(`${type} ${format} ${internalformat}`, [T2D, face]);
      return ([T2D, face] as const).map((target) =>
        gl.texImage2D(target, 0, internalformat, 1, 1, 0, format, type, target === withData ? given : null),
      );
    }),
  ];
}

/** The internal formats that meet one rule, with some format and type. */
interface Rule extends Labelled {
  requirement: string;
  internalformats: Enum[];
}

/** Each rule gets a case, so that a driver's fault under one hides none under another. */
function rulesMet(context: Context, internalformats: readonly Enum[], format: Enum, type: Enum): Rule[] {
  const [formatName, typeName] = [enumName(format), enumName(type)];
  const rules = new Map<string, Rule>();
  for (const internalformat of internalformats) {
    const validation = new Validation();
    const legal = validateTriple(context, validation, enumName(internalformat), formatName, typeName);
    const requirement =
      validation.broken ??
      (legal?.effective.name.startsWith('COMPRESSED') ? 'teximage.format.desktop' : 'teximage.combo.valid');
    const rule = rules.get(requirement);
    if (rule) rule.internalformats.push(internalformat);
    else
      rules.set(requirement, {
        label: requirement.replace('teximage.', '').replace('combo.', ''),
        requirement,
        internalformats: [internalformat],
      });
  }
  return [...rules.values()];
}

/** For each format, or each type, a few internal formats that go with it. */
function partners(profile: Profile, kind: 'format' | 'type'): (name: Enum) => Enum[] {
  const legal = new Map<EnumName, Set<EnumName>>();
  for (const triple of allTriples(profile))
    (legal.get(triple[kind]) ?? legal.set(triple[kind], new Set()).get(triple[kind])!).add(triple.internalformat);
  const pairs = [...legal].flatMap(([name, all]) => Array.from(all, (internalformat) => ({ name, internalformat })));
  const chosen = coverKinds(
    `validation/triples ${profile} ${kind}`,
    pairs,
    ({ name, internalformat }) => `${name} ${internalformat}`,
    ({ name }) => name,
  );
  return (name) => chosen.filter((pair) => pair.name === name).map(({ internalformat }) => internalformat);
}

export const triples = sweep({
  name: 'validation/triples',
  description: 'Every internalformat, format and type is taken or refused as the tables say.',
  quick: [
    ['rule', 'format'],
    ['rule', 'type'],
  ],
  rows: (profile) => {
    const context = nominalContext(profile);
    const [knownFormats, knownTypes] = [familiar(profile, 'format'), familiar(profile, 'type')];
    const [formats, types] = [labelledEnums(knownFormats), labelledEnums(knownTypes)];
    const known = new Set(familiar(profile, 'internalformat'));
    const batches = inBatches(`validation/triples ${profile === 'gl45' ? 'GL' : 'ES'}`, [
      ...known,
      ...strange([...known], 'internalformat'),
    ]);
    const knownIn = new Map(
      batches.numbers.map((batch) => [batch, batches.of(batch).filter((name) => known.has(name))]),
    );
    const legal = new Set(allTriples(profile).map(({ format, type }) => `${format} ${type}`));
    const [withFormat, withType] = [partners(profile, 'format'), partners(profile, 'type')];
    // Each stranger is tried among two arguments that go together.
    const strangeFormats = cross({ format: labelledEnums(strange(knownFormats, 'format')), type: types }).expand(
      ({ format, type }) => ({
        rule: rulesMet(context, [...withType(type.value), format.value], format.value, type.value),
      }),
    );
    const strangeTypes = cross({ format: formats, type: labelledEnums(strange(knownTypes, 'type')) }).expand(
      ({ format, type }) => ({ rule: rulesMet(context, withFormat(format.value), format.value, type.value) }),
    );
    return cross({ format: formats, type: types, batch: batches.numbers })
      .expand(({ format, type, batch }) => {
        const tried = legal.has(`${format.value} ${type.value}`) ? batches.of(batch) : knownIn.get(batch)!;
        return { rule: rulesMet(context, tried, format.value, type.value) };
      })
      .concat(strangeFormats)
      .concat(strangeTypes);
  },
  requirements: ({ rule }) => [rule.requirement],
  steps: ({ format, type, rule }) => uploads(rule.internalformats, format.value, type.value),
});

const NATIVE_ROWS = [...ES_TRIPLES, ...VENDOR_TRIPLES];
const ES_PAIRS = inBatches('validation/internalformats', [
  ...new Set(NATIVE_ROWS.map(({ format, type }) => `${format} ${type}`)),
]);

/** A driver's fault with one internal format fails every case of `triples` that has it, and hides its others there. */
export const internalformats = sweep({
  name: 'validation/internalformats',
  description: 'Each internal format of any ES version or extension takes its own formats and types, and no others.',
  profiles: NATIVE_ES,
  quick: [],
  rows: () =>
    cross({
      internalformat: [...new Set(NATIVE_ROWS.map(({ internalformat }) => internalformat))],
      batch: ES_PAIRS.numbers,
    }),
  requirements: ['teximage.combo.valid'],
  steps: ({ internalformat, batch }) => [
    ...texture(T2D),
    ...ES_PAIRS.of(batch).map((pair) => empty(encoding(internalformat, ...asNames(pair.split(' '))), [4, 4])),
  ],
});

const EXTENDED_FORMATS = inBatches('validation/extended-triples', [
  ...asNames(ES_TRIPLES.filter(({ extensions }) => extensions.length > 0).map(({ internalformat }) => internalformat)),
  'RGBA32F',
  'RGBA16F',
  'SRGB8_ALPHA8',
] satisfies EnumName[]);

/** The formats and types of every extension, and this one's own among those of the core. */
function pairsNear(profile: Profile, extension: string): { format: EnumName; type: EnumName }[] {
  const extended = allTriples(profile).filter(({ extensions }) => extensions.length > 0);
  const own = extended.filter(({ extensions }) => extensions.includes(extension));
  const mixed = own.flatMap(
    ({ format, type }) =>
      [
        { format, type: 'UNSIGNED_BYTE' },
        { format: 'RGBA', type },
        { format: 'RED', type },
      ] as const,
  );
  return own.length > 0 ? [...extended, ...mixed] : [];
}

export const extendedTriples = sweep({
  name: 'validation/extended-triples',
  description: 'A WebGL extension brings its own triples and no others.',
  profiles: WEBGLS,
  rows: (profile) =>
    cross({ extension: WEBGL_EXTENSIONS[profile]! })
      .expand(({ extension }) => ({ format: [...new Set(pairsNear(profile, extension).map(({ format }) => format))] }))
      .expand(({ extension, format }) => ({
        type: [
          ...new Set(
            pairsNear(profile, extension)
              .filter((pair) => pair.format === format)
              .map(({ type }) => type),
          ),
        ],
      }))
      .cross({ batch: EXTENDED_FORMATS.numbers })
      .expand(({ extension, format, type, batch }) => ({
        rule: rulesMet(
          nominalContext(profile, [extension]).enabling([extension]),
          EXTENDED_FORMATS.of(batch),
          format,
          type,
        ),
      })),
  requirements: ['extension.formats'],
  extensions: ({ extension }) => [extension],
  steps: ({ format, type, rule }) => uploads(rule.internalformats, format, type),
});
