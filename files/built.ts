/** A file that the build makes. It is found in the same way from the source, as the tests run it, and from the package. */
export function builtFile(path: string): URL {
  return new URL(import.meta.resolve(`#built/${path}`));
}
