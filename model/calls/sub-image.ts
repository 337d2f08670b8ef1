// texSubImage. Only the plain uses are judged so far: any error will do for the others.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { validateTriple } from '../formats/triples.js';
import { boxOf } from '../state/contents.js';
import type { Prediction, State } from '../state/state.js';
import { imageTarget } from '../state/targets.js';
import { validatePixels } from './pixel-source.js';
import { ANY_ERROR, Validation } from './validation.js';

export function texSubImage2D(
  state: State,
  [targetName, level, x, y, width, height, format, type, pixels]: Arguments<'texSubImage2D'>,
): Prediction {
  const { context } = state;
  const validation = new Validation();
  const target = imageTarget(context, enumName(targetName));
  const texture = target?.dimensions === 2 && !target.proxy ? state.bound(target.binding) : undefined;
  const image = target && texture?.image(target.face, level);
  const source = validatePixels(state, validation, [width, height], enumName(format), enumName(type), pixels);
  const fits =
    image && Math.min(x, y, width, height) >= 0 && x + width <= image.size[0]! && y + height <= image.size[1]!;
  const storable =
    image && validateTriple(context, new Validation(), image.internalformat, enumName(format), enumName(type));
  const plain =
    fits &&
    storable?.effective.name === image.format.name &&
    pixels !== null &&
    image.format.storage !== 'lossy' &&
    !image.extended;
  if (!plain || texture?.imagesUnknown || validation.broken) validation.mayReject(ANY_ERROR);
  const apply = (): void => {
    if (!texture || !target) return;
    if (plain && !validation.broken)
      texture.write(level, boxOf([width, height], [x, y, target.face]), source(image.format));
    else texture.imagesUnknown = true;
  };
  return { validation, apply };
}
