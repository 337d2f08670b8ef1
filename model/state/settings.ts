import type { EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';

export type Setting = EnumName | number | readonly number[];

/** A `normalized` colour is one of floats that were given as integers, and so may be rounded. */
export type BorderKind = 'float' | 'normalized' | 'int' | 'uint';

/** The parameters of a texture or a sampler object. */
export class Settings {
  private readonly changed = new Map<ParameterName, Setting | null>();
  private forgotten = false;
  /** Which call last set the border colour. It must suit the format. */
  borderKind: BorderKind | 'initial' = 'initial';

  /** Undefined once the implementation has taken a value that the model does not know. */
  get(pname: ParameterName): Setting | undefined {
    const changed = this.changed.get(pname);
    return changed === null ? undefined : (changed ?? PARAMETERS.get(pname)?.initial);
  }

  set(pname: ParameterName, value: Setting | undefined): void {
    this.changed.set(pname, value ?? null);
  }

  name(pname: ParameterName): EnumName | 'unknown' {
    const value = this.get(pname);
    return typeof value === 'string' ? value : 'unknown';
  }

  number(pname: ParameterName): number {
    return Number(this.get(pname));
  }

  /** A copy in which some parameters have other values. */
  with(changes: Iterable<readonly [ParameterName, Setting]>): Settings {
    const copy = new Settings();
    copy.forgotten = this.forgotten;
    copy.borderKind = this.borderKind;
    for (const [pname, value] of [...this.changed, ...changes]) copy.changed.set(pname, value);
    return copy;
  }

  /** The implementation took a pname that the model does not know. */
  forget(): void {
    this.forgotten = true;
  }

  get known(): boolean {
    for (const value of this.changed.values()) if (value === null) return false;
    return !this.forgotten;
  }
}
