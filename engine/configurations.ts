// Turns what a user asked for into the implementations to start.
import { existsSync } from 'node:fs';
import { withoutCredentials } from '../runners/credentials.js';
import { PLATFORM_NAMES } from '../runners/egl/platforms.js';
import { BUILT_IN, findRunner } from '../runners/registry.js';
import type { RunnerOptions } from '../runners/runner.js';
import { publicCapabilities, readCapabilities } from '../runners/webdriver/capabilities.js';
import { PROFILES } from '../gl/profiles.js';
import type { Profile } from '../gl/profiles.js';
import { UsageError, unknown } from '../results/errors.js';
import { describeUnavailable } from '../results/status.js';
import type { Configuration } from './protocol.js';
import type { Run, Unavailability } from '../results/schema.js';

export interface ConfigurationOptions extends RunnerOptions {
  /** Names of built-in runners or paths of plug-ins. By default, every built-in one that works. */
  runners?: readonly string[];
  profiles?: readonly string[];
  /** Seconds that one case may take. */
  timeout?: number;
  /** A built-in case that may need more MiB than this is skipped. By default, 256. */
  maxMemory?: number;
}

export function profilesNamed(names: readonly string[] = []): Profile[] {
  const asked = names.map((name) => {
    const profile = PROFILES.find((known) => known === name.toLowerCase());
    if (!profile) throw new UsageError(unknown('profile', name, PROFILES));
    return profile;
  });
  return PROFILES.filter((profile) => asked.length === 0 || asked.includes(profile));
}

export function runnerNamed(name: string): string {
  if (BUILT_IN.has(name.toLowerCase())) return name.toLowerCase();
  if (findRunner(name)) return name;
  throw new UsageError(
    /[./\\]/.test(name) && !existsSync(name)
      ? `the plug-in ${name} does not exist`
      : unknown('runner', name, [...BUILT_IN.keys()]),
  );
}

export function given(value: RunnerOptions[keyof RunnerOptions]): boolean {
  return Array.isArray(value) ? value.length > 0 : value !== undefined;
}

export function flagOf(option: string): string {
  return `--${option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The runners here, unless an option points to one that is elsewhere. Then those that are given an option. */
function defaultRunners(options: RunnerOptions): string[] {
  const possible = [...BUILT_IN].filter(([, { needs, optIn }]) => !optIn && (!needs || given(options[needs])));
  const elsewhere = possible.some(([, { needs }]) => needs);
  return possible
    .filter(([, entry]) => !elsewhere || entry.options.some((option) => given(options[option])))
    .map(([name]) => name);
}

function checkAddress(option: string, address: string | undefined, schemes: readonly string[]): void {
  if (address === undefined) return;
  const scheme = /^\s*(\w+:)\/\/[^/?#]*([/?][^#]*)?$/.exec(address)?.[1]?.toLowerCase();
  if (scheme && schemes.includes(scheme) && URL.canParse(address)) return;
  const list = `${schemes.slice(0, -1).join(', ')} or ${schemes.at(-1)}`;
  throw new UsageError(
    `${flagOf(option)} must be an ${list} address, with any / ? or # in its credentials percent-encoded`,
  );
}

