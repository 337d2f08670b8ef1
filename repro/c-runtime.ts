import { REUSED_BYTE } from '../executor/player.js';
import { CELL } from '../executor/shaders.js';
import { UNDRAWN_BYTE } from '../gl/calls.js';

/** Every function that a C reproducer may call: result, name, arguments. */
const FUNCTIONS = `
void TexImage2D(U, int, int, int, int, int, U, U, P); void TexSubImage2D(U, int, int, int, int, int, U, U, P);
void TexImage3D(U, int, int, int, int, int, int, U, U, P); void TexStorage2D(U, int, U, int, int);
void GenerateMipmap(U); void GenerateTextureMipmap(U); void PixelStorei(U, int);
void TexParameteri(U, U, int); void TextureParameteri(U, U, int); void TexParameterf(U, U, float); void SamplerParameteri(U, U, int);
void TexParameterfv(U, U, P); void TexParameterIiv(U, U, P); void TexParameterIuiv(U, U, P);
void ActiveTexture(U); void GenTextures(int, U *); void CreateTextures(U, int, U *); void BindTexture(U, U); void DeleteTextures(int, U *);
void GenSamplers(int, U *); void BindSampler(U, U); void DeleteSamplers(int, U *);
void GenBuffers(int, U *); void BindBuffer(U, U); void BufferData(U, ptrdiff_t, P, U); void Enable(U); void Disable(U);
U GetError(void); P GetString(U); void GetIntegerv(U, int *); void GetFloatv(U, float *);
void GetTexParameteriv(U, U, int *); void GetTexParameterfv(U, U, float *); void GetTextureParameteriv(U, U, int *);
void GetTextureParameterfv(U, U, float *); void GetTexLevelParameteriv(U, int, U, int *); void GetTexLevelParameterfv(U, int, U, float *);
void GenFramebuffers(int, U *); void BindFramebuffer(U, U); void FramebufferTexture2D(U, U, U, U, int); U CheckFramebufferStatus(U);
void ClearColor(float, float, float, float); void Clear(U); void ReadPixels(int, int, int, int, U, U, void *);
U CreateShader(U); void ShaderSource(U, int, const char **, P); void CompileShader(U); U CreateProgram(void); void AttachShader(U, U);
void BindAttribLocation(U, U, P); void LinkProgram(U); void UseProgram(U); int GetUniformLocation(U, P); void Uniform1i(int, int);
void Uniform4fv(int, int, P); void GenVertexArrays(int, U *); void BindVertexArray(U); void EnableVertexAttribArray(U);
void VertexAttribPointer(U, int, U, unsigned char, int, P); void Viewport(int, int, int, int); void DrawArrays(U, int, int)`;

/** Declares and loads the functions that `code` calls. */
export function functionTable(code: string): { declarations: string; loads: string } {
  const used = [...FUNCTIONS.matchAll(/(\w+) (\w+)(\([^)]*\))/g)].filter(([, , name]) => code.includes(`gl${name}(`));
  return {
    declarations: used.map(([, result, name, args]) => `static ${result} (*gl${name})${args};`).join('\n'),
    loads: used.map(([, , name]) => `  LOAD(gl${name});`).join('\n'),
  };
}

export const C_PRELUDE = `#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef unsigned U;
typedef const void *P;
#define LOAD(name) (*(void (**)(void))&name = eglGetProcAddress(#name))`;

export const C_CHECKS = `static int failures;
int ints[4096];
float floats[4096];

static void finish(void) {
  puts(failures ? "FAIL" : "PASS");
  exit(failures != 0);
}

static void step(const char *call) {
  puts(call);
  fflush(stdout);
}

void expect_error(const U *allowed, int count) {
  U observed = glGetError();
  int right = 0, may_succeed = 0;
  for (int i = 0; i < count; i++) right |= allowed[i] == observed, may_succeed |= !allowed[i];
  for (int i = 0; observed && i < 8; i++) {
    U further = glGetError();
    if (further == observed) printf("  the error 0x%04X is reported again\\n", observed), failures++;
    if (!further || further == observed) break;
  }
  if (observed == 0x0505 /* OUT_OF_MEMORY */ || (right && observed && may_succeed)) puts("  declined, as it may be, so nothing more can be checked"), finish();
  if (right) return;
  printf("  expected the error");
  for (int i = 0; i < count; i++) printf("%s %s", i ? " or" : "", error_name(allowed[i]));
  printf(", observed %s\\n", error_name(observed));
  failures++;
}

void expect_value(double observed, const double *allowed, int count) {
  for (int i = 0; i < count; i++) if (allowed[i] == observed || (float)allowed[i] == observed) return;
  printf("  expected %.9g, observed %.9g\\n", allowed[0], observed);
  failures++;
}

void expect_at_least(double observed, double least) {
  if (!(observed >= least)) printf("  expected at least %.9g, observed %.9g\\n", least, observed), failures++;
}`;

