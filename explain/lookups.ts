// Why a lookup gives what it does: what makes the texture incomplete, or else which filter, level and wrap apply.
import { coordinateAt, functionOf } from '../gl/lookups.js';
import type { LookupRule, Probe } from '../gl/lookups.js';
import { PARAMETERS } from '../gl/parameters.js';
import type { ParameterName } from '../gl/parameters.js';
import { printNumber } from '../gl/print.js';
import { clamp } from '../model/bounds.js';
import { placeOnCube } from '../model/sampling/position.js';
import { lodRanges } from '../model/sampling/lod.js';
import type { SampledTexture } from '../model/sampling/texel-source.js';
import { baseDefect, mipmapDefect, textureDefect, usesMipmaps } from '../model/state/completeness.js';
import type { Situation } from '../model/state/completeness.js';
import { texelCounts } from '../model/state/buffer-range.js';
import { Settings } from '../model/state/settings.js';
import { levelSize } from '../model/state/targets.js';
import { nameOfTexture, printSize } from './reason.js';
import type { Reason } from './reason.js';

type Changes = Partial<Record<ParameterName, Parameters<Settings['set']>[1]>>;
interface Advice {
  detail: string;
  cure: string;
  /** The settings that cure it, under which a further defect may show. */
  changes?: Changes;
}

function changed(settings: Settings, changes: Changes): Settings {
  const copy = new Settings();
  for (const pname of PARAMETERS.keys() as Iterable<ParameterName>)
    copy.set(pname, changes[pname] ?? settings.get(pname));
  return copy;
}

function baseAdvice({ texture, sampling }: SampledTexture): Advice {
  const filter = sampling.name('TEXTURE_MIN_FILTER');
  const also = usesMipmaps(sampling) ? ` TEXTURE_MIN_FILTER is ${filter}, so it needs its mip levels too.` : '';
  const images = texture.faces.map((face) => texture.image(face, texture.baseLevel));
  if (!texture.kind.faces || !images.some(Boolean))
    return {
      detail: '',
      cure: `Give level ${texture.baseLevel} an image, by a call that succeeds while this texture is bound.${also}`,
    };
  const faces = images.map((image, face) => {
    const name = texture.kind.faces![face]!.replace('TEXTURE_CUBE_MAP_', '');
    return `${name} ${image ? `is ${printSize(image.size)} ${image.internalformat}` : 'is missing'}`;
  });
  return { detail: `${faces.join(', ')}.`, cure: `Give all six faces images of one size and format.${also}` };
}

function chainAdvice({ context, texture, sampling }: SampledTexture): Advice {
  const { baseLevel, lastLevel, maxLevel, target } = texture;
  const base = texture.baseImage!;
  const filter = sampling.name('TEXTURE_MIN_FILTER');
  const initial = filter === PARAMETERS.get('TEXTURE_MIN_FILTER')!.initial ? ', the default' : '';
  const wrong: string[] = [];
  for (let level = baseLevel + 1; level <= lastLevel; level++) {
    const wanted = `${printSize(levelSize(target, base.size, level - baseLevel))} ${base.internalformat}`;
    const found = texture.faces
      .map((face) => texture.image(face, level))
      .map((image) => (image ? `${printSize(image.size)} ${image.internalformat}` : 'missing'))
      .find((one) => one !== wanted);
    if (found) wrong.push(`level ${level} should be ${wanted} and is ${found}`);
  }
  const needs =
    baseLevel > maxLevel
      ? `TEXTURE_BASE_LEVEL (${baseLevel}) to be at most TEXTURE_MAX_LEVEL (${maxLevel})`
      : `every mip level down to level ${lastLevel}, but ${wrong[0]}`;
  const limit = context.es2 || baseLevel > maxLevel ? '' : `, or set TEXTURE_MAX_LEVEL to ${baseLevel}`;
  return {
    detail: `TEXTURE_MIN_FILTER is ${filter}${initial}, which needs ${needs}.`,
    cure: `Set TEXTURE_MIN_FILTER to LINEAR or NEAREST, or ${baseLevel > maxLevel ? 'raise TEXTURE_MAX_LEVEL' : 'call generateMipmap after the upload'}${limit}.`,
    changes: { TEXTURE_MIN_FILTER: filter.startsWith('LINEAR') ? 'LINEAR' : 'NEAREST' },
  };
}

