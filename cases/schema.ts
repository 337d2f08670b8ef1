// The form of users' cases. Parsing also brings every spelling to the one that the engine uses.
import { z } from 'zod';
import { formatVersionSchema } from '../results/schema.js';
import { CAPABILITIES } from '../model/calls/availability.js';
import { PIXEL_STORE } from '../gl/parameters.js';
import { CALLS, CALL_NAMES } from '../gl/calls.js';
import type { ArgumentKind, CallName } from '../gl/calls.js';
import { ENUM_NAMES, enumName } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { ARRAYS, SOURCE_KINDS } from '../gl/pixels.js';
import type { ArrayName } from '../gl/pixels.js';
import { CLEARED_BUFFERS, FRAMEBUFFER_TARGETS } from '../gl/rows/attachments.js';
import { READ_TYPES } from '../gl/lookups.js';
import { TARGET_NAMES } from '../gl/targets.js';
import { BUFFER_TARGETS } from '../gl/rows/objects.js';
import { PROFILES } from '../gl/profiles.js';
import { REQUIREMENTS } from '../suites/catalogue.js';
import { unknown } from '../results/errors.js';
import { probeSchema } from './probe-schema.js';
import { word } from './word.js';

export const MOST_STEPS = 10_000;
const MOST_LABELS = 1024;
const MOST_READ = 2048;

const SPELLINGS = new Map<string, Enum>([
  ...ENUM_NAMES.map((name) => [name.toUpperCase(), name] as const),
  ['TRUE', 1],
  ['FALSE', 0],
]);

const int = z.int32();

/** Undefined if the text is neither a name nor a number. */
export function readEnum(text: string): Enum | undefined {
  const bare = text
    .trim()
    .toUpperCase()
    .replace(/^GL[_.]/, '');
  return (
    SPELLINGS.get(bare) ??
    (/^(0X[\dA-F]+|-?\d+)$/.test(bare) && int.safeParse(Number(bare)).success ? Number(bare) : undefined)
  );
}

export function unknownEnum(text: string): string {
  return unknown('enum', text.replace(/^GL[_.]/i, ''), ENUM_NAMES);
}

function enumOr(number: z.ZodNumber): z.ZodType<Enum> {
  return z
    .union([z.string(), number, z.boolean()], 'expected an enum or a 32-bit number')
    .transform((value, context) => {
      if (typeof value !== 'string') return Number(value);
      return readEnum(value) ?? (context.addIssue(unknownEnum(value)), z.NEVER);
    });
}

const glEnum = enumOr(int);

function onlyEnums(allowed: readonly string[]): z.ZodType<Enum> {
  return glEnum.refine((value) => allowed.includes(enumName(value)), `only ${allowed.join(', ')} can be used here`);
}

const label = z
  .union([z.string().trim().max(200), z.int().nonnegative(), z.null()], 'expected a label')
  .transform((name) => (name === null || name === 0 ? null : String(name)));
const count = int.nonnegative();
const elements = z.array(z.union([z.number(), z.enum(['NaN', 'Infinity', '-Infinity'])], 'expected a number'));

const pixelArray = z.strictObject({
  array: word('array class', Object.keys(ARRAYS) as ArrayName[]),
  values: elements,
  length: count.optional().describe('The number of elements, when the values repeat to fill them'),
  byteOffset: count.max(4096).optional(),
  srcOffset: count.optional(),
});

/** By the shape of the value, so that a mistake inside an object is reported as such. */
function byShape(shapes: Partial<Record<string, z.ZodType>>, expected: string): z.ZodType {
  const alternatives = Object.values(shapes) as z.ZodType[];
  return z
    .unknown()
    .transform((value, context) => {
      const shape =
        value === null
          ? 'null'
          : Array.isArray(value)
            ? 'list'
            : typeof value === 'object' && 'offset' in value
              ? 'offset'
              : typeof value;
      const parsed = shapes[shape]?.safeParse(value);
      if (parsed?.success) return parsed.data;
      for (const issue of parsed?.error.issues ?? [{ message: `expected ${expected}`, path: [] }])
        context.addIssue({ code: 'custom', message: issue.message, path: issue.path });
      return z.NEVER;
    })
    .meta({
      anyOf: alternatives.map((schema) => ({ ...z.toJSONSchema(schema, { io: 'input' }), $schema: undefined })),
    });
}

const KINDS: Record<ArgumentKind, z.ZodType> = {
  enum: glEnum,
  int,
  float: z.number(),
  param: glEnum,
  vector: z.array(enumOr(z.number())).min(1).max(4),
  text: z.string().regex(/^\w+$/),
  texture: label,
  sampler: label,
  buffer: label,
  framebuffer: label,
  renderbuffer: label,
  labels: z.array(label).max(MOST_LABELS).nullable(),
  pixels: byShape(
    { null: z.null(), number: int, list: elements, offset: z.strictObject({ offset: int }), object: pixelArray },
    'null, an offset, a list of values or an array',
  ),
  array: byShape({ list: elements, object: pixelArray }, 'a list of bytes or an array'),
  source: z
    .strictObject({
      kind: word('source', SOURCE_KINDS),
      width: int.min(1).max(1024),
      height: int.min(1).max(1024),
      rgba: z.array(count.max(255)),
      part: z.tuple([count.max(1024), count.max(1024)]).optional(),
    })
    .refine(({ width, height, rgba }) => rgba.length === width * height * 4, 'rgba needs four values for each pixel'),
  probe: probeSchema,
  region: z
    .strictObject({
      x: count,
      y: count,
      width: int.min(1).max(MOST_READ),
      height: int.min(1).max(MOST_READ),
      as: word('read type', READ_TYPES),
      layer: count,
    })
    .partial()
    .default({}),
};

