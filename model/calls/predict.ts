import type { CallName, Step } from '../../gl/calls.js';
import { ATTACH_RULES } from './attach.js';
import { RENDER_RULES } from './render.js';
import { clearTexels, readTexels } from './framebuffer.js';
import { sample } from './drawing.js';
import { MIPMAP_RULES } from './mipmap.js';
import { TEXTURE_OBJECT_RULES } from './texture-objects.js';
import { BUFFER_RULES } from './buffers.js';
import { INVALIDATE_RULES } from './invalidate.js';
import { generateName } from './name-lists.js';
import { SAMPLER_OBJECT_RULES } from './sampler-objects.js';
import { CLEAR_RULES } from './clear.js';
import { LEVEL_QUERY_RULES } from './level-queries.js';
import { READ_BACK_RULES } from './read-back.js';
import { change } from './change.js';
import { COMPRESSED_RULES } from './compressed.js';
import { COPY_RULES } from './copy.js';
import { pixelStorei } from './pixel-store.js';
import { switchTo } from './capabilities.js';
import { getParameter } from './queries.js';
import { withEarlierErrors } from './earlier-editions.js';
import { Validation } from './validation.js';
import { STORAGE_RULES } from './tex-storage.js';
import { SUB_IMAGE_RULES } from './sub-image.js';
import { PARAMETER_RULES } from './parameter-rules.js';
import type { Prediction, Rules, State } from '../state/state.js';
import { texImage1D, texImage2D, texImage3D } from './upload.js';
import { SOURCE_RULES } from './dom-source.js';
import { RENDERBUFFER_RULES } from './renderbuffers.js';
import { VIEW_RULES } from './views.js';
import { MULTISAMPLE_RULES } from './multisample.js';
import { BUFFER_TEXTURE_RULES } from './buffer-textures.js';

const RULES: Rules<CallName> = {
  texImage2D,
  ...SOURCE_RULES,
  ...SUB_IMAGE_RULES,
  texImage1D,
  texImage3D,
  ...STORAGE_RULES,
  ...MIPMAP_RULES,
  ...COPY_RULES,
  pixelStorei,
  ...COMPRESSED_RULES,

  ...PARAMETER_RULES,

  ...TEXTURE_OBJECT_RULES,
  ...SAMPLER_OBJECT_RULES,
  ...BUFFER_RULES,
  ...INVALIDATE_RULES,
  textureBarrier: () => ({ validation: new Validation() }),
  enable: (state, [capability]) => switchTo(state, capability, true),
  disable: (state, [capability]) => switchTo(state, capability, false),
  getExtension: (state, [name]) => change(state, () => (state.context = state.context.enabling([name]))),

  getError: () => ({ validation: new Validation() }),
  getParameter,
  ...LEVEL_QUERY_RULES,
  ...READ_BACK_RULES,
  ...CLEAR_RULES,
  ...VIEW_RULES,
  ...RENDERBUFFER_RULES,
  ...MULTISAMPLE_RULES,
  ...BUFFER_TEXTURE_RULES,
  sample,
  ...ATTACH_RULES,
  ...RENDER_RULES,
  readTexels,
  clearTexels,
};

/** What the specs allow for a step in this state. Names apart, the state changes only when the prediction is applied. */
export function predict(state: State, step: Step): Prediction {
  const { call, args } = step;
  generateName(state, step);
  // The table's type is what ties each rule to its call's arguments.
  return withEarlierErrors(state, step, (RULES[call] as (state: State, args: unknown) => Prediction)(state, args));
}

/** Applies a prediction as a conforming implementation that rejects only what it must would. */
export function assume(prediction: Prediction): void {
  if (prediction.despiteError || (!prediction.validation.broken && !prediction.mustThrow)) prediction.apply?.();
}
