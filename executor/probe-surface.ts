import { UNDRAWN_BYTE } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import type { Probe } from '../gl/lookups.js';
import { COLOR_BUFFER_BIT } from './attachments.js';
import type { Readback, Slot } from './commands.js';
import { colorUniforms, quadShaders } from './glsl/quad.js';
import type { QuadOutput } from './glsl/quad.js';
import { TRIANGLE_STRIP } from './glsl/stages.js';
import { HarnessError } from './harness-error.js';
import { textOf, valueOf } from './idioms.js';
import type { Answer, Commands, Handle } from './idioms.js';
import type { TexelLayout } from './outputs.js';
import { drawSize, planDraw } from './shaders.js';
import type { Dialect, DrawPlan } from './shaders.js';

const SIZE = 512;
const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];

export interface ProbeProgram {
  program: Slot;
  linked: Answer;
  logs: (Slot | Readback)[];
  locations: Map<string, Slot>;
}

function emptyReadback(): Readback {
  return { kind: 'readback', array: 'Uint8Array', length: 0 };
}

/** Draws many probes side by side, so that they share one readback. It leaves all texture state alone. */
export class ProbeSurface {
  readonly framebuffer: Handle;
  readonly programs = new Map<string, ProbeProgram>();
  private readback = emptyReadback();
  private cursor = { x: 0, y: 0, top: 0 };
  private inUse: { program: ProbeProgram; unit: number } | undefined;
  private countedVertices = 0;

