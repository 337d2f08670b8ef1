// Storage for a texture that a framebuffer already has.
import { SOURCE, copyImage, readFrom } from '../copies/scenes.js';
import { patch } from '../framework/patches.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { CUBE, PLAIN, RGBA8, T2D, gl, imageTargets, storage, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

export const attachedFirst = sweep({
  name: 'storage/attached',
  description: 'A framebuffer to which a level or face was attached before it had storage is complete afterwards.',
  profiles: MODERN_NATIVE,
  rows: () => cross({ target: [T2D, CUBE], level: [0, 2] }),
  requirements: ['texstorage.allocates', 'attachment.complete'],
  steps: ({ target, level }) => {
    const faces = imageTargets(target);
    const side = 16 >> level;
    return [
      gl.bindTexture(target, SOURCE),
      ...readFrom(SOURCE, target, level, faces.length - 1),
      gl.checkFramebufferStatus('FRAMEBUFFER'),
      storage(target, 'RGBA8', [16, 16]),
      gl.checkFramebufferStatus('FRAMEBUFFER'),
      patch(faces.at(-1)!, RGBA8, [], [side, side], { level }),
      ...texture(T2D, PLAIN),
      copyImage(T2D, 0, 'RGBA8', [0, 0, side, side]),
      gl.sample(T2D, {}),
    ];
  },
});
