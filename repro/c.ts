import type { Command } from '../executor/commands.js';
import { UNANSWERED, unanswered } from '../executor/idioms.js';
import { paddedBytes } from '../executor/padding.js';
import { MOST_WORDS } from '../executor/player.js';
import { byteLength } from '../gl/pixels.js';
import type { ArrayName, Element } from '../gl/pixels.js';
import { nativeName, prototypeOf } from '../gl/prototypes.js';
import type { Context } from '../model/context.js';
import { PLATFORMS } from '../runners/egl/platforms.js';
import { REQUESTS } from '../runners/egl/requests.js';
import type { RunnerOptions } from '../runners/runner.js';
import { C_CHECKS, C_HELPERS, C_PACKING_HELPERS, C_PRELUDE } from './c-runtime.js';
import type { Language, Variable } from './language.js';
import type { Plan } from './plan.js';
import { Printer } from './printer.js';

const TYPES: Record<ArrayName, string> = {
  Int8Array: 'int8_t',
  Uint8Array: 'uint8_t',
  Uint8ClampedArray: 'uint8_t',
  Int16Array: 'int16_t',
  Uint16Array: 'uint16_t',
  Int32Array: 'int32_t',
  Uint32Array: 'uint32_t',
  Float32Array: 'float',
  Float64Array: 'double',
};

