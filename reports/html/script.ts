// The page's script, in parts that share one scope. The page is whole without it.
import { SEPARATORS } from './search-index.js';

const COMMON = `
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const form = document.querySelector('form');
const fields = all('input, select', form);
`;

const FILTERING = String.raw`
const words = document.getElementById('words').value.toLowerCase().split(' ');
const texts = new Map();
const textOf = (element) => {
  if (!texts.has(element)) {
    const { words: numbers, requirements = '' } = element.dataset;
    const shown = all('summary, p, dd', element).flatMap((part) => [...part.childNodes].map((node) => node.textContent));
    const indexed = numbers.split(' ').map((number) => words[parseInt(number, 36)]);
    texts.set(element, [...shown, requirements, ...indexed].join(' ').toLowerCase());
  }
  return texts.get(element);
};
// The page spells names without gl and GL_, but gles3, gl45 and GLSL are words of their own.
const bare = (word) => word.replace(/^gl(?:[_.]|(?!es|sl)(?=[a-z]))/, '').replace(/^gl_/, '');
const has = (cells, name) => cells.some((cell) => cell.classList.contains(name));
const SHOWS = {
  all: (cells) => cells.some((cell) => !cell.classList.contains('dim')),
  new: (cells) => has(cells, 'new'),
  failing: (cells) => has(cells, 'bad'),
  disagreeing: (cells, every) => (has(cells, 'bad') && has(every, 'passing')) || (has(cells, 'passing') && has(every, 'bad')),
  blocked: (cells) => has(cells, 'blocked'),
  untested: (cells) => has(cells, 'mixed'),
};
const rows = all('#matrix tr[data-id]');
const findings = all('.finding');
const columns = document.head.appendChild(document.createElement('style'));
const narrow = () => {
  const [search, only, run, group] = fields.map(({ value }) => value);
  const wanted = search.toLowerCase().split(${SEPARATORS}).map(bare).filter(Boolean);
  const matches = (element) => wanted.every((word) => textOf(element).includes(word));
  const inGroup = (id) => group === 'all' || id.split('.')[0] === group;
  const linked = new Set();
  for (const row of rows) {
    const every = [...row.cells].slice(1);
    const cells = run === 'all' ? every : [every[run]];
    const shows = SHOWS[only](cells, every);
    row.hidden = !(shows && inGroup(row.dataset.id) && matches(row));
    if (shows && only === 'disagreeing') linked.add(row.dataset.id);
  }
  for (const element of all('[data-run]')) element.hidden = run !== 'all' && element.dataset.run !== run;
  for (const finding of findings) {
    const ids = finding.dataset.requirements.split(' ');
    const shows = { new: has([finding], 'new'), disagreeing: linked.has(ids[0]), blocked: ids.length > 1, untested: false }[only] ?? true;
    finding.hidden ||= !(shows && ids.some(inGroup) && matches(finding));
  }
  columns.textContent = run === 'all' ? '' : '#matrix tr > :not(:first-child, :nth-child(' + (Number(run) + 2) + ')) { display: none }';
  for (const body of all('#matrix tbody')) body.hidden = !body.querySelector('[data-id]:not([hidden])');
  for (const note of all('.none')) note.hidden = !!note.parentNode.querySelector('.finding:not([hidden])');
  const share = (elements, noun) => elements.filter(({ hidden }) => !hidden).length + ' of ' + elements.length + noun;
  form.elements.count.value = share(rows, ' requirements, ') + share(findings, ' findings');
  form.classList.toggle('narrowed', search !== '' || [only, run, group].some((value) => value !== 'all'));
};
`;

