// Where the texts of GL 3.3 to 4.4 differ from that of 4.5, which the rules follow.
import { argumentOf, extentOf } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Step } from '../../gl/calls.js';
import { NAMED_CALLS } from '../../gl/availability.js';
import { FORMATS, isInteger } from '../formats/internal-formats.js';
import type { Texture } from '../state/texture.js';
import { imageTarget } from '../state/targets.js';
import type { Prediction, State } from '../state/state.js';
import { enumsOf, mentions } from './later-features.js';
import { ENUM, OPERATION, VALUE } from './validation.js';

interface Difference {
  /** The first of the editions that were compared (3.3, 4.2, 4.4 and 4.5) to agree with 4.5. */
  settled: number;
  calls: RegExp;
  /** The rule of 4.5 that the call breaks. Without it, any call. */
  rule?: string;
  when?: (step: Step, state: State) => boolean;
}

function naming(...patterns: RegExp[]): (step: Step) => boolean {
  return (step) => patterns.every((pattern) => mentions(step, pattern));
}

const TRANSFERS = /^(get)?(n)?tex(ture)?(Sub)?Image/i;
const PACKED_DEPTH = /_24_8(_REV)?$/;

/** An earlier edition gives a call another error, and either is right. */
const OTHER_ERRORS: readonly (Difference & { errors: number })[] = [
  { settled: 45, calls: TRANSFERS, when: naming(/_INTEGER$/, /^FLOAT$/), errors: ENUM },
  {
    settled: 45,
    calls: TRANSFERS,
    when: (step) => enumName(argumentOf(step, 'format') ?? 0) === 'DEPTH_STENCIL' && !mentions(step, PACKED_DEPTH),
    errors: ENUM,
  },
  { settled: 45, calls: /samplerParameter/i, rule: 'texparam.sampler.invalid', errors: VALUE },
  { settled: 45, calls: /^texParameter/, rule: 'texparam.rectangle', when: naming(/BASE_LEVEL$/), errors: VALUE },
  { settled: 45, calls: /^texParameter/, when: naming(/RECTANGLE$/, /WRAP_R$/, /REPEAT$/), errors: ENUM },
  { settled: 45, calls: /^compressedTexImage/, rule: 'teximage.border.nonzero', errors: OPERATION },
  { settled: 45, calls: /^compressedTexImage2D/, when: naming(/RECTANGLE$/, /RGTC/), errors: ENUM | OPERATION },
  { settled: 45, calls: /^compressedTex(Sub)?Image1D/, when: naming(/RGTC/), errors: ENUM },
  { settled: 44, calls: /^texImage.DMultisample/, rule: 'multisample.error.format', errors: OPERATION },
  {
    settled: 42,
    calls: /^texImage.DMultisample/,
    when: (step, { context }) => Number(step.args[1]) > context.limit('MAX_SAMPLES'),
    errors: VALUE,
  },
];

/** An earlier edition does not make a call an error, and does not say what it does. */
const LATER_ERRORS: readonly Difference[] = [
  { settled: 42, calls: /^texImage.DMultisample/, rule: 'multisample.error.samples' },
  { settled: 44, calls: /^texImage3DMultisample/, rule: 'multisample.error.size' },
  { settled: 42, calls: /TextureLayer$/, rule: 'attachment.error.range', when: (step) => Number(step.args.at(-1)) > 0 },
  {
    settled: 45,
    calls: /framebufferTexture/i,
    rule: 'attachment.error.range',
    when: (step, state) => Boolean(namedIn(step, state)?.immutableLevels),
  },
  { settled: 45, calls: /AttachmentParameter$/, when: naming(/^DEPTH_STENCIL_ATTACHMENT$/, /COMPONENT_TYPE$/) },
  { settled: 45, calls: /^clearBuffer(f|i|ui)v/, rule: 'attachment.clear', when: naming(/^(DEPTH|STENCIL)$/) },
  { settled: 45, calls: /^copyTex/, rule: 'copy.kinds', when: staysInteger },
  { settled: 45, calls: /^(copyT|t)exSubImage/, rule: 'subimage.no-image', when: (step) => extentOf(step).includes(0) },
  {
    settled: 45,
    calls: /^(copyT|t)exSubImage/,
    rule: 'subimage.compressed',
    when: (step) => step.args[2] === 0 && step.args[3] === 0,
  },
];

function namedIn(step: Step, { textures }: State): Texture | undefined {
  return textures.get(argumentOf(step, 'texture') ?? '');
}

/** A copy between signed and unsigned integers. */
function staysInteger(step: Step, state: State): boolean {
  const source = state.readFramebuffer?.attachments.get('COLOR_ATTACHMENT0')?.image?.format;
  const given = enumsOf(step)
    .map((name) => FORMATS.get(name))
    .find(Boolean);
  const binding = imageTarget(state.context, enumName(argumentOf(step, 'target') ?? 0))?.binding;
  const to = given ?? (binding ? state.bound(binding) : namedIn(step, state))?.baseImage?.format;
  return Boolean(source && to && isInteger(source) && isInteger(to));
}

function applies(
  { settled, calls, rule, when }: Difference,
  state: State,
  step: Step,
  { validation }: Prediction,
): boolean {
  return (
    state.context.desktopBefore(settled) &&
    calls.test(step.call) &&
    (rule === undefined || rule === validation.broken) &&
    (when?.(step, state) ?? true)
  );
}

/** Adds the errors that the context's own edition gives a step. */
export function withEarlierErrors(state: State, step: Step, prediction: Prediction): Prediction {
  if (!state.context.desktopBefore(45)) return prediction;
  const errors = OTHER_ERRORS.filter((one) => applies(one, state, step, prediction)).reduce(
    (all, one) => all | one.errors,
    0,
  );
  prediction.validation.mayRejectEarlier(errors);
  return prediction;
}

/** The version that a step needs for the specs to say what it does, if the context is earlier. */
export function missingRule(state: State, step: Step, prediction: Prediction): string | undefined {
  // A cube's faces became layers together with the named calls.
  const layered = step.call === 'framebufferTextureLayer' && namedIn(step, state)?.kind.faces;
  if (layered && !state.context.supports(NAMED_CALLS)) return NAMED_CALLS.name;
  const later = LATER_ERRORS.find((one) => applies(one, state, step, prediction));
  return later && `GL ${(later.settled / 10).toFixed(1)}, which makes this ${step.call} an error`;
}
