import { UNDRAWN_BYTE } from '../gl/calls.js';
import type { Observation } from '../gl/calls.js';
import { GL, enumValue } from '../gl/enums.js';
import { ARRAYS } from '../gl/pixels.js';
import type { Probe, ReadType, Region } from '../gl/lookups.js';
import { OWN } from './gl.js';
import type { Gl, Handle } from './gl.js';
import { ContextLost } from './error-flags.js';
import { HarnessError } from './harness-error.js';
import { CELL, fragmentShader, vertexShader } from './shaders.js';
import type { Dialect } from './shaders.js';

const SIZE = 512;
const VECTORS = ['origin', 'across', 'up', 'gradient', 'place'] as const;

export const READS: Record<
  ReadType,
  { format: string; type: string; array: 'Uint8Array' | 'Float32Array' | 'Int32Array' | 'Uint32Array' }
> = {
  ubyte: { format: 'RGBA', type: 'UNSIGNED_BYTE', array: 'Uint8Array' },
  float: { format: 'RGBA', type: 'FLOAT', array: 'Float32Array' },
  int: { format: 'RGBA_INTEGER', type: 'INT', array: 'Int32Array' },
  uint: { format: 'RGBA_INTEGER', type: 'UNSIGNED_INT', array: 'Uint32Array' },
};

interface ProbeProgram {
  program: Handle;
  image: Handle | null;
  vectors: (Handle | null)[];
}

/** Draws many probes side by side, so that they share one readback. It leaves all texture state alone. */
export class ProbeSurface {
  private readonly framebuffer: Handle;
  private readonly spare: Handle;
  private readonly programs = new Map<string, ProbeProgram>();
  private readonly pixels = new Uint8Array(SIZE * SIZE * 4);
  private readonly vector = new Float32Array(4);
  private pending: { x: number; y: number; probe: Probe; observation: Observation }[] = [];
  private held: readonly [imageTarget: number, texture: Handle, level: number] | undefined;
  private cursor = { x: 0, y: 0, top: 0 };

  constructor(
    private readonly gl: Gl,
    private readonly dialect: Dialect,
  ) {
    this.spare = gl.createFramebuffer();
    this.framebuffer = gl.createFramebuffer();
    gl.bindFramebuffer(OWN.FRAMEBUFFER, this.framebuffer);
    // A renderbuffer does not depend on the calls under test, but ES 2.0 has none of 8 bits.
    if (dialect === '100') {
      const texture = gl.createTexture();
      gl.bindTexture(GL.TEXTURE_2D, texture);
      gl.texImage2D(GL.TEXTURE_2D, 0, GL.RGBA, SIZE, SIZE, 0, GL.RGBA, GL.UNSIGNED_BYTE, null);
      gl.bindTexture(GL.TEXTURE_2D, null);
      gl.framebufferTexture2D(OWN.FRAMEBUFFER, OWN.COLOR_ATTACHMENT0, GL.TEXTURE_2D, texture, 0);
    } else {
      const renderbuffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(OWN.RENDERBUFFER, renderbuffer);
      gl.renderbufferStorage(OWN.RENDERBUFFER, GL.RGBA8, SIZE, SIZE);
      gl.framebufferRenderbuffer(OWN.FRAMEBUFFER, OWN.COLOR_ATTACHMENT0, OWN.RENDERBUFFER, renderbuffer);
    }
    gl.disable(OWN.DITHER);
    gl.bindBuffer(OWN.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(OWN.ARRAY_BUFFER, new Float32Array([-1, -1, 1, -1, -1, 1, 1, 1]), OWN.STATIC_DRAW);
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, 2, GL.FLOAT, false, 0, 0);
    this.wipe();
  }

  /** The observation gets its words at the next flush. */
  draw(target: string, unit: number, probe: Probe, observation: Observation): void {
    const { gl } = this;
    const width = probe.columns * CELL.width;
    const height = probe.rows * CELL.height;
    if (this.cursor.x + width > SIZE) this.cursor = { x: 0, y: this.cursor.top, top: this.cursor.top };
    if (this.cursor.y + height > SIZE) this.flush();
    const { x, y, top } = this.cursor;
    this.cursor = { x: x + width, y, top: Math.max(top, y + height) };
    const { program, image, vectors } = this.program(target, probe);
    gl.useProgram(program);
    gl.uniform1i(image, unit);
    VECTORS.forEach((name, i) => {
      this.vector.fill(0).set(name === 'place' ? [x, y, probe.bias] : probe[name]);
      gl.uniform4fv(vectors[i]!, this.vector);
    });
    gl.viewport(x, y, width, height);
    gl.drawArrays(OWN.TRIANGLE_STRIP, 0, 4);
    this.pending.push({ x, y, probe, observation });
  }

