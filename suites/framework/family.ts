import type { Step } from '../../gl/calls.js';
import type { Profile } from '../../gl/profiles.js';
import { Context } from '../../model/context.js';
import { inForm } from './call-forms.js';
import type { CallForm } from './call-forms.js';
import { seededBy } from './patterns.js';
import type { Vary } from './rows.js';

/** A case before it is built. Listing, selecting and sharding need no more than this. */
export interface CaseOutline {
  id: string;
  requirements: readonly string[];
  extensions?: readonly string[];
  /** Drivers often crash on it, so it is played last and by itself. */
  hazardous?: boolean;
  /** It may need 64 MiB or more, so a driver may decline it with OUT_OF_MEMORY. */
  large?: boolean;
  /** The steps for a context's version, extensions and limits, or the feature that it lacks. */
  build: (context: Context) => readonly Step[] | string;
}

/** Cases whose ids all start with its name. */
export interface Family {
  name: string;
  /** One sentence on what its cases check. */
  description: string;
  /**
   * What the quick subset must cover: each entry names parameters, and every combination of their values gets a case.
   * By default, every value of each parameter by itself.
   */
  quick?: readonly (readonly string[])[];
  cases(profile: Profile, vary?: Vary): Iterable<CaseOutline>;
}

/** The case in one of its call forms. Its data is seeded from its id, so no other case has a say in it. */
export function outlineIn(form: CallForm | undefined, outline: CaseOutline): CaseOutline {
  const { requirements, extensions, hazardous, large, build } = outline;
  const id = form ? `${outline.id}${outline.id.includes(':') ? ',' : ':'}call=${form}` : outline.id;
  return {
    id,
    requirements: form === 'sampler' ? [...requirements, 'texparam.sampler.override'] : requirements,
    extensions,
    hazardous,
    large,
    build: (context) => {
      const steps = seededBy(id, () => build(context));
      return typeof steps === 'string' || !form ? steps : inForm(context, form, steps);
    },
  };
}
