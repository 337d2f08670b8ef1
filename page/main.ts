// The script of texproof.html. The build bundles it into main.bundle.js.
import { pageParameters } from '../reports/page-address.js';
import { UsageError } from '../results/errors.js';
import type { Results } from '../results/schema.js';
import { describeUnavailable } from '../results/status.js';
import { messageOf } from '../runners/runner.js';
import { Journal, keepResults, keptResults } from './journal.js';
import { PageRun, selectInTurns } from './run.js';
import { PAGE_PROFILES, isSet, settingsOf } from './settings.js';
import type { Settings } from './settings.js';
import * as view from './view.js';

declare global {
  interface Window {
    texproofResults?: Results;
    /** Set instead, if the run could not begin. */
    texproofError?: string;
  }
}

/** The browser paints with the GPU that plays the cases, and in software a frame costs as much as ten of them. */
const REFRESH_MS = 500;
/** The state of a history entry whose `run` the page itself put there, and takes away at the end. */
const BY_HAND = 'started by hand';
const UNWRITABLE = "This browser's storage is full or turned off. The run goes on, but a reload would lose progress.";

const suiteVersion = document.documentElement.dataset.version!;
let stopper: AbortController | undefined;

/** A journal holds cases by their places, which only the same selection from the same suite has. */
function journalName(settings: Settings): string {
  const profiles = settings.profiles.length > 0 ? settings.profiles : PAGE_PROFILES;
  return suiteVersion + pageParameters({ ...settings, profiles }, false);
}

function settingsOfForm(): Settings {
  const settings = settingsOf(view.fieldsOfForm());
  if (settings.profiles.length === 0) throw new UsageError('choose at least one profile');
  return settings.profiles.length < PAGE_PROFILES.length ? settings : { ...settings, profiles: [] };
}

async function offerToContinue(): Promise<void> {
  const settings = settingsOf(view.fieldsOfForm());
  view.showResumable(settings.profiles.length > 0 && (await Journal.exists(journalName(settings))));
}

/** A phone that turns its screen off suspends the tab. The browser takes the lock back whenever the tab is hidden. */
function keepAwake(until: AbortSignal): void {
  const request = async (): Promise<void> => {
    const lock = await navigator.wakeLock.request('screen');
    if (until.aborted) await lock.release();
    else until.addEventListener('abort', () => void lock.release());
  };
  const tryRequest = (): void => void request().catch(() => {});
  document.addEventListener('visibilitychange', tryRequest, { signal: until });
  tryRequest();
}

async function run(settings: Settings, afresh: boolean, signal: AbortSignal): Promise<Results> {
  const selection = await selectInTurns(settings);
  const journal = await Journal.open(journalName(settings), afresh, () => view.showNotice('warning', UNWRITABLE));
  if (!isSet(new URLSearchParams(location.search), 'run')) view.showAddress(settings, true, BY_HAND);
  else view.showAddress(settings, true);
  const pageRun = new PageRun(settings, selection, journal, signal);
  const refresher = setInterval(() => view.showProgress(pageRun.progress), REFRESH_MS);
  let results: Results | undefined;
  try {
    results = await pageRun.complete(suiteVersion);
    await keepResults(journalName(settings), results);
    return results;
  } finally {
    clearInterval(refresher);
    await journal.close(results !== undefined && !signal.aborted && !results.problems);
    if (signal.aborted || history.state === BY_HAND) view.showAddress(settings, false);
  }
}

async function start(choose: () => Settings, afresh = false): Promise<void> {
  if (stopper) return;
  stopper = new AbortController();
  window.texproofResults = window.texproofError = undefined;
  view.showNotice('error', '');
  view.showNotice('warning', '');
  let results: Results | undefined;
  try {
    const settings = choose();
    view.showRunning(true);
    keepAwake(stopper.signal);
    results = await run(settings, afresh, stopper.signal);
    const missing = results.unavailable.map((entry) => `cannot start ${describeUnavailable(entry)}`);
    if (!results.complete) view.showNotice('error', [...(results.problems ?? []), ...missing].join('\n'));
    await view.showResults(results);
  } catch (error) {
    complain(error);
  }
  stopper.abort();
  stopper = undefined;
  view.showRunning(false);
  await offerToContinue();
  // As results.json has them, with no member that is undefined.
  window.texproofResults = results && (JSON.parse(JSON.stringify(results)) as Results);
}

async function showEarlierWork(): Promise<void> {
  await offerToContinue();
  const results = await keptResults(journalName(settingsOfForm()));
  if (results && !stopper) await view.showResults(results);
}

function complain(error: unknown): void {
  window.texproofError = error instanceof UsageError ? error.message : `texproof itself failed: ${messageOf(error)}`;
  view.showNotice('error', window.texproofError);
}

view.form.addEventListener('submit', (event) => (event.preventDefault(), void start(settingsOfForm)));
view.form.addEventListener('input', () => void offerToContinue());
view.againButton.addEventListener('click', () => void start(settingsOfForm, true));
view.stopButton.addEventListener('click', () => stopper?.abort());
view.showRunning(false);

try {
  const parameters = new URLSearchParams(location.search);
  const settings = settingsOf(parameters);
  if (location.search !== '') view.showSettings(settings);
  void (isSet(parameters, 'run') ? start(() => settings) : showEarlierWork());
} catch (error) {
  complain(error);
}
