import { argumentOf } from '../gl/calls.js';
import type { Observation } from '../gl/calls.js';
import { GL } from '../gl/enums.js';
import type { ImageSource } from '../gl/pixels.js';
import { isDesktop, isWebgl, rulesVersion } from '../gl/profiles.js';
import type { Implementation, Profile } from '../gl/profiles.js';
import type { Block } from './commands.js';
import { describe, describePrecision, identify } from './describe.js';
import { Encoder } from './encoder.js';
import type { Pace } from './encoder.js';
import { ContextLost, NO_ERRORS } from './error-flags.js';
import type { OpenContext, PipedContext } from './gl.js';
import { HarnessError } from './harness-error.js';
import { Commands, textOf } from './idioms.js';
import { observe } from './outputs.js';
import { MOST_PADDED_BYTES, paddedBytes } from './padding.js';
import { Player } from './player.js';
import { ProbeSurface } from './probe-surface.js';
import type { Playback, Script, Session, Trace } from './session.js';
import { dialectOf } from './shaders.js';

/** What differs from one implementation to the next. */
export interface Adapter<Context = OpenContext> {
  open(): Context | Promise<Context>;
  /** GL runs in another process: getError is a round trip, and that process can die unnoticed. */
  remote?: boolean;
  /** Present where the DOM is. It gives the function that hands the image over, just before its upload. */
  makeSource?: (source: ImageSource) => Promise<() => unknown>;
}

type AnyContext = OpenContext | PipedContext;

interface Current {
  context: AnyContext;
  /** Throws if the context is another driver's than the first one was. */
  checkDriver: () => void;
  extensions: string;
  commands: Commands;
  surface: ProbeSurface;
  encoder: Encoder;
}

/** A script, and its place among those that `play` was given. */
type Numbered = readonly [index: number, script: Script];

function errorCount(observations: readonly Observation[]): number {
  return observations.reduce((sum, { errors = NO_ERRORS }) => sum + errors.length, 0);
}

/** Whether a brisk play met an error that no single call accounts for. */
function hasStrayError({ certain = [] }: Script, observations: readonly Observation[]): boolean {
  return observations.some(({ errors = NO_ERRORS }, i) => errors.length > (certain[i] ? 0 : 1));
}

async function perform(
  player: Player,
  context: AnyContext,
  blocks: readonly Block[],
  padded = 0,
  trace: Trace = {},
): Promise<number | undefined> {
  if (!('gl' in context)) return context.play(blocks, padded, trace);
  player.reserve(padded);
  const stopListening = trace.onMessage && context.listen?.(trace.onMessage);
  try {
    const halted = player.play(context.gl, blocks, trace);
    if (context.wasReset?.()) throw new ContextLost();
    return halted;
  } finally {
    stopListening?.();
  }
}

/** Plays scripts on any implementation. They share a context, and one list of commands, until one needs or leaves it otherwise. */
export class Executor implements Session {
  private current: Current | undefined;
  /** A browser's GPU process may end itself once memory has really run out, so what follows needs a new browser. */
  private spent = false;
  private paddedBytes = 0;

  private constructor(
    private readonly profile: Profile,
    private readonly adapter: Adapter<AnyContext>,
    private readonly player: Player,
    readonly implementation: Implementation,
  ) {}

  static async start(profile: Profile, adapter: Adapter<AnyContext>, first?: AnyContext): Promise<Executor> {
    const context = first ?? (await adapter.open());
    const [commands, player] = [new Commands(!isWebgl(profile)), new Player(!isWebgl(profile))];
    const play = (): Promise<unknown> => perform(player, context, commands.take());
    const implementation = await describe(commands, play, Boolean(adapter.makeSource));
    if (rulesVersion(profile, implementation.version) < 30)
      Object.assign(implementation, await describePrecision(commands, play));
    const executor = new Executor(profile, adapter, player, implementation);
    if (isWebgl(profile)) context.destroy();
    else await executor.adopt(context, []);
    return executor;
  }

  async play(scripts: readonly Script[], trace: Trace = {}): Promise<Playback[]> {
    const playbacks: Playback[] = [];
    const playable = [...scripts.entries()].filter(([index, { steps }]) => {
      const bytes = isWebgl(this.profile) ? 0 : paddedBytes(steps);
      if (bytes <= MOST_PADDED_BYTES) this.paddedBytes = Math.max(this.paddedBytes, bytes);
      else
        playbacks[index] = { unplayable: `a call could reach more than ${MOST_PADDED_BYTES} bytes of client memory` };
      return !playbacks[index];
    });
    const pace = trace.onStep ? 'stepwise' : this.adapter.remote ? 'brisk' : 'careful';
    const played = await this.playAll(playable, pace, trace);
    const strays =
      pace === 'brisk' && !this.spent
        ? playable.filter(([index, script]) => hasStrayError(script, played.get(index)!))
        : [];
    for (const [index, again] of await this.playAll(strays, 'careful', trace)) {
      // An error that comes only once cannot be put down to its call, but it is still reported.
      if (errorCount(again) >= errorCount(played.get(index)!)) played.set(index, again);
    }
    for (const [index, observations] of played)
      playbacks[index] = this.spent ? { observations, spent: true } : { observations };
    return playbacks;
  }

