import { z } from 'zod';
import { MAX_PROBE_COLUMNS, MAX_PROBE_ROWS, SAMPLER_KINDS } from '../gl/lookups.js';
import { word } from './word.js';

const int = z.int32();
const count = int.nonnegative();
const coordinate = z.array(z.number().min(-1e6).max(1e6)).max(4);

export const probeSchema = z
  .strictObject({
    sampler: word('sampler kind', SAMPLER_KINDS),
    columns: int.min(1).max(MAX_PROBE_COLUMNS),
    rows: int.min(1).max(MAX_PROBE_ROWS),
    origin: coordinate,
    across: coordinate,
    up: coordinate,
    gradient: coordinate,
    bias: z.number().min(-2).max(2),
    unit: count,
    lod: z.number().min(-16).max(16),
    axis: word('axis', ['s', 't']),
    face: count.max(5),
    spread: z.boolean(),
    reference: z.number(),
  })
  .partial()
  .refine(
    (probe) => probe.origin ?? ['columns', 'rows', 'across', 'up', 'gradient', 'bias'].every((key) => !(key in probe)),
    'a probe with a grid or a gradient needs an origin',
  )
  .default({});
