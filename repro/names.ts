import { fragmentShader, vertexShader } from '../executor/shaders.js';
import type { Dialect } from '../executor/shaders.js';
import type { Label } from '../gl/calls.js';
import { GL, enumName, enumValue, errorName } from '../gl/enums.js';
import type { Enum } from '../gl/enums.js';
import { printValue } from '../gl/print.js';
import type { SamplerKind } from '../gl/lookups.js';

export type ObjectKind = 'texture' | 'sampler' | 'buffer';

/** Gives enums, labels and shaders their identifiers in generated code, and remembers which to declare. No label gets into the code. */
export class Names {
  readonly enums = new Map<string, number>();
  readonly objects = new Map<string, { kind: ObjectKind; identifier: string }>();
  readonly shaders = new Map<string, string>();

  constructor(
    private readonly none: string,
    private readonly dialect: Dialect,
  ) {
    this.shaders.set('VERTEX_SHADER', vertexShader(dialect));
  }

  shader(target: string, sampler: SamplerKind): string {
    const name = `${target}_${sampler.toUpperCase()}_SHADER`;
    this.shaders.set(name, fragmentShader(this.dialect, target, sampler));
    return name;
  }

  enum(value: Enum, name: string = enumName(value)): string {
    if (!Object.hasOwn(GL, name)) return name;
    this.enums.set(`GL_${name}`, enumValue(value));
    return `GL_${name}`;
  }

  error(code: number): string {
    return this.enum(code, errorName(code));
  }

  value(pname: string, value: Enum): string {
    return typeof value === 'number' && !Number.isInteger(value)
      ? String(value)
      : this.enum(value, printValue(pname, value));
  }

  object(kind: ObjectKind, label: Label): string {
    if (label === null) return this.none;
    const key = `${kind} ${label}`;
    if (!this.objects.has(key)) this.objects.set(key, { kind, identifier: `${kind}${this.objects.size + 1}` });
    return this.objects.get(key)!.identifier;
  }
}
