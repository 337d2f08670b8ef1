// Filters, alone and with wrap modes, on each target and kind of format.
import { nominalContext } from '../../model/context.js';
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { MIN_FILTERS } from '../../gl/parameters.js';
import { legalValues } from '../../model/calls/parameters.js';
import type { Step } from '../../gl/calls.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { directTriples, formatTriples, isEs2, takesData, tripleParameters } from '../framework/encodings.js';
import { cross, pairwise, sweep } from '../framework/family.js';
import { MAG_FILTERS, images, lookAcrossLods, sampledTargets, seamless, timings } from '../framework/scenes.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RECTANGLE, RGB, RGBA, T2D } from '../framework/steps.js';
import { atLevel, chain, dataFor, encoding, gl, look, set, texture, upload } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';
import { missingWrap, wrapRequirement } from './wraps.js';

function minRequirement(filter: string): string {
  return `texparam.min.${filter.toLowerCase().replace(/^.*_mipmap_/, 'mipmap-')}`;
}

export const filters = sweep(
  'sampling/filters',
  function* (profile) {
    for (const { target, min, mag } of cross({ target: sampledTargets(profile), min: MIN_FILTERS, mag: MAG_FILTERS })) {
      // The other targets take every filter, but not every pair.
      const paired = target === T2D || target === CUBE || min.startsWith('LINEAR') !== (mag === 'LINEAR');
      if (!paired || (target === RECTANGLE && min.includes('MIPMAP'))) continue;
      for (const [when, prepare] of timings(target, { MIN_FILTER: min, MAG_FILTER: mag }, () => images(target, RGBA))) {
        yield* throughForms(callForms(profile, true), {
          parameters: { target, min, mag, when },
          requirements: [minRequirement(min), `texparam.mag.${mag.toLowerCase()}`],
          build: (context) => [...seamless(context, target), ...prepare(), ...lookAcrossLods(target)],
        });
      }
    }
  },
  ['min mag', 'target mag', 'when call'],
);

function formatKinds(profile: Profile): Record<string, Encoding> {
  const common = { rgb: RGB, packed: encoding('RGBA', 'RGBA', 'UNSIGNED_SHORT_4_4_4_4') };
  if (isEs2(profile)) return { ...common, luminance: encoding('LUMINANCE_ALPHA') };
  return {
    ...common,
    half: encoding('RG16F', 'RG', 'HALF_FLOAT'),
    srgb: encoding('SRGB8_ALPHA8', 'RGBA'),
    integer: encoding('RGBA16I', 'RGBA_INTEGER', 'SHORT'),
    depth: DEPTH16,
  };
}

/** Each combination costs a software driver a shader, so these cover every two settings and not every six. */
export const combinations = sweep('sampling/combinations', function* (profile) {
  const kinds = formatKinds(profile);
  const modes = legalValues(nominalContext(profile), 'TEXTURE_WRAP_S');
  const rows = cross({
    kind: Object.keys(kinds),
    min: MIN_FILTERS,
    s: modes,
    t: modes,
    mag: MAG_FILTERS,
    size: ['8x4', '7x5'],
    target: sampledTargets(profile).filter((name) => name !== 'TEXTURE_3D'),
  });
  const complete = rows.filter(({ kind, min, mag, s, t, target }) => {
    const unfilterable = kind === 'integer' || (kind === 'depth' && profile !== 'gl45');
    const rectangular = !min.includes('MIPMAP') && s.startsWith('CLAMP') && t.startsWith('CLAMP');
    return !(unfilterable && (min + mag).includes('LINEAR')) && (target !== RECTANGLE || rectangular);
  });
  for (const [index, row] of pairwise(complete).entries()) {
    const { kind, min, mag, s, t, size, target } = row;
    const settings = { MIN_FILTER: min, MAG_FILTER: mag, WRAP_S: s, WRAP_T: t };
    // Another base level costs no shader.
    const rebased = (): Step[] =>
      isEs2(profile) || target === RECTANGLE
        ? []
        : [...set(target, { BASE_LEVEL: 1 }), gl.sample(target, { lod: 0.75, spread: true })];
    const [, prepare] = [...timings(target, settings, () => images(target, kinds[kind]!, size.split('x').map(Number)))][
      index % 2
    ]!;
    yield* throughForms(callForms(profile, true), {
      parameters: row,
      requirements: [minRequirement(min), wrapRequirement(s)],
      build: (context) =>
        missingWrap(context, s, t) ?? [
          ...seamless(context, target),
          ...prepare(),
          ...lookAcrossLods(target),
          ...rebased(),
        ],
    });
  }
});

function linearExtensions(profile: Profile, type: string, bits: number | undefined): string[] {
  if (profile === 'gl45') return [];
  if (type === 'HALF_FLOAT_OES') return ['OES_texture_half_float_linear'];
  return type === 'FLOAT' && bits === 32 ? ['OES_texture_float_linear'] : [];
}

/** Making levels costs a software driver a shader for each format. At 1×1 there are none to make, and only errors to see. */
const GENERATED = /^(RGBA?|RGB565|R8|SRGB8_ALPHA8|RGBA16F|LUMINANCE(_ALPHA)?|ALPHA)$/;

