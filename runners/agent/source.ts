// Generates the agent: one C file, from the tables of prototypes, platforms and the protocol.
import { createHash } from 'node:crypto';
import { MOST_FLAGS } from '../../executor/error-flags.js';
import { GUARD_BYTES } from '../../executor/padding.js';
import { MARKED_BYTES, MOST_WORDS, REUSED_BYTE } from '../../executor/player.js';
import { UNDRAWN_BYTE } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import { nativeName } from '../../gl/prototypes.js';
import { PLATFORMS, PLATFORM_NAMES } from '../egl/platforms.js';
import { DEBUG, EGL, ERRORS, MESA_OVERRIDES, NO_CONFIGURATION, REQUESTS } from '../egl/requests.js';
import { ROBUST_REQUESTS } from '../egl/robust-requests.js';
import { C_EGL, C_POSIX } from './c-egl.js';
import { C_PLAYER } from './c-player.js';
import { C_STREAMS } from './c-streams.js';
import { C_WGL, C_WINDOWS } from './c-wgl.js';
import { FUNCTIONS } from './functions.js';
import * as protocol from './protocol.js';

const HEADING = `/* The texproof agent, written by "texproof agent". It plays GL commands from standard input.
 *
 *   Linux and Android:  cc agent.c -o agent -ldl
 *   Windows (MinGW):    gcc agent.c -o agent.exe
 *   Then:               texproof run --agent-command "ssh board ./agent"
 */`;

const PRELUDE = `#define _GNU_SOURCE
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#define GLAPI __stdcall
#else
#include <dlfcn.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#define GLAPI
#endif
#if __BYTE_ORDER__ != __ORDER_LITTLE_ENDIAN__
#error "The agent needs a little-endian device."
#endif

#define COUNT(list) (sizeof(list) / sizeof *(list))
typedef void (*Function)(void);
typedef union { double d; uint32_t u; intptr_t z; void *p; } Value;
typedef struct { const char *name; int32_t api, renderable, attributes[8]; } Request;
typedef struct { const char *name, *extension; int32_t id, attributes[8]; } Platform;

static int lists(const char *list, const char *name) {
  for (const char *at = list; at && (at = strstr(at, name)); at++)
    if ((at == list || at[-1] == ' ') && (at[strlen(name)] == ' ' || !at[strlen(name)])) return 1;
  return 0;
}`;

/** For each letter of a signature: its C type, and the member of a Value that holds it. Any other is a pointer. */
const TYPES: Record<string, readonly [type: string, member: string]> = {
  v: ['void', ''],
  u: ['uint32_t', 'u'],
  i: ['int32_t', 'u'],
  b: ['uint8_t', 'u'],
  f: ['float', 'd'],
  d: ['double', 'd'],
  z: ['intptr_t', 'z'],
};

function defines(values: Readonly<Record<string, number | string>>, prefix = ''): string {
  return Object.entries(values)
    .map(([name, value]) => `#define ${prefix}${name} ${JSON.stringify(value)}`)
    .join('\n');
}

function table(declaration: string, rows: readonly string[]): string {
  return `static const ${declaration}[] = {\n${rows.map((row) => `  ${row},\n`).join('')}};`;
}

function attributeList(attributes: readonly number[] = []): string {
  return `{${[...attributes, 'EGL_NONE'].join(', ')}}`;
}

function invocation(signature: string, index: number): string {
  const [result, ...parameters] = signature.split('').map((letter) => TYPES[letter] ?? ['void *', 'p']);
  const type = `${result![0]} (GLAPI *)(${parameters.map(([name]) => name).join(', ') || 'void'})`;
  const args = parameters.map(([, member], i) => `args[${i}].${member}`).join(', ');
  return `  case ${index}: ${result![1] && `result.${result![1]} = `}((${type})function)(${args}); break;`;
}

