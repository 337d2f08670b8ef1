import type { Step } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import { completeProbe } from '../gl/lookups.js';
import type { Probe } from '../gl/lookups.js';
import type { Readback, Slot } from './commands.js';
import { SHEET_SIZE as SIZE, TRIANGLE_STRIP } from './glsl/carrier.js';
import { isOld } from './glsl/dialect.js';
import { colorUniforms, quadShaders } from './glsl/quad.js';
import type { QuadOutput } from './glsl/quad.js';
import { HarnessError } from './harness-error.js';
import { textOf, valueOf } from './idioms.js';
import type { Answer, Commands, Handle } from './idioms.js';
import type { TexelLayout } from './outputs.js';
import { drawSize, planDraw } from './shaders.js';
import type { Dialect, DrawPlan } from './shaders.js';
import { Sheet } from './sheet.js';

const FRAMEBUFFER_BARRIER_BIT = 0x400;
const CORNERS = [-1, -1, 1, -1, -1, 1, 1, 1];

export interface ProbeProgram {
  program: Slot;
  linked: Answer;
  logs: (Slot | Readback)[];
  locations: Map<string, Slot>;
}

function computes({ stage }: Pick<Probe, 'stage'>): boolean {
  return stage === 'compute';
}

function differs(values: readonly number[], before: readonly number[] | undefined): boolean {
  return !before || values.some((value, i) => !Object.is(value, before[i]));
}

export function probesOf(steps: readonly Step[]): Probe[] {
  return steps.filter((step) => step.call === 'sample').map(({ args }) => completeProbe(args[1]));
}

/** Draws many probes side by side, so that they share one readback. It leaves all texture state alone. */
export class ProbeSurface {
  readonly framebuffer: Handle;
  readonly programs = new Map<string, ProbeProgram>();
  private readonly drawn: Sheet;
  /** The sheet that compute shaders store to, so that no other program has to run between two of them. */
  private stored: { sheet: Sheet; framebuffer: Handle } | undefined;
  private inUse: { program: ProbeProgram; plan: DrawPlan } | undefined;
  private countedVertices = 0;

  constructor(
    private readonly commands: Commands,
    private readonly dialect: Dialect,
    core: boolean,
  ) {
    this.drawn = new Sheet(commands);
    this.framebuffer = commands.create('Framebuffer', 'surface');
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.framebuffer);
    // A renderbuffer does not depend on the calls under test, but ES 2.0 has none of 8 bits.
    if (isOld(dialect)) {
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
    this.drawn.wipe();
  }

  /** Whether any of these probes needs what `equip` makes. */
  lacksFor(probes: readonly Probe[]): boolean {
    return !this.stored && probes.some(computes);
  }

  /** Makes the sheet for compute shaders. It binds a texture, so it must come between cases. */
  equip(): void {
    const { commands } = this;
    const texture = commands.create('Texture', 'stored');
    commands.add('bindTexture', GL.TEXTURE_2D, texture);
    commands.add('texStorage2D', GL.TEXTURE_2D, 1, GL.RGBA8, SIZE, SIZE);
    commands.add('texParameteri', GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.NEAREST);
    commands.add('bindTexture', GL.TEXTURE_2D, commands.none);
    commands.add('bindImageTexture', 0, texture, 0, 0, 0, GL.WRITE_ONLY, GL.RGBA8);
    this.stored = { sheet: new Sheet(commands), framebuffer: commands.create('Framebuffer', 'storedSurface') };
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.stored.framebuffer);
    commands.add('framebufferTexture2D', GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, texture, 0);
    this.stored.sheet.wipe();
    this.leaveStored();
  }

  /** Whether these probes can all be drawn before the next `flush`. */
  hasRoom(probes: readonly Probe[]): boolean {
    return (
      this.drawn.hasRoom(probes.filter((probe) => !computes(probe)).map(drawSize)) &&
      (this.stored?.sheet.hasRoom(probes.filter(computes).map(drawSize)) ?? true)
    );
  }

  /** The texels are there once the next `flush` has been played. */
  draw(target: string, probe: Probe): TexelLayout {
    const { commands } = this;
    const sheet = computes(probe) ? this.stored!.sheet : this.drawn;
    const plan = planDraw(this.dialect, target, probe, sheet.allot(drawSize(probe)));
    const { units, vectors, viewport, command, layout } = plan;
    const program = this.programs.get(plan.key) ?? this.build(plan);
    // An application does not set these again, so a driver cannot count on that to notice a change.
    const before = program === this.inUse?.program ? this.inUse.plan : undefined;
    if (!before) commands.add('useProgram', program.program);
    for (const name in units)
      if (differs(units[name]!, before?.units[name])) commands.uniform1iv(this.locate(program, name), units[name]!);
    if (differs(viewport, before?.viewport)) commands.add('viewport', ...viewport);
    for (const name in vectors)
      if (differs(vectors[name]!, before?.vectors[name]))
        commands.uniform4fv(this.locate(program, name), vectors[name]!);
    this.inUse = { program, plan };
    if (plan.attributes.includes('index')) this.countVertices(command.at(-1) as number);
    commands.add(...command);
    return {
      readback: sheet.readback,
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
    };
    const program = this.programs.get(plan.key) ?? this.build(plan);
    this.forget();
    commands.add('useProgram', program.program);
    for (const [name, vector] of Object.entries(vectors)) commands.uniform4fv(this.locate(program, name), vector);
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
    const { commands, stored } = this;
    this.drawn.flush();
    if (!stored?.sheet.used) return;
    commands.add('memoryBarrier', FRAMEBUFFER_BARRIER_BIT);
    commands.add('bindFramebuffer', GL.FRAMEBUFFER, stored.framebuffer);
    stored.sheet.flush();
    this.leaveStored();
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

  /** llvmpipe lets a dispatch overtake a clear, which would then wipe out its results. */
  private leaveStored(): void {
    this.commands.add('finish');
    this.commands.add('bindFramebuffer', GL.FRAMEBUFFER, this.framebuffer);
  }

  private countVertices(count: number): void {
    if (count <= this.countedVertices) return;
    this.countedVertices = count;
    this.supply(1, 1, [...Array(count).keys()]);
  }

  private locate({ program, locations }: ProbeProgram, name: string): Slot {
    let slot = locations.get(name);
    if (!slot)
      locations.set(name, (slot = this.commands.ask(name.replace('[0]', ''), 'getUniformLocation', program, name)));
    return slot;
  }

  private build({ key, shaders, attributes }: Pick<DrawPlan, 'key' | 'shaders' | 'attributes'>): ProbeProgram {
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
    const built = { program, linked, logs, locations: new Map<string, Slot>() };
    this.programs.set(key, built);
    return built;
  }
}
