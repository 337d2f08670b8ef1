// A carrier is a way to bring the results of a grid of lookups to a sheet of pixels.
import type { Probe } from '../../gl/lookups.js';
import type { Program } from './program.js';

export const SHEET_SIZE = 512;
export const [POINTS, TRIANGLES, TRIANGLE_STRIP, PATCHES] = [0, 4, 5, 14];

/** The pixels of one lookup. Each channel's 32 bits go to one RGBA8 pixel. */
export interface Cell {
  width: number;
  height: number;
  /** How far the first channel is from the lower left corner, on both axes. */
  margin: number;
  channelStride: number;
}

export type Shaders = [type: number, source: string][];

export interface Carrier {
  name: string;
  cell: Cell;
  shaders: (program: Program) => Shaders;
  /** Bound to locations 0 and up. `corner` is a corner of the viewport, and `index` counts vertices. */
  attributes: string[];
  /** It fills a viewport of the probe's own size. The others find their pixels in the whole sheet. */
  fills?: true;
  /** The command that runs it, whose last argument counts a draw's vertices. */
  command: (probe: Probe) => [call: 'drawArrays' | 'dispatchCompute', ...args: number[]];
}

/** The `gl_Position` of a point, given in pixels from the probe's corner. Powers of two keep it exact. */
export function positionAt(point: string): string {
  return `gl_Position = vec4((place.xy + ${point}) / ${SHEET_SIZE / 2}.0 - 1.0, 0.0, 1.0);`;
}

/** Counts `number` along the rows of a grid that has a `slot` for each channel of each lookup. */
export function slotFrom(number: string): string {
  return `float row = floor((${number} + 0.5) / extent.x);
  vec2 slot = vec2(${number} - row * extent.x, row);`;
}

/** Which lookup a `slot` belongs to, and which of its channels, from 1 to 4. */
export const CELL_OF_SLOT = `vec2 cell = vec2(slot.x, floor((slot.y + 0.5) / 4.0));
  float channel = slot.y - 4.0 * cell.y + 1.0;`;

export const COORDINATE = 'origin + cell.x * across + cell.y * up';
