// The fixed parts of a reproducer in C.
import { GUARD_BYTES } from '../executor/padding.js';
import { REUSED_BYTE } from '../executor/player.js';
import { UNDRAWN_BYTE } from '../gl/calls.js';
import { ERROR_NAMES } from './language.js';
import type { Helper, NativeHelper } from './language.js';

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
  expect_near: `static void expect_near(double observed, double expected, double within) {
  if (observed >= expected - within && observed <= expected + within) return;
  printf("  expected %.10g within %.3g, observed %.10g\\n", expected, within, observed);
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

export const C_PACKING_HELPERS: Record<NativeHelper, string> = {
  destination: `/* Client memory to write pixels to, between two guards, with room for whatever a read might write. */
static unsigned char *writable, *guarded;

static void *destination(size_t offset, size_t size) {
  if (!writable && !(writable = calloc(CLIENT_BYTES, 1))) give_up("this program ran out of memory");
  memset(guarded = writable + offset, ${UNDRAWN_BYTE}, size);
  return guarded + ${GUARD_BYTES};
}`,
  expect_listed: `static void expect_listed(const GLint *list, int count, GLint member) {
  for (int i = 0; i < count; i++) if (list[i] == member) return;
  printf("  expected 0x%X in the list\\n", member);
  failures++;
}`,
  expect_untouched: `/* Only the bytes in the spans may change. Each span is a start and an end, counted from the origin. */
static void expect_untouched(const void *before, const void *after, long size, long origin, const double *spans, int count) {
  long strays = 0, first = 0;
  char *free_to_write = calloc(size, 1);
  if (!free_to_write) give_up("this program ran out of memory");
  for (int i = 0; i < count; i += 2)
    for (long at = origin + spans[i]; at < origin + spans[i + 1] && at < size; at++) free_to_write[at] = 1;
  for (long at = 0; at < size; at++) {
    int was = before ? ((const unsigned char *)before)[at] : ${UNDRAWN_BYTE};
    if (!free_to_write[at] && ((const unsigned char *)after)[at] != was && !strays++) first = at - origin;
  }
  free(free_to_write);
  if (strays) printf("  %ld bytes that must be left alone were written, from byte %ld on\\n", strays, first), failures++;
}`,
  expect_components: `/* Each row has the address and the bytes of an element; the shift, bits and encoding of a component in it; a divisor;
 * and the lowest and highest allowed value. Encodings: unsigned, signed, float, half, small float, shared exponent. */
static void expect_components(const unsigned char *pixels, int swapped, const double *row, int count) {
  int wrong = 0;
  for (int i = 0; i < count; i++, row += 8) {
    int bytes = row[1], shift = row[2], bits = row[3], encoding = row[4];
    union { uint32_t bits; float real; } word = {0};
    for (int b = 0; b < bytes; b++) word.bits |= (uint32_t)pixels[(long)row[0] + b] << 8 * (swapped ? bytes - 1 - b : b);
    int64_t field = word.bits >> shift & ((1ll << bits) - 1), top = field >> (bits - 1);
    double seen = encoding == 1 ? field - (top << bits) : field;
    if (encoding == 2) seen = word.real;
    if (encoding == 5) seen = seen * (1ll << (word.bits >> 27)) / (1 << 24);
    if (encoding == 3 || encoding == 4) {
      int one = 1 << (encoding == 3 ? 10 : bits - 5), exponent = field / one & 31;
      seen = exponent == 31 ? INFINITY : (double)(field % one + (exponent ? one : 0)) / one * (1ll << (exponent ? exponent : 1)) / (1 << 15);
      if (encoding == 3 && top) seen = -seen;
    }
    if (row[5] > 1) seen = (float)(seen < -row[5] ? -1 : seen / row[5]);
    if ((seen >= row[6] && seen <= row[7]) || (isinf(row[6]) && isinf(row[7])) || wrong++ >= 4) continue;
    printf("  at byte %.0f expected %.9g..%.9g, observed %.9g\\n", row[0], row[6], row[7], seen);
  }
  if (wrong) printf("  %d of %d components are wrong\\n", wrong, count), failures++;
}`,
};
