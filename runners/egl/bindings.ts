import { isFloatValued } from '../../gl/calls.js';
import { GL, enumName } from '../../gl/enums.js';
import { OWN } from '../../executor/gl.js';
import type { Handle, NativeGl } from '../../executor/gl.js';
import { required } from './library.js';
import type { NativeFunction, Resolve } from './library.js';

/** Queries start from this, so a driver that writes nothing is not taken to have answered. */
const UNANSWERED = -0x0bad_0bad;

/** Far more than any query returns or any vector call reads. */
const VECTOR_LENGTH = 4096;

/** The real entry points of the current context, in WebGL's shape. */
export function bindGl(resolve: Resolve): NativeGl {
  const gl = <R = number>(name: string, signature: string): NativeFunction<R> =>
    required<R>(resolve, `gl${name}`, signature);
  const ints = new Int32Array(VECTOR_LENGTH);
  const floats = new Float32Array(VECTOR_LENGTH);

  const created = (name: string, signature = 'vip'): ((...args: number[]) => Handle) => {
    const create = gl(name, signature);
    return (...args) => (create(...args, 1, ints.fill(0, 0, 1)), ints[0]! >>> 0);
  };
  const deleting = (name: string): ((object: Handle | null) => void) => {
    const destroy = gl(name, 'vip');
    return (object) => destroy(1, ints.fill(Number(object), 0, 1));
  };
  /** Null is name 0. */
  const naming = (name: string, signature: string): ((...args: unknown[]) => void) => {
    const call = gl(name, signature);
    return (...args) => call(...args.map((arg) => arg ?? 0));
  };
  /** The last argument is an address or an offset. */
  const uploading = (name: string, signature: string): ((...args: unknown[]) => void) => {
    const [fromMemory, fromBuffer] = [gl(name, `${signature}p`), gl(name, `${signature}z`)];
    return (...args) => (typeof args.at(-1) === 'number' ? fromBuffer : fromMemory)(...args);
  };
  const querying = (
    intName: string,
    floatName: string,
    signature: string,
  ): ((...args: (Handle | null)[]) => unknown) => {
    const [asInts, asFloats] = [gl(intName, `${signature}p`), gl(floatName, `${signature}p`)];
    return (...args) => {
      const pname = enumName(Number(args.at(-1)));
      const [query, answer] = isFloatValued(pname) ? [asFloats, floats] : [asInts, ints];
      query(...args.map(Number), answer.fill(UNANSWERED, 0, 4));
      return pname.endsWith('COLOR') ? [...answer.subarray(0, 4)] : answer[0] === UNANSWERED ? null : answer[0];
    };
  };
  const setting = (name: string, vector: Int32Array | Float32Array): NativeGl['texParameterfv'] => {
    const set = gl(name, 'vuup');
    return (target, pname, values) => (vector.fill(0, 0, 4).set(values), set(target, pname, vector));
  };

  const getString = gl<string | null>('GetString', 'su');
  const getNumber = querying('GetIntegerv', 'GetFloatv', 'vu');
  const bufferData = gl('BufferData', 'vuzpu');
  const uniform4fv = gl('Uniform4fv', 'viip');

  return {
    texImage2D: uploading('TexImage2D', 'vuiiiiiuu'),
    texSubImage2D: uploading('TexSubImage2D', 'vuiiiiiuu'),
    texImage3D: uploading('TexImage3D', 'vuiiiiiiuu'),
    texStorage2D: gl('TexStorage2D', 'vuiuii'),
    generateMipmap: gl('GenerateMipmap', 'vu'),
    generateTextureMipmap: naming('GenerateTextureMipmap', 'vu'),
    pixelStorei: gl('PixelStorei', 'vui'),
    texParameteri: gl('TexParameteri', 'vuui'),
    textureParameteri: naming('TextureParameteri', 'vuui'),
    texParameterf: gl('TexParameterf', 'vuuf'),
    texParameterfv: setting('TexParameterfv', floats),
    texParameterIiv: setting('TexParameterIiv', ints),
    texParameterIuiv: setting('TexParameterIuiv', ints),
    samplerParameteri: naming('SamplerParameteri', 'vuui'),

    activeTexture: gl('ActiveTexture', 'vu'),
    createTexture: created('GenTextures'),
    createTextures: created('CreateTextures', 'vuip'),
    bindTexture: naming('BindTexture', 'vuu'),
    deleteTexture: deleting('DeleteTextures'),
    createSampler: created('GenSamplers'),
    bindSampler: naming('BindSampler', 'vuu'),
    deleteSampler: deleting('DeleteSamplers'),
    createBuffer: created('GenBuffers'),
    bindBuffer: naming('BindBuffer', 'vuu'),
    bufferData: (target, data, usage) => bufferData(target, data.byteLength, data, usage),
    deleteBuffer: deleting('DeleteBuffers'),
    enable: gl('Enable', 'vu'),
    disable: gl('Disable', 'vu'),

    getError: gl('GetError', 'u'),
    getParameter: (pname) => (pname >= OWN.VENDOR && pname <= OWN.VERSION ? getString(pname) : getNumber(pname)),
    getTexParameter: querying('GetTexParameteriv', 'GetTexParameterfv', 'vuu'),
    getTextureParameter: querying('GetTextureParameteriv', 'GetTextureParameterfv', 'vuu'),
    getTexLevelParameter: querying('GetTexLevelParameteriv', 'GetTexLevelParameterfv', 'vuiu'),
    getExtension: () => null,
    getSupportedExtensions: () => {
      // A core profile lists extensions one by one only, and ES 2.0 only all at once.
      if (getString(OWN.VERSION)?.startsWith('OpenGL ES'))
        return (getString(OWN.EXTENSIONS) ?? '').split(' ').filter(Boolean);
      return Array.from({ length: Number(getNumber(OWN.NUM_EXTENSIONS)) }, (_, i) =>
        gl<string>('GetStringi', 'suu')(OWN.EXTENSIONS, i),
      );
    },

    createFramebuffer: created('GenFramebuffers'),
    bindFramebuffer: naming('BindFramebuffer', 'vuu'),
    framebufferTexture2D: naming('FramebufferTexture2D', 'vuuuui'),
    checkFramebufferStatus: gl('CheckFramebufferStatus', 'uu'),
    createRenderbuffer: created('GenRenderbuffers'),
    bindRenderbuffer: naming('BindRenderbuffer', 'vuu'),
    renderbufferStorage: gl('RenderbufferStorage', 'vuuii'),
    framebufferRenderbuffer: gl('FramebufferRenderbuffer', 'vuuuu'),
    clearColor: gl('ClearColor', 'vffff'),
    clear: gl('Clear', 'vu'),
    readPixels: gl('ReadPixels', 'viiiiuup'),

    createShader: gl('CreateShader', 'uu'),
    shaderSource: (shader, source) => gl('ShaderSource', 'vuiSp')(shader, 1, [source], null),
    compileShader: gl('CompileShader', 'vu'),
    getShaderInfoLog: (shader) => {
      const log = Buffer.alloc(VECTOR_LENGTH);
      gl('GetShaderInfoLog', 'vuipp')(shader, log.length, ints, log);
      return log.toString('utf8', 0, ints[0]);
    },
    createProgram: gl('CreateProgram', 'u'),
    attachShader: gl('AttachShader', 'vuu'),
    bindAttribLocation: gl('BindAttribLocation', 'vuus'),
    linkProgram: gl('LinkProgram', 'vu'),
    getProgramParameter: (program, pname) => (
      gl('GetProgramiv', 'vuup')(program, pname, ints.fill(GL.NONE, 0, 1)),
      ints[0]
    ),
    useProgram: gl('UseProgram', 'vu'),
    getUniformLocation: gl('GetUniformLocation', 'ius'),
    uniform1i: gl('Uniform1i', 'vii'),
    uniform4fv: (location, values) => uniform4fv(location, 1, values),
    enableVertexAttribArray: gl('EnableVertexAttribArray', 'vu'),
    vertexAttribPointer: gl('VertexAttribPointer', 'vuiubiz'),
    viewport: gl('Viewport', 'viiii'),
    drawArrays: gl('DrawArrays', 'vuii'),
  };
}
