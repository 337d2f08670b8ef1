import { z } from 'zod';
import {
  INDEXINGS,
  LOOKUPS,
  MAX_PROBE_COLUMNS,
  MAX_PROBE_ROWS,
  MAX_PROBE_ROWS_WITH_Y,
  SAMPLER_KINDS,
  absentForm,
  functionOf,
  referenceComponent,
  takesDerivatives,
  usesGradients,
} from '../gl/lookups.js';
import type { LookupName, ProbeRequest } from '../gl/lookups.js';
import { MAX_PROGRAM_SAMPLERS, absentProgram } from '../gl/program-samplers.js';
import { STAGE_NAMES } from '../gl/stages.js';
import { TARGET_NAMES, targetNamed } from '../gl/targets.js';
import { word } from './word.js';

const int = z.int32();
const count = int.nonnegative();
const coordinate = z.array(z.number().min(-1e6).max(1e6)).max(5);

const lookup = {
  function: word('lookup function', Object.keys(LOOKUPS) as LookupName[]),
  stage: word('stage', STAGE_NAMES),
  sampler: word('sampler kind', SAMPLER_KINDS),
};

const programSampler = z
  .strictObject(lookup)
  .partial()
  .extend({ target: word('target', TARGET_NAMES), unit: count });

export const probeSchema = z
  .strictObject({
    ...lookup,
    columns: int.min(1).max(MAX_PROBE_COLUMNS),
    rows: int.min(1).max(MAX_PROBE_ROWS),
    origin: coordinate,
    across: coordinate,
    up: coordinate,
    gradient: coordinate,
    gradientY: coordinate,
    bias: z.number().min(-2).max(2),
    offset: z.array(int).max(3),
    offsets: z.array(z.array(int).max(2)).length(4),
    wide: z.boolean(),
    component: count.max(3),
    divisor: z.number().refine((q) => Math.abs(q) >= 1e-3 && Math.abs(q) <= 1e3, 'expected a size from 0.001 to 1000'),
    unit: count,
    lod: z.number().min(-16).max(16),
    axis: word('axis', ['s', 't', 'r']),
    along: word('window axis', ['x', 'y']),
    face: count.max(5),
    spread: z.boolean(),
    reference: z.number(),
    interpolated: z.boolean(),
    samplers: z.array(programSampler).max(MAX_PROGRAM_SAMPLERS),
    indexing: word('indexing', INDEXINGS),
    sample: int.min(-1e6).max(1e6),
  })
  .partial()
  .refine(
    (probe) =>
      probe.origin ?? ['columns', 'rows', 'across', 'up', 'gradient', 'gradientY'].every((key) => !(key in probe)),
    'a probe with a grid or a gradient needs an origin',
  )
  .default({});

/** Why a well-formed probe makes no sense on a target. A member that would be ignored is a mistake too. */
export function probeMistake(targetName: string, probe: ProbeRequest): string | undefined {
  const target = targetNamed(targetName)!;
  const absent = absentForm(target, probe);
  if (absent) return `GLSL has no ${absent}`;
  const unbuilt = absentProgram(targetName, probe);
  if (unbuilt) return `a probe can have no ${unbuilt}`;
  const { function: name = 'texture', stage = 'fragment', lod = 0, offset = [], rows = 1 } = probe;
  const row = functionOf(probe);
  const gradients = usesGradients(probe);
  const applies = {
    gradient: gradients,
    gradientY: gradients,
    axis: gradients,
    along: gradients,
    lod: gradients || (row.lod === 'explicit' && target.mipmapped),
    offset: row.offset !== undefined && !row.offsetEach,
    offsets: row.offsetEach === true,
    wide: row.projected === true && target.dimensions < 3 && probe.sampler !== 'shadow',
    divisor: row.projected === true,
    component: row.rule === 'gather' && probe.sampler !== 'shadow',
    sample: row.rule === 'fetch' && target.multisample,
    spread: row.rule === 'filter' || row.rule === 'gather',
  };
  // Zeros ask for nothing, and a probe that the model has aimed is full of them.
  const asked = (key: string): boolean => [probe[key as keyof typeof applies]].flat(2).some(Boolean);
  const idle = Object.entries(applies).find(([key, used]) => !used && asked(key));
  if (idle) return `${name} on ${targetName} in the ${stage} stage has no use for ${idle[0]}`;
  if (!gradients && row.rule !== 'filter' && !Number.isInteger(lod)) return `the lod of ${name} is a whole number`;
  if (offset.length > target.filteredAxes)
    return `an offset in ${targetName} has at most ${target.filteredAxes} components`;
  const most = referenceComponent(target) + 1;
  if ([probe.origin, probe.across, probe.up].some((vector) => vector && vector.length > most))
    return `a coordinate in ${targetName} has at most ${most} components`;
  return takesDerivatives(probe) && probe.gradientY && rows > MAX_PROBE_ROWS_WITH_Y
    ? `with gradientY, ${name} takes at most ${MAX_PROBE_ROWS_WITH_Y} rows`
    : undefined;
}
