// State around an upload that must have no say in it, or must follow it.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { capabilitiesOf } from '../../model/calls/availability.js';
import { nominalContext } from '../../model/context.js';
import { asNames, bindingFor } from '../framework/names.js';
import { MODERN, WEBGLS, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { sourced, sourcesOn } from '../framework/sources.js';
import { DEPTH16, PLAIN, RGB, RGBA, T2D, chain, encoding, gl, look, read, texture } from '../framework/steps.js';
import { upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const DRAWN_ENCODINGS = [RGBA, RGB, encoding('SRGB8_ALPHA8', 'RGBA'), encoding('RGBA16F', 'RGBA', 'FLOAT'), DEPTH16];

/** A driver that uploads or clears by drawing must first put the application's drawing state aside. */
export const drawingState = sweep({
  name: 'surroundings/drawing-state',
  description: 'No state that is meant for drawing has a say in an upload.',
  quick: [['capability', 'source']],
  rows: (profile) =>
    cross({
      capability: asNames(capabilitiesOf(nominalContext(profile))),
      source: [...sourcesOn(profile), ...onlyOn(WEBGLS, profile, 'null')],
    }).filter(({ capability }) => capability !== 'TEXTURE_CUBE_MAP_SEAMLESS'),
  requirements: ['teximage.drawing-state'],
  steps: ({ capability, source }, { profile }) => {
    const encodings = isEs2(profile) ? [RGBA, RGB] : DRAWN_ENCODINGS;
    return encodings.flatMap((as) => [
      ...texture(T2D, PLAIN),
      upload(T2D, as, [9, 5]),
      gl.enable(capability),
      ...(source === 'null' ? [upload(T2D, as, [9, 5], { pixels: null })] : sourced(source, T2D, as, [9, 5], {})),
      // Zeros are often put off until the first use.
      ...(as === RGBA && capability === 'SCISSOR_TEST' ? [read(T2D)] : []),
      gl.disable(capability),
      ...look(T2D),
    ]);
  },
});

/** Each gives the uploads that come before each read. */
const CHANGES = {
  data: (binding) => [chain(binding, RGBA, [4, 4], { levels: 1, seed: 20 })],
  size: (binding) => [7, 2].map((side) => chain(binding, RGBA, [side, side], { levels: 1, seed: side })),
  format: (binding, profile) =>
    [RGB, ...onlyOn(MODERN, profile, encoding('R8', 'RED'), encoding('RGBA8UI', 'RGBA_INTEGER')), RGBA].map(
      (as, seed) => chain(binding, as, [4, 4], { levels: 1, seed }),
    ),
} satisfies Record<string, (binding: EnumName, profile: Profile) => Step[][]>;

export const attached = sweep({
  name: 'surroundings/attached',
  description: 'A framebuffer follows each upload to an image that stays attached to it.',
  rows: () => cross({ target: [T2D, 'TEXTURE_CUBE_MAP_NEGATIVE_Y'], change: keysOf(CHANGES) }),
  requirements: ['teximage.attached'],
  steps: ({ target, change }, { profile }) => {
    const binding = bindingFor(target);
    return [
      ...texture(binding, PLAIN),
      ...chain(binding, RGBA, [4, 4], { levels: 1, seed: 10 }),
      read(target),
      ...CHANGES[change](binding, profile).flatMap((uploads) => [...uploads, read(target)]),
      gl.clearTexels(target, 0, [0.2, 0.4, 0.8, 1]),
      gl.sample(binding, { face: 3 }),
    ];
  },
});