export const C_PIXELS = `/* Client memory, with room for whatever an upload might read. */
static unsigned char *memory, *lent, *copy;
static size_t lent_size;

void *pixels(const void *values, size_t period, size_t size, size_t offset) {
  lent = memory + offset, lent_size = size, copy = realloc(copy, size + 1);
  for (size_t i = 0; i < size; i++) copy[i] = lent[i] = ((const unsigned char *)values)[i % period];
  return lent;
}

/* GL must have left the pixels alone, and must have no more need of them. */
void reuse_pixels(void) {
  if (memcmp(lent, copy, lent_size)) puts("  expected the pixels unchanged, observed other bytes"), failures++;
  memset(lent, ${REUSED_BYTE}, lent_size);
}`;

export const C_TEXELS = `static uint32_t words[1 << 22];
static U probe_target, reader;

static void prepare_drawing(int core) {
  static const float corners[] = {-1, -1, 1, -1, -1, 1, 1, 1};
  U texture, array, buffer;
  glGenTextures(1, &texture);
  glBindTexture(0x0DE1, texture);
  glTexImage2D(0x0DE1, 0, 0x1908, 512, 512, 0, 0x1908, 0x1401, NULL);
  glBindTexture(0x0DE1, 0);
  glGenFramebuffers(1, &reader);
  glGenFramebuffers(1, &probe_target);
  glBindFramebuffer(0x8D40, probe_target);
  glFramebufferTexture2D(0x8D40, 0x8CE0, 0x0DE1, texture, 0);
  if (core) glGenVertexArrays(1, &array), glBindVertexArray(array);
  glGenBuffers(1, &buffer);
  glBindBuffer(0x8892, buffer);
  glBufferData(0x8892, sizeof corners, corners, 0x88E4);
  glEnableVertexAttribArray(0);
  glVertexAttribPointer(0, 2, 0x1406, 0, 0, NULL);
  glDisable(0x0BD0 /* DITHER */);
}

void clear(const float *color) {
  glClearColor(color[0], color[1], color[2], color[3]);
  glClear(0x4000);
}

/* Makes a grid of lookups. The shader writes each channel's 32 bits to one RGBA8 pixel of a ${CELL.width} by ${CELL.height} cell. */
void sample(const char *fragment, int unit, int columns, int rows, const float *vectors) {
  static uint32_t drawn[512 * 512];
  const char *sources[] = {VERTEX_SHADER, fragment}, *names[] = {"origin", "across", "up", "gradient", "place"};
  const float grey = ${UNDRAWN_BYTE} / 255.0f;
  U program = glCreateProgram();
  for (int i = 0; i < 2; i++) {
    U shader = glCreateShader(0x8B31 - i);
    glShaderSource(shader, 1, &sources[i], NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
  }
  glBindAttribLocation(program, 0, "corner");
  glLinkProgram(program);
  glUseProgram(program);
  glUniform1i(glGetUniformLocation(program, "image"), unit);
  for (int i = 0; i < 5; i++) glUniform4fv(glGetUniformLocation(program, names[i]), 1, vectors + 4 * i);
  glBindFramebuffer(0x8D40, probe_target);
  clear((const float[]){grey, grey, grey, grey});
  glViewport(0, 0, columns * ${CELL.width}, rows * ${CELL.height});
  glDrawArrays(0x0005, 0, 4);
  glReadPixels(0, 0, 512, rows * ${CELL.height}, 0x1908, 0x1401, drawn);
  for (int i = 0; i < columns * rows * 4; i++) words[i] = drawn[(i / 4 / columns * ${CELL.height} + 1 + i % 4) * 512 + i / 4 % columns * ${CELL.width} + 1];
}

int attach(U target, U texture, int level, int required, int already) {
  glBindFramebuffer(0x8D40, reader);
  if (!already) glFramebufferTexture2D(0x8D40, 0x8CE0, target, texture, level);
  if (!glGetError() && glCheckFramebufferStatus(0x8D40) == 0x8CD5) return 1;
  if (required) puts("  expected a complete framebuffer, observed an incomplete one"), failures++;
  return 0;
}

void read_texels(int x, int y, int width, int height, U format, U type) {
  glReadPixels(x, y, width, height, format, type, words);
}

/* Each row of bounds is the lowest allowed R, G, B and A, and then the highest. Encodings: bytes, float, int, uint. */
void expect_texels(int encoding, int columns, const double *bounds, int count) {
  int wrong = 0;
  for (int i = 0; i < count; i++, bounds += 8) {
    double seen[4];
    int right = 1;
    for (int c = 0; c < 4; c++) {
      union { uint32_t bits; int32_t integer; float real; } word = {words[encoding ? i * 4 + c : i]};
      seen[c] = encoding == 0 ? (word.bits >> c * 8 & 255) / 255.0 : encoding == 1 ? (double)word.real : encoding == 2 ? (double)word.integer : (double)word.bits;
      right &= (seen[c] >= bounds[c] && seen[c] <= bounds[4 + c]) || (isinf(bounds[c]) && isinf(bounds[4 + c]));
    }
    if (right || wrong++ >= 4) continue;
    printf("  at (%d, %d) expected", i % columns, i / columns);
    for (int c = 0; c < 4; c++) printf(" %.7g..%.7g", bounds[c], bounds[4 + c]);
    printf(", observed %.7g %.7g %.7g %.7g\\n", seen[0], seen[1], seen[2], seen[3]);
  }
  if (wrong) printf("  %d of %d texels are wrong\\n", wrong, count), failures++;
}`;
