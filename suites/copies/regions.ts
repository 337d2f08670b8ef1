// Where a copy from a framebuffer reads and writes.
import type { Step } from '../../gl/calls.js';
import type { EnumName } from '../../gl/enums.js';
import type { Profile } from '../../gl/profiles.js';
import { targetNamed } from '../../gl/targets.js';
import { FACES } from '../framework/names.js';
import { survey } from '../framework/observe.js';
import { DESKTOP_GL, MODERN, isEs2, onlyOn } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { extentsOf } from '../framework/spelling.js';
import { ARRAY_1D, CUBE, PLAIN, RGB, T1D, T2D, T3D, encoding, gl, storage, texture } from '../framework/steps.js';
import { upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { DESTINATION, SOURCE, copyImage, copyNamed, copySubImage, levelsOf, lookAtLevel, oneImage } from './scenes.js';
import { copiedSize, plainEncoding, readFrom, wholeTexture } from './scenes.js';
import type { Rectangle } from './scenes.js';

/** Slice 0, where an ignored offset does not show, comes last. */
function slicesOf(target: EnumName): number[] {
  if (target === CUBE) return [1, 2, 3, 4, 5, 0];
  return targetNamed(target)!.dimensions === 3 ? [1, 3, 0] : [0];
}

export const destinationPlaces = sweep({
  name: 'copies/destinations',
  description: 'A copy reaches the level, face, layer and region that it names, and no other.',
  quick: [['by', 'target']],
  rows: (profile) =>
    cross({ by: ['image', 'sub-image', ...onlyOn(DESKTOP_GL, profile, 'name')], target: filteredTargets(profile) })
      .filter(({ by, target }) => by !== 'image' || targetNamed(target)!.dimensions < 3)
      .expand(({ target }) => ({ level: levelsOf(target), slice: slicesOf(target) })),
  requirements: ({ by }) => [by === 'image' ? 'copy.image' : 'copy.sub-image'],
  steps: ({ by, target, level, slice }, { profile }) => {
    const as = plainEncoding(profile);
    const [width = 1, height = 1] = copiedSize(target, level);
    const offset = [1, target === T1D ? 0 : 2, slice];
    const part: Rectangle = [3, 1, 3, 2];
    return [
      ...oneImage(SOURCE, as, [11, 9]),
      ...readFrom(),
      ...wholeTexture(DESTINATION, target, as),
      ...(by === 'name' ? copyNamed(target, level, offset, part) : []),
      ...(by === 'sub-image' ? [copySubImage(target, level, offset, part)] : []),
      ...(by === 'image'
        ? [copyImage(target === CUBE ? FACES[slice]! : target, level, as.internalformat, [2, 1, width, height])]
        : []),
      ...levelsOf(target).flatMap((each) => lookAtLevel(target, each)),
    ];
  },
});

export const sourcePlaces = sweep({
  name: 'copies/sources',
  description: 'A copy reads the level, face or layer that is attached.',
  quick: [['target']],
  rows: (profile) =>
    cross({ by: ['image', 'sub-image'], target: filteredTargets(profile).filter((target) => target !== T1D) }).expand(
      ({ target }) => ({
        level: isEs2(profile) ? [0] : levelsOf(target),
        slice: target === ARRAY_1D ? [0, 3] : slicesOf(target),
      }),
    ),
  requirements: ['copy.source'],
  steps: ({ by, target, level, slice }, { profile }) => {
    const as = plainEncoding(profile);
    const part: Rectangle = target === ARRAY_1D ? [1, 0, 3, 1] : [1, 2, 3, 2];
    return [
      ...wholeTexture(SOURCE, target, as),
      ...readFrom(SOURCE, target, level, slice),
      ...oneImage(DESTINATION, as, [4, 4]),
      by === 'image' ? copyImage(T2D, 0, as.internalformat, part) : copySubImage(T2D, 0, [0, 1], part),
      gl.sample(T2D, {}),
    ];
  },
});

/** Rectangles on a framebuffer of 4×4. */
const CLIPPED = {
  left: [-2, 0, 4, 4],
  right: [1, 0, 4, 4],
  below: [0, -1, 4, 4],
  above: [0, 3, 4, 4],
  corner: [-1, -2, 4, 4],
  around: [-1, -2, 6, 7],
  outside: [4, 0, 4, 4],
  far: [-70000, 70000, 4, 4],
} as const satisfies Record<string, Rectangle>;

const CLIPPED_FORMATS = ['RGBA', 'RGB', 'LUMINANCE_ALPHA'] as const;

function clippedFormats(profile: Profile): readonly EnumName[] {
  return CLIPPED_FORMATS.slice(0, profile === 'gl45' ? 2 : undefined);
}

export const clipping = sweep({
  name: 'copies/clipping',
  description: 'What lies inside the framebuffer is copied to its place. In WebGL the rest is zero, or left alone.',
  quick: [['by']],
  rows: (profile) =>
    cross({ by: ['image', 'sub-image', ...onlyOn(MODERN, profile, 'slice', 'storage')] }).expand(({ by }) => ({
      format: by === 'storage' ? (['RGBA8'] as const) : clippedFormats(profile),
    })),
  requirements: ['copy.clipping'],
  steps: ({ by, format }, { profile }) => {
    const copy = (name: string, from: Rectangle): Step[] => {
      if (by === 'slice')
        return [
          ...wholeTexture(name, T3D, encoding(format)),
          copySubImage(T3D, 0, [1, 1, 2], from),
          ...lookAtLevel(T3D, 0).slice(1, 4),
        ];
      // The image that is replaced has the same size, so a driver may keep its memory.
      const size = by === 'image' ? from.slice(2) : [8, 8];
      return [
        ...texture(T2D, PLAIN, name),
        by === 'storage' ? storage(T2D, format, size, 1) : upload(T2D, encoding(format), size),
        by === 'image' ? copyImage(T2D, 0, format, from) : copySubImage(T2D, 0, [1, 1], from),
        gl.sample(T2D, {}),
      ];
    };
    return [
      ...oneImage(SOURCE, plainEncoding(profile), [4, 4]),
      ...readFrom(),
      ...Object.entries(CLIPPED).flatMap(([name, from]) => copy(name, from)),
    ];
  },
});

export const copySizes = sweep({
  name: 'copies/sizes',
  description: 'A copy of any size, an empty one too, keeps its rows apart.',
  quick: [['size']],
  rows: (profile) =>
    cross({
      by: ['image', 'sub-image'],
      format: [plainEncoding(profile).internalformat, RGB.internalformat],
      size: ['0x0', '0x3', '3x0', '1x1', '1x9', '7x1', '5x3', '67x66', '257x3'],
    }).filter(({ format, size }) => format !== 'RGB' || !extentsOf(size).includes(0)),
  requirements: ({ by }) => [by === 'image' ? 'copy.image' : 'copy.sub-image'],
  steps: ({ by, format, size }, { profile }) => {
    const [width = 0, height = 0] = extentsOf(size);
    const whole = [width + 2, height + 1];
    const from: Rectangle = [1, 1, width, height];
    return [
      ...oneImage(SOURCE, plainEncoding(profile), whole),
      ...readFrom(),
      ...oneImage(DESTINATION, format === 'RGB' ? RGB : plainEncoding(profile), whole),
      by === 'image' ? copyImage(T2D, 0, format, from) : copySubImage(T2D, 0, [2, 0], from),
      ...survey(T2D, by === 'image' ? [width, height] : whole),
    ];
  },
});
