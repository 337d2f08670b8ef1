import type { Availability } from '../gl/availability.js';
import { caseProfile, isDesktop, isWebgl, rulesVersion } from '../gl/profiles.js';
import type { Implementation, Limit, Profile } from '../gl/profiles.js';
import { STAGES } from '../gl/stages.js';

/** Which rules are in force: the API, its version and the extensions that are on. */
export class Context {
  /** The profile whose cases it runs, which for `gl33` is `gl45`. */
  readonly profile: Profile;
  readonly version: number;
  readonly webgl: boolean;
  readonly desktop: boolean;
  readonly es2: boolean;
  readonly es3: boolean;
  private readonly offered: ReadonlySet<string>;
  private readonly on: ReadonlySet<string>;
  private readonly supported = new WeakMap<Availability, boolean>();
  private readonly variants = new Map<string, Context>();

  constructor(
    readonly requested: Profile,
    readonly implementation: Implementation,
    private readonly enabled: readonly string[] = [],
  ) {
    this.profile = caseProfile(requested);
    this.version = rulesVersion(requested, implementation.version);
    this.webgl = isWebgl(requested);
    this.desktop = isDesktop(requested);
    this.es2 = this.version < 30;
    this.es3 = !this.es2 && !this.desktop;
    this.offered = new Set(implementation.extensions.map((name) => name.replace(/^GL_/, '')));
    this.on = this.webgl ? new Set(enabled.filter((name) => this.offers(name))) : this.offered;
  }

  offers(extension: string): boolean {
    return this.offered.has(extension);
  }

  /** Whether any of these is on. Native extensions always are; WebGL's only after getExtension. */
  has(...extensions: readonly string[]): boolean {
    for (const name of extensions) if (this.on.has(name)) return true;
    return false;
  }

  supports(availability: Availability): boolean {
    let supported = this.supported.get(availability);
    if (supported === undefined) {
      const { webgl, es, gl, extensions = [] } = availability;
      const since = (this.webgl ? webgl : this.desktop ? gl : es) ?? Infinity;
      this.supported.set(availability, (supported = this.version >= since || this.has(...extensions)));
    }
    return supported;
  }

  /** This context after getExtension. The result is shared, so tables derived from it are built once. */
  enabling(extensions: readonly string[] = []): Context {
    if (!this.webgl || extensions.length === 0) return this;
    const key = extensions.join();
    const variant =
      this.variants.get(key) ?? new Context(this.requested, this.implementation, [...this.enabled, ...extensions]);
    this.variants.set(key, variant);
    return variant;
  }

  /** Whether this is native ES of at least that version, or desktop GL. */
  nativeSince(version: number): boolean {
    return !this.webgl && this.version >= version;
  }

  /** Whether this is desktop GL of an earlier version than that. */
  desktopBefore(version: number): boolean {
    return this.desktop && this.version < version;
  }

  limit(name: Limit): number {
    return this.implementation.limits[name] ?? 0;
  }
}

/** Derives a table from a context once. */
export function perContext<T>(derive: (context: Context) => T): (context: Context) => T {
  const tables = new WeakMap<Context, T>();
  return (context) => {
    return tables.get(context) ?? tables.set(context, derive(context)).get(context)!;
  };
}

const VERSIONS: Record<Profile, string> = {
  webgl1: '1.0',
  webgl2: '2.0',
  gles2: '2.0',
  gles3: '3.2',
  gl33: '3.3',
  gl45: '4.5',
};

/** A context that no implementation made, for asking what a profile's rules are. */
export function nominalContext(
  profile: Profile,
  extensions: readonly string[] = [],
  version: string = VERSIONS[profile],
): Context {
  const limits = {
    MAX_TEXTURE_SIZE: 16384,
    MAX_CUBE_MAP_TEXTURE_SIZE: 16384,
    MAX_RECTANGLE_TEXTURE_SIZE: 16384,
    MAX_ARRAY_TEXTURE_LAYERS: 2048,
    MAX_3D_TEXTURE_SIZE: 2048,
    MAX_TEXTURE_BUFFER_SIZE: 2 ** 27,
    TEXTURE_BUFFER_OFFSET_ALIGNMENT: 16,
    MAX_COMBINED_TEXTURE_IMAGE_UNITS: 32,
    MAX_TEXTURE_LOD_BIAS: 2,
    MAX_SAMPLES: 4,
    MAX_COLOR_TEXTURE_SAMPLES: 4,
    MAX_DEPTH_TEXTURE_SAMPLES: 4,
    MAX_INTEGER_SAMPLES: 4,
    MAX_TEXTURE_MAX_ANISOTROPY: 16,
    ...Object.fromEntries(Object.values(STAGES).map(({ units }) => [units, 16])),
  };
  const identity = { vendor: '', renderer: '', version, extensions: [...extensions] };
  return new Context(profile, { ...identity, limits, imageSources: isWebgl(profile) });
}
