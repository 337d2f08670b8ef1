// Ways of seeing what an upload did.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import { isReadable } from '../../model/calls/framebuffer.js';
import { parameterIn } from '../../model/calls/parameters.js';
import { Context } from '../../model/context.js';
import { inBatches } from './covering.js';
import type { Triple } from './encodings.js';
import { asNames, bindingFor, faceOf } from './names.js';
import { cross } from './rows.js';
import { RECTANGLE, T2D, gl, look, read } from './steps.js';

/** Both ways of seeing an image, where it has both. */
export function observe(context: Context, { effective }: Triple, target: EnumName = T2D): Step[] {
  const binding = bindingFor(target);
  return [gl.sample(binding, { face: faceOf(target) }), ...(isReadable(context, effective) ? [read(target)] : [])];
}

const LEVEL_PNAMES: readonly EnumName[] = [
  'TEXTURE_INTERNAL_FORMAT',
  'TEXTURE_RED_SIZE',
  'TEXTURE_GREEN_SIZE',
  'TEXTURE_BLUE_SIZE',
  'TEXTURE_ALPHA_SIZE',
];

function queries(context: Context, target: EnumName, level: number, pnames: readonly EnumName[]): Step[] {
  return context.nativeSince(31) ? pnames.map((pname) => gl.getTexLevelParameter(target, level, pname)) : [];
}

export function sizeQueries(context: Context, target: EnumName, level = 0): Step[] {
  return queries(context, target, level, ['TEXTURE_WIDTH', 'TEXTURE_HEIGHT']);
}

export function levelQueries(context: Context, target: EnumName, level = 0): Step[] {
  return [...sizeQueries(context, target, level), ...queries(context, target, level, LEVEL_PNAMES)];
}

/** The four corners at full resolution, a spread over the whole, and a texel from every row and every column. */
export function survey(target: EnumName, [width = 1, height = 1]: readonly number[]): Step[] {
  if (width <= 32 && height <= 32) return look(target);
  const [columns, rows] = [Math.min(width, 12), Math.min(height, 12)];
  const [scaleS, scaleT] = target === RECTANGLE ? [1, 1] : [width, height];
  const corners = [...cross({ x: [...new Set([0, width - columns])], y: [...new Set([0, height - rows])] }).list()];
  return [
    gl.sample(target, {
      columns,
      rows,
      origin: [0.5 / scaleS, 0.5 / scaleT],
      across: [Math.floor(width / columns) / scaleS, 0],
      up: [0, Math.floor(height / rows) / scaleT],
    }),
    ...corners.map(({ x, y }) =>
      gl.sample(target, {
        columns,
        rows,
        origin: [(x + 0.5) / scaleS, (y + 0.5) / scaleT],
        across: [1 / scaleS, 0],
        up: [0, 1 / scaleT],
      }),
    ),
    ...crosshair(target, width, height),
  ];
}

export function crosshair(target: EnumName, width: number, height: number): Step[] {
  return [
    gl.readTexels(target, 0, { x: width >> 1, width: 1, height }),
    gl.readTexels(target, 0, { y: height >> 1, width, height: 1 }),
  ];
}

export const PNAMES = inBatches('pnames', asNames(PARAMETERS.keys()));

/** Queries each of these parameters that the texture has. */
export function queryAll(context: Context, target: EnumName, pnames: readonly EnumName[] = PNAMES.of()): Step[] {
  return pnames
    .filter((pname) => {
      const parameter = parameterIn(context, pname);
      return parameter && !(parameter.samplerState && target.includes('MULTISAMPLE'));
    })
    .map((pname) => gl.getTexParameter(target, pname));
}
