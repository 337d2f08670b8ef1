import { isCoreBefore, isOld } from './dialect.js';
import { extensionFor, functionOf, placingComponents, takesBias, takesCoordinate } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import type { TextureTarget } from '../../gl/targets.js';
import type { Dialect } from './dialect.js';

/** The first components of a `vec4`. */
function first(count: number, vector: string): string {
  return `${vector}.${'xyzw'.slice(0, count)}`;
}

function integers(count: number, values: string): string {
  return `${count === 1 ? 'int' : `ivec${count}`}(${values})`;
}

/** How many components of a coordinate have a say in the level of detail. */
function derivedComponents({ cube, filteredAxes }: TextureTarget): number {
  return cube ? 3 : filteredAxes;
}

/** The coordinate and the depth reference. */
function placeArguments(target: TextureTarget, probe: Probe): string[] {
  const { rule, projected } = functionOf(probe);
  const count = placingComponents(target);
  if (!takesCoordinate(probe)) return [];
  if (rule === 'fetch')
    return [
      integers(count, `floor(${first(count, 'at')} + 0.5)`),
      ...(target.multisample ? ['int(floor(at.w + 0.5))'] : []),
    ];
  if (rule === 'lod') return [first(derivedComponents(target), 'at')];
  const shadow = probe.sampler === 'shadow';
  if (shadow && count === 4) return ['at', 'dot(fifth.xyz, vec3(1.0, cell))'];
  if (shadow && rule === 'gather') return [first(count, 'at'), 'at.w'];
  // A reference is never the second component, so a 1D coordinate has one to spare.
  const place = shadow ? `${first(Math.max(2, count), 'at')}w` : first(count, 'at');
  if (!projected) return [place];
  const ignored = probe.wide && !shadow ? 3 - count : 0;
  return [`vec${shadow ? 4 : count + ignored + 1}(${place}, ${'-0.6, '.repeat(ignored)}given.y)`];
}

function levelArguments(target: TextureTarget, probe: Probe): string[] {
  const { rule, lod } = functionOf(probe);
  if (lod === 'gradients') return ['gradient', 'gradientY'].map((name) => first(derivedComponents(target), name));
  if (lod !== 'explicit' || !target.mipmapped) return [];
  return [rule === 'filter' ? 'given.x' : 'int(given.x)'];
}

function offsetArguments(dialect: Dialect, { filteredAxes }: TextureTarget, probe: Probe): string[] {
  const { rule, offset } = functionOf(probe);
  if (!offset) return [];
  const constant = (texels: readonly number[] = []): string =>
    integers(filteredAxes, Array.from({ length: filteredAxes }, (_, axis) => texels[axis] ?? 0).join(', '));
  if (probe.offsets) return [`ivec2[4](${probe.offsets.map((texels) => constant(texels)).join(', ')})`];
  // GLSL wants a constant, except from a gather after ES 3.1.
  if (rule === 'gather' && dialect !== '310 es') return ['ivec2(shift.xy)'];
  return [constant(probe.offset)];
}

function nameIn(dialect: Dialect, target: TextureTarget, probe: Probe): string {
  const name = probe.function ?? 'texture';
  // Its extension spells it so.
  if (name === 'textureQueryLod' && isCoreBefore(dialect, 40)) return 'textureQueryLOD';
  if (!isOld(dialect)) return name;
  return name.replace('texture', `$&${target.samplerSuffix}`) + (extensionFor(true, target, probe) ? 'EXT' : '');
}

/** A shader holds a result in the sampler's own type, so a level of detail goes through an integer one as its bits. */
const KEEP_FLOAT = { float: '', shadow: '', int: 'floatBitsToInt', uint: 'floatBitsToUint' };

/**
 * The GLSL expression for a probe's lookup at the coordinate `at` of the grid's `cell`. Its other arguments are
 * uniforms where GLSL allows, so that probes share programs: `given` holds the level, the divisor and the component.
 */
export function lookupCall(dialect: Dialect, target: TextureTarget, probe: Probe): string {
  const { rule } = functionOf(probe);
  const name = nameIn(dialect, target, probe);
  // Most probes of a cube need a bias, so all of them share the program that has one.
  const biased = takesBias(target, probe) && (target.cube || probe.bias !== 0);
  const call = (...last: string[]): string =>
    `${name}(${[
      'image',
      ...placeArguments(target, probe),
      ...levelArguments(target, probe),
      ...offsetArguments(dialect, target, probe),
      ...last,
    ].join(', ')})`;
  if (rule === 'size') return `ivec4(${call()}${', 0'.repeat(4 - target.dimensions)})`;
  if (rule === 'lod') return `${KEEP_FLOAT[probe.sampler]}(vec4(${call()}, 0.0, 0.0))`;
  if (rule === 'samples' || rule === 'levels') return `ivec4(${call()}, 0, 0, 0)`;
  if (probe.component !== undefined)
    return `${[0, 1, 2].map((c) => `given.z < ${c}.5 ? ${call(String(c))} : `).join('')}${call('3')}`;
  return biased ? call('place.z') : call();
}