export function planConfigurations(options: ConfigurationOptions): Configuration[] {
  const named = [...new Set(options.runners?.map(runnerNamed))];
  const profiles = profilesNamed(options.profiles);
  const { maxMemory } = options;
  if (maxMemory !== undefined && !(Number.isInteger(maxMemory) && maxMemory >= 1))
    throw new UsageError(`maxMemory must be a whole number of MiB from 1, not ${maxMemory}`);
  if (options.eglPlatform && !PLATFORM_NAMES.includes(options.eglPlatform))
    throw new UsageError(unknown('EGL platform', options.eglPlatform, PLATFORM_NAMES));
  checkAddress('browserEndpoint', options.browserEndpoint, ['http:', 'https:', 'ws:', 'wss:']);
  checkAddress('webdriverUrl', options.webdriverUrl, ['http:', 'https:']);
  if (options.webdriverUrl === undefined && (named.includes('webdriver') || given(options.capabilities)))
    throw new UsageError('the webdriver runner needs --webdriver-url, the address of its endpoint');
  // Read once, so that every session gets the same.
  if (given(options.capabilities)) options = { ...options, capabilities: readCapabilities(options.capabilities) };
  // Browser options mean Chrome, unless Firefox is asked for by name.
  const browserChosen = BUILT_IN.get('chrome')!.options.some((option) => given(options[option]));
  const runners =
    named.length > 0 ? named : defaultRunners(options).filter((name) => name !== 'firefox' || !browserChosen);
  const configurations = runners.flatMap((runner) => {
    const entry = findRunner(runner)!;
    const own = Object.fromEntries(
      entry.options.filter((option) => given(options[option])).map((option) => [option, options[option]]),
    );
    const offered = entry.profiles.filter((profile) => profiles.includes(profile));
    if (offered.length === 0 && named.length > 0)
      throw new UsageError(`the ${runner} runner has no ${profiles.join(' or ')}: it has ${entry.profiles.join(', ')}`);
    return offered.map((profile): Configuration => {
      const spare = profile === 'gl33' && !options.profiles?.length;
      return { runner, profile, options: own, maxMemory, ...(spare && { insteadOf: 'gl45' }) };
    });
  });
  for (const option of [...BUILT_IN.values()].flatMap((entry) => entry.options)) {
    if (given(options[option]) && !configurations.some((configuration) => option in configuration.options))
      throw new UsageError(`${flagOf(option)} does not apply to ${runners.join(' or ')}`);
  }
  const missing = options.profiles?.length
    ? profiles.find((profile) => !configurations.some((configuration) => configuration.profile === profile))
    : undefined;
  if (missing) throw new UsageError(`none of the runners asked for has ${missing}`);
  return configurations;
}

/** Variables that choose a driver. They are recorded, since a rerun needs them. */
export const DRIVER_VARIABLES =
  /^(GALLIUM_DRIVER|LIBGL_(ALWAYS_SOFTWARE|DRIVERS_PATH)|MESA_(LOADER_DRIVER|GL\w*|EXTENSION)_OVERRIDE|__EGL_VENDOR_LIBRARY_\w+|VK_(ICD_FILENAMES|DRIVER_FILES)|ANGLE_DEFAULT_PLATFORM)$/;

/** How to ask for the same implementation again. */
export function recipeOf({ options, environment, maxMemory }: Configuration): Pick<Run, 'flags' | 'environment'> {
  // An endpoint often carries a device farm's credentials, and results get published.
  const { capabilities, ...plain } = options;
  const shown = { ...plain, ...(capabilities && { capabilities: publicCapabilities(capabilities) }) };
  if (options.browserEndpoint) shown.browserEndpoint = 'URL';
  if (options.webdriverUrl) shown.webdriverUrl = 'URL';
  // A command may hold a password too, and whoever opens the results must not run one that they name.
  if (options.agentCommand) shown.agentCommand = 'COMMAND';
  const flags = Object.entries(shown).flatMap(([option, value]) =>
    [value].flat().map((one) => `${flagOf(option)}=${withoutCredentials(String(one), options.browserArg ?? [])}`),
  );
  if (maxMemory !== undefined) flags.push(`--max-memory=${maxMemory}`);
  const variables = Object.entries({ ...environment, ...process.env }).filter((entry): entry is [string, string] =>
    DRIVER_VARIABLES.test(entry[0]),
  );
  return { flags, environment: Object.fromEntries(variables) };
}

/** Why the run is not the one that was asked for, if something that the user named did not start. */
export function unmetRequest(
  options: ConfigurationOptions,
  started: readonly Configuration[],
  failed: readonly (Unavailability & { asked: Configuration })[],
): string | undefined {
  const unmet = failed.filter(({ asked }) => {
    const runnerAsked = options.runners?.length || Object.keys(asked.options).length > 0;
    const runnerWorks = started.some(({ runner }) => runner === asked.runner);
    const profileWorks = started.some(({ profile }) => profile === asked.profile);
    return (
      asked.required ||
      started.length === 0 ||
      (runnerAsked && !runnerWorks) ||
      (options.profiles?.length && !profileWorks)
    );
  });
  return unmet.length > 0 ? `cannot start ${unmet.map(describeUnavailable).join('\ncannot start ')}` : undefined;
}
