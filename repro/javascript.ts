import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Configuration } from '../engine/protocol.js';
import { elementCount } from '../gl/pixels.js';
import type { Profile } from '../gl/profiles.js';
import { buildSource } from '../runners/browser/image-source.js';
import { pngOf } from '../runners/browser/png.js';
import { JS_CHECKS, JS_EXCEPTIONS, JS_HELPERS } from './javascript-runtime.js';
import type { Language, Variable } from './language.js';
import type { Plan } from './plan.js';
import { Printer } from './printer.js';

/** Next to a page that is opened as a file, this counts as another origin. */
export const FOREIGN_FILE = 'foreign.png';

/** With no `<`, text cannot end a script element. */
function text(value: string): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

function declare(identifier: string, variable: Variable): string {
  if (variable.kind === 'readback') return `const ${identifier} = new ${variable.array}(${variable.length});`;
  if (variable.kind !== 'image') return `let ${identifier};`;
  const { source } = variable;
  const url =
    source.kind === 'image' ? `data:image/png;base64,${Buffer.from(pngOf(source)).toString('base64')}` : FOREIGN_FILE;
  return `const ${identifier} = await buildSource(${JSON.stringify(source)}, ${text(url)});`;
}

const JAVASCRIPT: Language = {
  unanswered: 'null',
  none: 'null',
  text,
  number: String,
  list: (_, items) => `[${items.join(', ')}]`,
  pixels: (data) =>
    `pixels(${data.array}, [${data.values.join(', ')}], ${elementCount(data)}, ${data.byteOffset ?? 0})`,
  declare,
  shader: (identifier, source) => `const ${identifier} = \`${source}\`;`,
  statement: ({ call }, args, result, prediction) => {
    const { throws = [], mustThrow = false } = prediction ?? {};
    const expression = `${result ? `${result} = ` : ''}gl.${call}(${args.join(', ')})`;
    return throws.length > 0
      ? `expect_exception(() => ${expression}, ${JSON.stringify(throws)}, ${mustThrow});`
      : `${expression};`;
  },
};

/** An async function of `gl` and `print`, which gives the exit code. */
function script(plan: Plan): string {
  const printer = new Printer(JAVASCRIPT, plan);
  const [setUp, steps] = [printer.setUp(), printer.steps()];
  const declarations = printer.declarations.join('\n');
  const blocks = [
    [
      ...[...printer.enums].map(([name, value]) => `const ${name} = 0x${value.toString(16).toUpperCase()};`),
      `const MAY_RUN_OUT = ${plan.large};`,
    ].join('\n'),
    `function test() {\n${steps}\n}`,
    `print(${text(plan.title)});\nprint(gl.getParameter(gl.VERSION));`,
    plan.extensions
      .map((name) => `if (!gl.getExtension(${text(name)})) throw new Error('this needs ' + ${text(name)});`)
      .join('\n'),
    JS_CHECKS,
    plan.steps.some(({ prediction }) => prediction.throws?.length) ? JS_EXCEPTIONS : '',
    ...[...printer.helpers].map((name) => JS_HELPERS[name]),
    declarations.includes('await buildSource(') ? buildSource.toString() : '',
    declarations,
    setUp.trim() && `// Prepare to draw.\n${setUp.replace(/^ +/gm, '')}`,
    `try {
  test();
} catch (error) {
  if (!(error instanceof Undecided)) fail('expected no exception, observed ' + error);
  else print('  ' + error.message + ', so nothing more can be checked');
  if (!failures) return 2;
}
print(failures ? 'FAIL' : 'PASS');
return failures ? 1 : 0;`,
  ];
  return `async function reproduce(gl, print) {\n${blocks.filter(Boolean).join('\n\n')}\n}`;
}

export function htmlProgram(plan: Plan, profile: Profile): string {
  return `<!doctype html>
<meta charset="utf-8">
<title>running</title>
<pre id="log" style="white-space: pre-wrap"></pre>
<script>
// The title becomes PASS if the browser does what the spec allows, FAIL if not, and UNDECIDED if that cannot be told.
// The calls are in test().
${script(plan)}

const log = (line) => document.getElementById('log').append(line + '\\n');
reproduce(document.createElement('canvas').getContext('${profile === 'webgl1' ? 'webgl' : 'webgl2'}'), log).then(
  (code) => (document.title = ['PASS', 'FAIL', 'UNDECIDED'][code]),
  (error) => (log(error), (document.title = 'ERROR')),
);
</script>
`;
}

/** `module` is the gl build under test. A plug-in stands in for it by its path. */
export function nodeProgram(plan: Plan, { runner, profile }: Configuration, module: string): string {
  const context =
    runner === 'headless-gl'
      ? `Promise.resolve(require(require.resolve(process.argv[2] ?? ${text(module)}, { paths: [process.cwd(), __dirname] }))(1, 1, { createWebGL2Context: ${profile === 'webgl2'} }))`
      : `import(${text(pathToFileURL(resolve(runner)).href)}).then((module) => module.default('${profile}'))`;
  return `// Run: node repro.cjs [path of a gl build], under xvfb-run if there is no display.
// It exits with 0 if the implementation does what the spec allows, 1 if not, and 2 if that cannot be told.
// The calls are in test().
${script(plan)}

${context}
  .then((gl) => (gl ? reproduce(gl, console.log) : Promise.reject('no context could be created: is there a display?')))
  .then(
    (code) => process.exit(code),
    (error) => (console.error(error), process.exit(2)),
  );
`;
}