function adviceFor(sampled: SampledTexture, { requirement }: Situation): Advice {
  const { texture, sampling } = sampled;
  const base = texture.baseImage;
  if (!base || typeof baseDefect(texture) === 'object') return baseAdvice(sampled);
  if (requirement === 'sampler.rectangle')
    return { detail: '', cure: "Clamp the sampler's TEXTURE_WRAP_S and TEXTURE_WRAP_T, and give it no mipmap filter." };
  if (usesMipmaps(sampling) && typeof mipmapDefect(texture, base) === 'object') return chainAdvice(sampled);
  const [min, mag] = [sampling.name('TEXTURE_MIN_FILTER'), sampling.name('TEXTURE_MAG_FILTER')];
  if (requirement === 'complete.npot')
    return {
      detail: `It is ${printSize(base.size)}, with wrap modes ${sampling.name('TEXTURE_WRAP_S')} and ${sampling.name('TEXTURE_WRAP_T')} and TEXTURE_MIN_FILTER ${min}.`,
      cure: 'Set TEXTURE_WRAP_S and TEXTURE_WRAP_T to CLAMP_TO_EDGE and use no mipmap filter, or make each side a power of two.',
      changes: {
        TEXTURE_WRAP_S: 'CLAMP_TO_EDGE',
        TEXTURE_WRAP_T: 'CLAMP_TO_EDGE',
        TEXTURE_MIN_FILTER: min.startsWith('LINEAR') ? 'LINEAR' : 'NEAREST',
      },
    };
  return {
    detail: `It is ${base.internalformat}, with TEXTURE_MIN_FILTER ${min} and TEXTURE_MAG_FILTER ${mag}.`,
    cure: 'Set both filters to NEAREST, or use a format that can be filtered.',
  };
}

/** Every cause, so that curing the first does not merely uncover the next. */
function incompleteness(sampled: SampledTexture): Reason[] {
  const { context, texture, sampling } = sampled;
  const defect = texture.imagesUnknown ? undefined : textureDefect(context, texture, sampling);
  if (typeof defect !== 'object') return [];
  const { detail, cure, changes } = adviceFor(sampled, defect);
  const name = context.webgl && texture.label === null ? 'the empty binding' : nameOfTexture(texture);
  const text = `Lookups give (0, 0, 0, 1), since ${name} is incomplete: ${defect.description}. ${detail}`.trim();
  const further = changes ? incompleteness({ ...sampled, sampling: changed(sampling, changes) }) : [];
  return [{ text, requirement: defect.requirement, mistake: true, cure }, ...further];
}

function requirementOf(settings: Settings, pname: ParameterName): string | undefined {
  const parameter = PARAMETERS.get(pname);
  return parameter?.values?.get(settings.name(pname))?.requirement ?? parameter?.requirement;
}

function filterReason(sampled: SampledTexture, probe: Probe): Reason {
  const { texture, sampling } = sampled;
  const { baseLevel, lastLevel } = texture;
  const origin = coordinateAt(probe, 0, 0);
  const [ideal] = lodRanges(sampled, probe)((texture.kind.cube && placeOnCube(origin)?.face) || 0, origin);
  const lod = clamp(ideal, sampling.number('TEXTURE_MIN_LOD'), sampling.number('TEXTURE_MAX_LOD'));
  const pname = lod > 0 ? 'TEXTURE_MIN_FILTER' : 'TEXTURE_MAG_FILTER';
  const filter = sampling.name(pname);
  const exact = lod > 0 && usesMipmaps(sampling) ? Math.min(baseLevel + lod, lastLevel) : baseLevel;
  const levels = new Set(
    filter.endsWith('_LINEAR') ? [Math.floor(exact), Math.ceil(exact)] : [Math.ceil(exact - 0.5) + 0],
  );
  const why = lod > 0 ? `The level of detail is about ${printNumber(Number(lod.toFixed(2)))}` : 'The lookups magnify';
  const how = filter.startsWith('LINEAR') ? 'blends the nearest texels' : 'takes the nearest texel';
  return {
    text: `${why}, so ${pname} applies: ${filter} ${how} of level ${[...levels].join(' and level ')}.`,
    requirement: requirementOf(sampling, pname),
  };
}

