// The parts of a case's id, which is `family:name=value,name=value`.

/** An id without its parameters: the name of a sweep, or the id of a written-out case. */
export function stemOf(id: string): string {
  const colon = id.indexOf(':');
  return colon < 0 ? id : id.slice(0, colon);
}

/** Each as `name=value`. */
export function parametersOf(id: string): string[] {
  const colon = id.indexOf(':');
  return colon < 0 ? [] : id.slice(colon + 1).split(',');
}
