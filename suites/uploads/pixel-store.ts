// Every pname of glPixelStorei, on the APIs that have it and on those that do not.
import type { Step } from '../../gl/calls.js';
import { PIXEL_STORE } from '../../gl/parameters.js';
import { INVERTING_PNAMES, pixelStoreHas } from '../../model/calls/pixel-store.js';
import { JUNK } from '../framework/answers.js';
import { inBatches } from '../framework/covering.js';
import { asNames } from '../framework/names.js';
import { NATIVES } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { labelledEnums } from '../framework/spelling.js';
import { gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const PNAMES = asNames(PIXEL_STORE.keys());
const WATCHED = inBatches('pixel store pnames', PNAMES).of();

/** Each differs from the one before, as a number and as a flag, and each bad alignment follows a good one. */
const VALUES = [1, 0, 2, 0, 8, 3, 4, 16, 2, -1, 1, 0, 256, -(2 ** 31)];

export const storeSettings = sweep({
  name: 'pixel-store/settings',
  description: 'Each pname takes its own values, reads back, and changes no other. An API that lacks it refuses it.',
  profiles: NATIVES,
  rows: () => cross({ pname: PNAMES }),
  requirements: ({ pname }) => [pname.startsWith('PACK') ? 'teximage.pack.state' : 'teximage.unpack.state'],
  steps: ({ pname }, context) => {
    const queries = (pnames: typeof WATCHED): Step[] =>
      pnames.filter((one) => pixelStoreHas(context, one)).map((one) => gl.getParameter(one));
    // A pname that should be refused is given only a value that changes nothing if it is not.
    if (!pixelStoreHas(context, pname)) return [gl.pixelStorei(pname, 0), ...queries(WATCHED)];
    return [
      ...queries([pname]),
      ...VALUES.flatMap((value) => [gl.pixelStorei(pname, value), ...queries([pname])]),
      gl.pixelStorei(pname, 2),
      ...queries(WATCHED),
    ];
  },
});

export const storeStrangers = sweep({
  name: 'pixel-store/strangers',
  description: "glPixelStorei refuses any other enum, and a vendor's own unless its extension is offered.",
  profiles: NATIVES,
  quick: [],
  rows: () => cross({ pname: labelledEnums([...keysOf(INVERTING_PNAMES), 'TEXTURE_WIDTH', 0, JUNK, 0x10cf5]) }),
  requirements: ['teximage.unpack.state'],
  steps: ({ pname }) => [gl.pixelStorei(pname.value, 0), gl.getParameter('UNPACK_ALIGNMENT')],
});
