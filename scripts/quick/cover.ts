// A cheap set of candidates that meets every aim which any of them meets.

export interface Candidate {
  id: string;
  aims: readonly number[];
  cost: number;
  /** Each is paid for by the first candidate that needs it. */
  shaders: readonly string[];
  /** It is taken whatever it costs. */
  given: boolean;
}

/** In the time of a plain case. */
const SHADER_COST = 15;

/** Each round takes the candidates that are worth this share of what the last one asked. */
const RELAXATION = 0.8;

/** How many of the candidates meet each aim. */
function countsOf(candidates: Iterable<Candidate>): number[] {
  const counts: number[] = [];
  for (const { aims } of candidates) for (const aim of aims) counts[aim] = (counts[aim] ?? 0) + 1;
  return counts;
}

/** Takes first those that meet the most for their cost. Rare aims weigh more, since common ones get met on the way. */
function takeGreedily(candidates: readonly Candidate[]): Set<Candidate> {
  const weights = countsOf(candidates).map((count) => 1 / Math.sqrt(count));
  const compiled = new Set<string>();
  const taken = new Set<Candidate>();
  const take = (candidate: Candidate): void => {
    taken.add(candidate);
    for (const aim of candidate.aims) weights[aim] = 0;
    for (const shader of candidate.shaders) compiled.add(shader);
  };
  const worthOf = ({ aims, cost, shaders }: Candidate): number =>
    aims.reduce((sum, aim) => sum + weights[aim]!, 0) /
    (cost + SHADER_COST * shaders.filter((shader) => !compiled.has(shader)).length);

  candidates.filter(({ given }) => given).forEach(take);
  let wanted = candidates.reduce((most, candidate) => Math.max(most, worthOf(candidate)), 0);
  for (let left = candidates; left.length > 0; wanted *= RELAXATION) {
    left = left.filter((candidate) => {
      const worth = worthOf(candidate);
      if (worth > 0 && worth >= wanted) take(candidate);
      return worth > 0 && worth < wanted;
    });
  }
  return taken;
}

export function cover(candidates: readonly Candidate[]): Candidate[] {
  const taken = takeGreedily(candidates);
  // Later ones may have met all that an earlier one was taken for.
  const counts = countsOf(taken);
  for (const candidate of [...taken].toSorted((a, b) => b.cost - a.cost)) {
    if (candidate.given || candidate.aims.some((aim) => counts[aim] === 1)) continue;
    taken.delete(candidate);
    for (const aim of candidate.aims) counts[aim]!--;
  }
  return candidates.filter((candidate) => taken.has(candidate));
}
