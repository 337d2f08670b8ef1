import { expect } from 'chai';
import fc from 'fast-check';
import { CodeReader } from '../cases/code/reader.js';
import { readSteps } from '../cases/steps.js';
import { CALL_NAMES } from '../gl/calls.js';
import { CUBE_FACES } from '../gl/enums.js';
import { printStep } from '../gl/print.js';
import { prepare } from '../judge/prepare.js';
import { nominalContext } from '../model/context.js';
import { UsageError } from '../results/errors.js';
import { FAMILIES, casesOf } from '../suites/index.js';

const SEEDED = { seed: 20270104, numRuns: 200 };
const read = (text) => new CodeReader().readSnippet(text);
const callsIn = (text) => read(text).steps.map(printStep);
const upload = (target, size, data, format = 'RGBA') =>
  `texImage2D(${target}, 0, ${format}, ${size}, 0, ${format}, UNSIGNED_BYTE, ${data})`;

describe('the reader of code', () => {
  it('follows C, with its constants, casts, arrays, macros and branches', () => {
    const text = `#include <GL/gl.h>
      #define SIDE (1 << 1) // texels
      enum { SKY, GROUND };
      static const GLubyte texels[SIDE][SIDE] = { { 1, 2 }, { 3, 0xFFu } };
      GLuint names[2];
      static void filter(GLenum target, GLint how) { glTexParameteri(target, GL_TEXTURE_MIN_FILTER, how); }
      int main(void) {
        if (!init()) { puts("no"); return 1; }
        GL_CHECK(glGenTextures(2, names));
        glEnable(GL_CULL_FACE);
        glBindBuffer(GL_ARRAY_BUFFER, vbo);
        glBufferData(GL_ARRAY_BUFFER, sizeof(vertices), vertices, GL_STATIC_DRAW);
        glBindTexture(GL_TEXTURE_2D, names[GROUND]);
      #if 0
        filter(GL_TEXTURE_2D, GL_LINEAR);
      #else
        filter(GL_TEXTURE_2D, (GLint)GL_NEAREST);
      #endif
        float border[] = { 1.0f, .5f, 0, 1 };
        glTexParameterfv(GL_TEXTURE_2D, GL_TEXTURE_BORDER_COLOR, border);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RED, SIDE, 5 / 2, 0, GL_RED, GL_UNSIGNED_BYTE, &texels[0][0]);
        GLint got; glGetTexParameteriv(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, &got);
        glDeleteTextures(1, &names[1]);
      }`;
    expect(callsIn(text)).to.deep.equal([
      'genTexture(names[0])',
      'genTexture(names[1])',
      'bindTexture(TEXTURE_2D, names[1])',
      'texParameteri(TEXTURE_2D, TEXTURE_MIN_FILTER, NEAREST)',
      'texParameterfv(TEXTURE_2D, TEXTURE_BORDER_COLOR, [1, 0.5, 0, 1])',
      'texParameterf(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR)',
      upload('TEXTURE_2D', '2, 2', 'Uint8Array(4) [1, 2, 3, 255]', 'RED'),
      'getTexParameteriv(TEXTURE_2D, TEXTURE_WRAP_S)',
      'deleteTexture(names[1])',
    ]);
    expect(read(text).ignored).to.include.members(['init', 'glEnable(GL_CULL_FACE)']);
    expect(read(text.replaceAll('\n', '\r\n'))).to.deep.equal(read(text));
  });

  it('counts data in the elements of its declared type', () => {
    const sizes = ['uint32_t d = 7;', 'GLuint d[] = { 7 };', 'std::vector<unsigned short> d(sizeof(short), 7);'].map(
      (declaration) =>
        callsIn(`${declaration} glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, 1, 1, 0, GL_RGBA, GL_UNSIGNED_BYTE, &d);`)[0],
    );
    expect(sizes).to.deep.equal(
      ['Uint32Array(1) [7]', 'Uint32Array(1) [7]', 'Uint16Array(2) [7, …]'].map((data) =>
        upload('TEXTURE_2D', '1, 1', data),
      ),
    );
  });

  it('follows a loop over the faces of a cube in C++, and says what it assumes', () => {
    const { steps, assumed } = read(`unsigned int loadCube(std::vector<std::string> faces) {
      unsigned int id = 0;
      glGenTextures(1, &id);
      glBindTexture(GL_TEXTURE_CUBE_MAP, id);
      int width = 0, height, channels;
      for (unsigned int i = 0; i < faces.size(); i++) {
        unsigned char *data = stbi_load(faces[i].c_str(), &width, &height, &channels, 0);
        if (data) {
          glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + i, 0, static_cast<GLint>(GL_RGB), width, height, 0, GL_RGB, GL_UNSIGNED_BYTE, data);
        } else { std::cout << "failed" << std::endl; }
      }
      return id;
    }`);
    expect(steps.slice(2).map(printStep)).to.deep.equal(
      CUBE_FACES.map((face) => upload(face, '16, 16', 'Uint8Array(768) [100, …]', 'RGB')),
    );
    expect(assumed.join('\n')).to.include('width is 16').and.include('six');
  });

  it('follows JavaScript, with both forms of texImage2D', () => {
    const text = `function load(gl, url) {
      const texture = gl.createTexture();
      gl.bindTexture(gl.TEXTURE_2D, texture);
      const level = 0, format = gl.RGBA;
      const pixel = new Uint8Array([0, 0, 255, 255]);
      gl.texImage2D(gl.TEXTURE_2D, level, format, 1, 1, 0, format, gl.UNSIGNED_BYTE, pixel);
      const image = new Image();
      image.onload = () => {
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        gl.texImage2D(gl.TEXTURE_2D, level, format, format, gl.UNSIGNED_BYTE, image);
      };
      const faces = [{ target: gl.TEXTURE_CUBE_MAP_POSITIVE_X }, { target: gl.TEXTURE_CUBE_MAP_NEGATIVE_X }];
      faces.forEach((face) => {
        const { target } = face;
        gl.texImage2D(target, 0, format, 2, 2, 0, format, gl.UNSIGNED_BYTE, null)
      });
      for (const wrap of [gl.TEXTURE_WRAP_S]) gl.texParameteri(gl.TEXTURE_2D, wrap, gl.REPEAT);
      return texture;
    }`;
    expect(callsIn(text)).to.deep.equal([
      'genTexture(texture)',
      'bindTexture(TEXTURE_2D, texture)',
      upload('TEXTURE_2D', '1, 1', 'Uint8Array(4) [0, 0, 255, 255]'),
      ...CUBE_FACES.slice(0, 2).map((face) => upload(face, '2, 2', 'null')),
      'texParameteri(TEXTURE_2D, TEXTURE_WRAP_S, REPEAT)',
      'pixelStorei(UNPACK_FLIP_Y_WEBGL, 1)',
      'texImage2DFromSource(TEXTURE_2D, 0, RGBA, RGBA, UNSIGNED_BYTE, 16×16 ImageData)',
    ]);
  });

  it('follows Java, as LWJGL, JOGL and Android spell it', () => {
    const text = `private static final int SIZE = 1;
    public int load(GL2 gl, Bitmap bitmap) throws IOException {
      int id = GL11.glGenTextures();
      GL11.glBindTexture(GL11.GL_TEXTURE_2D, id);
      byte[] texel = { (byte) 0xff, -1, 0, 1 };
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, SIZE, SIZE, 0, GL_RGBA, GL_UNSIGNED_BYTE, ByteBuffer.wrap(texel));
      final int[] more = new int[2];
      gl.glGenTextures(1, more, 1);
      gl.glBindTexture(GL.GL_TEXTURE_2D, more[1]);
      gl.glTexImage2D(GL.GL_TEXTURE_2D, 0, GL.GL_RGBA, 2, 2, 0, GL.GL_RGBA, GL.GL_UNSIGNED_BYTE, (ByteBuffer) null);
      GLUtils.texImage2D(GLES20.GL_TEXTURE_2D, 0, bitmap, 0);
      ByteBuffer small = BufferUtils.createByteBuffer(3 * 4);
      glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 2, 2, 0, GL_RGB, GL_UNSIGNED_BYTE, small);
      return id;
    }`;
    expect(callsIn(text)).to.deep.equal([
      'genTexture(id)',
      'bindTexture(TEXTURE_2D, id)',
      upload('TEXTURE_2D', '1, 1', 'Uint8Array(4) [255, 255, 0, 1]'),
      'genTexture(more[1])',
      'bindTexture(TEXTURE_2D, more[1])',
      upload('TEXTURE_2D', '2, 2', 'null'),
      upload('TEXTURE_2D', '16, 16', 'Uint8Array(1024) [100, …]'),
      upload('TEXTURE_2D', '2, 2', 'Uint8Array(12) [100, …]', 'RGB'),
    ]);
  });

  it('reads a dump of apitrace', () => {
    const { steps, origins, ignored } = read(`// process.name = "/usr/bin/game"
      3 glShaderSource(shader = 1, count = 1, string = &"void main() {
      }", length = NULL)
      4 glGenTextures(n = 2, textures = {5, 6})
      5 @1 glBindTexture(target = GL_TEXTURE_2D, texture = 6)
      6 glTexParameterfv(target = GL_TEXTURE_2D, pname = GL_TEXTURE_MIN_LOD, params = &-1.5)
      7 glTexImage2D(target = GL_TEXTURE_2D, level = 0, internalformat = GL_RGBA, width = 1, height = 1, border = 0, format = GL_RGBA, type = GL_UNSIGNED_BYTE, pixels = blob(4))
      8 glGetError() = GL_NO_ERROR
      9 glDeleteTextures(n = 1, textures = &5)`);
    expect(steps.map(printStep)).to.deep.equal([
      'genTexture(5)',
      'genTexture(6)',
      'bindTexture(TEXTURE_2D, 6)',
      'texParameterfv(TEXTURE_2D, TEXTURE_MIN_LOD, [-1.5])',
      upload('TEXTURE_2D', '1, 1', 'Uint8Array(4) [100, …]'),
      'getError()',
      'deleteTexture(5)',
    ]);
    expect(origins[2].place).to.equal('call 5');
    expect(ignored).to.deep.equal(['glShaderSource']);
  });

  it('reads a dump in colour, and goes on past a call that it cannot read', () => {
    const { steps, ignored } = read(
      [
        '1 glClearBufferfv(buffer = GL_DEPTH_STENCIL, drawbuffer = 0, value = {})',
        '2 \u001b[1mglActiveTexture\u001b[0m(texture\u001b[0m = \u001b[34mGL_TEXTURE1\u001b[0m)',
      ].join('\n'),
    );
    expect(steps.map(printStep)).to.deep.equal(['activeTexture(TEXTURE1)']);
    expect(ignored.join()).to.match(/^glClearBufferfv, which cannot be read: .*\(call 1\)$/);
  });

  it('keeps a list of names whole where single calls would not do the same, and leaves out vertex buffers', () => {
    const text = `GLuint s[2], t[2], vbo, tbo;
      glCreateSamplers(2, s); glBindSamplers(1, 2, s); glBindTextures(0, 4, NULL); glDeleteTextures(-1, t);
      glBindBuffer(GL_ARRAY_BUFFER, vbo); glBindBuffer(GL_TEXTURE_BUFFER, tbo);
      glDeleteBuffers(1, &vbo); glDeleteBuffers(1, &tbo);`;
    const printed = [
      'createSamplers(2, [s[0], s[1]])',
      'bindSamplers(1, 2, [s[0], s[1]])',
      'bindTextures(0, 4, null)',
      'deleteTextures(-1, [])',
      'bindBuffer(TEXTURE_BUFFER, tbo)',
      'deleteBuffer(tbo)',
    ];
    expect(callsIn(text)).to.deep.equal(printed);
    const again = [...printed, 'deleteTextures(1, [a, null, "~b"])', 'createTextureList(TEXTURE_3D, 1, [a])'];
    expect(callsIn(again.join('\n'))).to.deep.equal(again);
  });

  it('lists every call that it cannot read', () => {
    expect(() => read('glBindTexture(GL_TEXTURE_2d_, 1);\nglGenerateMipmap();')).to.throw(
      /line 1: .*Did you mean TEXTURE_2D\?\n.*line 2: generateMipmap takes 1/,
    );
  });

  it('refuses code that is too deep or that never ends', () => {
    expect(() => read(`glGetError${'('.repeat(100_000)}`)).to.throw(UsageError, /nested too deeply/);
    expect(() => read(`glActiveTexture(${'1+'.repeat(5000)}1);`)).to.throw(UsageError, /nested too deeply/);
    expect(() => read('for (int i = 0; i < 1; ) glGetError();')).to.throw(UsageError, /more than 10000 calls/);
    expect(() => read('for (int i = 0; i < 1; ) if (0) glGetError();')).to.throw(UsageError, /too long/);
  });

  it('answers any text with steps or a clear error', () => {
    const words = fc.constantFrom(
      ...CALL_NAMES.map((call) => `gl.${call}(`),
      ...'( ) ) ); , , { } [ ] ; = + ++ & * ? : . a a 1 0 GL_RGBA new int if for while do switch case return => function enum'.split(
        ' ',
      ),
      '\n#define a ',
      '\n',
    );
    const property = fc.property(fc.array(words, { minLength: 3, maxLength: 30 }), (text) => {
      try {
        expect(callsIn(text.join(' '))).to.have.length.above(0);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
      }
    });
    fc.assert(property, SEEDED);
  });

  it('is the reader of text steps too', () => {
    const steps = [
      'const int unit = 2;',
      'glActiveTexture(GL_TEXTURE0 + unit); // second',
      'glGenTextures(1, &wall);',
      'bindTexture(TEXTURE_2D, my-wall)',
      'glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MIN_LOD, -1.0f)',
      'texParameterf(texture_2d, texture_mag_filter, linear)',
      'getExtension("EXT_sRGB")',
    ];
    expect(readSteps(steps).map(printStep)).to.deep.equal([
      'activeTexture(TEXTURE2)',
      'genTexture(wall)',
      'bindTexture(TEXTURE_2D, "my-wall")',
      'texParameterf(TEXTURE_2D, TEXTURE_MIN_LOD, -1)',
      'texParameterf(TEXTURE_2D, TEXTURE_MAG_FILTER, LINEAR)',
      'getExtension("EXT_sRGB")',
    ]);
  });

  it('takes any bare label in a text step', () => {
    const labels = ['default', 'new', 'my wall', 'mur-é', '~', '0'];
    const steps = readSteps(labels.map((label) => `bindTexture(TEXTURE_2D, ${label})`));
    expect(steps.map(({ args }) => args[1])).to.deep.equal(['default', 'new', 'my wall', 'mur-é', null, null]);
  });

  it('reads each phrase of a printed probe', () => {
    const grid = 'from (0.25, 0.5), across (0.5, 0)';
    const printed = [
      `2×1 float lookups in the tess-control stage ${grid}`,
      `2×1 float lookups ${grid}, magnified, interpolated`,
      `2×1 float lookups by textureProj ${grid}, magnified, divisor 4 in a vec4`,
      `2×1 float lookups by textureGatherOffsets ${grid}, offsets (-8, 7) (7, -8) (-8, -8) (0, 7), component 1`,
      `2×1 float lookups ${grid}, magnified, unit 2, among vertex usampler3D on unit 1 by texelFetch and ` +
        'sampler2D on unit 2 and sampler2D on unit 3, in arrays with a uniform index',
    ].map((probe) => `sample(TEXTURE_2D, ${probe})`);
    expect(readSteps(printed).map(printStep)).to.deep.equal(printed);
  });

  it('reads what texproof prints', () => {
    const pools = ['gl45', 'webgl2'].flatMap((profile) =>
      FAMILIES.map((family) => ({ profile, cases: [...casesOf(family, profile).values()] })),
    );
    const property = fc.property(fc.nat(pools.length - 1), fc.nat(), (pool, pick) => {
      const { profile, cases } = pools[pool];
      const prepared = cases.length > 0 && prepare(nominalContext(profile), cases[pick % cases.length]);
      // A user's region has a limit that the suite's own need not keep.
      const steps = (prepared.steps ?? []).filter(
        ({ call, args }) => call !== 'readTexels' || Math.max(args[2].width, args[2].height) <= 2048,
      );
      const printed = [...new Set<string>(steps.map(printStep))].slice(0, 25);
      fc.pre(printed.length > 0);
      const commented = printed.map((line) => `${line} // INVALID_ENUM`);
      expect(readSteps(commented).map(printStep)).to.deep.equal(printed);
      expect(callsIn(commented.join('\n'))).to.deep.equal(printed);
    });
    fc.assert(property, { ...SEEDED, endOnFailure: true, numRuns: 80 });
  });
});
