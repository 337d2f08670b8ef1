// Each format through the paths that a driver keeps for larger images, for other targets and for flat data.
import type { Profile } from '../../gl/profiles.js';
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { extensionsOfTriple, formatTriples, layouts, oneOfEach } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { levelQueries, observe } from '../framework/observe.js';
import { DESKTOP_GL, perProfile } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { PLAIN, RECTANGLE, T2D, dataFor, gl, look, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

const [WIDTH, HEIGHT] = [261, 35];

export const formatSizes = sweep({
  name: 'data/format-sizes',
  description: 'Each layout fills an image wide enough for vector loops, spans and tiles, with a remainder after each.',
  quick: [['internalformat'], ['format', 'type']],
  rows: (profile) => cross({ triple: layouts(profile) }),
  requirements: ['teximage.size.kept'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => [
    ...texture(T2D, PLAIN),
    upload(T2D, triple, [WIDTH, HEIGHT]),
    // From corner to corner.
    gl.sample(T2D, {
      columns: 21,
      rows: 3,
      origin: [0.5 / WIDTH, 0.5 / HEIGHT],
      across: [13 / WIDTH],
      up: [0, 17 / HEIGHT],
    }),
  ],
});

/** A driver may turn an image of one value into a clear, or take zeros for no data. */
export const flatData = sweep({
  name: 'data/flat',
  description: 'An image of zeros, or of one value, replaces a patterned one in each format.',
  quick: [['internalformat']],
  rows: (profile) => cross({ triple: formatTriples(profile) }),
  requirements: ['teximage.data.replace'],
  extensions: extensionsOfTriple,
  steps: ({ triple }) => {
    const patterned = dataFor(triple, [12, 3]);
    const texel = dataFor(triple, [1, 1], { tight: true, seed: 2 }).values;
    return [
      ...texture(T2D, PLAIN),
      upload(T2D, triple, [12, 3]),
      ...[[0], texel].flatMap((values) => [
        upload(T2D, triple, [12, 3], { pixels: { ...patterned, values } }),
        gl.sample(T2D, { columns: 2, rows: 2, origin: [0.04, 0.17], across: [0.92], up: [0, 0.66] }),
      ]),
    ];
  },
});

const exactTriples = (profile: Profile): Triple[] =>
  formatTriples(profile).filter(({ effective }) => effective.storage !== 'lossy');

/** Each format that a software driver must compile a shader for costs time, so one of each kind is sampled. */
const sampledTriples = perProfile((profile) =>
  oneOfEach(`data/target-formats ${profile}`, exactTriples(profile), ({ effective }) =>
    [effective.storage, effective.srgb, isColor(effective), isInteger(effective) || effective.bits[0] === 32].join(),
  ),
);

export const targetFormats = sweep({
  name: 'data/target-formats',
  description: 'Each format fills a rectangle and a 1D array.',
  profiles: DESKTOP_GL,
  quick: [['internalformat']],
  rows: (profile) => {
    const sampled = sampledTriples(profile);
    return cross({ triple: exactTriples(profile).map((triple) => ({ ...triple, sampled: sampled.includes(triple) })) });
  },
  requirements: ['teximage.target.rectangle', 'teximage.target.1d-array'],
  extensions: extensionsOfTriple,
  steps: ({ triple }, context) =>
    ([RECTANGLE, 'TEXTURE_1D_ARRAY'] as const).flatMap((target) => [
      ...texture(target, PLAIN, target),
      upload(target, triple, [5, 3]),
      ...(triple.sampled ? look(target) : []),
      ...(target === RECTANGLE ? observe(context, triple, target).slice(1) : []),
      ...levelQueries(context, target),
    ]),
});
