import type { EnumName } from '../../gl/enums.js';
import { PARAMETERS } from '../../gl/parameters.js';
import type { ParameterName } from '../../gl/parameters.js';

export type Setting = EnumName | number | readonly number[];

/** A `normalized` colour is one of floats that were given as integers, and so may be rounded. */
export type BorderKind = 'float' | 'normalized' | 'int' | 'uint';

type Values = Record<ParameterName, Setting | undefined>;

const INITIAL = Object.fromEntries([...PARAMETERS].map(([pname, { initial }]) => [pname, initial])) as Values;

/** The parameters of a texture or a sampler object. */
export class Settings {
  /** Shared until the first change. */
  private values = INITIAL;
  private unknownValues = 0;
  private forgotten = false;
  /** Which call last set the border colour. It must suit the format. */
  borderKind: BorderKind | 'initial' = 'initial';

  /** Undefined once the implementation has taken a value that the model does not know. */
  get(pname: ParameterName): Setting | undefined {
    return this.values[pname];
  }

  set(pname: ParameterName, value: Setting | undefined): void {
    if (this.values === INITIAL) this.values = { ...INITIAL };
    this.unknownValues += Number(value === undefined) - Number(this.values[pname] === undefined);
    this.values[pname] = value;
  }

  name(pname: ParameterName): EnumName | 'unknown' {
    const value = this.values[pname];
    return typeof value === 'string' ? value : 'unknown';
  }

  number(pname: ParameterName): number {
    const value = this.values[pname];
    return typeof value === 'number' ? value : NaN;
  }

  /** A copy in which some parameters have other values. */
  with(changes: Iterable<readonly [ParameterName, Setting]>): Settings {
    const copy = Object.assign(new Settings(), this);
    copy.values = { ...this.values };
    for (const [pname, value] of changes) copy.set(pname, value);
    return copy;
  }

  /** The implementation took a pname that the model does not know. */
  forget(): void {
    this.forgotten = true;
  }

  get known(): boolean {
    return this.unknownValues === 0 && !this.forgotten;
  }
}
