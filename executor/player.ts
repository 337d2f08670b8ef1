import type { Arguments, CallName, Label, Observation, Step, Value } from '../gl/calls.js';
import { GL, bindingOf, enumName, enumValue } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { bytesOf, isArray, materialise } from '../gl/pixels.js';
import type { ImageSource, PixelArray, Pixels, TypedArray } from '../gl/pixels.js';
import { completeProbe, completeRegion } from '../gl/lookups.js';
import { CaseObjects } from './case-objects.js';
import { ContextLost, drainErrors } from './error-flags.js';
import { OWN } from './gl.js';
import type { Gl, NativeGl } from './gl.js';
import { HarnessError } from './harness-error.js';
import type { ProbeSurface } from './probe-surface.js';

/** What client memory holds once a call has returned, so that a driver that reads it late is found out. */
export const REUSED_BYTE = 0xa5;

function differ(a: Uint8Array, b: Uint8Array): boolean {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return true;
  return false;
}

export interface Stage {
  gl: Gl;
  probes: ProbeSurface;
  /** Where uploads are put for a native driver. WebGL gets an array of exactly their size. */
  padded: ArrayBuffer | undefined;
  sources: ReadonlyMap<ImageSource, unknown>;
}

type Handlers = { [C in CallName]: (player: Player, args: Arguments<C>, seen: Observation) => void };

/** Plays the steps of one case, and afterwards puts the context back as it was. */
export class Player {
  /** The case changed something that cannot be put back. */
  soiled = false;
  /** Memory ran out, after which all state is undefined. */
  exhausted = false;
  private readonly gl: NativeGl;
  private readonly textures: CaseObjects;
  private readonly samplers: CaseObjects;
  private readonly buffers: CaseObjects;
  private readonly bound = new Map<string, Label>();
  private readonly undo = new Map<unknown, () => void>();
  private unit = 0;
  private refusedSetting = false;
  private unread = false;

  constructor(private readonly stage: Stage) {
    // The engine sends native calls only to native contexts.
    const gl = (this.gl = stage.gl as NativeGl);
    this.textures = new CaseObjects(
      () => gl.createTexture(),
      (texture) => gl.deleteTexture(texture),
    );
    this.samplers = new CaseObjects(
      () => gl.createSampler(),
      (sampler) => gl.deleteSampler(sampler),
    );
    this.buffers = new CaseObjects(
      () => gl.createBuffer(),
      (buffer) => gl.deleteBuffer(buffer),
    );
  }

  /** Reads every error after every call, unless told how else to. */
  play(step: Step, readErrors: (gl: Gl) => readonly number[] = drainErrors): Observation {
    const seen: Observation = {};
    try {
      (Player.HANDLERS[step.call] as (player: Player, args: Step['args'], seen: Observation) => void)(
        this,
        step.args,
        seen,
      );
    } catch (error) {
      if (error instanceof ContextLost || error instanceof HarnessError) throw error;
      seen.thrown = error instanceof Error ? `${error.name}: ${error.message}` : String(error);
    }
    if (!step.unchecked) seen.errors = readErrors(this.gl);
    if (seen.errors?.includes(GL.OUT_OF_MEMORY)) this.exhausted = true;
    // An error that was left unread may be an earlier call's, and a refused call may still have done harm.
    if (!seen.errors?.length || this.unread || /^(tex[A-Z]|generateMipmap)/.test(step.call)) this.follow(step);
    if (step.call === 'pixelStorei' && (step.unchecked || seen.errors?.length)) this.refusedSetting = true;
    this.unread = step.unchecked === true;
    return seen;
  }

  /** Says whether that took calls that can raise an error. */
  finish(): boolean {
    for (const restore of this.undo.values()) restore();
    this.stage.probes.detach();
    this.textures.removeAll();
    this.samplers.removeAll();
    this.buffers.removeAll();
    return this.refusedSetting;
  }

  /** Keeps track of what an accepted call has bound. */
  private follow(step: Step): void {
    if (step.call === 'activeTexture') this.unit = enumValue(step.args[0]) - GL.TEXTURE0;
    else if (step.call === 'bindTexture') this.bound.set(`${this.unit} ${enumName(step.args[0])}`, step.args[1]);
    else if (step.call === 'deleteTexture') {
      for (const [point, label] of this.bound) if (label === step.args[0]) this.bound.delete(point);
    } else if (this.stage.padded && /^(tex[A-Z]|generateMipmap)/.test(step.call)) {
      // Texture 0 cannot be deleted.
      const target = step.args[0] as Enum;
      if (this.boundTo(target) === null && enumName(target).startsWith('TEXTURE_')) this.soiled = true;
    }
  }

