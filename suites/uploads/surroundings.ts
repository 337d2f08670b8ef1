// State around an upload that must have no say in it, or must follow it.
import { capabilitiesOf } from '../../model/calls/availability.js';
import { nominalContext } from '../../model/context.js';
import type { Step } from '../../gl/calls.js';
import { CUBE_FACES, bindingOf } from '../../gl/enums.js';
import { isEs2 } from '../framework/encodings.js';
import { cross, sweep } from '../framework/family.js';
import {
  DEPTH16,
  PLAIN,
  RGB,
  RGBA,
  T2D,
  chain,
  encoding,
  gl,
  look,
  read,
  texture,
  upload,
} from '../framework/steps.js';
import { SOURCES, sourced } from '../unpack/sweeps.js';

const SRGB = encoding('SRGB8_ALPHA8', 'RGBA');

/** A driver that uploads or clears by drawing must first put the application's drawing state aside. */
export const drawingState = sweep(
  'surroundings/drawing-state',
  function* (profile) {
    const capabilities = capabilitiesOf(nominalContext(profile)).filter((name) => !name.includes('SEAMLESS'));
    const encodings = isEs2(profile) ? [RGBA, RGB] : [RGBA, RGB, SRGB, encoding('RGBA16F', 'RGBA', 'FLOAT'), DEPTH16];
    const sources = [...(isEs2(profile) ? ['memory'] : SOURCES), ...(profile.startsWith('webgl') ? ['null'] : [])];
    for (const { capability, source } of cross({ capability: capabilities, source: sources })) {
      yield {
        parameters: { capability, source },
        requirements: ['teximage.drawing-state'],
        build: () =>
          encodings.flatMap((as) => [
            ...texture(T2D, PLAIN),
            upload(T2D, as, [9, 5]),
            gl.enable(capability),
            ...(source === 'null' ? [upload(T2D, as, [9, 5], { pixels: null })] : sourced(source, T2D, as, [9, 5], {})),
            // Zeros are often put off until the first use.
            ...(as === RGBA && capability === 'SCISSOR_TEST' ? [read(T2D)] : []),
            gl.disable(capability),
            ...look(T2D),
          ]),
      };
    }
  },
  ['capability source'],
);

/** An image stays attached from one read to the next, so the framebuffer has to follow each upload. */
export const attached = sweep('surroundings/attached', function* (profile) {
  const formats = isEs2(profile) ? [RGB] : [RGB, encoding('R8', 'RED'), encoding('RGBA8UI', 'RGBA_INTEGER')];
  const changes: Record<string, (binding: string) => Step[][]> = {
    data: (binding) => [chain(binding, RGBA, [4, 4], { levels: 1, seed: 20 })],
    size: (binding) => [7, 2].map((side) => chain(binding, RGBA, [side, side], { levels: 1, seed: side })),
    format: (binding) => [...formats, RGBA].map((as, seed) => chain(binding, as, [4, 4], { levels: 1, seed })),
  };
  for (const { target, change } of cross({ target: [T2D, CUBE_FACES[3]!], change: Object.keys(changes) })) {
    const binding = bindingOf(target);
    yield {
      parameters: { target, change },
      requirements: ['teximage.attached'],
      build: () => [
        ...texture(binding, PLAIN),
        ...chain(binding, RGBA, [4, 4], { levels: 1, seed: 10 }),
        read(target),
        ...changes[change]!(binding).flatMap((uploads) => [...uploads, read(target)]),
        gl.clearTexels(target, 0, [0.2, 0.4, 0.8, 1]),
        gl.sample(binding, { face: 3 }),
      ],
    };
  }
});
