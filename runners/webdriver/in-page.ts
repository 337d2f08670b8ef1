// The scripts that WebDriver runs in the page. Each is sent as its text, so it must refer to nothing outside itself.
import type { Implementation, Profile } from '../../gl/profiles.js';
import type { PageApi } from '../browser/page.js';

declare const texproof: PageApi;

/** Drivers word an exception each in their own way, so it comes back as data, with the lines logged before it. */
export type Answer<T> = { value: T } | { thrown: string; lines?: string[] };

/** Whether the page can reach the loopback server. Behind a tunnel or in a container it cannot. */
export function reaches(loopback: string): Promise<boolean> {
  const answered = fetch(`${loopback}log`).then(
    ({ status }) => status === 204,
    () => false,
  );
  return Promise.race([answered, new Promise<boolean>((resolve) => setTimeout(resolve, 3000, false))]);
}

export function start(profile: Profile, loopback: string | null): Promise<Answer<Implementation>> {
  return texproof.start(profile, loopback && `${loopback}image.png`).then(
    (value) => ({ value }),
    (error: Error) => ({ thrown: error.message }),
  );
}

export function play(scripts: string, stepwise: boolean, loopback: string | null): Promise<Answer<string>> {
  const lines: string[] = [];
  const log = (line: string): void => {
    lines.push(line);
    if (!stepwise || !loopback) return;
    // Synchronous, so that it has arrived before the call that may take the page down.
    const request = new XMLHttpRequest();
    request.open('GET', `${loopback}log?line=${encodeURIComponent(line)}`, false);
    request.send();
  };
  return texproof.play(scripts, stepwise, false, log).then(
    (value) => ({ value }),
    (error: Error) => ({ thrown: error.message, lines }),
  );
}
