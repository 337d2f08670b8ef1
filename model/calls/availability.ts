import { DESKTOP, ES3, EVERYWHERE, desktopName } from '../../gl/availability.js';
import type { Availability } from '../../gl/availability.js';
import { CALLS, argumentOf } from '../../gl/calls.js';
import type { Arguments, Step } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { draftOf } from '../../gl/lookups.js';
import { isArray } from '../../gl/pixels.js';
import { drawsQuad } from '../../gl/rows/attachments.js';
import type { QuadCall } from '../../gl/rows/attachments.js';
import { MULTISAMPLING } from '../../gl/rows/multisample.js';
import { PIXEL_BUFFERS } from '../../gl/rows/objects.js';
import type { Context } from '../context.js';
import { missingForLookup } from '../sampling/availability.js';
import { missingBeforeGl45 } from './later-features.js';

interface Switch {
  name: EnumName;
  availability: Availability;
  /** What of the executor's own work would obey it. */
  obstructs: 'nothing' | 'drawing' | 'drawing and reading';
}

const SWITCHES: readonly Switch[] = [
  { name: 'TEXTURE_CUBE_MAP_SEAMLESS', availability: DESKTOP, obstructs: 'nothing' },
  { name: 'SCISSOR_TEST', availability: EVERYWHERE, obstructs: 'drawing' },
  { name: 'CULL_FACE', availability: EVERYWHERE, obstructs: 'drawing' },
  { name: 'RASTERIZER_DISCARD', availability: ES3, obstructs: 'drawing' },
  { name: 'SAMPLE_MASK', availability: MULTISAMPLING, obstructs: 'drawing' },
  { name: 'FRAMEBUFFER_SRGB', availability: DESKTOP, obstructs: 'drawing and reading' },
];

export const CAPABILITIES: readonly EnumName[] = SWITCHES.map(({ name }) => name);

export function capabilitiesOf(context: Context): EnumName[] {
  return SWITCHES.filter(({ availability }) => context.supports(availability)).map(({ name }) => name);
}

/** What a context lacks for these steps to be played at all. */
export function missingFeature(first: Context, steps: readonly Step[]): string | undefined {
  let context = first;
  const on = new Set<Switch>();
  for (const step of steps) {
    const missing = missingFor(context, step);
    if (missing) return missing;
    if (step.call === 'getExtension') context = context.enabling([step.args[0]]);
    if (step.call === 'enable' || step.call === 'disable') {
      const own = SWITCHES.find(({ name }) => name === enumName(step.args[0]))!;
      if (!context.supports(own.availability)) return own.availability.name;
      on[step.call === 'enable' && own.obstructs !== 'nothing' ? 'add' : 'delete'](own);
    } else if (on.size > 0 && (step.call === 'sample' || CALLS[step.call].attaches)) {
      const obstacle = [...on].find(
        ({ obstructs }) => step.call !== 'readTexels' || obstructs === 'drawing and reading',
      );
      if (obstacle) return `${obstacle.name} disabled before ${step.call}`;
    }
  }
  return missingBeforeGl45(context, steps);
}

const LARGEST_VIEWPORT = 2048;

function isDrawable([x, y, width, height, , z]: Arguments<QuadCall>): boolean {
  return Math.min(x, y, width, height, z) >= 0 && Math.max(x + width, y + height) <= LARGEST_VIEWPORT && z <= 1;
}

function missingFor(context: Context, step: Step): string | undefined {
  const { availability, effect } = CALLS[step.call];
  if (!context.supports(availability)) return context.desktop ? desktopName(availability) : availability.name;
  if (effect === 'set' || effect === 'query') return undefined;
  if (step.call === 'getExtension' && !context.offers(step.args[0])) return step.args[0];
  if (step.call === 'bindFramebuffer' && context.es2 && enumName(step.args[0]) !== 'FRAMEBUFFER') return ES3.name;
  if (drawsQuad(step) && !isDrawable(step.args))
    return `a quad within ${LARGEST_VIEWPORT}×${LARGEST_VIEWPORT}, at a depth from 0 to 1`;
  if (step.call === 'sample') return missingForLookup(context, enumName(step.args[0]), draftOf(step.args[1]));
  const pixels = argumentOf(step, 'pixels');
  if (pixels && isArray(pixels))
    return pixels.srcOffset !== undefined && context.profile !== 'webgl2' ? 'WebGL 2' : undefined;
  if (pixels) return context.supports(PIXEL_BUFFERS) ? undefined : PIXEL_BUFFERS.name;
  const source = argumentOf(step, 'source');
  if (source && !context.implementation.imageSources) return availability.name;
  if (source && context.implementation.missingSources?.includes(source.kind)) return `a source of kind ${source.kind}`;
  return source?.part && context.es2 ? 'WebGL 2' : undefined;
}