  flush(): void {
    if (this.pending.length === 0) return;
    const rows = this.pixels.subarray(0, SIZE * this.cursor.top * 4).fill(UNDRAWN_BYTE);
    this.gl.readPixels(0, 0, SIZE, this.cursor.top, GL.RGBA, GL.UNSIGNED_BYTE, rows);
    const pixels = new Uint32Array(this.pixels.buffer);
    for (const { x, y, probe, observation } of this.pending) {
      const words = new Uint32Array(probe.rows * probe.columns * 4);
      let next = 0;
      for (let row = 0; row < probe.rows; row++) {
        for (let column = 0; column < probe.columns; column++) {
          const first = (y + row * CELL.height + 1) * SIZE + x + column * CELL.width + 1;
          for (let channel = 0; channel < 4; channel++) words[next++] = pixels[first + channel * SIZE]!;
        }
      }
      observation.words = words;
    }
    this.pending = [];
    this.cursor = { x: 0, y: 0, top: 0 };
    this.wipe();
  }

  /** A browser tells of a lost context only after the running script ends. Until then its calls seem to succeed. */
  get alive(): boolean {
    return this.gl.checkFramebufferStatus(OWN.FRAMEBUFFER) === OWN.FRAMEBUFFER_COMPLETE;
  }

  /**
   * Runs `use` with an image attached to a framebuffer, and says whether the implementation allowed that. The image
   * stays attached, as an application would leave it, so the implementation has to notice when it is replaced.
   */
  attached(imageTarget: number, texture: Handle, level: number, use: () => void): boolean {
    const { gl } = this;
    const image = [imageTarget, texture, level] as const;
    const same = this.held?.every((part, i) => part === image[i]);
    // If the new image is refused, the old one must not stand in for it.
    if (!same) this.detach();
    this.held = image;
    let complete = false;
    gl.bindFramebuffer(OWN.FRAMEBUFFER, this.spare);
    try {
      if (!same) gl.framebufferTexture2D(OWN.FRAMEBUFFER, OWN.COLOR_ATTACHMENT0, ...image);
      complete = gl.checkFramebufferStatus(OWN.FRAMEBUFFER) === OWN.FRAMEBUFFER_COMPLETE;
      if (complete) use();
      return complete;
    } finally {
      gl.bindFramebuffer(OWN.FRAMEBUFFER, this.framebuffer);
      if (!complete) this.detach();
    }
  }

  detach(): void {
    if (!this.held) return;
    this.held = undefined;
    this.gl.bindFramebuffer(OWN.FRAMEBUFFER, this.spare);
    this.gl.framebufferTexture2D(OWN.FRAMEBUFFER, OWN.COLOR_ATTACHMENT0, GL.TEXTURE_2D, null, 0);
    this.gl.bindFramebuffer(OWN.FRAMEBUFFER, this.framebuffer);
  }

  /** Reads from the image that is attached. */
  read({ x, y, width, height, as }: Region): Uint32Array {
    const { format, type, array } = READS[as];
    const bytes = new Uint8Array(width * height * 4 * ARRAYS[array].BYTES_PER_ELEMENT).fill(UNDRAWN_BYTE);
    this.gl.readPixels(x, y, width, height, enumValue(format), enumValue(type), new ARRAYS[array](bytes.buffer));
    return new Uint32Array(bytes.buffer);
  }

  private wipe(): void {
    const grey = UNDRAWN_BYTE / 255;
    this.gl.clearColor(grey, grey, grey, grey);
    this.gl.clear(OWN.COLOR_BUFFER_BIT);
  }

  private program(target: string, { sampler }: Probe): ProbeProgram {
    const key = `${target} ${sampler}`;
    const known = this.programs.get(key);
    if (known) return known;
    const { gl } = this;
    const program = gl.createProgram();
    const sources = [
      [OWN.VERTEX_SHADER, vertexShader(this.dialect)],
      [OWN.FRAGMENT_SHADER, fragmentShader(this.dialect, target, sampler)],
    ] as const;
    const shaders = sources.map(([stage, source]) => {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.bindAttribLocation(program, 0, 'corner');
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, OWN.LINK_STATUS)) {
      if (gl.getError() === GL.CONTEXT_LOST_WEBGL) throw new ContextLost();
      throw new HarnessError(
        `the probe shader did not build: ${shaders
          .map((shader) => gl.getShaderInfoLog(shader))
          .join(' ')
          .trim()}`,
      );
    }
    const built = {
      program,
      image: gl.getUniformLocation(program, 'image'),
      vectors: VECTORS.map((name) => gl.getUniformLocation(program, name)),
    };
    this.programs.set(key, built);
    return built;
  }
}
