import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** A file that the build makes. It is found in the same way from the source, as the tests run it, and from the package. */
export function builtFile(path: string): URL {
  // Mocha may load the source as CommonJS, which has no import.meta.resolve.
  return new URL(path, pathToFileURL(createRequire(import.meta.url).resolve('#built/suite-version.txt')));
}
