import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import type { Shard } from '../engine/select.js';
import type { RunnerOptions } from '../runners/runner.js';
import { PROFILES } from '../gl/profiles.js';

/** What commander gives for the options that several commands share. */
export interface Flags extends RunnerOptions {
  runner?: string[];
  profile?: string[];
  cases?: string[];
  timeout?: number;
  maxMemory?: number;
  baseline?: string;
  out: string;
}

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (!/^-?\d+$/.test(text.trim()) || Number(text) < least || Number(text) >= 2 ** 31)
      throw new InvalidArgumentError(`Give a whole number from ${least} to ${2 ** 31 - 1}.`);
    return Number(text);
  };
}

export function seconds(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text))))
    throw new InvalidArgumentError('Give a number of seconds above 0.');
  return Number(text);
}

export function shard(text: string): Shard {
  const match = /^(\d+)\/(\d+)$/.exec(text.trim());
  if (!match) throw new InvalidArgumentError('Give it as I/N, such as 1/3.');
  return { index: Number(match[1]), count: Number(match[2]) };
}

export function withProfiles(command: Command): Command {
  return command.option('--profile <name>', `${PROFILES.join(', ')}; repeatable (default: all)`, collect);
}

export function withCases(command: Command): Command {
  return command.option(
    '--cases <path>',
    'a JSON, YAML or module file of your own cases, or a folder of them; repeatable',
    collect,
  );
}

export function withRunners(command: Command): Command {
  return withProfiles(
    command.option(
      '--runner <name>',
      'headless-gl, chrome, firefox, webkit, webdriver, egl, agent or the path of a plug-in; repeatable (default: all that work, but webkit)',
      collect,
    ),
  )
    .option('--timeout <seconds>', 'how long one case may take (default: 5)', seconds)
    .option('--max-memory <MiB>', 'skip a built-in case that may need more (default: 256)', wholeNumber(1))
    .optionsGroup('Runner options:')
    .option('--gl-module <path>', 'headless-gl: the build to load (default: gl)')
    .option('--browser-path <path>', 'the browser to launch (default: found on PATH)')
    .option('--browser-arg <arg>', 'an argument for the browser; repeatable', collect)
    .option('--browser-endpoint <url>', 'attach to a running browser instead')
    .option('--webdriver-url <url>', 'webdriver: the address of a W3C WebDriver endpoint')
    .option('--capabilities <json>', 'webdriver: the capabilities to ask for, as JSON or the path of a file')
    .option('--egl-library <path>', 'egl: the library to load (default: libEGL.so.1)')
    .option(
      '--egl-platform <name>',
      'egl: surfaceless, device, gbm, x11, default, angle-gl, angle-vulkan or angle-swiftshader',
    )
    .option('--egl-device <n>', 'egl: the device to use, from 0', wholeNumber(0))
    .option('--agent-command <command>', 'agent: a shell command that starts it, such as "ssh board ./agent"')
    .optionsGroup('Options:');
}

/** The engine's names for the repeatable options. */
export function engineOptions<T extends Partial<Flags>>(flags: T): T & { runners?: string[]; profiles?: string[] } {
  return { ...flags, runners: flags.runner, profiles: flags.profile };
}
