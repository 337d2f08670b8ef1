// Each format through the paths that a driver keeps for larger images, for other targets and for flat data.
import { isColor, isInteger } from '../../model/formats/internal-formats.js';
import { formatTriples, tripleParameters, uniqueBy } from '../framework/encodings.js';
import { sweep } from '../framework/family.js';
import { PLAIN, RECTANGLE, T2D, dataFor, gl, look, texture, upload } from '../framework/steps.js';
import { levelQueries, observe } from './data.js';
import { layouts } from '../unpack/sweeps.js';

const [WIDTH, HEIGHT] = [261, 35];

/** Wide enough for vector loops, spans and tiles, and with a remainder after each. */
export const formatSizes = sweep(
  'data/format-sizes',
  function* (profile) {
    for (const triple of layouts(profile)) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.size.kept'],
        extensions: triple.extensions,
        build: () => [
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
      };
    }
  },
  ['internalformat', 'format type'],
);

/** A driver may turn an image of one value into a clear, or take zeros for no data. */
export const flatData = sweep(
  'data/flat',
  function* (profile) {
    for (const triple of formatTriples(profile)) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.data.replace'],
        extensions: triple.extensions,
        build: () => {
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
      };
    }
  },
  ['internalformat'],
);

/** Each format that a software driver must compile a shader for costs time, so one of each kind is sampled. */
export const targetFormats = sweep(
  'data/target-formats',
  function* (profile) {
    if (profile !== 'gl45') return;
    const triples = formatTriples(profile).filter(({ effective }) => effective.storage !== 'lossy');
    const kinds = uniqueBy(triples, ({ effective }) =>
      [effective.storage, effective.srgb, isColor(effective), isInteger(effective) || effective.bits[0] === 32].join(),
    );
    for (const triple of triples) {
      yield {
        parameters: tripleParameters(triple),
        requirements: ['teximage.target.rectangle', 'teximage.target.1d-array'],
        extensions: triple.extensions,
        build: (context) =>
          [RECTANGLE, 'TEXTURE_1D_ARRAY'].flatMap((target) => [
            ...texture(target, PLAIN, target),
            upload(target, triple, [5, 3]),
            ...(kinds.includes(triple) ? look(target) : []),
            ...(target === RECTANGLE ? observe(context, triple, target).slice(1) : []),
            ...levelQueries(context, target),
          ]),
      };
    }
  },
  ['internalformat'],
);
