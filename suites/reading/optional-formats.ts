// The colour formats that only desktop GL has. A driver stores most of them in a wider one, with channels to spare.
import type { Step } from '../../gl/calls.js';
import { FORMATS, isColor, isInteger, isLegacy } from '../../model/formats/internal-formats.js';
import { desktopHas } from '../../model/formats/triples.js';
import { DESTINATION, SOURCE, copyImage, oneImage, readFrom } from '../copies/scenes.js';
import { coreTriples } from '../framework/encodings.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { readLevel } from '../framework/read-back.js';
import { cross } from '../framework/rows.js';
import { T2D, encoding, gl, texture } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { base } from '../mipmaps/scenes.js';

const SIZE = [8, 4];

export const optionalFormats = sweep({
  name: 'reading/optional-formats',
  description: 'A format that ES lacks gives back only its own channels, however its texels were made.',
  profiles: DESKTOP_GL,
  quick: [['made']],
  rows: (profile) => {
    const common = new Set(coreTriples(profile).map(({ internalformat }) => internalformat));
    const formats = [...FORMATS.values()].filter(
      (one) => isColor(one) && !isInteger(one) && !isLegacy(one) && !one.compressed && !one.esOnly,
    );
    return (
      cross({
        internalformat: formats.map(({ name }) => name).filter((name) => !common.has(name)),
        made: ['uploaded', 'copied', 'copied-from', 'generated'],
      })
        // No spec says what a copy makes of a negative value.
        .filter(
          ({ internalformat, made }) => made !== 'copied-from' || FORMATS.get(internalformat)!.storage !== 'snorm',
        )
    );
  },
  requirements: ['read.conversion'],
  steps: ({ internalformat, made }, context) => {
    const format = FORMATS.get(internalformat)!;
    if (!desktopHas(context, format)) return format.availability.name;
    const own = encoding(internalformat, 'RGBA', 'UNSIGNED_SHORT');
    const wide = encoding(format.srgb ? 'SRGB8_ALPHA8' : 'RGBA16', 'RGBA', 'UNSIGNED_SHORT');
    const [from, to] = made === 'copied' ? [wide, own] : [own, wide];
    const copy = (): Step[] => [
      ...oneImage(SOURCE, from, [9, 5]),
      ...readFrom(),
      ...texture(T2D, {}, DESTINATION),
      copyImage(T2D, 0, to.internalformat, [1, 1, 8, 4]),
    ];
    const ways = {
      uploaded: () => oneImage(DESTINATION, own, SIZE),
      copied: copy,
      'copied-from': copy,
      generated: () => [...texture(T2D), ...base('regions', T2D, own, [16, 8]), gl.generateMipmap(T2D)],
    };
    return [
      ...ways[made](),
      ...(['UNSIGNED_SHORT', 'FLOAT'] as const).map((type) =>
        readLevel({ format: 'RGBA', type }, SIZE, Number(made === 'generated')),
      ),
    ];
  },
});
