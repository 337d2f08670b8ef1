// The elements of the page. Whatever a driver or an address says goes in as text.
import { overviewOf, plural } from '../reports/compliance.js';
import { htmlReport } from '../reports/html/page.js';
import { pageParameters } from '../reports/page-address.js';
import type { Results } from '../results/schema.js';
import type { Progress } from './run.js';
import type { Settings } from './settings.js';

/** A frame that a browser refuses to load may never say so, and the results can be saved all the same. */
const LONGEST_LOAD_MS = 5000;

function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export const form = element<HTMLFormElement>('settings');
export const stopButton = element<HTMLButtonElement>('stop');
export const againButton = element<HTMLButtonElement>('again');

export function fieldsOfForm(): URLSearchParams {
  return new URLSearchParams([...new FormData(form)] as string[][]);
}

export function showSettings({ profiles, quick, queries }: Settings): void {
  for (const input of form.querySelectorAll('input')) {
    if (input.name === 'profile') input.checked = profiles.length === 0 || profiles.some((one) => one === input.value);
    else if (input.name === 'quick') input.checked = (input.value === '1') === quick;
    else input.value = queries.join(' ');
  }
}

/** With `run` in the address, a reload goes on with the run. */
export function showAddress(settings: Settings, run: boolean, state: unknown = history.state): void {
  try {
    history.replaceState(state, '', pageParameters(settings, run));
  } catch {
    // Some viewers of local files forbid it. The form then offers to continue.
  }
}

export function showResumable(resumable: boolean): void {
  element('start').textContent = resumable ? 'Continue' : 'Start';
  againButton.hidden = !resumable;
}

export function showNotice(id: 'error' | 'warning', text: string): void {
  Object.assign(element(id), { textContent: text, hidden: text === '' });
}

export function showRunning(running: boolean): void {
  element<HTMLFieldSetElement>('fields').disabled = running;
  element('running').hidden = !running;
  element('actions').hidden = running;
  if (!running) return;
  element('outcome').hidden = element('report').hidden = true;
  element('bar').removeAttribute('value');
  element('count').textContent = 'Listing the cases';
  element('activity').textContent = '';
}

export function showProgress({ done, total, failures, activity }: Progress): void {
  Object.assign(element('bar'), { max: Math.max(total, 1), value: done });
  element('count').textContent = `${done.toLocaleString('en')} of ${plural(total, 'case')}, ${failures} failed`;
  element('activity').textContent = activity;
}

function link(id: string, content: string, type: string): void {
  const anchor = element<HTMLAnchorElement>(id);
  URL.revokeObjectURL(anchor.href);
  anchor.href = URL.createObjectURL(new Blob([content], { type }));
}

/** In a frame, a link within the report would lead to this page's address, and one to a spec would be refused. */
function adaptLinks(report: Document): void {
  for (const anchor of report.querySelectorAll('a')) {
    if (anchor.getAttribute('href')?.startsWith('#')) anchor.href = `about:srcdoc${anchor.hash}`;
    else anchor.target = '_blank';
  }
}

/** Resolves once the report can be read. */
export async function showResults(results: Results): Promise<void> {
  const overview = overviewOf(results);
  link('save-results', `${JSON.stringify(results)}\n`, 'application/json');
  const report = htmlReport(overview);
  link('save-report', report, 'text/html');
  element('headline').textContent = overview.headline;
  // A new frame, since changing the address of one would add to the tab's history.
  const frame = Object.assign(document.createElement('iframe'), {
    title: 'Report',
    allow: 'clipboard-write',
    srcdoc: report,
  });
  frame.addEventListener('load', () => adaptLinks(frame.contentDocument!));
  element('report').replaceChildren(frame);
  element('outcome').hidden = element('report').hidden = false;
  await new Promise((resolve) => setTimeout((frame.onload = resolve), LONGEST_LOAD_MS));
}
