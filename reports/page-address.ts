// How results and reports refer to the page that runs the suite.
export const PAGE_RUNNER = 'page';
export const PAGE_FILE = 'texproof.html';

interface PageRun {
  profiles: readonly string[];
  quick?: boolean;
  queries: readonly string[];
}

/** The part of the page's address, from its `?`, that chooses these cases, and with `run` starts on them. */
export function pageParameters({ profiles, quick, queries }: PageRun, run: boolean): string {
  return `?${[
    ...(run ? ['run'] : []),
    ...profiles.map((profile) => `profile=${profile}`),
    ...(quick ? ['quick'] : []),
    ...queries.map((query) => `query=${encodeURIComponent(query)}`),
  ].join('&')}`;
}
