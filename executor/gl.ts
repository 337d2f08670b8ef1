import type { TypedArray } from '../gl/pixels.js';

/** A WebGL object, or a native name. */
export type Handle = object | number;
type Data = TypedArray | number | null;

/** The calls that the executor makes. They have WebGL's shape, so a WebGL context is one as it stands. */
export interface Gl {
  texImage2D(
    target: number,
    level: number,
    internalformat: number,
    width: number,
    height: number,
    border: number,
    format: number,
    type: number,
    pixels: Data,
  ): void;
  texSubImage2D(
    target: number,
    level: number,
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
    type: number,
    pixels: Data,
  ): void;
  texImage3D(
    target: number,
    level: number,
    internalformat: number,
    width: number,
    height: number,
    depth: number,
    border: number,
    format: number,
    type: number,
    pixels: Data,
  ): void;
  texStorage2D(target: number, levels: number, internalformat: number, width: number, height: number): void;
  generateMipmap(target: number): void;
  pixelStorei(pname: number, value: number): void;
  texParameteri(target: number, pname: number, value: number): void;
  texParameterf(target: number, pname: number, value: number): void;
  samplerParameteri(sampler: Handle | null, pname: number, value: number): void;

  activeTexture(unit: number): void;
  createTexture(): Handle;
  bindTexture(target: number, texture: Handle | null): void;
  deleteTexture(texture: Handle | null): void;
  createSampler(): Handle;
  bindSampler(unit: number, sampler: Handle | null): void;
  deleteSampler(sampler: Handle | null): void;
  createBuffer(): Handle;
  bindBuffer(target: number, buffer: Handle | null): void;
  bufferData(target: number, data: TypedArray, usage: number): void;
  deleteBuffer(buffer: Handle | null): void;
  enable(capability: number): void;
  disable(capability: number): void;

  getError(): number;
  getParameter(pname: number): unknown;
  getTexParameter(target: number, pname: number): unknown;
  getSupportedExtensions(): string[] | null;
  getExtension(name: string): unknown;

  createFramebuffer(): Handle;
  bindFramebuffer(target: number, framebuffer: Handle | null): void;
  framebufferTexture2D(
    target: number,
    attachment: number,
    imageTarget: number,
    texture: Handle | null,
    level: number,
  ): void;
  checkFramebufferStatus(target: number): number;
  createRenderbuffer(): Handle;
  bindRenderbuffer(target: number, renderbuffer: Handle | null): void;
  renderbufferStorage(target: number, internalformat: number, width: number, height: number): void;
  framebufferRenderbuffer(target: number, attachment: number, kind: number, renderbuffer: Handle): void;
  clearColor(red: number, green: number, blue: number, alpha: number): void;
  clear(mask: number): void;
  readPixels(
    x: number,
    y: number,
    width: number,
    height: number,
    format: number,
    type: number,
    pixels: TypedArray,
  ): void;

  createShader(type: number): Handle;
  shaderSource(shader: Handle, source: string): void;
  compileShader(shader: Handle): void;
  getShaderInfoLog(shader: Handle): string | null;
  createProgram(): Handle;
  attachShader(program: Handle, shader: Handle): void;
  bindAttribLocation(program: Handle, index: number, name: string): void;
  linkProgram(program: Handle): void;
  getProgramParameter(program: Handle, pname: number): unknown;
  useProgram(program: Handle): void;
  getUniformLocation(program: Handle, name: string): Handle | null;
  uniform1i(location: Handle | null, value: number): void;
  uniform4fv(location: Handle | null, values: Float32Array): void;
  enableVertexAttribArray(index: number): void;
  vertexAttribPointer(
    index: number,
    size: number,
    type: number,
    normalized: boolean,
    stride: number,
    offset: number,
  ): void;
  viewport(x: number, y: number, width: number, height: number): void;
  drawArrays(mode: number, first: number, count: number): void;
}

/** What native APIs add. Nothing emulates these where they are missing. */
export interface NativeGl extends Gl {
  texParameterfv(target: number, pname: number, values: readonly number[]): void;
  texParameterIiv(target: number, pname: number, values: readonly number[]): void;
  texParameterIuiv(target: number, pname: number, values: readonly number[]): void;
  getTexLevelParameter(target: number, level: number, pname: number): unknown;
  createTextures(target: number): Handle;
  textureParameteri(texture: Handle | null, pname: number, value: number): void;
  getTextureParameter(texture: Handle | null, pname: number): unknown;
  generateTextureMipmap(texture: Handle | null): void;
}

export interface OpenContext {
  gl: Gl;
  destroy(): void;
}

/** Enums that only the executor's own drawing uses. */
export const OWN = {
  TRIANGLE_STRIP: 0x0005,
  DITHER: 0x0bd0,
  VENDOR: 0x1f00,
  RENDERER: 0x1f01,
  VERSION: 0x1f02,
  EXTENSIONS: 0x1f03,
  COLOR_BUFFER_BIT: 0x4000,
  NUM_EXTENSIONS: 0x821d,
  ARRAY_BUFFER: 0x8892,
  STATIC_DRAW: 0x88e4,
  FRAGMENT_SHADER: 0x8b30,
  VERTEX_SHADER: 0x8b31,
  LINK_STATUS: 0x8b82,
  FRAMEBUFFER_COMPLETE: 0x8cd5,
  COLOR_ATTACHMENT0: 0x8ce0,
  FRAMEBUFFER: 0x8d40,
  RENDERBUFFER: 0x8d41,
  UNMASKED_VENDOR_WEBGL: 0x9245,
  UNMASKED_RENDERER_WEBGL: 0x9246,
} as const;
