// The border colour, in each kind of format.
import type { Profile } from '../../gl/profiles.js';
import { hasBorders } from '../../model/calls/parameters.js';
import { isInteger } from '../../model/formats/internal-formats.js';
import { callForms } from '../framework/call-forms.js';
import { coreTriples, oneOfEach } from '../framework/encodings.js';
import type { Triple } from '../framework/encodings.js';
import { NATIVES, isEs2 } from '../framework/profile-sets.js';
import { cross } from '../framework/rows.js';
import { DEPTH16, NEAREST, RGBA, T2D, encoding, gl, texture, upload } from '../framework/steps.js';
import type { Settings } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';

function borderKinds(profile: Profile): Triple[] {
  return oneOfEach(
    `channels/border ${profile}`,
    coreTriples(profile).filter(({ effective }) => !effective.srgb),
    ({ effective }) =>
      effective.storage === 'unorm'
        ? effective.base
        : `${effective.storage} ${effective.base === 'RGBA' && !isInteger(effective)}`,
  );
}

export const borderColors = sweep({
  name: 'channels/border',
  description: 'The border colour stands in for a texel of each kind of format.',
  profiles: NATIVES,
  rows: (profile) => cross({ triple: borderKinds(profile) }),
  forms: callForms,
  requirements: (_, profile) => [isEs2(profile) ? 'texparam.wrap.clamp-to-border' : 'texparam.wrap.border-color'],
  steps: ({ triple }, context) => {
    const { storage } = triple.effective;
    const call = storage === 'int' ? gl.texParameterIiv : storage === 'uint' ? gl.texParameterIuiv : gl.texParameterfv;
    const color = storage === 'int' ? [-7, 100, 3, -90] : storage === 'uint' ? [7, 200, 3, 90] : [0.25, 1, 0.5, 0.75];
    if (!hasBorders(context)) return 'CLAMP_TO_BORDER';
    const spread = gl.sample(T2D, { spread: true });
    const settings: Settings = { ...NEAREST, WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' };
    return [
      ...texture(T2D, settings),
      upload(T2D, triple, [4, 8]),
      spread,
      call(T2D, 'TEXTURE_BORDER_COLOR', color),
      spread,
      gl.getTexParameter(T2D, 'TEXTURE_BORDER_COLOR'),
    ];
  },
});

const FRACTIONS = [1.5, -2, 0.25, 3];
const HUGE = [1e6, -1e6, 0.25, 3];
const BORDERS_OUT_OF_RANGE = [
  { as: RGBA, call: gl.texParameterfv, color: FRACTIONS },
  { as: encoding('RGBA8_SNORM', 'RGBA', 'BYTE'), call: gl.texParameterfv, color: FRACTIONS },
  { as: DEPTH16, call: gl.texParameterfv, color: FRACTIONS },
  { as: encoding('RGBA16F', 'RGBA', 'HALF_FLOAT'), call: gl.texParameterfv, color: HUGE },
  { as: encoding('RGBA8UI', 'RGBA_INTEGER'), call: gl.texParameterIuiv, color: [256, 70000, 3, 300] },
  { as: encoding('RGBA8I', 'RGBA_INTEGER', 'BYTE'), call: gl.texParameterIiv, color: [128, -129, 3, -70000] },
];

/** On desktop GL such a colour is undefined. */
export const borderRanges = sweep({
  name: 'channels/border-range',
  description: 'ES clamps a border colour to what the format can hold.',
  profiles: ['gles3'],
  rows: () =>
    cross({ internalformat: BORDERS_OUT_OF_RANGE.map((border) => ({ label: border.as.internalformat, ...border })) }),
  requirements: ['texparam.wrap.border-color'],
  steps: ({ internalformat: { as, call, color } }, context) =>
    hasBorders(context)
      ? [
          ...texture(T2D, { ...NEAREST, WRAP_S: 'CLAMP_TO_BORDER', WRAP_T: 'CLAMP_TO_BORDER' }),
          upload(T2D, as, [4, 8]),
          call(T2D, 'TEXTURE_BORDER_COLOR', color),
          gl.sample(T2D, { spread: true }),
        ]
      : 'CLAMP_TO_BORDER',
});
