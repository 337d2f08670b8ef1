// The phrases of `printProbe`, rewritten as the object that a case file has for a probe.
import { SAMPLER_KINDS, samplerType } from '../../gl/lookups.js';
import { TARGETS, TARGET_NAMES } from '../../gl/targets.js';

const VECTOR = String.raw`\(([^()]*)\)`;
const PHRASES: readonly [RegExp, string][] = [
  [/ by (\w+)/, ', function: "$1"'],
  [/ in the ([\w-]+) stage/, ', stage: "$1"'],
  [new RegExp(` from ${VECTOR}`), ', origin: [$1]'],
  [new RegExp(`gradient ${VECTOR} in y`), 'gradientY: [$1]'],
  [new RegExp(`offsets${` ${VECTOR}`.repeat(4)}`), 'offsets: [[$1], [$2], [$3], [$4]]'],
  [new RegExp(`(\\w+) ${VECTOR}`, 'g'), '$1: [$2]'],
  [/, magnified/, ''],
  [/ in a vec4/, ', wide: true'],
  [/, interpolated/, '$&: true'],
  [/, in arrays with a (\w+) index/, ', indexing: "$1"'],
  [/, ([a-z]\w*) (?=[-\w])/gi, ', $1: '],
];

const SAMPLER_TYPES = new Map(
  TARGET_NAMES.flatMap((target) =>
    SAMPLER_KINDS.map((sampler) => [samplerType(TARGETS[target], sampler), { target, sampler }] as const),
  ),
);

function samplerOf(phrase: string): string {
  const [, stage, type = phrase, unit, name] = /^(?:([\w-]+) )?(\w+) on unit (\d+)(?: by (\w+))?$/.exec(phrase) ?? [];
  // A type that does not exist is left for the case's schema to name.
  return JSON.stringify({ target: type, ...SAMPLER_TYPES.get(type), unit: Number(unit), stage, function: name });
}

export function probeOf(columns: string, rows: string, sampler: string, details: string): string {
  const [among = '', others] = /, among ([^,]*)/.exec(details) ?? [];
  const members = PHRASES.reduce((text, [phrase, member]) => text.replace(phrase, member), details.replace(among, ''));
  const grid = members.includes('origin') ? `, columns: ${columns}, rows: ${rows}` : '';
  const samplers = others ? `, samplers: [${others.split(' and ').map(samplerOf).join(', ')}]` : '';
  return `{ sampler: "${sampler}"${grid}${members}${samplers} })`;
}
