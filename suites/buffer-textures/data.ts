// The texels that a buffer gives.
import { BUFFER_FORMATS, isBufferFormat } from '../../model/calls/buffer-textures.js';
import { bytes } from '../framework/answers.js';
import { boundAndNamed, callForms } from '../framework/call-forms.js';
import { askLevel } from '../framework/level-queries.js';
import { MODERN_NATIVE } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { ALIGNED, BIND, BUFFER, RANGE_QUERIES, alignment, fetch, fill, size } from './steps.js';
import { texelBytes, texels } from './steps.js';

export const formats = sweep({
  name: 'buffer-textures/formats',
  description: 'Each format reads the elements of a buffer at full precision, and says so when asked.',
  profiles: MODERN_NATIVE,
  quick: [['call']],
  rows: () => cross({ format: BUFFER_FORMATS }),
  forms: boundAndNamed,
  requirements: ['buffer-texture.formats', 'buffer-texture.query'],
  steps: ({ format }, context) => {
    const attach = gl.texBuffer(BUFFER, format, 'buffer');
    const start = [BIND, ...fill(texels(format, 31, { boundaries: true })), attach];
    return isBufferFormat(context, format) ? [...start, ...askLevel(context, BUFFER), fetch()] : start;
  },
});

export const ranges = sweep({
  name: 'buffer-textures/ranges',
  description: 'A range starts at its offset, which need not be that of a texel, and holds only whole texels.',
  profiles: MODERN_NATIVE,
  quick: [['extent'], ['alignments', 'call']],
  rows: () =>
    cross({
      format: ['R8', 'RG16I', 'RGB32UI', 'RGBA32F'],
      alignments: [0, 1, 5],
      extent: ['one-texel', 'ragged', 'to-the-end', 'no-texel'],
    }).filter(({ format, extent }) => format !== 'R8' || (extent !== 'ragged' && extent !== 'no-texel')),
  forms: callForms,
  requirements: ['buffer-texture.range', 'buffer-texture.size'],
  steps: ({ format, alignments, extent }, context) => {
    const each = texelBytes(format);
    // Elements stay aligned, as they are in any use.
    const offset = alignments * Math.max(alignment(context), 4);
    const count = Math.ceil(offset / each) + 21;
    const length = {
      'one-texel': each,
      ragged: 8 * each - 1,
      'to-the-end': count * each - offset,
      'no-texel': each - 1,
    };
    return [
      BIND,
      ...fill(texels(format, count)),
      gl.texBufferRange(BUFFER, format, 'buffer', offset, length[extent]),
      ...RANGE_QUERIES,
      ...(extent === 'no-texel' ? [] : [size(), fetch()]),
    ];
  },
});

export const sizes = sweep({
  name: 'buffer-textures/sizes',
  description: 'A whole buffer gives as many texels as fit, up to the 65,536 that every implementation has.',
  profiles: MODERN_NATIVE,
  quick: [['format']],
  rows: () => cross({ format: ['R8', 'RGB32UI', 'RGBA32F'], count: [1, 2, ALIGNED + 1, 16_385, 65_536] }),
  requirements: ['buffer-texture.size'],
  steps: ({ format, count }) => {
    const each = texelBytes(format);
    const last = Math.min(count, 5);
    return [
      BIND,
      // The bytes after the last whole texel belong to none.
      ...fill({ ...bytes(0), length: (count + 1) * each - 1 }),
      gl.bufferSubData(BUFFER, 0, texels(format, last)),
      gl.bufferSubData(BUFFER, (count - last) * each, texels(format, last, { seed: 9 })),
      gl.texBuffer(BUFFER, format, 'buffer'),
      ...RANGE_QUERIES,
      size(),
      ...[0, count - last].map((first) => fetch({ columns: last, origin: [first], across: [1] })),
    ];
  },
});
