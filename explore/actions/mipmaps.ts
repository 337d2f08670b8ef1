// Mipmaps of a base level that is large enough to show where their texels came from.
import fc from 'fast-check';
import { RGBA, gl, imageTargets, upload } from '../../suites/framework/steps.js';
import { picture } from '../../suites/mipmaps/scenes.js';
import { LABELS, labelFor, pick, seed, target } from './action.js';
import type { Actions } from './action.js';

const SIZE = [8, 8];

export const mipmapActions: Actions = (context) => [
  [
    1,
    fc.tuple(target, seed, pick(LABELS), fc.boolean()).map(([to, first, label, named]) => {
      if (named && context.desktop) return [gl.generateTextureMipmap(labelFor(to, label))];
      // The length leaves room for any unpack state of a theme.
      const faces = imageTargets(to).map((face, i) =>
        upload(face, RGBA, SIZE, { pixels: { ...picture('regions', to, RGBA, SIZE, first + i), length: 512 } }),
      );
      return [...faces, gl.generateMipmap(to)];
    }),
  ],
];
