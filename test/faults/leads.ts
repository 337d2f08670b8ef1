// The case that last caught each fault is played first, since a search of the suite for each would take minutes.
// A lead that no longer catches its fault only costs that search.
import { readFileSync, writeFileSync } from 'node:fs';
import { FAULTS } from './index.js';

const FILE = `${import.meta.dirname}/leads.json`;

export const readLeads = () => JSON.parse(readFileSync(FILE, 'utf8'));

export function writeLeads(outcomes) {
  const leads = { ...readLeads(), ...Object.fromEntries(outcomes.map(({ name, caught }) => [name, caught])) };
  writeFileSync(
    FILE,
    `${JSON.stringify(Object.fromEntries(FAULTS.map(({ name }) => [name, leads[name]])), null, 2)}\n`,
  );
}
