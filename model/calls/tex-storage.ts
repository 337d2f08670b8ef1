// texStorage. Only the plain uses are judged so far: any error will do for the others.
import type { Arguments } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { FORMATS } from '../formats/internal-formats.js';
import { initialContents, undefinedContents } from '../state/contents.js';
import { Image, imageFormat } from '../state/image.js';
import type { Prediction, State } from '../state/state.js';
import { levelSize, levelsBelow } from '../state/targets.js';
import { ANY_ERROR, Validation } from './validation.js';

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
    const contents = (context.webgl ? initialContents : undefinedContents)(effective);
    const kind = imageFormat(context, effective.name, { effective, extended: false });
    texture.storage.clear();
    for (let level = 0; level < levels; level++) {
      const image = new Image(kind, levelSize(binding, size, level), contents);
      for (const face of texture.faces) texture.define(face, level, image);
    }
  };
  return { validation, apply };
}