  private boundTo(target: Enum): Label {
    return this.bound.get(`${this.unit} ${bindingOf(enumName(target))}`) ?? null;
  }

  /** Lends a call its data, then checks and overwrites it. */
  private lend(
    data: PixelArray,
    seen: Observation,
    padded: ArrayBuffer | undefined,
    use: (view: TypedArray) => void,
  ): void {
    const view = materialise(data, padded);
    const bytes = bytesOf(view);
    const before = bytes.slice();
    try {
      use(view);
      if (differ(bytes, before)) seen.modified = true;
    } finally {
      bytes.fill(REUSED_BYTE);
    }
  }

  upload(
    call: 'texImage2D' | 'texSubImage2D' | 'texImage3D',
    args: readonly (Enum | Pixels)[],
    seen: Observation,
  ): void {
    const pixels = args.at(-1) as Pixels;
    const given: unknown[] = [];
    for (let i = 0; i < args.length - 1; i++) given.push(enumValue(args[i] as Enum));
    const invoke = (data: unknown, srcOffset?: number): void => {
      given.push(data);
      if (srcOffset !== undefined) given.push(srcOffset);
      this.invoke(call, given);
    };
    if (isArray(pixels)) this.lend(pixels, seen, this.stage.padded, (view) => invoke(view, pixels.srcOffset));
    else invoke(pixels && pixels.offset);
  }

  /** For WebGL's overloads, which the interface does not spell out. */
  private invoke(call: keyof Gl, args: readonly unknown[]): void {
    (this.gl as unknown as Record<keyof Gl, (...args: unknown[]) => void>)[call](...args);
  }

  attach(target: Enum, level: number, seen: Observation, use: () => void): void {
    const texture = this.textures.obtain(this.boundTo(target));
    if (texture !== null && this.stage.probes.attached(enumValue(target), texture, level, use)) return;
    seen.refused = true;
    drainErrors(this.gl);
  }

  private static valueOf(answer: unknown): Value {
    if (typeof answer === 'number') return Number.isFinite(answer) ? answer : String(answer);
    if (typeof answer === 'boolean') return Number(answer);
    if (Array.isArray(answer)) return answer as number[];
    return answer === null ? null : typeof answer;
  }

