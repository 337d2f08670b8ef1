// Asks a context what it is.
import { GL } from '../gl/enums.js';
import { answerKindOf } from '../gl/parameters.js';
import { LIMITS } from '../gl/profiles.js';
import type { Implementation } from '../gl/profiles.js';
import type { Readback, Slot } from './commands.js';
import { textOf, valueOf } from './idioms.js';
import type { Commands } from './idioms.js';

const [UNMASKED_VENDOR_WEBGL, UNMASKED_RENDERER_WEBGL] = [0x9245, 0x9246];

/** Plays what has been added to the commands since it was last called. */
type Play = () => Promise<unknown>;

export async function identify(
  commands: Commands,
  play: Play,
): Promise<Pick<Implementation, 'vendor' | 'renderer' | 'version'>> {
  commands.begin('all');
  const extension = commands.native ? undefined : commands.ask('', 'getExtension', 'WEBGL_debug_renderer_info');
  if (extension) await play();
  commands.begin('all');
  const names = extension?.value ? [UNMASKED_VENDOR_WEBGL, UNMASKED_RENDERER_WEBGL] : [GL.VENDOR, GL.RENDERER];
  const [vendor, renderer, version] = [...names, GL.VERSION].map((name) => commands.text(name)) as [Slot, Slot, Slot];
  await play();
  return { vendor: textOf(vendor), renderer: textOf(renderer), version: textOf(version) };
}

async function extensionsOf(commands: Commands, play: Play, version: string): Promise<string[]> {
  commands.begin('all');
  // A core profile lists extensions one by one only, and ES 2.0 only all at once.
  if (commands.native && !version.startsWith('OpenGL ES')) {
    const count = commands.query('getParameter', [GL.NUM_EXTENSIONS]);
    await play();
    commands.begin('all');
    const names = Array.from({ length: Number(valueOf(count)) }, (_, i) =>
      commands.ask('', 'getStringi', GL.EXTENSIONS, i),
    );
    await play();
    return names.map(textOf);
  }
  const list = commands.native ? commands.text(GL.EXTENSIONS) : commands.ask('', 'getSupportedExtensions');
  await play();
  return commands.native ? textOf(list).split(' ').filter(Boolean) : ((list.value as string[] | null) ?? []);
}

/** The bits of precision of a kind of float in fragment shaders, which are 0 if there is no such kind. */
async function fragmentBits(commands: Commands, play: Play, kind: number): Promise<number | undefined> {
  const integers = (length: number): Readback => ({ kind: 'readback', array: 'Int32Array', length });
  const [range, precision] = [integers(2), integers(1)];
  commands.begin('all');
  if (commands.native) {
    commands.add('getShaderPrecisionFormat', GL.FRAGMENT_SHADER, kind, range, precision);
    await play();
    return precision.view?.[0];
  }
  const format = commands.ask('', 'getShaderPrecisionFormat', GL.FRAGMENT_SHADER, kind);
  await play();
  return (format.value as { precision: number } | null | undefined)?.precision;
}

/** ES 2.0 and WebGL 1 need not have highp in fragment shaders. */
export async function describePrecision(commands: Commands, play: Play): Promise<Pick<Implementation, 'mediumBits'>> {
  if ((await fragmentBits(commands, play, GL.HIGH_FLOAT)) !== 0) return {};
  return { mediumBits: (await fragmentBits(commands, play, GL.MEDIUM_FLOAT)) ?? 0 };
}

/** This enables extensions in a WebGL context. */
export async function describe(commands: Commands, play: Play, imageSources: boolean): Promise<Implementation> {
  const identity = await identify(commands, play);
  commands.begin('all');
  if (!commands.native) commands.add('getExtension', 'EXT_texture_filter_anisotropic');
  const asked = LIMITS.map((name) => ({
    name,
    block: commands.begin('all'),
    answer: commands.query('getParameter', [GL[name]], answerKindOf(name) === 'float'),
  }));
  await play();
  const limits: Implementation['limits'] = {};
  for (const { name, block, answer } of asked) {
    const value = valueOf(answer);
    const refused = block.seen.errors!.some((code) => code !== GL.OUT_OF_MEMORY);
    if (!refused && typeof value === 'number' && value !== 0) limits[name] = value;
  }
  return {
    ...identity,
    extensions: (await extensionsOf(commands, play, identity.version)).toSorted(),
    limits,
    imageSources,
  };
}