/** Each format through a whole chain: filtered if it can be, and with levels that the driver generates. */
export const formatFilters = sweep(
  'sampling/formats',
  function* (profile) {
    for (const triple of directTriples(profile).filter((one) => takesData(profile, one))) {
      const { effective, type } = triple;
      const filterable =
        !isInteger(effective) && (isColor(effective) || (profile === 'gl45' && effective.base !== 'STENCIL_INDEX'));
      const settings: Settings = filterable
        ? { MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' }
        : { MIN_FILTER: 'NEAREST_MIPMAP_NEAREST', MAG_FILTER: 'NEAREST' };
      const extensions = [
        ...triple.extensions,
        ...(filterable ? linearExtensions(profile, type, effective.bits[0]) : []),
      ];
      yield {
        parameters: { ...tripleParameters(triple), levels: 'uploaded' },
        requirements: [filterable ? 'texparam.mag.linear' : 'teximage.level.chain'],
        extensions,
        build: () => [
          ...texture(T2D, settings),
          ...chain(T2D, triple, [4, 4]),
          gl.sample(T2D, { spread: true }),
          gl.sample(T2D, { spread: true, lod: 1.25 }),
        ],
      };
      if (!formatTriples(profile).includes(triple)) continue;
      yield {
        parameters: { ...tripleParameters(triple), levels: 'generated' },
        requirements: ['teximage.mipmap.generate'],
        extensions,
        build: () => {
          const texel = dataFor(triple, [1, 1], { tight: true }).values;
          const size =
            GENERATED.test(triple.internalformat) && triple.extensions.length === 0 && !triple.type.includes('5_1')
              ? [4, 4]
              : [1, 1];
          const pixels = { ...dataFor(triple, size), values: texel };
          return [
            ...texture(T2D, settings),
            ...chain(T2D, triple, [4, 4], { seed: 9 }),
            upload(T2D, triple, size, { pixels }),
            gl.generateMipmap(T2D),
            ...[0, 1, 2].flatMap((level) => look(T2D, atLevel(level))),
          ];
        },
      };
    }
  },
  ['type'],
);

export const seams = sweep('sampling/cube-seams', function* (profile) {
  if (isEs2(profile)) return;
  for (const { across, wrap } of cross({
    across: profile === 'gl45' ? [false, true] : [true],
    wrap: ['REPEAT', 'CLAMP_TO_EDGE'],
  })) {
    yield {
      parameters: { seamless: across, wrap },
      requirements: ['texparam.mag.linear'],
      build: (context) => [
        ...(across ? seamless(context, CUBE) : []),
        ...texture(CUBE, { ...PLAIN, MAG_FILTER: 'LINEAR', WRAP_S: wrap, WRAP_T: wrap }),
        ...images(CUBE, RGBA, [4]),
        ...look(CUBE, { spread: true }),
      ],
    };
  }
});

/** A rectangle's coordinates are texels, so its size has no part in the choice between the two filters. */
export const rectangleScale = sweep('sampling/rectangle-scale', function* (profile) {
  if (profile !== 'gl45') return;
  yield {
    parameters: { lod: -1 },
    requirements: ['teximage.target.rectangle'],
    build: () => [
      ...texture(RECTANGLE, { MAG_FILTER: 'NEAREST' }),
      ...images(RECTANGLE, RGBA),
      gl.sample(RECTANGLE, { lod: -1, spread: true }),
    ],
  };
});

/** Each parameter that has sweeps of its own on 2D textures, changed after a draw on every other target. */
export const targetEffects = sweep(
  'sampling/targets',
  function* (profile) {
    if (isEs2(profile)) return;
    const groups: Record<string, Settings> = {
      'texparam.wrap.axes': { WRAP_S: 'MIRRORED_REPEAT', WRAP_T: 'CLAMP_TO_EDGE' },
      'texparam.wrap.mirrored-repeat': { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'MIRRORED_REPEAT' },
      'texparam.mag.linear': { MAG_FILTER: 'LINEAR' },
      'texparam.level.base': { BASE_LEVEL: 1, MAX_LEVEL: 2 },
      'texparam.lod': { MIN_LOD: 1, MAX_LOD: 2 },
      ...(isWebgl(profile)
        ? {}
        : { 'texparam.swizzle': { SWIZZLE_R: 'BLUE', SWIZZLE_G: 'ALPHA', SWIZZLE_B: 'ZERO', SWIZZLE_A: 'RED' } }),
    };
    for (const { target, requirement } of cross({
      target: sampledTargets(profile).slice(1),
      requirement: Object.keys(groups),
    })) {
      if (
        (target === RECTANGLE && !/swizzle|mag/.test(requirement)) ||
        (target === CUBE && requirement.includes('wrap'))
      )
        continue;
      yield* throughForms(callForms(profile, true), {
        parameters: { target, rule: requirement.replace('texparam.', '') },
        requirements: [requirement],
        build: (context) => [
          ...seamless(context, target),
          ...texture(target, target === RECTANGLE ? NEAREST : MIPMAPPED),
          ...images(target, RGBA),
          gl.sample(target, { origin: [0.3, 0.1, 0.6] }),
          ...set(target, groups[requirement]!),
          ...lookAcrossLods(target),
        ],
      });
    }
  },
  ['target rule', 'call'],
);
