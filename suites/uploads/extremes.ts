// Arguments at the end of the integer range.
import { isEs2 } from '../framework/encodings.js';
import { sweep } from '../framework/family.js';
import { NEAREST, RGBA, T2D, look, set, texture, upload } from '../framework/steps.js';

export const extremes = sweep(
  'extremes',
  function* (profile) {
    yield {
      parameters: { argument: 'width' },
      requirements: ['teximage.size.too-large'],
      hazardous: true,
      build: () => [...texture(T2D), upload(T2D, RGBA, [2 ** 31 - 1, 1], { pixels: null })],
    };
    if (isEs2(profile)) return;
    yield {
      parameters: { argument: 'base-level' },
      requirements: ['texparam.level.base'],
      hazardous: true,
      // So far out that a driver which indexes by it fails every time, and not only when the memory there is unmapped.
      build: () => [
        ...texture(T2D, NEAREST),
        upload(T2D, RGBA, [1, 1]),
        ...set(T2D, { BASE_LEVEL: 2 ** 30 }),
        ...look(T2D),
      ],
    };
  },
  [],
);