/** Other values of these would upset the executor's own drawing, or let a driver write past its buffers. */
const FIRST_ARGUMENTS: Partial<Record<CallName, z.ZodType>> = {
  pixelStorei: onlyEnums([...PIXEL_STORE.keys()]),
  bindBuffer: onlyEnums(BUFFER_TARGETS),
  bufferData: onlyEnums(BUFFER_TARGETS),
  bufferSubData: onlyEnums(BUFFER_TARGETS),
  bindFramebuffer: onlyEnums(FRAMEBUFFER_TARGETS),
  clearAttachment: onlyEnums(CLEARED_BUFFERS),
  enable: onlyEnums(CAPABILITIES),
  disable: onlyEnums(CAPABILITIES),
  sample: onlyEnums(TARGET_NAMES),
};

const unsigned = z
  .int()
  .min(-(2 ** 31))
  .max(2 ** 32 - 1);

/** Integers that people write in other ways: a GLboolean, and an unsigned one with its top bit set. */
const WIDER_INTEGERS: Partial<Record<string, z.ZodType>> = {
  fixedsamplelocations: z.union([z.boolean(), int], 'expected true, false or a number').transform(Number),
  mask: unsigned,
  minlevel: unsigned,
  numlevels: unsigned,
  minlayer: unsigned,
  numlayers: unsigned,
};

/** Whether arguments of this kind name an object. */
export function isLabelKind(kind: ArgumentKind): boolean {
  return KINDS[kind] === label;
}

export function isOptionalKind(kind: ArgumentKind): boolean {
  return KINDS[kind] instanceof z.ZodDefault;
}

export function argumentSchemas(call: CallName): z.ZodType[] {
  return CALLS[call].args.map(
    ([name, kind], i) => (i === 0 ? FIRST_ARGUMENTS[call] : undefined) ?? WIDER_INTEGERS[name] ?? KINDS[kind],
  );
}

export const expectationSchema = z
  .strictObject({
    error: z
      .unknown()
      .transform((errors) => [errors].flat())
      .pipe(z.array(glEnum).min(1))
      .meta({ type: ['string', 'integer', 'array'] }),
    value: z.union([z.string(), z.number(), z.boolean().transform(Number), z.null(), z.array(z.number())]),
    atLeast: z.number(),
    texels: z.array(z.array(z.number().nullable()).length(4)).min(1),
    within: z.number().nonnegative(),
  })
  .partial();

export const stepSchema = z.strictObject({
  call: z.string().describe('The name of a call, or a whole call as in source code'),
  args: z.array(z.unknown()).optional(),
  expect: expectationSchema.optional(),
  unchecked: z.boolean().optional(),
});

export const caseSchema = z.strictObject({
  id: z.union([z.string().trim().min(1).max(500), z.number().transform(String)]).optional(),
  description: z.string().optional(),
  large: z.boolean().optional().describe('Whether an implementation may decline the case with OUT_OF_MEMORY'),
  requirements: z
    .array(
      word(
        'requirement',
        REQUIREMENTS.map(({ id }) => id),
      ),
    )
    .default([]),
  needs: z
    .strictObject({
      profiles: z.array(word('profile', PROFILES)),
      extensions: z.array(
        z
          .string()
          .regex(/^\w+$/)
          .transform((name) => name.replace(/^GL_/i, '')),
      ),
    })
    .partial()
    .optional(),
  steps: z.array(z.unknown()).min(1).max(MOST_STEPS, `a case may have at most ${MOST_STEPS} steps`),
});

export const fileSchema = z.strictObject({
  $schema: z.string().optional(),
  formatVersion: formatVersionSchema.optional(),
  cases: z.array(z.unknown()),
});

/** The same shapes put together, for editors. */
export function caseFileSchema(): z.ZodType {
  const calls = CALL_NAMES.map((call) => {
    const each = argumentSchemas(call);
    // Draft 7 has no empty tuple.
    const args = each.length > 0 ? z.tuple(each as [z.ZodType]) : z.array(z.unknown()).max(0);
    return stepSchema.extend({ call: z.literal(call), args: args.optional() });
  });
  const written = z.string().regex(/\(.*\)/);
  const one = caseSchema.extend({
    steps: z
      .array(
        z.union([
          written,
          ...calls,
          stepSchema.extend({ call: written }),
          stepSchema.extend({ call: z.string().regex(/^gl[A-Z.]/) }),
        ]),
      )
      .max(MOST_STEPS),
  });
  one.meta({ id: 'case' });
  return z.union([fileSchema.extend({ cases: z.array(one) }), z.array(one), one]).meta({ title: 'texproof cases' });
}
