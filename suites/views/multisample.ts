// Views of multisample textures.
import type { Step } from '../../gl/calls.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { MS, MS_ARRAY, MS_TARGETS, bind, create, describeImage, fetchSamples, fill } from '../multisample/scenes.js';
import { scene } from '../multisample/scenes.js';
import { ORIGINAL, VIEW, storageQueries, viewCall } from './scenes.js';

export const multisample = sweep({
  name: 'views/multisample',
  description: 'A view of a multisample texture has its samples, and shares each of them.',
  profiles: MODERN_NATIVE,
  quick: [['from', 'to'], ['through']],
  rows: () => cross({ from: MS_TARGETS, to: MS_TARGETS, through: [ORIGINAL, VIEW], format: ['RGBA8', 'R32UI'] }),
  requirements: ['view.sharing', 'view.layers'],
  steps: ({ from, to, through, format }, context) => {
    const size = from === MS ? [5, 3] : [5, 3, 4];
    // A draw fixes every bit only of an integer format.
    const internalformat = format === 'R32UI' ? 'RGBA8UI' : format;
    const original = scene(context, { target: from, internalformat, label: ORIGINAL, size, fixed: from === to });
    const [minLayer, layers] = from === MS ? [0, 1] : [1, to === MS ? 1 : 2];
    const view = {
      ...original,
      target: to,
      label: VIEW,
      internalformat: format,
      size: to === MS ? [5, 3] : [5, 3, layers],
    };
    const made = (range: object): Step => viewCall(context, VIEW, to, ORIGINAL, format, { minLayer, layers, ...range });
    const other = through === VIEW ? original : view;
    return [
      ...create(original),
      ...storageQueries(from),
      ...fill(original),
      gl.genTexture(VIEW),
      made({ minLevel: 1 }),
      made({ minLayer: size[2] ?? 1 }),
      ...(to === MS_ARRAY ? [] : [made({ layers: 2 })]),
      made({ levels: 2 }),
      bind(view),
      ...storageQueries(to),
      ...describeImage(to),
      ...(through === VIEW ? fill(view, 40) : []),
      bind(other),
      ...fetchSamples(other),
    ];
  },
});