  close(): Promise<void> {
    this.discard();
    return Promise.resolve();
  }

  private async playAll(scripts: readonly Numbered[], pace: Pace, trace: Trace): Promise<Map<number, Observation[]>> {
    const played = new Map<number, Observation[]>();
    while (played.size < scripts.length) {
      if (this.spent) throw new ContextLost();
      const underWay: Promise<[number, Observation[]][]>[] = [];
      for (const group of this.groupsOf(scripts.filter(([index]) => !played.has(index)))) {
        const [, first] = group[0]!;
        const extensions = this.extensionsOf(first);
        if (underWay.length > 0 || first.fresh || this.current?.extensions !== extensions.join()) this.discard();
        const current = this.current ?? (await this.adopt(await this.adapter.open(), extensions));
        underWay.push(this.playTogether(current, group, pace, trace));
        // Down a pipe, the other groups follow at once, so that all of them cost one round trip.
        if ('gl' in current.context) break;
      }
      for (const entry of (await Promise.all(underWay)).flat()) played.set(...entry);
    }
    return played;
  }

  /** The runs of scripts that can share a context. */
  private *groupsOf(scripts: readonly Numbered[]): Generator<Numbered[]> {
    let start = 0;
    for (const [i, [, script]] of scripts.entries()) {
      const next = scripts[i + 1]?.[1];
      const apart = !next || next.fresh || script.disposable;
      if (apart || this.extensionsOf(next).join() !== this.extensionsOf(script).join())
        yield scripts.slice(start, (start = i + 1));
    }
  }

  /** Plays scripts in one context, for as long as it stays fit for them. Gives what was seen of at least the first. */
  private async playTogether(
    { context, checkDriver, commands, surface, encoder }: Current,
    scripts: readonly Numbered[],
    pace: Pace,
    trace: Trace,
  ): Promise<[number, Observation[]][]> {
    const outputs = scripts.map(([index, script]) =>
      encoder.encode(
        script,
        index,
        pace === 'brisk' && script.steps.some(({ unchecked }) => unchecked) ? 'careful' : pace,
      ),
    );
    encoder.flush();
    // A browser tells of a lost context only after the running script ends. Until then its calls seem to succeed.
    const status = this.adapter.remote ? commands.ask('status', 'checkFramebufferStatus', GL.FRAMEBUFFER) : undefined;
    const blocks = commands.take();
    if (scripts.some(([, { steps }]) => steps.some((step) => argumentOf(step, 'source'))))
      await this.makeSources(blocks);
    const halted = await perform(this.player, context, blocks, this.paddedBytes, trace);
    checkDriver();
    const count = halted === undefined ? scripts.length : scripts.findIndex(([index]) => index === halted) + 1;
    const [, last] = scripts[count - 1]!;
    const alive = !status || status.value === GL.FRAMEBUFFER_COMPLETE;
    if (!alive && halted === undefined) throw new ContextLost();
    if (alive) surface.checkPrograms();
    this.spent = halted !== undefined && this.adapter.remote === true && (last.large === true || !alive);
    if ((halted !== undefined || last.disposable) && this.current?.context === context) this.discard();
    return scripts.slice(0, count).map(([index, { steps }], i) => [
      index,
      outputs[i]!.map((one, step) => {
        if (!steps[step]!.unchecked) one.block.seen.errors ??= NO_ERRORS;
        return observe(one);
      }),
    ]);
  }

  private extensionsOf({ extensions }: Script): readonly string[] {
    return isWebgl(this.profile) ? extensions : [];
  }

  private async makeSources(blocks: readonly Block[]): Promise<void> {
    const images = blocks
      .flatMap(({ commands }) => commands.map(({ args }) => args.at(-1)))
      .filter((last) => typeof last === 'object' && last?.kind === 'image');
    // All at once, since each video waits for the browser's next frame.
    await Promise.all(images.map(async (image) => (image.handOver = await this.adapter.makeSource?.(image.source))));
  }

  private async adopt(context: AnyContext, extensions: readonly string[]): Promise<Current> {
    const { profile, implementation } = this;
    const commands = new Commands(!isWebgl(profile), isDesktop(profile));
    const play = (): Promise<unknown> => perform(this.player, context, commands.take());
    // A piped context is set up with its first scripts, to save a round trip.
    const piped = !('gl' in context);
    if (piped) commands.begin('all');
    const named = piped ? commands.text(GL.RENDERER) : (await identify(commands, play)).renderer;
    const checkDriver = (): void => {
      const renderer = typeof named === 'string' ? named : textOf(named);
      if (renderer !== implementation.renderer)
        throw new HarnessError(`a further context got another driver: "${renderer}", not "${implementation.renderer}"`);
    };
    if (!piped) checkDriver();
    commands.begin('all');
    for (const name of extensions) commands.add('getExtension', name);
    const surface = new ProbeSurface(
      commands,
      dialectOf(profile, rulesVersion(profile, implementation.version), implementation.mediumBits),
      isDesktop(profile),
    );
    if (!piped) await play();
    this.current = {
      context,
      checkDriver,
      extensions: extensions.join(),
      commands,
      surface,
      encoder: new Encoder(commands, surface),
    };
    return this.current;
  }

  private discard(): void {
    this.current?.context.destroy();
    this.current = undefined;
  }
}
