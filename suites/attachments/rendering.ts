// What clears and draws leave in a texture, and that they leave the rest of it alone.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { FORMATS, hasDepth, isColor, isFloat, isInteger } from '../../model/formats/internal-formats.js';
import type { Format } from '../../model/formats/internal-formats.js';
import { rangeOf } from '../../model/formats/storage.js';
import { canBind, levelSize } from '../../model/state/targets.js';
import { coreTriples, directTriples, takesData } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { uniqueBy } from '../framework/covering.js';
import { observe } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, MODERN_NATIVE, coreContext, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { CUBE, MIPMAPPED, PLAIN, RECTANGLE, T2D, atLevel, chain, gl, imageTargets, look } from '../framework/steps.js';
import { ARRAY_2D, RGBA8, sampleWith, set, texture, upload } from '../framework/steps.js';
import type { Encoding } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { BIND, COLOR0, FIRST, FRAMEBUFFER, SECOND, STATUS } from './scenes.js';
import { attach, clearTo, paint, plainColor, scissored } from './scenes.js';

function colorTriples(profile: Profile): Triple[] {
  return coreTriples(profile).filter(({ effective }) =>
    isEs2(profile)
      ? effective.base === 'RGB' || effective.base === 'RGBA'
      : isColor(effective) &&
        (coreContext(profile).supports(effective.colorRenderable) ||
          effective.colorRenderable.extensions?.includes('EXT_color_buffer_float')),
  );
}

/** Two colours that need the whole range and precision of a format. */
function colorsFor(format: Format): number[][] {
  if (isFloat(format)) return [FIRST, [1234.567, -0.0123, 3.0001, -7.5]];
  if (!isInteger(format)) return [FIRST, [1.5, 0.003, -0.5, 0.7]];
  const ranges = [0, 1, 2, 3].map((channel) => rangeOf(format, channel));
  return [ranges.map(([, most], c) => Math.floor(most / (c + 2))), ranges.map((ends, c) => ends[(c + 1) % 2]!)];
}

function clearBuffer({ storage }: Format, color: readonly number[]): Step {
  return gl[storage === 'int' ? 'clearBufferiv' : storage === 'uint' ? 'clearBufferuiv' : 'clearBufferfv'](
    'COLOR',
    0,
    color,
  );
}

export const colorFormats = sweep({
  name: 'attachments/color',
  description: 'A clear or a draw reaches each renderable format at its full precision, within its rectangle alone.',
  quick: [['write'], ['type']],
  rows: (profile) =>
    cross({ triple: colorTriples(profile), write: ['clear', 'draw', ...onlyOn(MODERN, profile, 'clear-buffer')] })
      .filter(({ triple, write }) => write === 'clear-buffer' || !isInteger(triple.effective))
      .expand(({ triple }) => ({ encode: profile === 'gl45' && triple.effective.srgb ? [false, true] : [undefined] })),
  extensions: ({ triple }, profile) =>
    profile === 'webgl2' && isFloat(triple.effective) ? ['EXT_color_buffer_float'] : [],
  requirements: ({ write }) => [write === 'draw' ? 'attachment.draw' : 'attachment.clear'],
  steps: ({ triple, write, encode }, context) => [
    ...texture(T2D, PLAIN),
    upload(T2D, triple, [5, 3]),
    BIND,
    attach(T2D),
    STATUS,
    ...colorsFor(triple.effective).flatMap((color, i) => {
      const box = i === 0 ? ([1, 0, 3, 2] as const) : ([0, 0, 5, 3] as const);
      const whole = write === 'clear' ? clearTo(color) : clearBuffer(triple.effective, color);
      const steps = write === 'draw' ? paint(write, box, color) : i === 0 ? scissored(box, whole) : [whole];
      return [
        ...(encode ? [gl.enable('FRAMEBUFFER_SRGB'), ...steps, gl.disable('FRAMEBUFFER_SRGB')] : steps),
        ...observe(context, triple),
      ];
    }),
  ],
});