  constructor(
    private readonly commands: Commands,
    private readonly dialect: Dialect,
    core: boolean,
  ) {
    this.framebuffer = commands.create('Framebuffer', 'surface');
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.framebuffer);
    // A renderbuffer does not depend on the calls under test, but ES 2.0 has none of 8 bits.
    if (dialect === '100') {
      const texture = commands.create('Texture', 'pixels');
      commands.add('bindTexture', GL.TEXTURE_2D, texture);
      commands.add('texImage2D', GL.TEXTURE_2D, 0, GL.RGBA, SIZE, SIZE, 0, GL.RGBA, GL.UNSIGNED_BYTE, null);
      commands.add('bindTexture', GL.TEXTURE_2D, commands.none);
      commands.add('framebufferTexture2D', GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, texture, 0);
    } else {
      const renderbuffer = commands.create('Renderbuffer');
      commands.add('bindRenderbuffer', GL.RENDERBUFFER, renderbuffer);
      commands.add('renderbufferStorage', GL.RENDERBUFFER, GL.RGBA8, SIZE, SIZE);
      commands.add('framebufferRenderbuffer', GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.RENDERBUFFER, renderbuffer);
    }
    commands.add('disable', GL.DITHER);
    // A core profile cannot draw without a vertex array object.
    if (core) commands.add('bindVertexArray', commands.create('VertexArray', 'vertices'));
    this.supply(0, 2, CORNERS);
    this.wipe();
  }

  /** Whether a probe can be drawn before the next `flush`. */
  hasRoom(probe: Probe): boolean {
    const { width, height } = drawSize(probe);
    return (this.cursor.x + width > SIZE ? this.cursor.top : this.cursor.y) + height <= SIZE;
  }

  /** The texels are there once the next `flush` has been played. */
  draw(target: string, probe: Probe): TexelLayout {
    const { commands } = this;
    const { width, height } = drawSize(probe);
    const { x, y, top } = this.cursor.x + width > SIZE ? { ...this.cursor, x: 0, y: this.cursor.top } : this.cursor;
    this.cursor = { x: x + width, y, top: Math.max(top, y + height) };
    const plan = planDraw(this.dialect, target, probe, { x, y });
    const program = this.programs.get(plan.key) ?? this.build(plan);
    const unit = probe.unit ?? 0;
    // An application does not set these again, so a driver cannot count on that to notice a change.
    if (program !== this.inUse?.program) commands.add('useProgram', program.program);
    if (program !== this.inUse?.program || unit !== this.inUse.unit)
      commands.add('uniform1i', program.locations.get('image')!, unit);
    this.inUse = { program, unit };
    for (const name in plan.vectors) commands.uniform4fv(program.locations.get(name)!, plan.vectors[name]!);
    if (plan.attributes.includes('index') && plan.count > this.countedVertices)
      this.supply(
        1,
        1,
        Array.from({ length: (this.countedVertices = plan.count) }, (_, i) => i),
      );
    commands.add('viewport', x, y, width, height);
    commands.add('drawArrays', plan.mode, 0, plan.count);
    const { layout } = plan;
    return {
      readback: this.readback,
      columns: probe.columns,
      rows: probe.rows,
      channels: 4,
      first: layout.y * SIZE + layout.x,
      columnStride: layout.columnStride,
      rowStride: layout.rowStride * SIZE,
      channelStride: layout.channelStride * SIZE,
    };
  }

  /** Fills a rectangle of the bound framebuffer with a colour, and with a depth if it has a depth buffer. */
  drawQuad(rectangle: readonly number[], color: readonly number[], depth: number, output: QuadOutput): void {
    const { commands } = this;
    const vectors = { ...colorUniforms(output, color), place: [0, 0, 2 * depth - 1] };
    const plan = {
      key: `quad ${output}`,
      shaders: () => quadShaders(this.dialect, output),
      attributes: ['corner'],
      vectors,
    };
    const { program, locations } = this.programs.get(plan.key) ?? this.build(plan);
    this.forget();
    commands.add('useProgram', program);
    for (const [name, vector] of Object.entries(vectors)) commands.uniform4fv(locations.get(name)!, vector);
    commands.add('viewport', ...rectangle);
    commands.add('enable', GL.DEPTH_TEST);
    commands.add('depthFunc', GL.ALWAYS);
    commands.add('drawArrays', TRIANGLE_STRIP, 0, 4);
    commands.add('disable', GL.DEPTH_TEST);
  }

  /** Makes the next draw set all that it needs, so that it does not depend on the case before. */
  forget(): void {
    this.inUse = undefined;
  }

  flush(): void {
    const { top } = this.cursor;
    if (top === 0) return;
    this.readback.length = SIZE * top * 4;
    this.commands.add('readPixels', 0, 0, SIZE, top, GL.RGBA, GL.UNSIGNED_BYTE, this.readback);
    this.readback = emptyReadback();
    this.cursor = { x: 0, y: 0, top: 0 };
    this.wipe();
  }

  /** Call it once the commands have been played. */
  checkPrograms(): void {
    for (const { program, linked, logs } of this.programs.values()) {
      const status = valueOf(linked);
      if (program.value !== undefined && status !== true && status !== 1)
        throw new HarnessError(`the probe shader did not build: ${logs.map(textOf).join(' ').trim()}`);
    }
  }

  private supply(location: number, size: number, values: readonly number[]): void {
    const { commands } = this;
    commands.add('bindBuffer', GL.ARRAY_BUFFER, commands.create('Buffer', 'attribute'));
    commands.bufferData(GL.ARRAY_BUFFER, { array: 'Float32Array', values });
    commands.add('enableVertexAttribArray', location);
    commands.add('vertexAttribPointer', location, size, GL.FLOAT, commands.native ? 0 : false, 0, 0);
  }

  private wipe(): void {
    const grey = UNDRAWN_BYTE / 255;
    this.commands.add('clearColor', grey, grey, grey, grey);
    this.commands.add('clear', COLOR_BUFFER_BIT);
  }

  private build({
    key,
    shaders,
    attributes,
    vectors,
  }: Pick<DrawPlan, 'key' | 'shaders' | 'attributes' | 'vectors'>): ProbeProgram {
    const { commands } = this;
    const program = commands.ask('program', 'createProgram');
    const logs = shaders().map(([stage, source]) => {
      const shader = commands.ask('shader', 'createShader', stage);
      commands.shaderSource(shader, source);
      commands.add('compileShader', shader);
      commands.add('attachShader', program, shader);
      return commands.shaderLog(shader);
    });
    attributes.forEach((name, location) => commands.add('bindAttribLocation', program, location, name));
    commands.add('linkProgram', program);
    const linked = commands.query('getProgramParameter', [program, GL.LINK_STATUS]);
    const locations = new Map(
      ['image', ...Object.keys(vectors)].map((name) => [name, commands.ask(name, 'getUniformLocation', program, name)]),
    );
    const built = { program, linked, logs, locations };
    this.programs.set(key, built);
    return built;
  }
}
