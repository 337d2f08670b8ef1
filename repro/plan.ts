// A case as a reproducer needs it: the executor's own commands, and each step's answer spelled out.
import type { Command } from '../executor/commands.js';
import { Encoder } from '../executor/encoder.js';
import { Commands } from '../executor/idioms.js';
import type { Answer } from '../executor/idioms.js';
import type { Outputs } from '../executor/outputs.js';
import { ProbeSurface, probesOf } from '../executor/probe-surface.js';
import { dialectOf } from '../executor/shaders.js';
import type { Step } from '../gl/calls.js';
import { completeRegion } from '../gl/lookups.js';
import { gridOf } from '../judge/check.js';
import type { Check, Grid } from '../judge/check.js';
import type { Prepared } from '../judge/prepare.js';
import { drawsQuad } from '../gl/rows/attachments.js';
import { Replay } from '../judge/replay.js';
import type { Bounds } from '../model/bounds.js';
import type { Prediction } from '../model/state/state.js';
import type { Picture } from '../results/schema.js';
import { writtenChecks } from './written.js';
import type { WrittenChecks } from './written.js';

const MOST_READ_SIDE = 32;

export interface PlannedStep {
  step: Step;
  commands: readonly Command[];
  outputs: Outputs;
  prediction: Prediction;
  check: Check;
  texels?: { grid: Grid; bounds: Bounds[] };
  written?: WrittenChecks;
}

/** What a generated program is about. Its strings come from users and drivers, and go only into string literals. */
export interface Plan {
  title: string;
  extensions: readonly string[];
  /** Whether the implementation may decline with OUT_OF_MEMORY. */
  large: boolean;
  /** What must be done before anything can be drawn. */
  setUp: readonly Command[];
  steps: readonly PlannedStep[];
  /** The link status of each program. */
  links: ReadonlySet<Answer>;
}

/** A large readback is cut down to the part that failed, or else its first corner. */
function cropped(step: Step, picture: Picture | undefined): Step {
  if (step.call !== 'readTexels' || step.expect?.texels) return step;
  const { x, y, width, height, ...rest } = completeRegion(step.args[2]);
  if (width * height <= MOST_READ_SIDE ** 2) return step;
  const [left, bottom] = [picture?.x ?? 0, picture?.y ?? 0];
  const region = {
    ...rest,
    x: x + left,
    y: y + bottom,
    width: Math.min(width - left, MOST_READ_SIDE),
    height: Math.min(height - bottom, MOST_READ_SIDE),
  };
  return { ...step, args: [step.args[0], step.args[1], region] };
}

function texelsOf(step: Step, { texels }: Check): PlannedStep['texels'] {
  const grid = gridOf(step);
  if (!grid || !texels) return undefined;
  const at = (_: unknown, i: number): Bounds => texels.at(i % grid.columns, Math.floor(i / grid.columns));
  return { grid, bounds: Array.from({ length: grid.columns * grid.rows }, at) };
}

/** `picture` is that of the last step's failure, if it has one. */
export function planOf(title: string, prepared: Prepared, picture?: Picture): Plan {
  const { context, extensions, large = false } = prepared;
  const steps = prepared.steps.map((step, i) => cropped(step, i === prepared.steps.length - 1 ? picture : undefined));
  const commands = new Commands(!context.webgl, context.desktop);
  const setUp = commands.begin('none').commands;
  const surface = steps.some((step) => step.call === 'sample' || drawsQuad(step))
    ? new ProbeSurface(
        commands,
        dialectOf(context.profile, context.version, context.implementation.mediumBits),
        context.desktop,
      )
    : undefined;
  if (surface?.lacksFor(probesOf(steps))) surface.equip();
  const outputs = new Encoder(commands, surface).encode({ ...prepared, steps }, 0, 'stepwise');
  const replay = new Replay(context);
  const planned = steps.map((step, i) => {
    const prediction = replay.predict(step);
    const check = replay.check(step);
    const texels = texelsOf(step, check);
    const own = i === steps.length - 1 ? picture : undefined;
    const written = prediction.written === undefined ? undefined : writtenChecks(prediction, check.texels, own);
    replay.advance();
    const wanted = outputs[i]!.block.commands.filter(({ call }) => call !== 'getShaderInfoLog');
    return { step, commands: wanted, outputs: outputs[i]!, prediction, check, texels, written };
  });
  const links = new Set([...(surface?.programs.values() ?? [])].map(({ linked }) => linked));
  return { title, extensions, large, setUp, steps: planned, links };
}
