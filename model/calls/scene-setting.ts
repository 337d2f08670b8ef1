// texSubImage2D and texStorage2D only set the scene for the calls under test, so any error will do when they are wrong.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { FORMATS } from '../formats/internal-formats.js';
import { initialTexels, overwritten, undefinedTexels } from '../state/image.js';
import { ANY_ERROR, Validation } from './validation.js';
import type { Prediction, State } from '../state/state.js';
import { imageTarget, levelSize, levelsBelow } from '../state/targets.js';
import { validateTriple } from '../formats/triples.js';
import { validatePixels } from './upload-source.js';
import { imageOf } from './upload.js';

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
      texture.define(target.face, level, overwritten(image, [x, y, width, height], source(image.format)));
    else texture.imagesUnknown = true;
  };
  return { validation, apply };
}

export function texStorage2D(
  state: State,
  [targetName, levels, internal, width, height]: Arguments<'texStorage2D'>,
): Prediction {
  const { context } = state;
  const validation = new Validation();
  const binding = enumName(targetName);
  const texture = state.bound(binding);
  const effective = FORMATS.get(enumName(internal));
  const size = [width, height];
  const shaped = binding === 'TEXTURE_2D' || (binding === 'TEXTURE_CUBE_MAP' && width === height);
  const sized =
    Math.min(width, height, levels) >= 1 && Math.max(width, height) <= 2048 && levels <= levelsBelow(binding, size) + 1;
  const plain =
    texture?.label && !texture.immutableLevels && effective?.esTypes.length && !effective.extension && shaped && sized;
  if (!plain) validation.mayReject(ANY_ERROR);
  const apply = (): void => {
    if (!texture) return;
    texture.immutableLevels = levels;
    texture.imagesUnknown = !plain;
    if (!plain) return;
    const texels = (context.webgl ? initialTexels : undefinedTexels)(effective);
    texture.discardImages();
    for (let level = 0; level < levels; level++) {
      const image = imageOf(
        context,
        effective.name,
        '',
        { effective, extended: false },
        levelSize(binding, size, level),
        texels,
      );
      for (const face of texture.faces) texture.define(face, level, image);
    }
  };
  return { validation, apply };
}