function wrapReasons({ texture, sampling }: SampledTexture, probe: Probe): Reason[] {
  const { cube, filteredAxes, normalized } = texture.kind;
  const corners = [coordinateAt(probe, 0, 0), coordinateAt(probe, probe.columns - 1, probe.rows - 1)];
  return (['S', 'T', 'R'] as const).slice(0, cube ? 0 : filteredAxes).flatMap((letter, axis) => {
    const end = normalized ? 1 : texture.baseImage!.size[axis]!;
    if (!probe.offset?.[axis] && corners.every((corner) => corner[axis]! >= 0 && corner[axis]! <= end)) return [];
    const pname = `TEXTURE_WRAP_${letter}` as const;
    const text = `Lookups go past the edge in ${letter.toLowerCase()}, where ${pname} applies: ${sampling.name(pname)}.`;
    return [{ text, requirement: requirementOf(sampling, pname) }];
  });
}

/** The parameters that have left their defaults, beyond filters and wrap modes. */
function otherSettings({ texture, sampling }: SampledTexture): string[] {
  return [...PARAMETERS].flatMap(([pname, { initial, samplerState }]) => {
    const value = String((samplerState ? sampling : texture.settings).get(pname as ParameterName));
    return /_FILTER$|_WRAP_/.test(pname) || value === String(initial) ? [] : [`${pname} is ${value}`];
  });
}

/** What each kind of function that passes by the filters does. */
const UNFILTERED: Record<Exclude<LookupRule, 'filter'>, string> = {
  fetch: 'reads one texel by its index, with no filter and no wrap mode',
  gather: 'takes one component from each of four texels of the base level, with no filter',
  size: 'gives the size of a level, counted from the base level',
  samples: 'gives the count of samples',
  levels: 'counts the levels from the base level to the last that can be reached',
  lod: 'gives the level that a lookup would read, and the level of detail before its clamps',
};

function functionReason(sampled: SampledTexture, probe: Probe): Reason {
  const { rule, requirement } = functionOf(probe);
  return rule === 'filter'
    ? filterReason(sampled, probe)
    : { text: `${probe.function} ${UNFILTERED[rule]}.`, requirement };
}

function bufferReason({ context, texture }: SampledTexture): Reason {
  const { bufferRange: range } = texture;
  const name = nameOfTexture(texture);
  if (!range?.buffer)
    return {
      text: `No buffer is attached to ${name}, so the result is undefined.`,
      requirement: 'buffer-texture.attach',
      mistake: true,
      cure: 'Attach one with texBuffer.',
    };
  const [count] = texelCounts(context, range);
  return {
    text: `The lookups read ${name}, which has ${count} ${range.format.name} texels from byte ${range.offset} of its buffer.`,
    requirement: 'buffer-texture.attach',
  };
}

export function lookupReasons(sampled: SampledTexture, probe: Probe): Reason[] {
  const { context, texture, sampling } = sampled;
  if (texture.kind.buffer) return [bufferReason(sampled)];
  const defects = incompleteness(sampled);
  const overridden =
    sampling === texture.settings
      ? []
      : [{ text: "A sampler object is bound, and its parameters replace the texture's." }];
  const { rule } = functionOf(probe);
  const seesBlack = rule === 'filter' || rule === 'gather' || (rule === 'fetch' && context.webgl);
  const unpromised = seesBlack ? [] : [{ text: `That colour is not promised of ${probe.function}.` }];
  if (defects.length > 0) return [...overridden, ...defects, ...unpromised];
  const base = texture.baseImage;
  if (!base || texture.imagesUnknown || textureDefect(context, texture, sampling))
    return [{ text: 'The specs do not say whether this texture is complete.' }];
  const others = otherSettings(sampled);
  const state = `The lookups read ${nameOfTexture(texture)}, which is complete, with a base level of ${printSize(base.size)} ${base.internalformat}.`;
  return [
    { text: others.length > 0 ? `${state} ${others.join(', ')}.` : state },
    ...overridden,
    functionReason(sampled, probe),
    ...(rule === 'filter' || rule === 'gather' ? wrapReasons(sampled, probe) : []),
  ];
}