  private static readonly HANDLERS: Handlers = {
    texImage2D: (player, args, seen) => player.upload('texImage2D', args, seen),
    texSubImage2D: (player, args, seen) => player.upload('texSubImage2D', args, seen),
    texImage3D: (player, args, seen) => player.upload('texImage3D', args, seen),
    texImage2DFromSource: (player, [target, level, internalformat, format, type, source]) =>
      player.invoke('texImage2D', [
        ...[target, level, internalformat, ...(source.part ? [...source.part, 0] : []), format, type].map(enumValue),
        player.stage.sources.get(source),
      ]),
    texStorage2D: ({ gl }, [target, levels, internalformat, width, height]) =>
      gl.texStorage2D(enumValue(target), levels, enumValue(internalformat), width, height),
    generateMipmap: ({ gl }, [target]) => gl.generateMipmap(enumValue(target)),
    generateTextureMipmap: ({ gl, textures }, [label]) => gl.generateTextureMipmap(textures.nameOf(label)),
    pixelStorei: ({ gl, undo }, [name, value]) => {
      const pname = enumValue(name);
      const initial =
        pname === GL.UNPACK_ALIGNMENT
          ? 4
          : pname === GL.UNPACK_COLORSPACE_CONVERSION_WEBGL
            ? GL.BROWSER_DEFAULT_WEBGL
            : 0;
      undo.set(pname, () => gl.pixelStorei(pname, initial));
      gl.pixelStorei(pname, enumValue(value));
    },

    texParameteri: ({ gl }, [target, pname, value]) =>
      gl.texParameteri(enumValue(target), enumValue(pname), enumValue(value)),
    textureParameteri: ({ gl, textures }, [label, pname, value]) =>
      gl.textureParameteri(textures.nameOf(label), enumValue(pname), enumValue(value)),
    texParameterf: ({ gl }, [target, pname, value]) => gl.texParameterf(enumValue(target), enumValue(pname), value),
    texParameterfv: ({ gl }, [target, pname, values]) =>
      gl.texParameterfv(enumValue(target), enumValue(pname), values.map(enumValue)),
    texParameterIiv: ({ gl }, [target, pname, values]) =>
      gl.texParameterIiv(enumValue(target), enumValue(pname), values.map(enumValue)),
    texParameterIuiv: ({ gl }, [target, pname, values]) =>
      gl.texParameterIuiv(enumValue(target), enumValue(pname), values.map(enumValue)),
    samplerParameteri: ({ gl, samplers }, [label, pname, value]) =>
      gl.samplerParameteri(samplers.obtain(label), enumValue(pname), enumValue(value)),

    activeTexture: ({ gl, undo }, [unit]) => {
      gl.activeTexture(enumValue(unit));
      undo.set('unit', () => gl.activeTexture(GL.TEXTURE0));
    },
    genTexture: ({ textures }, [label]) => textures.obtain(label),
    createTextures: ({ gl, textures }, [target, label]) =>
      label !== null && textures.adopt(label, gl.createTextures(enumValue(target))),
    bindTexture: ({ gl, textures }, [target, label]) => gl.bindTexture(enumValue(target), textures.obtain(label)),
    deleteTexture: ({ textures, stage }, [label]) => (stage.probes.detach(), textures.remove(label)),
    bindSampler: ({ gl, samplers }, [unit, label]) => gl.bindSampler(unit, samplers.obtain(label)),
    deleteSampler: ({ samplers }, [label]) => samplers.remove(label),
    bindBuffer: ({ gl, buffers, undo }, [target, label]) => {
      gl.bindBuffer(enumValue(target), buffers.obtain(label));
      undo.set('buffer', () => gl.bindBuffer(enumValue(target), null));
    },
    bufferData: (player, [target, data], seen) =>
      player.lend(data, seen, undefined, (view) => player.gl.bufferData(enumValue(target), view, OWN.STATIC_DRAW)),
    enable: ({ gl, undo }, [capability]) => {
      gl.enable(enumValue(capability));
      undo.set(enumName(capability), () => gl.disable(enumValue(capability)));
    },
    disable: ({ gl }, [capability]) => gl.disable(enumValue(capability)),
    getExtension: (player, [name]) => {
      player.soiled = true;
      if (!player.gl.getExtension(name))
        throw new Error(`getExtension gave nothing for ${name}, which is listed as supported`);
    },

    getError: () => {},
    getParameter: ({ gl, textures }, [pname], seen) => {
      const answer = gl.getParameter(enumValue(pname));
      if (!enumName(pname).includes('BINDING')) seen.value = Player.valueOf(answer);
      else seen.value = answer === null || answer === 0 ? null : (textures.labelOf(answer) ?? 'an unknown object');
    },
    getTexParameter: ({ gl }, [target, pname], seen) =>
      (seen.value = Player.valueOf(gl.getTexParameter(enumValue(target), enumValue(pname)))),
    getTextureParameter: ({ gl, textures }, [label, pname], seen) =>
      (seen.value = Player.valueOf(gl.getTextureParameter(textures.nameOf(label), enumValue(pname)))),
    getTexLevelParameter: ({ gl }, [target, level, pname], seen) =>
      (seen.value = Player.valueOf(gl.getTexLevelParameter(enumValue(target), level, enumValue(pname)))),
    sample: ({ stage, unit }, [target, request], seen) =>
      stage.probes.draw(enumName(target), request.unit ?? unit, completeProbe(request), seen),
    readTexels: (player, [target, level, region], seen) =>
      player.attach(target, level, seen, () => (seen.words = player.stage.probes.read(completeRegion(region)))),
    clearTexels: (player, [target, level, color], seen) =>
      player.attach(target, level, seen, () => {
        const [red = 0, green = 0, blue = 0, alpha = 0] = color.map(enumValue);
        player.gl.clearColor(red, green, blue, alpha);
        player.gl.clear(OWN.COLOR_BUFFER_BIT);
      }),
  };
}
