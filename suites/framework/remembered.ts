/** The value that is kept under a key, which is made the first time that it is asked for. */
export function remembered<K, V extends object>(kept: Map<K, V>, key: K, make: () => V): V {
  let value = kept.get(key);
  if (!value) kept.set(key, (value = make()));
  return value;
}