const SIZES = {
  TEXTURE_2D: [8, 4],
  TEXTURE_CUBE_MAP: [4, 4],
  TEXTURE_2D_ARRAY: [4, 8, 3],
  TEXTURE_3D: [4, 8, 6],
  TEXTURE_CUBE_MAP_ARRAY: [4, 4, 12],
  TEXTURE_1D: [8],
  TEXTURE_1D_ARRAY: [8, 3],
  TEXTURE_RECTANGLE: [5, 3],
} satisfies Partial<Record<TargetName, number[]>>;
type Target = keyof typeof SIZES;

function targetsOn(profile: Profile): Target[] {
  return (Object.keys(SIZES) as Target[]).filter((target) => canBind(coreContext(profile), target));
}

function layerCount(target: Target, level: number): number {
  const { faces, layerAxis = 2 } = TARGETS[target];
  return faces?.length ?? levelSize(target, SIZES[target], level)[layerAxis] ?? 1;
}

/** Two levels, where the target has levels and the API can stop there. */
function scene(context: Context, target: Target, as: Encoding, pixels?: null): Step[] {
  const settings = target === RECTANGLE ? PLAIN : context.es2 ? MIPMAPPED : { ...MIPMAPPED, MAX_LEVEL: 1 };
  const levels = target === RECTANGLE ? 1 : context.es2 ? undefined : 2;
  return [...texture(target, settings, 'texture'), ...chain(target, as, SIZES[target], { levels, pixels })];
}

function sampleAll(target: Target): Step[] {
  const faces = TARGETS[target].cube ? [0, 1, 2, 3, 4, 5] : [0];
  return (target === RECTANGLE ? [0] : [0, 1]).flatMap((level) =>
    faces.map((face) => sampleWith(target, atLevel(level), { face })),
  );
}

function readLayers(target: Target, level: number): Step[] {
  if (target === CUBE) return imageTargets(CUBE).map((face) => gl.readTexels(face, level, {}));
  return Array.from({ length: layerCount(target, level) }, (_, layer) => gl.readTexels(target, level, { layer }));
}

const ATTACHERS = {
  usual: (target, level, layer) => [attach(target, { level, layer })],
  layer: (_, level, layer) => [gl.framebufferTextureLayer(FRAMEBUFFER, COLOR0, 'texture', level, layer)],
  slice: (target, level, layer) => [gl.framebufferTexture3D(FRAMEBUFFER, COLOR0, target, 'texture', level, layer)],
  whole: (_, level) => [gl.framebufferTexture(FRAMEBUFFER, COLOR0, 'texture', level)],
  'named-layer': (_, level, layer) =>
    unbound(gl.namedFramebufferTextureLayer('framebuffer', COLOR0, 'texture', level, layer)),
  'named-whole': (_, level) => unbound(gl.namedFramebufferTexture('framebuffer', COLOR0, 'texture', level)),
} satisfies Record<string, (target: Target, level: number, layer: number) => Step[]>;

function unbound(step: Step): Step[] {
  return [gl.bindFramebuffer(FRAMEBUFFER, 'other'), step, STATUS, BIND];
}

function attachersFor(profile: Profile, target: Target): (keyof typeof ATTACHERS)[] {
  const further = [
    ...(target === CUBE ? (['layer'] as const) : []),
    ...(target === 'TEXTURE_3D' ? (['slice'] as const) : []),
    ...(layerCount(target, 0) > 1 ? (['named-layer'] as const) : []),
  ];
  return [
    'usual',
    ...onlyOn(MODERN_NATIVE, profile, 'whole'),
    ...onlyOn(DESKTOP_GL, profile, 'named-whole', ...further),
  ];
}

function queries(context: Context, named: boolean): Step[] {
  const pnames = ['OBJECT_TYPE', 'OBJECT_NAME', 'TEXTURE_LEVEL', 'TEXTURE_CUBE_MAP_FACE'] as const;
  const later = [
    ...(context.es2 ? [] : (['TEXTURE_LAYER'] as const)),
    ...(context.nativeSince(32) ? (['LAYERED'] as const) : []),
  ];
  return [...pnames, ...later].map((name) =>
    named
      ? gl.getNamedFramebufferAttachmentParameter('framebuffer', COLOR0, `FRAMEBUFFER_ATTACHMENT_${name}`)
      : gl.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR0, `FRAMEBUFFER_ATTACHMENT_${name}`),
  );
}

