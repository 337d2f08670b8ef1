import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Configuration } from '../engine/protocol.js';
import { buildSource } from '../runners/browser/image-source.js';
import { pngOf } from '../runners/browser/png.js';
import { dialectOf } from '../executor/shaders.js';
import type { Dialect } from '../executor/shaders.js';
import { elementCount } from '../gl/pixels.js';
import { rulesVersion } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { JS_CHECKS, JS_TEXELS } from './javascript-runtime.js';
import { statementsOf } from './language.js';
import type { Language, Subject } from './language.js';
import { Names } from './names.js';

/** Next to a page that is opened as a file, this counts as another origin. */
export const FOREIGN_FILE = 'foreign.png';

/** With no `<`, text cannot end a script element. */
function text(value: string): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function jsLanguage(dialect: Dialect): Language {
  const call: Language['query'] = (step, args) =>
    `gl.${step.call.replace('FromSource', '')}(${args.join(', ')}${step.call === 'bufferData' ? ', gl.STATIC_DRAW' : ''})`;
  return {
    names: new Names('null', dialect),
    text,
    number: String,
    list: (_, items) => `[${items.join(', ')}]`,
    array: (data) =>
      `pixels(${data.array}, [${data.values.join(', ')}], ${elementCount(data)}, ${data.byteOffset ?? 0})${data.srcOffset === undefined ? '' : `, ${data.srcOffset}`}`,
    offset: String,
    source: (source) => {
      const url =
        source.kind === 'image'
          ? `data:image/png;base64,${Buffer.from(pngOf(source)).toString('base64')}`
          : FOREIGN_FILE;
      return `await buildSource(${JSON.stringify(source)}, ${text(url)})`;
    },
    create: (kind, identifier) => `${identifier} = gl.create${kind[0]!.toUpperCase()}${kind.slice(1)}();`,
    destroy: (kind, identifier) => `gl.delete${kind[0]!.toUpperCase()}${kind.slice(1)}(${identifier});`,
    call: (step, args, { throws, mustThrow }) => {
      if (throws.length === 0) return `${call(step, args, false)};`;
      return `{ const source = ${args.at(-1)}; expect_exception(() => ${call(step, [...args.slice(0, -1), 'source'], false)}, ${JSON.stringify(throws)}, ${mustThrow}); }`;
    },
    query: call,
  };
}

/** The body of an async function of `gl` and `print`, which gives whether all was as expected. */
function script({ title, plan, extensions }: Subject, profile: Profile): string {
  const dialect = dialectOf(profile, rulesVersion(profile, ''));
  const language = jsLanguage(dialect);
  const statements = statementsOf(plan, language);
  const has = (pattern: RegExp): boolean => plan.some(({ step }) => pattern.test(step.call));
  const sources = [...language.names.shaders].map(([name, source]) => `const ${name} = \`${source}\`;`);
  const { enums, objects } = language.names;
  const blocks = [
    [...enums].map(([name, value]) => `const ${name} = 0x${value.toString(16).toUpperCase()};`).join('\n'),
    `async function test() {\n${[...objects.values()].map(({ identifier }) => `  let ${identifier};\n`).join('')}\n${statements}}`,
    `print(${text(title)});\nprint(gl.getParameter(gl.VERSION));`,
    extensions
      .map((name) => `if (!gl.getExtension(${text(name)})) throw new Error('this needs ' + ${text(name)});`)
      .join('\n'),
    JS_CHECKS,
    has(/Source/) ? buildSource.toString() : '',
    has(/^sample$|Texels/) ? [...sources, JS_TEXELS].join('\n\n') : '',
    `await test().catch((error) => (error instanceof Declined ? print('  declined, as it may be') : fail('expected no exception, observed ' + error)));
print(failures ? 'FAIL' : 'PASS');
return failures === 0;`,
  ];
  return `async function reproduce(gl, print) {\n${blocks.filter(Boolean).join('\n\n')}\n}`;
}

export function htmlProgram(subject: Subject, profile: Profile): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>running</title>
<pre id="log" style="white-space: pre-wrap"></pre>
<script>
// The title becomes PASS if the browser does what the spec allows, and FAIL if not. The calls are in test().
${script(subject, profile)}

const log = (line) => document.getElementById('log').append(line + '\\n');
reproduce(document.createElement('canvas').getContext('${profile === 'webgl1' ? 'webgl' : 'webgl2'}'), log).then(
  (passed) => (document.title = passed ? 'PASS' : 'FAIL'),
  (error) => (log(error), (document.title = 'ERROR')),
);
</script>
`;
}

/** `module` is the gl build under test. A plug-in stands in for it by its path. */
export function nodeProgram(subject: Subject, { runner, profile }: Configuration, module: string): string {
  const context =
    runner === 'headless-gl'
      ? `Promise.resolve(require(require.resolve(process.argv[2] ?? ${text(module)}, { paths: [process.cwd(), __dirname] }))(1, 1, { createWebGL2Context: ${profile === 'webgl2'} }))`
      : `import(${text(pathToFileURL(resolve(runner)).href)}).then((module) => module.default('${profile}'))`;
  return `// Run: node repro.cjs [path of a gl build], under xvfb-run if there is no display.
// It exits with 0 if the implementation does what the spec allows, and 1 if not. The calls are in test().
${script(subject, profile)}

${context}
  .then((gl) => (gl ? reproduce(gl, console.log) : Promise.reject('no context could be created: is there a display?')))
  .then(
    (passed) => process.exit(passed ? 0 : 1),
    (error) => (console.error(error), process.exit(2)),
  );
`;
}
