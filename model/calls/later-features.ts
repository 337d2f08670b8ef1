// What the cases of desktop GL take for granted from 4.5, beyond their calls, and an earlier context may lack.
import {
  BUFFER_RANGES,
  ES2_COMPATIBILITY,
  MULTISAMPLE_STORAGE,
  NAMED_CALLS,
  STORAGE_CALLS,
  desktopName,
  sinceGl,
} from '../../gl/availability.js';
import type { Availability } from '../../gl/availability.js';
import { CALLS } from '../../gl/calls.js';
import type { Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { Enum } from '../../gl/enums.js';
import type { Context } from '../context.js';

const IMAGES = sinceGl(42, 'ARB_shader_image_load_store');
const VIEWS = sinceGl(43, 'ARB_texture_view');

/** A call, an enum among its arguments, and what the two need together. */
const NEEDS: readonly [call: RegExp, argument: RegExp, feature: Availability][] = [
  [/./, /CUBE_MAP_ARRAY/, sinceGl(40, 'ARB_texture_cube_map_array')],
  [/^tex(ture)?Buffer/, /^RGB32/, sinceGl(40, 'ARB_texture_buffer_object_rgb32')],
  [/./, /^RGB565$/, sinceGl(42, 'ARB_ES2_compatibility')],
  [/./, /_BPTC_/, sinceGl(42, 'ARB_texture_compression_bptc')],
  [/./, /PACK_COMPRESSED_BLOCK_/, sinceGl(42, 'ARB_compressed_texture_pixel_storage')],
  [/./, /^TEXTURE_IMMUTABLE_FORMAT$/, STORAGE_CALLS],
  [/./, /^IMAGE_FORMAT_COMPATIBILITY_TYPE$/, IMAGES],
  [/./, /_(ETC2|EAC)$/, sinceGl(43, 'ARB_ES3_compatibility')],
  [/./, /^DEPTH_STENCIL_TEXTURE_MODE$/, sinceGl(43, 'ARB_stencil_texturing')],
  [/./, /^TEXTURE_(VIEW_|IMMUTABLE_LEVELS$)/, VIEWS],
  [/./, /^TEXTURE_BUFFER_(OFFSET|SIZE)/, BUFFER_RANGES],
  [/^(get)?tex(ture)?Parameter/i, /^TEXTURE_2D_MULTISAMPLE/, MULTISAMPLE_STORAGE],
  [/./, /^MIRROR_CLAMP_TO_EDGE$/, sinceGl(44, 'ARB_texture_mirror_clamp_to_edge')],
  [/^(?!tex(ture)?Parameter|renderbuffer)/, /^STENCIL_INDEX/, sinceGl(44, 'ARB_texture_stencil8')],
  [/^getParameter$/, /^TEXTURE_BUFFER$/, { name: 'GL 4.4', gl: 44 }],
  [/./, /^TEXTURE_TARGET$/, NAMED_CALLS],
];

/** A named call exists only beside the bound one. */
const TWINS = new Map<string, Availability>(
  Object.values(CALLS).flatMap(({ named, availability }) => (named ? [[named, availability]] : [])),
);

/** A compute shader stores its results in an image of its own. */
const FOR_COMPUTE = [IMAGES, STORAGE_CALLS, sinceGl(42, 'ARB_shading_language_420pack')];

export function enumsOf({ call, args }: Step): string[] {
  const pname = CALLS[call].args.some(([name]) => name === 'pname');
  return CALLS[call].args.flatMap(([name, kind], i) =>
    kind === 'enum' || (pname && name.startsWith('param'))
      ? [args[i]].flat().flatMap((one) => (typeof one === 'object' ? [] : [enumName(one as Enum)]))
      : [],
  );
}

export function mentions(step: Step, pattern: RegExp): boolean {
  return enumsOf(step).some((name) => pattern.test(name));
}

function featuresOf(step: Step): Availability[] {
  const enums = enumsOf(step);
  const twin = TWINS.get(step.call);
  return [
    ...NEEDS.filter(([call, argument]) => call.test(step.call) && enums.some((name) => argument.test(name))).map(
      ([, , feature]) => feature,
    ),
    ...(twin ? [twin] : []),
    ...(step.call === 'sample' && step.args[1].stage === 'compute' ? FOR_COMPUTE : []),
  ];
}

/** Until GL 4.1, a framebuffer is incomplete if its draw or read buffer has no image, and no step chooses those. */
function mayLackColorBuffer(steps: readonly Step[]): boolean {
  return (
    steps.some(({ call }) => call === 'checkFramebufferStatus') ||
    (steps.some(({ call }) => CALLS[call].attaches || call === 'bindFramebuffer') &&
      steps.some((step) => mentions(step, /DEPTH|STENCIL|ATTACHMENT[1-9]/)))
  );
}

/** Until they became required formats, these could be stored with any number of bits. */
const LATER_REQUIRED: readonly [formats: RegExp, feature: Availability][] = [
  [/^(RGBA4|RGB5_A1)$/, sinceGl(42, 'ARB_ES2_compatibility')],
  [/^(R3_G3_B2|RGB(4|5|10|12)|RGBA(2|12))$/, { name: 'GL 4.4', gl: 44 }],
];

function requiredFormats(steps: readonly Step[]): Availability[] {
  if (!steps.some(({ call }) => CALLS[call].effect === 'look' || call.includes('LevelParameter'))) return [];
  return LATER_REQUIRED.filter(([formats]) => steps.some((step) => mentions(step, formats))).map(([, one]) => one);
}

/** The model allows for GL 4.1's conversion of signed integers, and texels that are written out do not. */
function writesOutSigned(steps: readonly Step[]): boolean {
  return (
    steps.some(({ expect }) => expect?.texels) &&
    steps.some((step) => mentions(step, /^(BYTE|SHORT|INT)$/) && !mentions(step, /_INTEGER$|_SNORM$/))
  );
}

function renderbufferSamples(step: Step): number {
  return step.call === 'renderbufferStorageMultisample' ? step.args[1] : 0;
}

export function missingBeforeGl45(context: Context, steps: readonly Step[]): string | undefined {
  if (!context.desktopBefore(45)) return undefined;
  const missing = [...steps.flatMap(featuresOf), ...requiredFormats(steps)].find(
    (feature) => !context.supports(feature),
  );
  if (missing) return desktopName(missing);
  const samples = Math.max(0, ...steps.map(renderbufferSamples));
  if (samples > context.limit('MAX_SAMPLES')) return `${samples} samples`;
  if (context.desktopBefore(42) && writesOutSigned(steps)) return 'GL 4.2, which converts signed integers in one way';
  return !context.supports(ES2_COMPATIBILITY) && mayLackColorBuffer(steps) ? ES2_COMPATIBILITY.name : undefined;
}
