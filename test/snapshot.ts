// npm run snapshot > FILE: a line for each case, with a digest of its steps and one of the answers that they allow.
// Two of these, compared with diff, show whether a change to the suite or the model did only what was meant.
import { createHash } from 'node:crypto';
import { gridOf } from '../judge/check.js';
import { prepare } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { nominalContext } from '../model/context.js';
import { printStep } from '../gl/print.js';
import { PROFILES } from '../gl/profiles.js';
import { FAMILIES } from '../suites/index.js';

const MOST_TEXELS = 400;
const digest = (parts) => createHash('sha1').update(parts.join('\n')).digest('hex').slice(0, 8);

function answersOf({ context, steps }) {
  const replay = new Replay(context);
  return steps.map((step) => {
    replay.predict(step);
    const { errors, values, atLeast, texels } = replay.check(step);
    const { columns = 0, rows = 0 } = (texels && gridOf(step)) ?? {};
    const bounds = Array.from({ length: Math.min(columns * rows, MOST_TEXELS) }, (_, i) =>
      texels.at(i % columns, Math.floor(i / columns)),
    );
    replay.advance();
    return [errors, values, atLeast, new Float32Array(bounds.flat())].join(' ');
  });
}

const [prefix = ''] = process.argv.slice(2);
for (const profile of PROFILES) {
  const outlines = FAMILIES.flatMap((family) => [...family.cases(profile)]);
  const context = nominalContext(profile, [...new Set(outlines.flatMap(({ extensions = [] }) => extensions))]);
  const lines = outlines
    .filter(({ id }) => id.startsWith(prefix))
    .map((outline) => {
      const prepared = prepare(context, outline);
      const facts =
        typeof prepared === 'string'
          ? `needs ${prepared}`
          : `steps ${digest(prepared.steps.map(printStep))} answers ${digest(answersOf(prepared))}`;
      return `${profile} ${outline.id} [${outline.requirements.join()}] ${facts}`;
    });
  console.log(lines.toSorted((a, b) => (a < b ? -1 : 1)).join('\n'));
}
