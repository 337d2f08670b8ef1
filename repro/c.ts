import type { Context } from '../model/context.js';
import { UNUSED_NAME } from '../executor/case-objects.js';
import { PLATFORMS } from '../runners/egl/platforms.js';
import { REQUESTS } from '../runners/egl/requests.js';
import { paddedBytes } from '../executor/padding.js';
import type { RunnerOptions } from '../runners/runner.js';
import { dialectOf } from '../executor/shaders.js';
import type { Dialect } from '../executor/shaders.js';
import { byteLength } from '../gl/pixels.js';
import type { ArrayName, Element } from '../gl/pixels.js';
import { C_CHECKS, C_PIXELS, C_PRELUDE, C_TEXELS, functionTable } from './c-runtime.js';
import { ERROR_NAMES, statementsOf } from './language.js';
import type { Language, Subject } from './language.js';
import { Names } from './names.js';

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
  if (typeof value === 'string') return value === 'NaN' ? 'NAN' : value.replace('Infinity', 'INFINITY');
  return Math.abs(value) >= 2 ** 53 ? value.toExponential() : String(value);
}

function capitalised(word: string): string {
  return word[0]!.toUpperCase() + word.slice(1);
}

function cLanguage(dialect: Dialect): Language {
  return {
    names: new Names('0', dialect),
    text,
    number,
    list: (type, items, counted) => `(const ${type}[]){${items.join(', ')}}${counted ? `, ${items.length}` : ''}`,
    array: (data) => {
      const values = data.values.length > 0 ? data.values : [0];
      const period = byteLength({ array: data.array, values });
      return `pixels((const ${TYPES[data.array]}[]){${values.map(number).join(', ')}}, ${period}, ${byteLength(data)}, ${data.byteOffset ?? 0})`;
    },
    offset: (offset) => `(P)(intptr_t)${offset}`,
    source: () => '0',
    create: (kind, identifier, target) =>
      target ? `glCreateTextures(${target}, 1, &${identifier});` : `glGen${capitalised(kind)}s(1, &${identifier});`,
    destroy: (kind, identifier) => `glDelete${capitalised(kind)}s(1, &${identifier});`,
    call: (step, args) =>
      step.call === 'bufferData'
        ? `glBufferData(${args[0]}, ${byteLength(step.args[1])}, ${args[1]}, 0x88E4);`
        : `gl${capitalised(step.call)}(${args.join(', ')});`,
    query: (step, args, float) => {
      const name =
        step.call === 'getParameter'
          ? `Get${float ? 'Float' : 'Integer'}v`
          : `${capitalised(step.call)}${float ? 'fv' : 'iv'}`;
      const answer = float ? 'floats' : 'ints';
      return `(gl${name}(${args.join(', ')}, ${answer}), ${answer}[0])`;
    },
  };
}

function openContext({ profile, implementation }: Context, { eglPlatform, eglDevice }: RunnerOptions): string {
  const onDevice = eglDevice !== undefined || implementation.vendor.includes('NVIDIA');
  const name = eglPlatform ?? (onDevice ? 'device' : 'surfaceless');
  const platform = PLATFORMS[name];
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

export function cProgram({ title, plan }: Subject, context: Context, options: RunnerOptions): string {
  const dialect = dialectOf(context.profile, context.version);
  const language = cLanguage(dialect);
  const statements = statementsOf(plan, language);
  const draws = /\b(sample|attach)\(/.test(statements.replace(/^ *step\(.*$/gm, ''));
  const padded = paddedBytes(plan.map(({ step }) => step));
  const buffers = plan.map(({ step }) =>
    step.call === 'bufferData' ? byteLength(step.args[1]) + (step.args[1].byteOffset ?? 0) : 0,
  );
  const sources = [...language.names.shaders].map(
    ([name, source]) =>
      `const char *${name} =\n  ${source
        .split(/(?<=\n)/)
        .map(text)
        .join('\n  ')};`,
  );
  const errorName = `static const char *error_name(U code) {\n${ERROR_NAMES.map(([code, name]) => `  if (code == ${code}) return "${name}";`).join('\n')}\n  return "an unknown error";\n}`;
  const helpers = [
    errorName,
    C_CHECKS,
    C_PIXELS,
    ...(draws ? [...sources, C_TEXELS] : []),
    openContext(context, options),
  ].join('\n\n');
  const { declarations, loads } = functionTable(`${helpers} ${statements} glGetString(`);
  const { enums, objects } = language.names;
  return `/* Build and run: cc repro.c -o repro -lEGL && ./repro
 * It exits with 0 if the driver does what the spec allows, and 1 if not. The calls are in test(), at the end. */
#define _POSIX_C_SOURCE 200112L
${C_PRELUDE}

${[...enums].map(([name, value]) => `#define ${name} 0x${value.toString(16).toUpperCase()}`).join('\n')}

${declarations}

${helpers}

static void test(void);

int main(void) {
  open_context();
${loads}
  puts(${text(title)});
  printf("%s, %s\\n", (const char *)glGetString(0x1F01), (const char *)glGetString(0x1F02));
  memory = calloc(${Math.max(Number(padded) || 1, ...buffers)}, 1);
${draws ? `  prepare_drawing(${Number(context.desktop)});\n` : ''}  test();
  finish();
}

static void test(void) {
${[...objects.values()].map(({ identifier }) => `  U ${identifier} = ${UNUSED_NAME};\n`).join('')}
${statements}}
`;
}
