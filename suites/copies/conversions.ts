// Copies from each format that a framebuffer can have to each that a texture can.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';
import { Validation } from '../../model/calls/validation.js';
import { validateCopyable, validatePair } from '../../model/formats/copy-formats.js';
import { hasDepth, isColor, isFloat, isInteger, isLegacy } from '../../model/formats/internal-formats.js';
import { uniqueBy } from '../framework/covering.js';
import { coreTriples, isFirstFormat } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { levelQueries } from '../framework/observe.js';
import { DESKTOP_GL, coreContext, isEs2, perProfile } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import type { Labelled } from '../framework/spelling.js';
import { PLAIN, RGBA8, T2D, encoding, gl, set, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { DESTINATION, SOURCE, copyImage, copySubImage, oneImage, readFrom } from './scenes.js';

type Choice = Triple & Labelled;

/** One upload for each internal format. An unsized format of ES has one for each effective format. */
const destinations = perProfile((profile): Choice[] =>
  coreTriples(profile).map((triple) => {
    const { internalformat, effective } = triple;
    const packed = profile !== 'gl45' && internalformat !== effective.name && effective.bits[0] !== 8;
    return {
      ...triple,
      label: packed && internalformat !== 'ALPHA' ? `${internalformat}-${effective.name}` : internalformat,
    };
  }),
);

const FLOAT_BUFFERS = 'EXT_color_buffer_float';

/** The formats that a framebuffer must take, and in ES 2.0, which promises none, those that it commonly does. */
const sources = perProfile((profile) =>
  destinations(profile).filter(({ effective, internalformat }) => {
    if (isEs2(profile)) return internalformat === 'RGBA' || internalformat === 'RGB';
    return coreContext(profile === 'webgl2' ? 'gles3' : profile).supports(effective.colorRenderable);
  }),
);

function extensions({ from }: { from: Choice }, profile: Profile): string[] {
  return isFloat(from.effective) && profile !== 'gl45' ? [FLOAT_BUFFERS] : [];
}

type Call = 'image' | 'sub-image';

/** Whether every edition refuses the pair. */
function isRefused(profile: Profile, from: Choice, to: Choice, call: Call): boolean {
  const context = coreContext(profile === 'gles3' ? 'webgl2' : profile);
  const validation = new Validation();
  validateCopyable(context, validation, to.effective, call === 'image');
  validatePair(context, validation, from.effective, to.effective, call === 'image' ? to.internalformat : undefined);
  return validation.broken !== undefined || !isColor(to.effective);
}

/** Sources that meet every destination. The rest meet only their own format and these. */
const WIDE: readonly EnumName[] = ['RGBA', 'RGBA8', 'RGBA32F', 'RGBA32I', 'RGBA32UI'];

function isPlayed(profile: Profile, from: Choice, to: Choice, call: Call): boolean {
  if (isRefused(profile, from, to, call) || (call === 'image' && to.label !== to.internalformat)) return false;
  const [a, b] = [from.effective, to.effective];
  if (a.srgb !== b.srgb || (isInteger(a) && a.storage !== b.storage) || (b.storage === 'snorm' && profile !== 'gl45'))
    return false;
  if (profile !== 'gl45' && (isFloat(a) !== isFloat(b) || b.channels.some((c) => !a.channels.includes(c))))
    return false;
  if (profile !== 'gl45' && call === 'image') return true;
  return from === to || a.srgb || [from, to].some(({ label }) => WIDE.some((name) => name === label));
}

function copyOf(call: Call, to: Choice): Step[] {
  return call === 'image'
    ? [copyImage(T2D, 0, to.internalformat, [1, 0, 6, 4])]
    : [upload(T2D, to, [8, 4]), copySubImage(T2D, 0, [2, 0], [1, 0, 5, 3])];
}

const CALLS: readonly Call[] = ['image', 'sub-image'];

export const conversions = sweep({
  name: 'copies/conversions',
  description: 'A copy from a framebuffer converts each channel that the texture has, and drops the others.',
  quick: [['by'], ['to']],
  rows: (profile) =>
    cross({ by: CALLS, from: sources(profile), to: destinations(profile) }).filter(({ by, from, to }) =>
      isPlayed(profile, from, to, by),
    ),
  requirements: ({ from }) => [from.effective.srgb ? 'copy.srgb' : 'copy.channels'],
  extensions,
  steps: ({ by, from, to }, context) => [
    ...oneImage(SOURCE, from, [8, 4], true),
    ...readFrom(),
    ...texture(T2D, PLAIN, DESTINATION),
    ...copyOf(by, to),
    gl.sample(T2D, {}),
    ...(by === 'image' && from === to ? levelQueries(context, T2D) : []),
  ],
});

export const refusals = sweep({
  name: 'copies/refusals',
  description: 'A copy to a format that the framebuffer cannot fill is refused.',
  quick: [['by']],
  rows: (profile) =>
    cross({ by: CALLS, from: sources(profile) }).filter(({ by, from }) =>
      destinations(profile).some((to) => isRefused(profile, from, to, by)),
    ),
  requirements: (_, profile) => [isEs2(profile) ? 'copy.channels' : 'copy.kinds'],
  extensions,
  steps: ({ by, from }, { profile }) => {
    const refused = destinations(profile).filter(
      (to) =>
        isFirstFormat(to.internalformat) &&
        isRefused(profile, from, to, by) &&
        (by === 'image' || !isLegacy(to.effective)),
    );
    // An error is a round trip in a browser, so there one format of each kind stands for the others.
    const kindOf = ({ effective: { storage, srgb, channels, bits } }: Choice): string =>
      `${storage} ${srgb} ${channels.length > from.effective.channels.length} ${bits[0] === from.effective.bits[0]}`;
    return [
      ...oneImage(SOURCE, from, [2, 2]),
      ...readFrom(),
      ...texture(T2D, PLAIN, DESTINATION),
      ...(isWebgl(profile) && !isEs2(profile) ? uniqueBy(refused, kindOf) : refused).flatMap((to) =>
        by === 'image'
          ? [copyImage(T2D, 0, to.internalformat, [0, 0, 2, 2])]
          : [upload(T2D, to, [2, 2], { pixels: null }), copySubImage(T2D, 0, [], [0, 0, 2, 2])],
      ),
    ];
  },
});

export const integersToLuminance = sweep({
  name: 'copies/integers-to-luminance',
  description: 'A copy of integers to a region of a luminance image is refused.',
  profiles: ['webgl2', 'gles3'],
  quick: [],
  hazardous: true,
  rows: () => cross({ to: ['LUMINANCE'] }),
  requirements: ['copy.kinds'],
  steps: ({ to }) => [
    ...oneImage(SOURCE, encoding('R16I', 'RED_INTEGER', 'SHORT'), [2, 2]),
    ...readFrom(),
    ...oneImage(DESTINATION, encoding(to), [2, 2]),
    copySubImage(T2D, 0, [], [0, 0, 2, 2]),
  ],
});

const depths = (): Choice[] => destinations('gl45').filter(({ effective }) => hasDepth(effective));

export const depthCopies = sweep({
  name: 'copies/depth',
  description: 'A depth texture is copied from the depth buffer, and its stencil from the stencil buffer.',
  profiles: DESKTOP_GL,
  quick: [['by'], ['to']],
  rows: () =>
    cross({
      by: CALLS,
      from: depths()
        .filter(({ effective }) => !effective.unsized)
        .toReversed(),
      to: depths(),
    }),
  requirements: ['copy.depth'],
  steps: ({ by, from, to }) => [
    ...oneImage('color', RGBA8, [8, 4]),
    ...readFrom('color'),
    ...oneImage(SOURCE, from, [8, 4]),
    ...readFrom(SOURCE, T2D, 0, 0, from.format === 'DEPTH_STENCIL' ? 'DEPTH_STENCIL_ATTACHMENT' : 'DEPTH_ATTACHMENT'),
    ...texture(T2D, PLAIN, DESTINATION),
    ...copyOf(by, to),
    gl.sample(T2D, {}),
    ...(to.format === 'DEPTH_STENCIL' && from.format === to.format
      ? [...set(T2D, { DEPTH_STENCIL_TEXTURE_MODE: 'STENCIL_INDEX' }), gl.sample(T2D, {})]
      : []),
  ],
});