export const images = sweep({
  name: 'attachments/images',
  description: 'Rendering reaches the level and the layer or face that is attached, and no other.',
  quick: [['target', 'level'], ['by', 'level'], ['write']],
  rows: (profile) =>
    cross({ target: targetsOn(profile), write: ['clear', 'draw'] })
      .expand(({ target }) => ({
        by: attachersFor(profile, target),
        level: isEs2(profile) || target === RECTANGLE ? [0] : [1, 0],
      }))
      .expand(({ target, by }) => ({
        layer:
          by.endsWith('whole') || layerCount(target, 0) === 1
            ? [0]
            : TARGETS[target].cube
              ? [3, 0, 1, 2, 4, 5]
              : [2, 0, 1],
      })),
  requirements: ({ by }) => [by.endsWith('whole') ? 'attachment.layered' : 'attachment.image'],
  steps: ({ target, write, by, level, layer }, context) => {
    if (!canBind(context, target)) return TARGETS[target].availability.name;
    // In an array of cubes, the odd faces are those of the second cube.
    const index = target === 'TEXTURE_CUBE_MAP_ARRAY' ? layer + 6 * (layer % 2) : layer;
    return [
      ...scene(context, target, plainColor(context)),
      BIND,
      ...ATTACHERS[by](target, level, index),
      STATUS,
      ...paint(write, [1, 0, 2, 1], FIRST),
      ...sampleAll(target),
      ...readLayers(target, level),
    ];
  },
});

export const attachmentQueries = sweep({
  name: 'attachments/queries',
  description: 'A framebuffer gives back the texture, level, face and layer that each call attached.',
  quick: [['target'], ['by']],
  rows: (profile) =>
    cross({ target: targetsOn(profile) }).expand(({ target }) => ({ by: attachersFor(profile, target) })),
  requirements: ['attachment.query'],
  steps: ({ target, by }, context) => {
    if (!canBind(context, target)) return TARGETS[target].availability.name;
    const level = context.es2 || target === RECTANGLE ? 0 : 1;
    const attaching = ATTACHERS[by](target, level, Math.min(2, layerCount(target, 0) - 1));
    return [gl.bindTexture(target, 'texture'), BIND, ...attaching, ...queries(context, by.startsWith('named'))];
  },
});

function depthTriples(profile: Profile): Triple[] {
  const usable = directTriples(profile).filter(({ effective, extensions }) =>
    isEs2(profile)
      ? hasDepth(effective)
      : !isColor(effective) && !effective.unsized && (extensions.length === 0 || !hasDepth(effective)),
  );
  return uniqueBy(usable, ({ effective }) => effective.name);
}

function pointsFor(profile: Profile, { base }: Format): EnumName[] {
  if (base === 'STENCIL_INDEX') return ['STENCIL_ATTACHMENT'];
  if (base === 'DEPTH_COMPONENT' || profile === 'gles2') return ['DEPTH_ATTACHMENT'];
  return ['DEPTH_STENCIL_ATTACHMENT', ...onlyOn(MODERN, profile, 'DEPTH_ATTACHMENT', 'STENCIL_ATTACHMENT')];
}

/** Each way of writing gives steps for the whole image, for depth in one part, and for stencil in another. */
const DEPTH_WRITES = {
  clear: [
    [gl.clearAttachment('DEPTH_STENCIL', [0.7123, 0xa5])],
    scissored([1, 0, 2, 1], gl.clearAttachment('DEPTH', [0.1357])),
    scissored([0, 0, 2, 2], gl.clearAttachment('STENCIL', [0x13c])),
  ],
  'clear-buffer': [
    [gl.clearBufferfi('DEPTH_STENCIL', 0, 0.7123, 0xa5)],
    scissored([1, 0, 2, 1], gl.clearBufferfv('DEPTH', 0, [0.1357])),
    scissored([0, 0, 2, 2], gl.clearBufferiv('STENCIL', 0, [0x3c])),
  ],
  draw: [[gl.drawQuad(0, 0, 8, 8, FIRST, 0.7123)], [gl.drawQuad(1, 0, 2, 1, SECOND, 0.1357)]],
};

/** Some bindings crash on a list of numbers where they expect a typed array. */
function givesList(profile: Profile, write: string): boolean {
  return profile === 'webgl2' && write === 'clear-buffer';
}

