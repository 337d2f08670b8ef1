// The traits of a case's texture views.
import { CALLS, argumentOf, withArguments } from '../../gl/calls.js';
import type { Step, StepOf } from '../../gl/calls.js';
import { enumName } from '../../gl/enums.js';
import { VIEW_CALLS } from '../../gl/rows/views.js';
import { rewrite } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

type ViewStep = StepOf<keyof typeof VIEW_CALLS> & Step;

const [ORIGINAL, FORMAT, MIN_LEVEL, MIN_LAYER] = [2, 3, 4, 6] as const;

function isView(step: Step): step is ViewStep {
  return Object.hasOwn(VIEW_CALLS, step.call);
}

/** What is done with a view says more than how it was made. Neither has a plainer form beyond dropping steps. */
function useOf(later: readonly Note[], last: Note): string {
  const rows = later.map(({ step }) => CALLS[step.call]);
  if (rows.some(({ footprint }) => footprint.storage === 'mipmaps')) return 'view.mipmaps';
  if (rows.some(({ effect }) => effect === 'delete')) return 'view.lifetime';
  if (CALLS[last.step.call].effect === 'query') {
    const pname = enumName(argumentOf(last.step, 'pname') ?? 0);
    const ofStorage = /^TEXTURE_(VIEW|IMMUTABLE)/.test(pname) || argumentOf(last.step, 'level') !== undefined;
    return ofStorage ? 'view.queries' : 'view.parameters';
  }
  const reads = CALLS[last.step.call].effect === 'look' && last.step.call !== 'sample';
  return reads || rows.some(({ effect }) => effect === 'write') ? 'view.sharing' : 'view.create';
}

function viewTraits(surveyed: Survey): Trait[] {
  const { notes, last } = surveyed;
  const first = notes.findIndex(({ step, rejection }) => isView(step) && !rejection);
  if (first < 0) return [];
  const views = notes.flatMap(({ step, rejection }) => (isView(step) && !rejection ? [step] : []));
  const changed = (change: (step: ViewStep) => Step): Steps[] => [
    rewrite(surveyed, ({ step }) => (isView(step) ? change(step) : undefined)),
  ];
  const fromZero = (place: number) => (): Steps[] =>
    changed((step) => ({ ...step, args: step.args.map((arg, i) => (i === place ? 0 : arg)) }) as unknown as Step);
  const formatOf = ({ args }: ViewStep): ViewStep['args'][typeof FORMAT] | undefined => {
    const made = notes.findLast(({ step, label }) => label === args[ORIGINAL] && CALLS[step.call].effect === 'define');
    return made && argumentOf(made.step, 'internalformat');
  };
  const use = useOf(notes.slice(first + 1), last);
  const traits: (Pick<Trait, 'name' | 'requirement' | 'plainer'> & { holds: boolean })[] = [
    { holds: use !== 'view.create', requirement: use, plainer: () => [] },
    {
      holds: views.some(({ args }) => views.some((other) => other.args[0] === args[ORIGINAL])),
      name: 'a view of a view',
      requirement: 'view.nested',
      plainer: () => [],
    },
    {
      holds: views.some((step) => enumName(formatOf(step) ?? step.args[FORMAT]) !== enumName(step.args[FORMAT])),
      name: 'a view in another format',
      requirement: 'view.format.bits',
      plainer: () => changed((step) => withArguments(step, { internalformat: formatOf(step) })),
    },
    {
      holds: views.some(({ args }) => args[MIN_LAYER] !== 0),
      name: 'a view from a later layer',
      requirement: 'view.layers',
      plainer: fromZero(MIN_LAYER),
    },
    {
      holds: views.some(({ args }) => args[MIN_LEVEL] !== 0),
      name: 'a view from a later level',
      requirement: 'view.levels',
      plainer: fromZero(MIN_LEVEL),
    },
    { holds: true, requirement: 'view.create', plainer: () => [] },
  ];
  // They are listed from the most telling down, and all outrank the calls that make and fill the storage.
  return traits
    .filter(({ holds }) => holds)
    .map(({ name, requirement, plainer }) => ({ name, kind: requirement, requirement, plainer, rank: RANKS.call + 2 }));
}

/** A view cannot be made without these, and a fault in one shows on many targets and through many lookups. */
function isMeans({ kind, rank }: Trait): boolean {
  return rank === RANKS.target || rank === RANKS.lookup || rank === RANKS.minified || kind === 'texstorage.allocates';
}

/** The other traits of a case, together with those of its views. */
export function withViewTraits(surveyed: Survey, others: readonly Trait[]): Trait[] {
  const own = viewTraits(surveyed);
  if (own.length === 0) return [...others];
  const telling = others.filter(({ kind }) => kind !== 'another texture' && kind !== 'second upload');
  return [...own, ...telling.map((trait) => (isMeans(trait) ? { ...trait, weak: true } : trait))];
}