/** Octal escapes for all but plain characters, so that no text can end the literal or form a trigraph. */
function text(value: string): string {
  const escaped = [...Buffer.from(value)].map((byte) =>
    /[ !#->@-[\]-~]/.test(String.fromCodePoint(byte))
      ? String.fromCodePoint(byte)
      : byte === 10
        ? '\\n'
        : `\\${byte.toString(8).padStart(3, '0')}`,
  );
  return `"${escaped.join('')}"`;
}

function number(value: Element): string {
  if (typeof value === 'number' && Number.isFinite(value))
    return Math.abs(value) >= 2 ** 53 ? value.toExponential() : String(value);
  return String(value).replace('NaN', 'NAN').replace('Infinity', 'INFINITY');
}

const ELEMENTS = { double: 'double', int: 'GLint', uint: 'GLuint', float: 'GLfloat' };

function declare(identifier: string, variable: Variable, { call }: Command): string {
  if (variable.kind === 'readback')
    return `static uint32_t ${identifier}[${Math.ceil(byteLength({ ...variable, values: [] }) / 4)}];`;
  if (variable.kind !== 'words') return `static ${prototypeOf(call).result} ${identifier};`;
  // A wrong driver may write more of an answer than was asked for.
  const length = variable.values[0] === unanswered(variable.type) ? MOST_WORDS : variable.values.length;
  return `static ${ELEMENTS[variable.type]} ${identifier}[${length}] = {${variable.values.join(', ')}};`;
}

const C: Language = {
  unanswered: String(UNANSWERED),
  none: '0',
  text,
  number,
  list: (type, items, counted) =>
    `(const ${ELEMENTS[type]}[]){${items.join(', ')}}${counted ? `, ${items.length}` : ''}`,
  pixels: (data) => {
    const values = data.values.length > 0 ? data.values : [0];
    const period = byteLength({ array: data.array, values });
    return `pixels((const ${TYPES[data.array]}[]){${values.map(number).join(', ')}}, ${period}, ${byteLength(data)}, ${data.byteOffset ?? 0})`;
  },
  declare,
  shader: (identifier, source) =>
    `static const char *${identifier} =\n  ${source
      .split(/(?<=\n)/)
      .map(text)
      .join('\n  ')};`,
  statement: (command, args, result) => {
    const { parameters } = prototypeOf(command.call);
    const typed = args.map((arg, i) =>
      typeof command.args[i] === 'number' && parameters[i]!.endsWith('*') ? `(void *)(intptr_t)${arg}` : arg,
    );
    return `${result ? `${result} = ` : ''}${nativeName(command.call)}(${typed.join(', ')});`;
  },
};

function openContext(
  { requested: profile, implementation }: Context,
  { eglPlatform, eglDevice }: RunnerOptions,
): string {
  const onDevice = eglDevice !== undefined || implementation.vendor.includes('NVIDIA');
  const name = eglPlatform ?? (onDevice ? 'device' : 'surfaceless');
  // A GBM device would take a further library, so there the default display stands in.
  const platform = name === 'gbm' ? undefined : PLATFORMS[name];
  const { api, renderable, attributes } = REQUESTS[profile]!;
  const hex = (values: readonly number[] = []): string =>
    [...values.map((value) => `0x${value.toString(16)}`), 'EGL_NONE'].join(', ');
  const device = `  EGLint count;
  EGLDeviceEXT devices[64] = {0};
  ${name === 'device' ? '((PFNEGLQUERYDEVICESEXTPROC)eglGetProcAddress("eglQueryDevicesEXT"))(64, devices, &count);\n  ' : ''}`;
  const display = platform
    ? `((PFNEGLGETPLATFORMDISPLAYEXTPROC)eglGetProcAddress("eglGetPlatformDisplayEXT"))(0x${platform.id.toString(16)} /* ${name} */, devices[${eglDevice ?? 0}], (EGLint[]){${hex(platform.attributes)}})`
    : 'eglGetDisplay(devices[0])';
  return `static void open_context(void) {
${profile === 'gles2' ? '  setenv("MESA_GLES_VERSION_OVERRIDE", "2.0", 1);\n' : ''}${device}EGLDisplay display = ${display};
  if (!eglInitialize(display, NULL, NULL)) eglInitialize(display = eglGetDisplay(EGL_DEFAULT_DISPLAY), NULL, NULL);
  EGLConfig config = NULL;
  eglBindAPI(0x${api.toString(16)});
  eglChooseConfig(display, (EGLint[]){EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, ${renderable}, EGL_NONE}, &config, 1, &count);
  EGLSurface surface = eglCreatePbufferSurface(display, config, (EGLint[]){EGL_WIDTH, 1, EGL_HEIGHT, 1, EGL_NONE});
  EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, (EGLint[]){${hex(attributes)}});
  if (!context || !eglMakeCurrent(display, surface, surface, context)) puts("cannot create the context"), exit(2);
}`;
}

/** The size of the client memory, which is also where a buffer's data is put. */
function clientBytes({ setUp, steps }: Plan): number {
  const ends = [...setUp, ...steps.flatMap(({ commands }) => commands)]
    .flatMap(({ args }) => args)
    .map((arg) =>
      typeof arg === 'object' && arg?.kind === 'lent' ? byteLength(arg.data) + (arg.data.byteOffset ?? 0) : 0,
    );
  return ends.reduce((a, b) => Math.max(a, b), paddedBytes(steps.map(({ step }) => step)) || 1);
}

export function cProgram(plan: Plan, context: Context, options: RunnerOptions): string {
  const printer = new Printer(C, plan);
  const [setUp, steps] = [printer.setUp(), printer.steps()];
  const calls = [...new Set(['getError', 'getString', ...printer.calls])];
  const pointers = calls.map((call) => {
    const { result, parameters } = prototypeOf(call);
    return `static ${result} (*${nativeName(call)})(${parameters.join(', ') || 'void'});`;
  });
  const blocks = [
    `/* Build and run: cc repro.c -o repro -lEGL && ./repro
 * It exits with 0 if the driver does what the spec allows, 1 if not, and 2 if that cannot be told.
 * The calls are in test(), at the end. */
#define _POSIX_C_SOURCE 200112L
${C_PRELUDE}`,
    [
      ...[...printer.enums].map(([name, value]) => `#define ${name} 0x${value.toString(16).toUpperCase()}`),
      `#define MAY_RUN_OUT ${Number(plan.large)}`,
      ...(printer.helpers.has('pixels') || printer.nativeHelpers.has('destination')
        ? [`#define CLIENT_BYTES ${clientBytes(plan)}`]
        : []),
    ].join('\n'),
    pointers.join('\n'),
    C_CHECKS,
    ...[...printer.helpers].map((name) => C_HELPERS[name]),
    ...[...printer.nativeHelpers].map((name) => C_PACKING_HELPERS[name]),
    openContext(context, options),
    printer.declarations.join('\n'),
    setUp.trim() && `static void prepare_to_draw(void) {\n${setUp}\n}`,
    `static void test(void);

int main(void) {
  open_context();
${calls.map((call) => `  LOAD(${nativeName(call)});`).join('\n')}
  puts(${text(plan.title)});
  printf("%s, %s\\n", (const char *)glGetString(0x1F01), (const char *)glGetString(0x1F02));
${setUp.trim() ? '  prepare_to_draw();\n' : ''}  test();
  finish();
}`,
    `static void test(void) {\n${steps}\n}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}
