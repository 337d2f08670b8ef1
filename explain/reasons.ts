// The reasons for one step's answer, in the state that the step finds.
import { CALLS, argumentOf, extentOf } from '../gl/calls.js';
import type { Step } from '../gl/calls.js';
import { GL, enumName, enumValue, errorName } from '../gl/enums.js';
import { completeProbe } from '../gl/lookups.js';
import { PARAMETERS, PIXEL_STORE } from '../gl/parameters.js';
import { pnameOf, printValue } from '../gl/print.js';
import { textureOf } from '../model/calls/bindings.js';
import type { Context } from '../model/context.js';
import { listedFormats } from '../model/formats/compressed-formats.js';
import type { Prediction, State } from '../model/state/state.js';
import { layoutReasons } from './layouts.js';
import { lookupReasons } from './lookups.js';
import { nameOfTexture, printSize } from './reason.js';
import type { Reason } from './reason.js';
import { rejection } from './rejections.js';

function compressedList(context: Context, pname: string): Reason {
  const verb = pname.startsWith('NUM_') ? 'counts' : 'lists';
  const families = [...new Set(listedFormats(context).map(({ family }) => family))];
  const text = `It ${verb} the compressed formats that the implementation offers.`;
  if (families.length === 0) return { text: `${text} No format is required to be among them here.` };
  const required = `Its version and extensions require those of ${families.join(', ')} among them, and allow others.`;
  return { text: `${text} ${required}`, requirement: 'compressed.list' };
}

/** What a legal call does, by the effect in its row. */
function effectOf(state: State, step: Step): Reason | undefined {
  const { effect, footprint } = CALLS[step.call];
  const texture = textureOf(state, step);
  const name = texture ? nameOfTexture(texture) : 'the object';
  const [pname, param] = [pnameOf(step), argumentOf(step, 'param')];
  const size = printSize(extentOf(step).slice(0, texture?.kind.dimensions ?? 2));
  const level = argumentOf(step, 'level') ?? 0;
  const format = enumName(argumentOf(step, 'internalformat') ?? 0);
  const parameter = PARAMETERS.get(pname);
  if (step.call === 'bindTexture')
    return {
      text: `Calls on ${enumName(step.args[0])} of unit ${state.unit} now reach ${step.args[1] === null && state.context.webgl ? 'no texture' : nameOfTexture({ label: step.args[1] })}.`,
    };
  if (step.call === 'activeTexture')
    return { text: `Later calls work on unit ${enumValue(step.args[0]) - GL.TEXTURE0}.` };
  if (step.call === 'genTexture')
    return { text: 'It reserves a name. The texture gets its target when it is first bound.' };
  if (step.call === 'textureView' || step.call === 'textureViewOES' || step.call === 'textureViewEXT') {
    const [view, , original, , minLevel, , minLayer] = step.args;
    const start = `level ${minLevel} and layer ${minLayer} of ${nameOfTexture({ label: original })}`;
    return { text: `It lets ${nameOfTexture({ label: view })} share the storage from ${start} on, as ${format}.` };
  }
  if (step.call === 'isTexture' || step.call === 'isSampler')
    return { text: 'It tells whether the name is that of an object.' };
  if (effect === 'fill') return undefined;
  if (effect === 'define' && texture?.kind.buffer)
    return {
      text:
        argumentOf(step, 'buffer') === null
          ? `It detaches the buffer of ${name}.`
          : `The texels of ${name} now lie in the buffer, as ${format}.`,
    };
  if (step.call.startsWith('invalidate')) return { text: `It leaves undefined texels in level ${level} of ${name}.` };
  if (effect === 'set') {
    const value = param === undefined ? '' : printValue(pname, param);
    const requirement = parameter?.values?.get(value)?.requirement ?? parameter?.requirement;
    return { text: `It sets ${pname} of ${name}${value && ` to ${value}`}.`, requirement };
  }
  if (effect === 'store' && PIXEL_STORE.has(pname)) return { text: `Later transfers of pixels use this ${pname}.` };
  if (pname.endsWith('COMPRESSED_TEXTURE_FORMATS')) return compressedList(state.context, pname);
  if (effect === 'query')
    return {
      text: `It reads ${pname || 'the state'} as the earlier calls left it.`,
      requirement: parameter?.requirement,
    };
  if (!texture) return undefined;
  if (footprint.storage === 'mipmaps') return { text: `It makes the mip levels of ${name} from its base level.` };
  if (footprint.storage === 'levels')
    return { text: `It gives ${name} immutable ${format} levels, from ${size} down.` };
  if (footprint.storage === 'image') {
    const empty = argumentOf(step, 'pixels') === null && !state.unpackBuffer;
    const contents = empty ? `, with ${state.context.webgl ? 'zeros for' : 'undefined'} texels` : '';
    return { text: `Level ${level} of ${name} becomes a ${size} ${format} image${contents}.` };
  }
  if (effect === 'write') return { text: `It overwrites texels in level ${level} of ${name}.` };
  return effect === 'look' ? { text: `It reads level ${level} of ${name} as stored, with no filter.` } : undefined;
}

export function reasonsFor(state: State, step: Step, prediction: Prediction, unsized = false): Reason[] {
  const { validation, mustThrow, throws } = prediction;
  const errors = validation.allowed.filter(Boolean).map(errorName).join(' or ');
  if (mustThrow) return [{ text: `The call must throw ${throws?.join(' or ')}.`, mistake: true }];
  if (validation.broken && prediction.despiteError) {
    const text = `The call gives ${errors} for each name that is no object, and binds the others.`;
    return [{ text, requirement: validation.broken, mistake: true }];
  }
  if (validation.broken) return [rejection(state, step, validation.broken, errors)];
  const open = errors
    ? [{ text: `The specs leave it to the implementation whether this call succeeds or gives ${errors}.` }]
    : [];
  if (step.call === 'sample') {
    const probe = completeProbe(step.args[1]);
    return [...lookupReasons(state.sampledTexture(enumName(step.args[0]), probe.unit), probe), ...open];
  }
  return [effectOf(state, step) ?? { text: 'The call is legal.' }, ...layoutReasons(state, step, unsized), ...open];
}
