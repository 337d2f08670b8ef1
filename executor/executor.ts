import type { Observation, Step } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import type { ImageSource } from '../gl/pixels.js';
import { LIMITS, isWebgl, rulesVersion } from '../gl/profiles.js';
import type { Implementation, Profile } from '../gl/profiles.js';
import { ContextLost, drainErrors } from './error-flags.js';
import { OWN } from './gl.js';
import type { Gl, OpenContext } from './gl.js';
import { HarnessError } from './harness-error.js';
import { isHuge, paddedBytes } from './padding.js';
import { playBriskly, playCarefully } from './pacing.js';
import { Player, REUSED_BYTE } from './player.js';
import type { Stage } from './player.js';
import { ProbeSurface } from './probe-surface.js';
import type { Playback, Script, Session, Trace } from '../runners/runner.js';
import { dialectOf } from './shaders.js';

/** The rest of the padding stays untouched, and so takes no memory. */
const MARKED_BYTES = 2 ** 20;

/** What differs from one implementation to the next. */
export interface Adapter {
  open(): OpenContext | Promise<OpenContext>;
  /** GL runs in another process: getError is a round trip, and that process can die unnoticed. */
  remote?: boolean;
  /** Present where the DOM is. */
  makeSource?: (source: ImageSource) => Promise<unknown>;
}

function identify(gl: Gl): Pick<Implementation, 'vendor' | 'renderer' | 'version'> {
  const unmasked = gl.getExtension('WEBGL_debug_renderer_info');
  const text = (pname: number): string => String(gl.getParameter(pname));
  return {
    vendor: text(unmasked ? OWN.UNMASKED_VENDOR_WEBGL : OWN.VENDOR),
    renderer: text(unmasked ? OWN.UNMASKED_RENDERER_WEBGL : OWN.RENDERER),
    version: text(OWN.VERSION),
  };
}

function describe(gl: Gl, imageSources: boolean): Implementation {
  gl.getExtension('EXT_texture_filter_anisotropic');
  const limits: Implementation['limits'] = {};
  for (const name of LIMITS) {
    const value = gl.getParameter(GL[name]);
    if (drainErrors(gl).length === 0 && typeof value === 'number' && value > 0) limits[name] = value;
  }
  return {
    ...identify(gl),
    extensions: (gl.getSupportedExtensions() ?? []).toSorted(),
    limits,
    imageSources,
  };
}

interface Current extends OpenContext {
  probes: ProbeSurface;
  extensions: string;
}

/** Plays programs on any implementation. Cases share a context until one needs or leaves it otherwise. */
export class Executor implements Session {
  private current: Current | undefined;
  private padded: ArrayBuffer | undefined;
  /** A browser's GPU process may end itself once memory has really run out, so what follows needs a new browser. */
  private spent = false;

  private constructor(
    private readonly profile: Profile,
    private readonly adapter: Adapter,
    readonly implementation: Implementation,
  ) {}

  static async start(profile: Profile, adapter: Adapter, first?: OpenContext): Promise<Executor> {
    const context = first ?? (await adapter.open());
    const executor = new Executor(profile, adapter, describe(context.gl, adapter.makeSource !== undefined));
    // Describing a WebGL context enables extensions in it.
    if (isWebgl(profile)) context.destroy();
    else executor.adopt(context, []);
    return executor;
  }

  async play(programs: readonly Script[], trace: Trace = {}): Promise<Playback[]> {
    const playbacks: Playback[] = [];
    for (const [index, program] of programs.entries()) {
      trace.onProgram?.(index);
      const playback = await this.playOne(program, trace);
      playbacks.push(this.spent ? { ...playback, spent: true } : playback);
    }
    this.flush();
    return playbacks;
  }

  close(): Promise<void> {
    this.discard();
    return Promise.resolve();
  }

  private async playOne(program: Script, { onStep }: Trace): Promise<Playback> {
    if (!isWebgl(this.profile)) {
      const bytes = paddedBytes(program.steps);
      if (typeof bytes === 'string') return { unplayable: bytes };
      if (bytes > (this.padded?.byteLength ?? -1))
        this.padded = new Uint8Array(bytes).fill(REUSED_BYTE, 0, MARKED_BYTES).buffer;
    }
    const carefully = (): Promise<Observation[]> =>
      this.onStage(program, (player, stage) => playCarefully(player, stage, program.steps, onStep));
    if (!this.adapter.remote || onStep || program.steps.some((step) => step.unchecked))
      return { observations: await carefully() };
    const { observations, stray } = await this.onStage(program, (player) => playBriskly(player, program));
    if (!stray || this.spent) return { observations };
    const again = await carefully();
    const count = (seen: readonly Observation[]): number => seen.reduce((sum, { errors }) => sum + errors!.length, 0);
    // An error that comes only once cannot be put down to its call, but it is still reported.
    return { observations: count(again) < count(observations) ? observations : again };
  }

  /** Gives `play` a context as a program needs it, and tidies up after. */
  private async onStage<T>(
    { steps, extensions, fresh }: Script,
    play: (player: Player, stage: Stage) => T,
  ): Promise<T> {
    if (this.spent) throw new ContextLost();
    const enabled = isWebgl(this.profile) ? extensions : [];
    if (fresh || this.current?.extensions !== enabled.join()) this.discard();
    const { gl, probes } = this.current ?? this.adopt(await this.adapter.open(), enabled);
    const stage = { gl, probes, padded: this.padded, sources: await this.makeSources(steps) };
    const player = new Player(stage);
    const result = play(player, stage);
    if (player.exhausted) {
      probes.flush();
      this.spent = this.adapter.remote === true && (steps.some(isHuge) || !probes.alive);
      this.current?.destroy();
      this.current = undefined;
      return result;
    }
    // Putting back a setting that was refused is refused too.
    if (player.finish() || !this.adapter.remote) drainErrors(gl);
    if (player.soiled) this.discard();
    return result;
  }

  private async makeSources(steps: readonly Step[]): Promise<Map<ImageSource, unknown>> {
    const sources = new Map<ImageSource, unknown>();
    for (const step of steps) {
      if (step.call === 'texImage2DFromSource')
        sources.set(step.args[5], await this.adapter.makeSource?.(step.args[5]));
    }
    return sources;
  }

  private adopt(context: OpenContext, extensions: readonly string[]): Current {
    const { gl } = context;
    const { renderer } = identify(gl);
    // This finds a context that was lost as it was made, which has no renderer.
    drainErrors(gl);
    if (renderer !== this.implementation.renderer)
      throw new HarnessError(
        `a further context got another driver: "${renderer}", not "${this.implementation.renderer}"`,
      );
    for (const name of extensions) gl.getExtension(name);
    const probes = new ProbeSurface(
      gl,
      dialectOf(this.profile, rulesVersion(this.profile, this.implementation.version)),
    );
    drainErrors(gl);
    this.current = { gl, destroy: () => context.destroy(), probes, extensions: extensions.join() };
    return this.current;
  }

  private flush(): void {
    if (!this.current) return;
    this.current.probes.flush();
    drainErrors(this.current.gl);
    if (this.adapter.remote && !this.current.probes.alive) throw new ContextLost();
  }

  private discard(): void {
    this.flush();
    this.current?.destroy();
    this.current = undefined;
  }
}
