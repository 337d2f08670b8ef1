// Why a call is rejected. The model is asked which single change would make it legal, so any call can be explained.
import { CALLS, argumentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { bindingOf, enumName } from '../gl/enums.js';
import { PARAMETERS } from '../gl/parameters.js';
import { isArray } from '../gl/pixels.js';
import { pnameOf, printValue } from '../gl/print.js';
import { TARGETS, TARGET_NAMES, isTargetName } from '../gl/targets.js';
import { textureOf } from '../model/calls/bindings.js';
import { predict } from '../model/calls/predict.js';
import { FORMATS } from '../model/formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../model/formats/pixel-types.js';
import { baseDefect, npotLimited } from '../model/state/completeness.js';
import type { State } from '../model/state/state.js';
import { shortage } from './layouts.js';
import { either, nameOfTexture, printSize } from './reason.js';
import type { Reason } from './reason.js';

const MOST_OFFERED = 6;
/** For rules that no change of one argument can meet. */
const CURES: readonly [RegExp, string][] = [
  [/\.unbound$/, 'Bind a texture first.'],
  [/\.immutable$/, 'Change its texels with a texSubImage call, or make a new texture.'],
  [
    /^dsa\.texture\.invalid$/,
    'A name from genTextures is no texture until it is bound. Bind it once, or use createTextures.',
  ],
];

/** Values to try for an argument, the likeliest first. */
function alternatives(step: Step, name: string): readonly (string | number)[] {
  const parameter = PARAMETERS.get(pnameOf(step));
  const format = enumName(argumentOf(step, 'format') ?? 0);
  switch (name) {
    case 'target':
      return [...TARGET_NAMES, 'TEXTURE_CUBE_MAP_POSITIVE_X'];
    case 'format':
      return [...new Set([`${format}_INTEGER`, format.replace(/_INTEGER|\d.*/, ''), ...PIXEL_FORMATS.keys()])].filter(
        (one) => PIXEL_FORMATS.has(one),
      );
    case 'type':
      return [...PIXEL_TYPES.keys()];
    case 'internalformat':
      return [...new Set([format, `${format}8`, ...FORMATS.keys()])].filter(
        (one) => PIXEL_FORMATS.has(one) || FORMATS.has(one),
      );
    case 'param':
      if (CALLS[step.call].effect === 'store') return pnameOf(step).endsWith('ALIGNMENT') ? [1, 2, 4, 8] : [0];
      return parameter?.values ? [...parameter.values.keys()] : [parameter?.minimum ?? 0];
    case 'levels':
      return [1];
    default:
      return /^(level|border|.offset)$/.test(name) ? [0] : [];
  }
}

function cures(state: State, step: Step, requirement: string): string[] {
  // Later arguments describe the data, and changing one of those keeps the texture that was meant.
  return [...CALLS[step.call].args.entries()].toReversed().flatMap(([i, [name]]) => {
    // Another target is another texture, which cures nothing unless the target is what is wrong.
    if (name === 'target' && !requirement.endsWith('target.invalid')) return [];
    const legal = alternatives(step, name).filter((value) => {
      const changed = { ...step, args: step.args.map((arg, at) => (at === i ? value : arg)) } as unknown as Step;
      return predict(state, changed).validation.errors === 0;
    });
    const offered = legal.slice(0, legal.length > MOST_OFFERED ? 1 : undefined).map(String);
    return legal.length === 0 ? [] : [`${name === 'param' ? 'the value' : name} ${either(offered)}`];
  });
}

function formatFact(state: State, step: Step): string | undefined {
  const [internalformat, format, type] = (['internalformat', 'format', 'type'] as const).map((name) => {
    const value = argumentOf(step, name);
    return value === undefined ? undefined : enumName(value);
  });
  if (!format) return internalformat && `${internalformat} is not an internal format that this call takes here.`;
  if (!PIXEL_FORMATS.has(format))
    return `${format} is not a pixel format${FORMATS.has(format) ? ': a sized name belongs in internalformat only' : ''}.`;
  const stored = internalformat ?? textureOf(state, step)?.baseImage?.internalformat ?? '';
  if (/\dU?I$/.test(stored) !== format.endsWith('_INTEGER'))
    return `${stored} is ${format.endsWith('_INTEGER') ? 'not ' : ''}an integer format, and integer textures go with the _INTEGER pixel formats only, while this call has ${format}.`;
  return `${state.context.requested} does not take format ${format} and type ${type} for internal format ${stored}.`;
}

/** What about this call, in this state, breaks the requirement. */
function factOf(state: State, step: Step, requirement: string): string | undefined {
  const target = bindingOf(enumName(argumentOf(step, 'target') ?? 0));
  const texture = textureOf(state, step);
  const base = texture?.baseImage;
  const pixels = argumentOf(step, 'pixels') ?? null;
  const { effect, footprint } = CALLS[step.call];
  if (requirement.endsWith('.unbound')) return `No texture is bound to ${target} on unit ${state.unit}.`;
  if (requirement === 'webgl.view.type' && isArray(pixels)) {
    const type = PIXEL_TYPES.get(enumName(argumentOf(step, 'type') ?? 0));
    return `The data is a ${pixels.array}, and type ${type?.name} needs a ${type?.array}.`;
  }
  if (requirement === 'subimage.webgl.type') return 'The image was made with another type.';
  if (requirement.endsWith('.immutable') && texture) return `The storage of ${nameOfTexture(texture)} is immutable.`;
  if (step.call === 'activeTexture')
    return 'The argument must be TEXTURE0 plus the number of a unit, and not the number alone.';
  if (effect === 'bind' && texture && isTargetName(target) && texture.target !== target)
    return `A texture keeps its first target, and that of ${nameOfTexture(texture)} is ${texture.target}.`;
  if (footprint.storage === 'mipmaps' && texture) {
    const defect = baseDefect(texture);
    if (typeof defect === 'object') return `In ${nameOfTexture(texture)}, ${defect.description}.`;
    if (npotLimited(state.context, base!.size) === true)
      return `The size, ${printSize(base!.size)}, is not a power of two.`;
    return `The base level is ${printSize(base!.size)} ${base!.internalformat}.`;
  }
  const param = argumentOf(step, 'param');
  if (param !== undefined && !/target|texture\./.test(requirement))
    return `${pnameOf(step)} cannot be set to ${printValue(pnameOf(step), param)} here.`;
  if (/format|type|combination|triple/.test(requirement)) return formatFact(state, step);
  if (requirement.endsWith('too-large') && isTargetName(target)) {
    const { sizeLimit } = TARGETS[target];
    if (sizeLimit !== 'MAX_TEXTURE_BUFFER_SIZE') return `${sizeLimit} is ${state.context.limit(sizeLimit)} here.`;
  }
  if (effect !== 'write' || !texture) return undefined;
  const level = argumentOf(step, 'level') ?? 0;
  const image = texture.image(0, level);
  return `Level ${level} of ${nameOfTexture(texture)} ${image ? `is ${printSize(image.size)} ${image.internalformat}` : 'has no image'}.`;
}

export function rejection(state: State, step: Step, requirement: string, errors: string): Reason {
  const short = /view\.size|pbo\.invalid/.test(requirement) ? shortage(state, step) : undefined;
  const fact = short?.text ?? factOf(state, step, requirement);
  const changes = short || requirement.endsWith('.unbound') ? [] : cures(state, step, requirement);
  return {
    text: `The call is rejected with ${errors}, and changes nothing.${fact ? ` ${fact}` : ''}`,
    requirement,
    mistake: true,
    cure:
      changes.length > 0
        ? `It would be legal with ${changes.join('; or with ')}.`
        : (short?.cure ?? CURES.find(([rule]) => rule.test(requirement))?.[1]),
  };
}
