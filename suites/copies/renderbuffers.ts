// glCopyImageSubData to and from renderbuffers. What one holds is seen by copying it on to a texture.
import type { Step } from '../../gl/calls.js';
import { isRenderbufferFormat } from '../../model/calls/renderbuffers.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { MODERN_NATIVE, coreContext } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { ARRAY_1D, RGBA8, T1D, T2D, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { filteredTargets } from '../framework/targets.js';
import { DESTINATION, FROM, SOURCE, TO, commandsOn, copyBetween, encodingOf, inCommand } from './scenes.js';
import { levelsOf, lookAtLevel, oneImage, renderbuffer, wholeTexture } from './scenes.js';
import type { Corner } from './scenes.js';

const profiles = MODERN_NATIVE;
const requirements = ['copy.between.renderbuffers'];
const RENDERBUFFER = 'RENDERBUFFER';

const FIRST: Corner = { label: 'first', target: RENDERBUFFER };
const SECOND: Corner = { label: 'second', target: RENDERBUFFER };

export const renderbufferFormats = sweep({
  name: 'copies/renderbuffers/formats',
  description: 'A region keeps every bit on its way through two renderbuffers.',
  profiles,
  quick: [],
  rows: (profile) =>
    cross({
      format: [...FORMATS.values()]
        .filter((format) => format.esTypes.length > 0 && isRenderbufferFormat(coreContext(profile), format))
        .map(({ name }) => name),
    }),
  requirements,
  steps: ({ format }) => {
    const as = encodingOf(FORMATS.get(format)!);
    return [
      ...oneImage(SOURCE, as, [8, 4]),
      ...oneImage(DESTINATION, as, [8, 4]),
      ...renderbuffer(FIRST, format, [9, 6]),
      ...renderbuffer(SECOND, format, [7, 8]),
      copyBetween(FROM, { ...FIRST, at: [1, 2] }, [8, 4]),
      copyBetween({ ...FIRST, at: [3, 2] }, { ...SECOND, at: [0, 4] }, [6, 4]),
      copyBetween({ ...SECOND, at: [1, 5] }, { ...TO, at: [2, 1] }, [5, 3]),
      gl.sample(T2D, {}),
    ];
  },
});

export const renderbufferTargets = sweep({
  name: 'copies/renderbuffers/targets',
  description:
    'A renderbuffer of a compatible format takes a region from, and gives it to, any level and layer of a texture.',
  profiles,
  quick: [['command']],
  rows: (profile) => cross({ target: filteredTargets(profile), command: commandsOn(profile) }),
  requirements,
  steps: ({ target, command }) => {
    const level = levelsOf(target).at(-1)!;
    const [height, layer] = [target === T1D || target === ARRAY_1D ? 1 : 2, Number(/ARRAY|3D|CUBE/.test(target))];
    return inCommand(command, [
      ...wholeTexture(SOURCE, target, RGBA8),
      ...wholeTexture(DESTINATION, target, RGBA8),
      ...renderbuffer(FIRST, command ? 'RGBA8' : 'R32UI', [5, 4]),
      copyBetween({ label: SOURCE, target, level, at: [1, 0, 2 * layer] }, { ...FIRST, at: [2, 1] }, [3, height]),
      copyBetween({ ...FIRST, at: [3, 1] }, { label: DESTINATION, target, level, at: [2, 0, layer] }, [2, height]),
      ...lookAtLevel(target, level),
    ]);
  },
});

export const renderbufferRefusals = sweep({
  name: 'copies/renderbuffers/refusals',
  description:
    'A renderbuffer has one level and one layer, and its size, format and samples count as those of a texture do.',
  profiles,
  rows: (profile) => cross({ end: ['source', 'destination'], command: commandsOn(profile) }),
  requirements,
  steps: ({ end, command }) => {
    const room = [5, 3, 1];
    const trial = (corner: Corner, size: readonly number[] = [1]): Step =>
      end === 'source'
        ? copyBetween(corner, { ...TO, at: [1, 1] }, size)
        : copyBetween({ ...FROM, at: [1, 1] }, corner, size);
    const deep = { label: 'deep', target: 'TEXTURE_2D_ARRAY' } as const;
    return inCommand(command, [
      ...wholeTexture(deep.label, deep.target, RGBA8),
      ...oneImage(SOURCE, RGBA8, [8, 8]),
      ...oneImage(DESTINATION, RGBA8, [8, 8]),
      ...renderbuffer(FIRST, 'RGBA8', room),
      copyBetween(FROM, FIRST, room),
      ...[null, 'absent'].map((label) => trial({ ...FIRST, label })),
      ...[-1, 1].map((level) => trial({ ...FIRST, level })),
      ...[0, 1, 2].flatMap((axis) =>
        [-1, 1].map((start) => trial({ ...FIRST, at: [0, 0, 0].with(axis, start) }, room)),
      ),
      end === 'source' ? copyBetween(FIRST, deep, [1, 1, 2]) : copyBetween(deep, FIRST, [1, 1, 2]),
      ...renderbuffer(SECOND, 'RG8', room),
      trial(SECOND),
      gl.renderbufferStorageMultisample(RENDERBUFFER, 4, 'RGBA8', 5, 3),
      trial(SECOND),
      copyBetween(FIRST, { ...TO, at: [3, 5] }, room),
      gl.sample(T2D, {}),
    ]);
  },
});