/** Each entry of the history keeps its filters, what was open, and the link by which it was left. */
const NAVIGATION = `
const anchors = all('a');
const save = (link) => history.replaceState({
  filters: fields.map(({ value }) => value),
  open: all('details[id][open]').map(({ id }) => id),
  left: link && { link: anchors.indexOf(link), top: link.getBoundingClientRect().top },
}, '');
const reveal = () => {
  const target = document.getElementById(location.hash.slice(1));
  for (let element = target; element; element = element.parentElement) element.hidden = false;
  return target;
};
const arrive = () => {
  const { filters, open = [], left } = history.state ?? {};
  if (filters) fields.forEach((field, i) => (field.value = filters[i]));
  // The report may have been written anew since, with other choices.
  for (const select of all('select')) if (select.selectedIndex < 0) select.selectedIndex = 0;
  narrow();
  for (const id of open) document.getElementById(id)?.setAttribute('open', '');
  const target = reveal();
  if (!filters && target) {
    if (target.matches('details')) target.open = true;
    target.scrollIntoView();
    target.querySelector('summary')?.focus({ preventScroll: true });
  }
  // The browser goes back to a pixel, which is another place once a finding above it has been opened.
  const link = anchors[left?.link];
  if (link && !link.closest('.controls')) requestAnimationFrame(() => {
    link.focus();
    scrollBy(0, link.getBoundingClientRect().top - left.top);
  });
  save();
};
addEventListener('click', ({ target }) => {
  const link = target.closest('a');
  if (!link) return;
  save(link);
  // A link to the present address makes no new entry.
  if (link.href === location.href) {
    history.replaceState(null, '');
    arrive();
  }
});
addEventListener('popstate', arrive);
addEventListener('pageshow', arrive);
const change = () => { narrow(); save(); };
form.addEventListener('input', change);
form.addEventListener('submit', (event) => event.preventDefault());
form.elements.clear.addEventListener('click', () => { form.reset(); change(); });
`;

/** Tells the style sheet the sizes of what sticks, so that nothing is scrolled to a place beneath it. */
const STICKING = `
form.hidden = false;
const measure = () => {
  const set = (name, pixels) => document.documentElement.style.setProperty(name, pixels + 'px');
  const corner = document.querySelector('#matrix th');
  set('--controls', form.parentNode.offsetHeight);
  set('--head', corner.offsetHeight);
  set('--labels', corner.offsetWidth);
};
const observer = new ResizeObserver(measure);
for (const element of [form.parentNode, document.querySelector('#matrix th')]) observer.observe(element);
// The matrix's head sticks to the top of its pane, which may itself be above the window.
const pane = document.getElementById('matrix').parentNode;
const sink = () => {
  const above = Math.max(0, form.parentNode.getBoundingClientRect().bottom) - pane.getBoundingClientRect().top;
  pane.querySelector('thead').style.setProperty('--sunk', Math.max(0, Math.min(above, pane.offsetHeight)) + 'px');
};
addEventListener('scroll', sink);
form.addEventListener('input', sink);
// A browser leaves a focused link where it is if any of it is in the window, covered or not.
addEventListener('focusin', ({ target }) => {
  if (target.matches('main :focus-visible:not(.pane)')) target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
});
`;

const COPYING = `
for (const source of all('[data-copy]')) {
  const button = Object.assign(document.createElement('button'), { type: 'button', className: 'copy' });
  const say = (state) => {
    button.dataset.state = state;
    button.ariaLabel = state + ': ' + source.dataset.copy;
  };
  say('Copy');
  button.ariaLive = 'polite';
  button.addEventListener('blur', () => say('Copy'));
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(source.href ?? source.textContent);
      say('Copied');
    } catch {
      // A page that is served without TLS has no clipboard.
      getSelection().selectAllChildren(source);
      say('Selected');
    }
  });
  source.before(button);
}
`;

const PRINTING = `
let closed = [];
addEventListener('beforeprint', () => {
  closed = all('details:not([open])');
  for (const details of closed) details.open = true;
});
addEventListener('afterprint', () => {
  for (const details of closed) details.open = false;
});
`;

export const SCRIPT = [COMMON, FILTERING, NAVIGATION, STICKING, COPYING, PRINTING].join('');