function functionTables(): string[] {
  const signatures = [...new Set([...FUNCTIONS.values()].map(({ signature }) => signature))];
  return [
    defines({
      MOST_ARGUMENTS: Math.max(...signatures.map(({ length }) => length - 1)),
      GET_ERROR: FUNCTIONS.get('getError')!.index,
    }),
    table(
      'char *const SIGNATURES',
      signatures.map((signature) => `"${signature}"`),
    ),
    table(
      'struct { const char *name; int signature; } FUNCTIONS',
      [...FUNCTIONS].map(([call, { signature }]) => `{"${nativeName(call)}", ${signatures.indexOf(signature)}}`),
    ),
    `static Value invoke(int signature, Function function, const Value *args) {
  Value result = {0};
  switch (signature) {
${signatures.map(invocation).join('\n')}
  }
  return result;
}`,
  ];
}

function eglTables(): string[] {
  const [variable, value] = Object.entries(MESA_OVERRIDES)[0]!;
  return [
    defines({
      MESA_VARIABLE: variable,
      MESA_VALUE: value,
      PLATFORM_NAMES: PLATFORM_NAMES.join(', '),
    }),
    `#define ES2_REQUEST (&REQUESTS[${protocol.AGENT_PROFILES.indexOf('gles2')}])`,
    table(
      'Platform PLATFORMS',
      Object.entries(PLATFORMS).map(
        ([name, { extension, id, attributes }]) => `{"${name}", "${extension}", ${id}, ${attributeList(attributes)}}`,
      ),
    ),
    table(
      'struct { int32_t api; const char *extension; int32_t attributes[8]; } ROBUST_REQUESTS',
      ROBUST_REQUESTS.map(
        ({ api = 0, extension = '', attributes }) => `{${api}, "${extension}", ${attributeList(attributes)}}`,
      ),
    ),
    table('char *const EGL_ERRORS', [`"${NO_CONFIGURATION}"`, ...ERRORS.map((name) => `"EGL_${name}"`)]),
  ];
}

const { OPERATION, ARGUMENT, FATAL, TROUBLE, NOTICE } = protocol;
const { NO_SCRIPT, CRASH_MARK, CRASH_BYTES, MOST_BYTES, MOST_REGISTERS } = protocol;

const BODY = [
  PRELUDE,
  ...Object.entries({ OPERATION, ARGUMENT, FATAL, TROUBLE, NOTICE }).map(([name, values]) =>
    defines(values, `${name}_`),
  ),
  defines({ NO_SCRIPT, CRASH_MARK, CRASH_BYTES, MOST_BYTES, MOST_REGISTERS }),
  defines({ MOST_FLAGS, MOST_WORDS, GUARD_BYTES, MARKED_BYTES, REUSED_BYTE, UNDRAWN_BYTE }),
  defines({ EXTENSIONS: GL.EXTENSIONS, OUT_OF_MEMORY: GL.OUT_OF_MEMORY }, 'GL_'),
  defines(DEBUG, 'DEBUG_'),
  defines(EGL, 'EGL_'),
  table(
    'Request REQUESTS',
    protocol.AGENT_PROFILES.map((profile) => {
      const { name, api, renderable, attributes } = REQUESTS[profile]!;
      return `{"${name}", ${api}, ${renderable}, ${attributeList(attributes)}}`;
    }),
  ),
  ...functionTables(),
  C_STREAMS,
  '#ifdef _WIN32',
  C_WINDOWS,
  C_WGL,
  '#else',
  ...eglTables(),
  C_POSIX,
  C_EGL,
  '#endif',
  C_PLAYER,
].join('\n\n');

/** A digest of the agent's source, so that it need be built again only when that changes. */
export const AGENT_VERSION = createHash('sha1').update(BODY).digest('hex').slice(0, 12);

export const GREETINGS = {
  AGENT_GREETING: `${protocol.AGENT_GREETING}${AGENT_VERSION}\n`,
  RUNNER_GREETING: `${protocol.RUNNER_GREETING}${AGENT_VERSION}\n`,
};

export const AGENT_SOURCE = `${[HEADING, defines(GREETINGS), BODY].join('\n\n')}\n`;
