// Parameters that change what a texel means: comparison, swizzle, border colour and those of extensions.
import { hasDepth, isInteger } from '../../model/formats/internal-formats.js';
import { COMPARE_FUNCTIONS } from '../../gl/parameters.js';
import { hasBorders, parameterIn } from '../../model/calls/parameters.js';
import type { Step } from '../../gl/calls.js';
import { names } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import { callForms, throughForms } from '../framework/call-forms.js';
import { formatTriples, isEs2, tripleParameters, uniqueBy } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import { CUBE, DEPTH16, MIPMAPPED, NEAREST, PLAIN, RECTANGLE, RGBA, T2D } from '../framework/steps.js';
import { chain, encoding, gl, look, set, texture, upload } from '../framework/steps.js';
import type { Encoding, Settings } from '../framework/steps.js';

const COMPARING = { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' };
const STENCIL_MODE = 'DEPTH_STENCIL_TEXTURE_MODE';

export const comparisons = sweep(
  'channels/compare',
  function* (profile) {
    if (isEs2(profile)) return;
    const depths = formatTriples(profile).filter(
      ({ effective, extensions }) => hasDepth(effective) && !effective.unsized && extensions.length === 0,
    );
    const targets = [T2D, CUBE, 'TEXTURE_2D_ARRAY', ...(profile === 'gl45' ? [RECTANGLE] : [])];
    const rows = [
      ...cross({ comparison: COMPARE_FUNCTIONS, triple: [depths[0]!, depths[2]!], target: [T2D], filter: ['NEAREST'] }),
      ...depths.map((triple, i) => ({ comparison: COMPARE_FUNCTIONS[i % 4]!, triple, target: T2D, filter: 'LINEAR' })),
      ...targets
        .slice(1)
        .map((target, i) => ({ comparison: COMPARE_FUNCTIONS[i + 1]!, triple: depths[1]!, target, filter: 'NEAREST' })),
    ];
    for (const { comparison, triple, target, filter } of rows) {
      for (const when of ['before', 'after']) {
        yield* throughForms(callForms(profile, true), {
          parameters: { comparison, internalformat: triple.internalformat, target, filter, when },
          requirements: ['texparam.compare.mode', 'texparam.compare.func'],
          build: () => {
            const settings = set(target, { ...PLAIN, MAG_FILTER: filter, ...COMPARING, COMPARE_FUNC: comparison });
            // Zero and one are among the boundaries, and only there are reference and depth exactly equal.
            const uploads = chain(target, triple, target.endsWith('ARRAY') ? [5, 5, 2] : [5, 5], {
              levels: 1,
              boundaries: true,
            });
            const references = [0, 0.3, 0.5, 0.7, 1, -0.5, 1.5].map((reference, i) =>
              gl.sample(target, { reference, face: i % 6 }),
            );
            const off = filter === 'NEAREST' ? [...set(target, { COMPARE_MODE: 'NONE' }), gl.sample(target, {})] : [];
            return [
              ...texture(target),
              ...(when === 'before' ? [...settings, ...uploads] : [...uploads, ...settings]),
              ...references,
              ...off,
            ];
          },
        });
      }
    }
    for (const situation of ['color', 'incomplete']) {
      yield* throughForms(callForms(profile, true), {
        parameters: {
          comparison: 'ALWAYS',
          internalformat: situation === 'color' ? 'RGBA' : depths[0]!.internalformat,
          target: T2D,
          filter: 'NEAREST',
          when: situation,
        },
        requirements: ['texparam.compare.mode'],
        build: () => [
          ...texture(T2D, { ...(situation === 'color' ? PLAIN : MIPMAPPED), ...COMPARING, COMPARE_FUNC: 'ALWAYS' }),
          upload(T2D, situation === 'color' ? RGBA : depths[0]!, [5, 5]),
          ...look(T2D),
        ],
      });
    }
  },
  ['comparison call', 'target', 'internalformat', 'when'],
);

const SWIZZLES = names('RED GREEN BLUE ALPHA ZERO ONE');

/** Each shift puts a different source in every channel, so six of them cover all pairs. */
function shifted(shift: number | 'mixed'): Record<string, string> {
  // The mixed one changes every channel even of a format that has only red.
  const sources = shift === 'mixed' ? names('ALPHA RED ONE GREEN') : [...SWIZZLES, ...SWIZZLES].slice(shift);
  return Object.fromEntries(['R', 'G', 'B', 'A'].map((channel, i) => [`SWIZZLE_${channel}`, sources[i]!]));
}

export const swizzles = sweep(
  'channels/swizzle',
  function* (profile) {
    if (isEs2(profile) || isWebgl(profile)) return;
    const kinds = uniqueBy(
      formatTriples(profile).filter(
        ({ extensions, effective }) => extensions.length === 0 && effective.storage !== 'lossy',
      ),
      ({ effective }) =>
        isInteger(effective)
          ? `${effective.storage} ${effective.base === 'RGBA'}`
          : `${effective.base} ${effective.srgb}`,
    );
    const rows: { as: Encoding; target: string; shift: number | 'mixed' }[] = [
      ...cross({ as: [RGBA], target: [T2D], shift: [1, 2, 3, 4, 5] }),
      ...cross({ as: kinds.filter((kind) => kind.internalformat !== 'RGBA'), target: [T2D], shift: ['mixed'] }),
    ];
    for (const { as, target, shift, when } of rows.flatMap((row) =>
      ['before', 'after'].map((time) => ({ ...row, when: time })),
    )) {
      yield* throughForms(callForms(profile, true), {
        parameters: { internalformat: as.internalformat, target, shift, when },
        requirements: ['texparam.swizzle'],
        build: () => {
          const uploads = chain(target, as, [3, 3], { levels: 1 });
          const settings = set(target, shifted(shift));
          // A framebuffer sees the texels as they are stored.
          const unswizzled = as === RGBA && target === T2D ? [gl.readTexels(T2D, 0, {})] : [];
          return [
            ...texture(target, PLAIN),
            ...(when === 'before' ? [...settings, ...uploads] : [...uploads, ...settings]),
            ...look(target),
            ...unswizzled,
            ...set(target, shifted(0)),
            ...look(target),
          ];
        },
      });
    }
  },
  ['shift when', 'internalformat', 'call'],
);

export const borders = sweep('channels/border', function* (profile) {
  if (isWebgl(profile)) return;
  const kinds = uniqueBy(
    formatTriples(profile).filter(
      ({ extensions, effective }) => extensions.length === 0 && effective.storage !== 'lossy' && !effective.srgb,
    ),
    ({ effective }) =>
      effective.storage === 'unorm'
        ? effective.base
        : `${effective.storage} ${effective.base === 'RGBA' && !isInteger(effective)}`,
  );
  for (const triple of kinds) {
    const { storage } = triple.effective;
    const call = storage === 'int' ? gl.texParameterIiv : storage === 'uint' ? gl.texParameterIuiv : gl.texParameterfv;
    const color = storage === 'int' ? [-7, 100, 3, -90] : storage === 'uint' ? [7, 200, 3, 90] : [0.25, 1, 0.5, 0.75];
    yield* throughForms(callForms(profile), {
      parameters: tripleParameters(triple),
      requirements: [isEs2(profile) ? 'texparam.wrap.clamp-to-border' : 'texparam.wrap.border-color'],
      build: (context) => {
        if (!hasBorders(context)) return 'CLAMP_TO_BORDER';
        const spread = gl.sample(T2D, { spread: true });
        const settings = { ...NEAREST, WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' };
        return [
          ...texture(T2D, settings),
          upload(T2D, triple, [4, 8]),
          spread,
          call(T2D, 'TEXTURE_BORDER_COLOR', color),
          spread,
          gl.getTexParameter(T2D, 'TEXTURE_BORDER_COLOR'),
        ];
      },
    });
  }
});

export const stencils = sweep('channels/stencil', function* (profile) {
  if (isEs2(profile)) return;
  const triples = formatTriples(profile).filter(({ internalformat }) =>
    /^(DEPTH.*STENCIL8|DEPTH_COMPONENT16|RGBA8)$/.test(internalformat),
  );
  for (const { triple, when } of cross({ triple: triples, when: ['before', 'after'] })) {
    yield* throughForms(callForms(profile, true), {
      parameters: { internalformat: triple.internalformat, when },
      requirements: ['texparam.depth-stencil-mode'],
      extensions: isWebgl(profile) ? ['WEBGL_stencil_texturing'] : [],
      // A driver that looks for stencil where there is none can corrupt its heap.
      hazardous: triple.format === 'DEPTH_COMPONENT',
      build: (context) => {
        if (!parameterIn(context, STENCIL_MODE)) return 'ES 3.1';
        const steps = [...set(T2D, { [STENCIL_MODE]: 'STENCIL_INDEX' }), upload(T2D, triple, [5, 3])];
        const linear =
          triple.format === 'DEPTH_STENCIL' && !context.webgl
            ? [...set(T2D, { MAG_FILTER: 'LINEAR' }), ...look(T2D), ...set(T2D, NEAREST)]
            : [];
        return [
          ...texture(T2D, PLAIN),
          ...(when === 'before' ? steps : steps.toReversed()),
          ...look(T2D),
          ...linear,
          ...set(T2D, { [STENCIL_MODE]: 'DEPTH_COMPONENT' }),
          ...look(T2D),
        ];
      },
    });
  }
});

const SRGB = encoding('SRGB8_ALPHA8', 'RGBA');

const BORDERED = { WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' };
const GREATER = { ...COMPARING, COMPARE_FUNC: 'GREATER' };

/** Stages of a lookup that come one after another, two at a time, and each channel's swizzle by itself. */
const STAGES: Record<string, { as: Encoding; settings: Settings; native?: boolean }> = {
  'compare-mipmaps': { as: DEPTH16, settings: GREATER },
  'compare-border': { as: DEPTH16, settings: { ...GREATER, ...BORDERED }, native: true },
  'swizzle-border': { as: RGBA, settings: { ...shifted(3), ...BORDERED }, native: true },
  'swizzle-linear': { as: SRGB, settings: { ...shifted(3), MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' }, native: true },
  ...Object.fromEntries(
    ['R', 'B', 'A'].map((channel) => [
      `swizzle-${channel}`,
      { as: RGBA, settings: { [`SWIZZLE_${channel}`]: channel === 'A' ? 'RED' : 'ALPHA' }, native: true },
    ]),
  ),
};

export const stages = sweep('channels/stages', function* (profile) {
  if (isEs2(profile)) return;
  for (const [name, { as, settings, native }] of Object.entries(STAGES)) {
    if (native && isWebgl(profile)) continue;
    const bordered = 'WRAP_S' in settings;
    yield* throughForms(callForms(profile), {
      parameters: { stages: name },
      requirements: [as === DEPTH16 ? 'texparam.compare.mode' : 'texparam.swizzle'],
      build: (context) =>
        bordered && !hasBorders(context)
          ? 'CLAMP_TO_BORDER'
          : [
              ...texture(T2D, MIPMAPPED),
              ...chain(T2D, as, [8, 8]),
              gl.sample(T2D, { origin: [0.3, 0.3] }),
              ...set(T2D, settings),
              ...(bordered ? [gl.texParameterfv(T2D, 'TEXTURE_BORDER_COLOR', [0.25, 1, 0.5, 0.75])] : []),
              ...[{}, { lod: 0.75 }].map((request) => gl.sample(T2D, { ...request, spread: true })),
            ],
    });
  }
});

const EXTENDED: readonly {
  extension: string;
  pname: string;
  values: (string | number)[];
  as: Encoding;
  filter: string;
}[] = [
  {
    extension: 'EXT_texture_sRGB_decode',
    pname: 'SRGB_DECODE_EXT',
    values: ['SKIP_DECODE_EXT', 'DECODE_EXT'],
    as: SRGB,
    filter: 'NEAREST',
  },
  {
    extension: 'EXT_texture_filter_minmax',
    pname: 'REDUCTION_MODE_ARB',
    values: ['MIN', 'MAX', 'WEIGHTED_AVERAGE_ARB'],
    as: RGBA,
    filter: 'LINEAR',
  },
  // What anisotropy does is the implementation's choice, but going back to 1 must undo it.
  { extension: 'EXT_texture_filter_anisotropic', pname: 'MAX_ANISOTROPY', values: [2, 1], as: RGBA, filter: 'LINEAR' },
];

export const extendedEffects = sweep('channels/extensions', function* (profile) {
  for (const { extension, pname, values, as, filter } of EXTENDED) {
    if (typeof values[0] === 'string' && (isWebgl(profile) || isEs2(profile))) continue;
    yield* throughForms(callForms(profile, true), {
      parameters: { extension },
      requirements: ['extension.parameters'],
      extensions: [extension],
      build: () => {
        const looks = (value: string | number): Step[] => (value === 2 ? [] : [gl.sample(T2D, { spread: true })]);
        return [
          ...texture(T2D, { MIN_FILTER: filter, MAG_FILTER: filter }),
          upload(T2D, as, [4, 8]),
          ...values.flatMap((value) => [...set(T2D, { [pname]: value }), ...looks(value)]),
        ];
      },
    });
  }
});