export const depthStencil = sweep({
  name: 'attachments/depth-stencil',
  description: 'Depth and stencil are written to the attached image, and a write of one keeps the other.',
  quick: [['triple'], ['point', 'write'], ['target']],
  rows: (profile) =>
    cross({
      triple: depthTriples(profile),
      write: ['clear', 'draw', ...onlyOn(MODERN, profile, 'clear-buffer')],
      target: [T2D, ...onlyOn(MODERN, profile, CUBE, ARRAY_2D)],
    })
      .expand(({ triple, target }) => ({
        point: pointsFor(profile, triple.effective),
        level: target === T2D && !isEs2(profile) ? [0, 1] : [Number(target === ARRAY_2D)],
      }))
      // Each hazardous case is played alone, so there are few.
      .filter(
        ({ triple, write, target, level }) =>
          !givesList(profile, write) ||
          (triple.internalformat === 'DEPTH32F_STENCIL8' && target === T2D && level === 0),
      ),
  hazardous: ({ write }, profile) => givesList(profile, write),
  extensions: ({ triple }) => triple.extensions,
  requirements: ['attachment.depth-stencil'],
  steps: ({ triple, write, target, point, level }, context) => {
    const { base } = triple.effective;
    const mode = (name: EnumName): Step[] => set(target, { DEPTH_STENCIL_TEXTURE_MODE: name });
    const both = base === 'DEPTH_STENCIL' && context.nativeSince(31) && !triple.extensions.length;
    const looks = context.es2 ? look(T2D) : sampleAll(target);
    const see = both ? [...looks, ...mode('STENCIL_INDEX'), ...looks, ...mode('DEPTH_COMPONENT')] : looks;
    const pixels = takesData(context.profile, triple) ? undefined : null;
    const [whole = [], ...parts] = DEPTH_WRITES[write];
    const size = levelSize(target, SIZES[target], level).slice(0, 2);
    const es2 = context.es2 || isEs2(context.profile);
    return [
      ...texture(T2D, PLAIN, 'color'),
      upload(T2D, es2 ? plainColor(context) : RGBA8, size),
      ...(es2
        ? [...texture(T2D, PLAIN), upload(T2D, triple, size, { pixels })]
        : scene(context, target, triple, pixels)),
      BIND,
      // Only ES 2.0 may need a colour image.
      ...(es2 || write === 'draw' ? [attach(T2D, { label: 'color' })] : []),
      attach(target, { point, level, layer: 2 }),
      STATUS,
      ...[...parts, whole, ...parts].flatMap((steps) => [...steps, ...(es2 ? look(T2D) : see)]),
    ];
  },
});

const COMPONENT_QUERIES = [
  ...(['RED', 'GREEN', 'BLUE', 'ALPHA', 'DEPTH', 'STENCIL'] as const).map((name) => `${name}_SIZE` as const),
  'COMPONENT_TYPE',
  'COLOR_ENCODING',
] as const;

export const components = sweep({
  name: 'attachments/components',
  description: 'An attachment gives the sizes, the type and the encoding of the components of its image.',
  profiles: MODERN_NATIVE,
  quick: [],
  rows: (profile) =>
    cross({
      internalformat: [...FORMATS.values()]
        .filter((one) => (isColor(one) ? coreContext(profile).supports(one.colorRenderable) : one.esTypes.length > 0))
        .map(({ name }) => name),
    }),
  requirements: ['attachment.query'],
  steps: ({ internalformat }, context) => {
    const format = FORMATS.get(internalformat)!;
    if (!context.supports(format.availability)) return format.availability.name;
    const points = isColor(format)
      ? ([COLOR0] as const)
      : (['DEPTH', 'STENCIL'] as const)
          .filter((name) => format.base.includes(name))
          .map((name) => `${name}_ATTACHMENT` as const);
    return [
      ...texture(T2D),
      gl.texStorage2D(T2D, 1, internalformat, 2, 2),
      BIND,
      ...points.flatMap((point) => [
        attach(T2D, { point }),
        ...COMPONENT_QUERIES.map((name) =>
          gl.getFramebufferAttachmentParameter(FRAMEBUFFER, point, `FRAMEBUFFER_ATTACHMENT_${name}`),
        ),
      ]),
    ];
  },
});
