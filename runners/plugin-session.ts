// Holds a plug-in Runner to its types, so that a slip in it is not filed as the implementation's fault.
import { z } from 'zod';
import type { Step } from '../gl/calls.js';
import { enumName } from '../gl/enums.js';
import { lookupFeatures } from '../gl/lookups.js';
import type { Profile } from '../gl/profiles.js';
import { HarnessError } from '../executor/harness-error.js';
import { checkProfile } from './profile-check.js';
import type { Session } from '../executor/session.js';

const method = z.custom((value) => typeof value === 'function', 'expected a function');

const sessionSchema = z.object({
  implementation: z.object({
    vendor: z.string(),
    renderer: z.string(),
    version: z.string(),
    extensions: z.array(z.string()),
    limits: z.record(z.string(), z.number().optional()),
    imageSources: z.boolean(),
  }),
  play: method,
  close: method,
});

const playedSchema = z.object({
  observations: z.array(
    z
      .object({
        errors: z.array(z.int()),
        words: z.custom((words) => Array.isArray(words) || ArrayBuffer.isView(words), 'expected an array'),
        refused: z.boolean(),
        modified: z.boolean(),
        thrown: z.string(),
      })
      .partial(),
  ),
});

/** What every plug-in can play: the calls of texproof 0.1.0. */
const FIRST_CALLS = `texImage2D texImage2DFromSource texSubImage2D texImage3D texStorage2D generateMipmap
  generateTextureMipmap pixelStorei texParameteri textureParameteri texParameterf texParameterfv texParameterIiv
  texParameterIuiv samplerParameteri activeTexture genTexture createTextures bindTexture deleteTexture bindSampler
  deleteSampler bindBuffer bufferData enable disable getExtension getError getParameter getTexParameter
  getTextureParameter getTexLevelParameter sample readTexels clearTexels`.split(/\s+/);

function featuresOf(step: Step): string[] {
  return step.call === 'sample' ? lookupFeatures(step.args[1], enumName(step.args[0])) : [step.call];
}

export function checkedSession(
  path: string,
  profile: Profile,
  session: Session,
  features: readonly string[] = [],
): Session {
  const known = new Set([...FIRST_CALLS, ...features]);
  const malformed = (what: string, cause: string): HarnessError =>
    new HarnessError(`the plug-in ${path} gave a malformed ${what}: ${cause}`);
  const check = (what: string, schema: z.ZodType, value: unknown): void => {
    const issue = schema.safeParse(value).error?.issues[0];
    if (issue) throw malformed(what, [issue.path.join('.'), issue.message].filter(Boolean).join(': '));
  };
  check('session', sessionSchema, session);
  checkProfile(profile, session.implementation);
  return {
    implementation: session.implementation,
    recover: session.recover?.bind(session),
    close: async () => session.close(),
    async play(all, { onProgram, ...trace } = {}) {
      const lacking = all.map(({ steps }) => steps.flatMap(featuresOf).find((feature) => !known.has(feature)));
      const places = [...all.keys()].filter((index) => !lacking[index]);
      const scripts = places.map((index) => all[index]!);
      const playbacks = await session.play(scripts, { ...trace, onProgram: (index) => onProgram?.(places[index]!) });
      if (!Array.isArray(playbacks) || playbacks.length !== scripts.length)
        throw malformed('list of playbacks', `expected one for each of ${scripts.length} scripts`);
      for (const [index, { steps }] of scripts.entries()) {
        const playback = playbacks[index]!;
        const unplayable = typeof playback === 'object' && playback !== null && 'unplayable' in playback;
        check('playback', unplayable ? z.object({ unplayable: z.string() }) : playedSchema, playback);
        if (unplayable) continue;
        const { observations } = playback;
        if (observations.length !== steps.length)
          throw malformed('playback', `${observations.length} observations for ${steps.length} steps`);
        const unread = observations.findIndex((seen, i) => !seen.errors && !seen.thrown && !steps[i]!.unchecked);
        if (unread >= 0) throw malformed('playback', `observation ${unread} has no list of errors`);
      }
      return lacking.map((feature, index) =>
        feature
          ? { unplayable: `the plug-in does not list ${feature} among its features` }
          : playbacks[places.indexOf(index)]!,
      );
    },
  };
}
