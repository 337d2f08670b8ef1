// Every getter of a texture or a sampler object.
import { ES3, ES31, NAMED_CALLS } from '../../gl/availability.js';
import type { Availability } from '../../gl/availability.js';
import { enumValue } from '../../gl/enums.js';
import type { Enum, EnumName, Spelling } from '../../gl/enums.js';
import { SWIZZLES, isParameterName } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';
import type { Suffix } from '../../gl/rows/parameters.js';
import { VIEWS } from '../../gl/rows/views.js';
import type { Context } from '../context.js';
import { ARITHMETIC } from '../precision.js';
import type { Settings } from '../state/settings.js';
import type { Prediction } from '../state/state.js';
import type { Texture } from '../state/texture.js';
import type { Holder } from './parameter-holder.js';
import { MOST_INT, asAnswers, borderKindOf } from './parameter-types.js';
import { validateSeamless, validatePname } from './parameters.js';
import { FOREIGN_PNAMES, isOverridden } from './unmodelled.js';
import { ANY_ERROR } from './validation.js';

type Answer = Pick<Prediction, 'values' | 'within'>;

interface ReadOnly {
  availability: Availability;
  /** Mesa keeps it when it is made to report an earlier version, which only hides its extension. */
  behindOverride?: true;
  /** The allowed answers. */
  of: (texture: Texture) => readonly Enum[];
}

function ofView(member: keyof Texture['range']): ReadOnly {
  return { availability: VIEWS, behindOverride: true, of: ({ range }) => [range[member]] };
}

/** What can be asked of a texture, and not set. */
export const READ_ONLY_PARAMETERS: { readonly [Name in Spelling]?: ReadOnly } = {
  TEXTURE_IMMUTABLE_FORMAT: {
    availability: { ...ES3, extensions: ['EXT_texture_storage'] },
    of: ({ immutableLevels }) => [immutableLevels ? 1 : 0],
  },
  TEXTURE_IMMUTABLE_LEVELS: { availability: ES3, of: ({ immutableLevels }) => [immutableLevels] },
  TEXTURE_TARGET: { availability: NAMED_CALLS, of: ({ target }) => [target] },
  IMAGE_FORMAT_COMPATIBILITY_TYPE: {
    availability: ES31,
    behindOverride: true,
    // The specs fix it for what the GL has allocated.
    of: ({ baseImage }) => [
      'IMAGE_FORMAT_COMPATIBILITY_BY_SIZE',
      ...(baseImage ? [] : (['IMAGE_FORMAT_COMPATIBILITY_BY_CLASS', 'NONE'] satisfies EnumName[])),
    ],
  },
  TEXTURE_VIEW_MIN_LEVEL: ofView('minLevel'),
  TEXTURE_VIEW_NUM_LEVELS: ofView('levels'),
  TEXTURE_VIEW_MIN_LAYER: ofView('minLayer'),
  TEXTURE_VIEW_NUM_LAYERS: ofView('layers'),
};

/** The numbers that a parameter may hold after it was given this one. */
function heldNumbers(context: Context, texture: Texture | undefined, pname: ParameterName, value: number): number[] {
  if (pname === 'TEXTURE_MAX_ANISOTROPY') return [value, Math.min(value, context.limit('MAX_TEXTURE_MAX_ANISOTROPY'))];
  if (!texture?.immutableLevels || (pname !== 'TEXTURE_BASE_LEVEL' && pname !== 'TEXTURE_MAX_LEVEL')) return [value];
  // The specs clamp these for an immutable texture without saying whether a query sees it, or when.
  // A view may count its own levels or those of its storage.
  const clamped = [texture.immutableLevels - 1, texture.range.levels - 1].flatMap((top) => {
    const least = Math.min(value, top);
    return Array.from({ length: pname === 'TEXTURE_BASE_LEVEL' ? 1 : top - least + 1 }, (_, i) => least + i);
  });
  return [...new Set([value, ...clamped])];
}

/** A colour is undefined unless it is asked for as it was given: as floats, as integers or as unsigned integers. */
function borderAnswer({ borderKind }: Settings, color: readonly number[], suffix: Suffix): Answer {
  const asked = borderKindOf(suffix);
  const [held, wanted] = [borderKind, asked].map((kind) => (kind === 'normalized' ? 'float' : kind));
  if (held !== 'initial' && held !== wanted) return {};
  if (asked !== 'normalized') return { values: [color], within: borderKind === 'normalized' ? ARITHMETIC : undefined };
  if (color.some((value) => Math.abs(value) > 1)) return {};
  return { values: [color.map((value) => Math.round(value * MOST_INT))], within: Math.ceil(MOST_INT * ARITHMETIC) };
}

function settingAnswer(context: Context, { texture, settings }: Holder, pname: ParameterName, suffix: Suffix): Answer {
  const value = settings?.get(pname);
  if (!settings || value === undefined) return {};
  if (typeof value === 'object') return borderAnswer(settings, value, suffix);
  if (typeof value === 'string') return { values: [value] };
  return { values: heldNumbers(context, texture, pname, value).flatMap((held) => asAnswers(suffix, held)) };
}

function swizzleAnswer({ settings }: Texture): Answer {
  const sources = SWIZZLES.map((pname) => settings.name(pname));
  return sources.includes('unknown') ? {} : { values: [sources.map(enumValue)] };
}

/** Extensions that the model does not follow have queries of their own, whose enums it may not even know by name. */
const UNNAMED_EXTENSION_ENUM = /^0x[89][\dA-F]{3}$/;

function answerFor(context: Context, holder: Holder, pname: Spelling, suffix: Suffix): Answer {
  const { validation, texture, sampler } = holder;
  const readOnly = sampler ? undefined : READ_ONLY_PARAMETERS[pname];
  if (readOnly && context.supports(readOnly.availability)) return { values: texture && readOnly.of(texture) };
  if (pname === 'TEXTURE_SWIZZLE_RGBA' && context.desktop && !sampler) return texture ? swizzleAnswer(texture) : {};
  if (
    (!context.webgl && UNNAMED_EXTENSION_ENUM.test(pname) && !FOREIGN_PNAMES.has(pname)) ||
    (readOnly?.behindOverride && isOverridden(context))
  ) {
    validation.mayReject(ANY_ERROR);
    return {};
  }
  const parameter = validatePname(context, holder, pname, context.webgl ? 'webgl.query.pname' : 'texparam.query.pname');
  if (!parameter || !isParameterName(pname)) return {};
  if (pname === 'TEXTURE_CUBE_MAP_SEAMLESS') validateSeamless(context, validation, texture?.target);
  if (!parameter.samplerState || !texture?.kind.multisample) return settingAnswer(context, holder, pname, suffix);
  // No text says what a multisample texture has for the state that it refuses.
  validation.mayReject(ANY_ERROR);
  return {};
}

export function getSetting(context: Context, holder: Holder, pname: Spelling, suffix: Suffix): Prediction {
  const { validation } = holder;
  const { values, within } = answerFor(context, holder, pname, context.webgl ? '' : suffix);
  // A query that is rejected writes nothing.
  return validation.broken ? { validation, values: [null] } : { validation, values, within };
}
