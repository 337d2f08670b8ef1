// A sub-image among other things that happen to its texture.
import type { Step } from '../../gl/calls.js';
import type { Context } from '../../model/context.js';
import { callForms } from '../framework/call-forms.js';
import { cross, keysOf } from '../framework/rows.js';
import { withTarget } from '../framework/slices.js';
import { CUBE, RECTANGLE, RGB, RGBA, T2D, T3D, chain, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { requirementsOfSite, sitesOn } from './sites.js';
import type { Site } from './sites.js';

type Event = (site: Site, context: Context) => Step[];

const EVENTS: Record<string, Event> = {
  nothing: () => [],
  draw: (site, context) => site.scan(context),
  overlap: (site) => [site.patch(RGBA, [1, 2, 0], [3, 3, 2], { seed: 80 })],
  'other-level': (site) => [site.patch(RGBA, [1, 1, 1], [2, 2, 1], { seed: 81, level: 1 })],
  rejected: (site) => [site.patch(RGBA, [1, 1, 1], site.extents(), { seed: 82 })],
  mipmaps: ({ binding }) => [gl.generateMipmap(binding)],
  redefined: ({ binding, size }) => chain(binding, RGBA, size, { levels: 1, seed: 83 }),
  'other-format-between': ({ binding, size }) => [
    ...chain(binding, RGB, size, { levels: 1, seed: 84 }),
    ...chain(binding, RGBA, size, { levels: 1, seed: 85 }),
  ],
  'other-texture': (site) => [
    gl.bindTexture(site.binding, 'other'),
    ...chain(site.binding, RGBA, site.size, { levels: 1, seed: 86 }),
    gl.bindTexture(site.binding, 'texture'),
  ],
  attached: ({ binding, dimensions }) => [
    gl.readTexels(
      binding === CUBE ? 'TEXTURE_CUBE_MAP_NEGATIVE_Y' : binding,
      0,
      dimensions === 3 && binding !== CUBE ? { layer: 1 } : {},
    ),
  ],
};

export const histories = sweep({
  name: 'subimage/histories',
  description: 'A sub-image takes effect after anything else, and lasts until something replaces it.',
  quick: [['before'], ['after']],
  rows: (profile) =>
    cross({ target: sitesOn(profile), before: keysOf(EVENTS), after: keysOf(EVENTS) })
      .filter(({ target }) => target.binding !== RECTANGLE && target.dimensions > 1)
      .filter(({ target, before, after }) => target.binding === T2D || before === 'nothing' || after === 'nothing'),
  forms: (profile, { target: { binding }, before, after }) =>
    (binding === T2D || binding === T3D) && before === 'draw' && after === 'nothing' ? callForms(profile) : [undefined],
  requirements: requirementsOfSite,
  steps: ({ target, before, after }, context) =>
    withTarget(context, target.binding, () => [
      ...target.filled(RGBA),
      ...EVENTS[before]!(target, context),
      target.patch(RGBA, [2, 3, 1], [5, 3, 2]),
      ...EVENTS[after]!(target, context),
      ...target.scan(context),
      ...target.scan(context, 1),
    ]),
});
