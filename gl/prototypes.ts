import PROTOTYPES from './prototypes.json' with { type: 'json' };

/** The C types of a native command, as gl.xml gives them. */
export interface Prototype {
  result: string;
  parameters: string[];
}

export function isNativeCommand(call: string): call is keyof typeof PROTOTYPES {
  return Object.hasOwn(PROTOTYPES, call);
}

export function prototypeOf(call: string): Prototype {
  if (!isNativeCommand(call)) throw new TypeError(`${call} is no command of core GL`);
  const [result, ...parameters] = PROTOTYPES[call].split(',');
  return { result: result!, parameters };
}

export function nativeName(call: string): string {
  return `gl${call[0]!.toUpperCase()}${call.slice(1)}`;
}
