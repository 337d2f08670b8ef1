import type { EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';

export type Setting = EnumName | number | readonly number[];

/** The parameters of a texture or a sampler object. */
export class Settings {
  private readonly changed = new Map<ParameterName, Setting | null>();
  private forgotten = false;
  /** Which call last set the border colour. It must suit the format. */
  borderKind: 'float' | 'int' | 'uint' | 'initial' = 'initial';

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

  /** The implementation took a pname that the model does not know. */
  forget(): void {
    this.forgotten = true;
  }

  get known(): boolean {
    for (const value of this.changed.values()) if (value === null) return false;
    return !this.forgotten;
  }
}
