// The fixed parts of a reproducer in C.
import { REUSED_BYTE } from '../executor/player.js';
import { ERROR_NAMES } from './language.js';
import type { Helper } from './language.js';

export const C_PRELUDE = `#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned GLenum, GLuint, GLbitfield;
typedef int GLint, GLsizei;
typedef unsigned char GLboolean, GLubyte;
typedef char GLchar;
typedef float GLfloat;
typedef double GLdouble;
typedef ptrdiff_t GLintptr, GLsizeiptr;
#define LOAD(name) (*(void (**)(void))&name = eglGetProcAddress(#name))`;

/** Needs MAY_RUN_OUT. */
export const C_CHECKS = `static int failures, declined;

static void finish(void) {
  puts(failures ? "FAIL" : "PASS");
  exit(failures != 0);
}

static void give_up(const char *why) {
  printf("  %s, so nothing more can be checked\\n", why);
  if (failures) finish();
  exit(2);
}

static void step(const char *call) {
  if (declined) give_up("the driver declined a call that it may decline");
  puts(call);
  fflush(stdout);
}

static const char *error_name(GLenum code) {
${ERROR_NAMES.map(([code, name]) => `  if (code == ${code}) return "${name}";`).join('\n')}
  return "an unknown error";
}

/* Gives whether the call succeeded, as it may. */
static int expect_error(const GLuint *allowed, int count) {
  GLenum observed = glGetError();
  int right = 0, may_succeed = 0;
  for (int i = 0; i < count; i++) right |= allowed[i] == observed, may_succeed |= !allowed[i];
  for (int i = 0; observed && i < 8; i++) {
    GLenum further = glGetError();
    if (further == observed) printf("  %s is reported again\\n", error_name(observed)), failures++;
    if (!further || further == observed) break;
  }
  if (observed == 0x0505 && MAY_RUN_OUT) give_up("the driver ran out of memory");
  declined = right && observed && may_succeed;
  if (right) return !observed;
  printf("  expected the error");
  for (int i = 0; i < count; i++) printf("%s %s", i ? " or" : "", error_name(allowed[i]));
  printf(", observed %s\\n", error_name(observed));
  failures++;
  return 0;
}`;

export const C_HELPERS: Record<Helper, string> = {
  expect_value: `static void expect_value(double observed, const double *allowed, int count) {
  for (int i = 0; i < count; i++) if (allowed[i] == observed || (float)allowed[i] == observed) return;
  printf("  expected %.9g, observed %.9g\\n", allowed[0], observed);
  failures++;
}`,
  expect_at_least: `static void expect_at_least(double observed, double least) {
  if (!(observed >= least)) printf("  expected at least %.9g, observed %.9g\\n", least, observed), failures++;
}`,
  pixels: `/* Client memory, with room for whatever an upload might read. */
static unsigned char *memory, *lent, *copy;
static size_t lent_size;

static void *pixels(const void *values, size_t period, size_t size, size_t offset) {
  if (!memory) memory = calloc(CLIENT_BYTES, 1);
  lent = memory + offset, lent_size = size, copy = realloc(copy, size + 1);
  if (!memory || !copy) give_up("this program ran out of memory");
  for (size_t i = 0; i < size; i++) copy[i] = lent[i] = ((const unsigned char *)values)[i % period];
  return lent;
}

/* GL must have left the pixels alone, and must have no more need of them. */
static void reuse_pixels(void) {
  if (memcmp(lent, copy, lent_size)) puts("  expected the pixels unchanged, observed other bytes"), failures++;
  memset(lent, ${REUSED_BYTE}, lent_size);
}`,
  attached: `/* Gives whether an image could be attached. Not every format has to be renderable. */
static int attached(GLenum status, int required, int writes) {
  if (status == 0x8CD5 /* FRAMEBUFFER_COMPLETE */) return 1;
  if (required) puts("  expected a complete framebuffer, observed an incomplete one"), failures++;
  for (int i = 0; i < 8 && glGetError(); i++) continue;
  declined = writes;
  return 0;
}`,
  require_linked: `static void require_linked(GLint status) {
  if (status != 1) give_up("the shaders did not link");
}`,
  expect_texels: `/* Each row of bounds is the lowest allowed R, G, B and A, and then the highest. Encodings: bytes, float, int, uint.
 * A texel's words are found by the strides. A shader writes each channel's 32 bits to one RGBA8 pixel. */
static void expect_texels(const uint32_t *words, int encoding, int columns, int first, int column_stride, int row_stride,
                          int channel_stride, const double *bounds, int count) {
  int wrong = 0;
  for (int i = 0; i < count; i++, bounds += 8) {
    const uint32_t *texel = words + first + i % columns * column_stride + i / columns * row_stride;
    double seen[4];
    int right = 1;
    for (int c = 0; c < 4; c++) {
      union { uint32_t bits; int32_t integer; float real; } word = {texel[encoding ? c * channel_stride : 0]};
      seen[c] = encoding == 0 ? (word.bits >> c * 8 & 255) / 255.0 : encoding == 1 ? (double)word.real : encoding == 2 ? (double)word.integer : (double)word.bits;
      right &= (seen[c] >= bounds[c] && seen[c] <= bounds[4 + c]) || (isinf(bounds[c]) && isinf(bounds[4 + c]));
    }
    if (right || wrong++ >= 4) continue;
    printf("  at (%d, %d) expected", i % columns, i / columns);
    for (int c = 0; c < 4; c++) printf(" %.7g..%.7g", bounds[c], bounds[4 + c]);
    printf(", observed %.7g %.7g %.7g %.7g\\n", seen[0], seen[1], seen[2], seen[3]);
  }
  if (wrong) printf("  %d of %d texels are wrong\\n", wrong, count), failures++;
}`,
};
