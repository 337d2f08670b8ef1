// Which implementations count as the same one.
import type { Implementation } from '../gl/profiles.js';

/** Words in a renderer string that are followed by the version of some software. */
const SOFTWARE = /(LLVM|DRM|Mesa|Vulkan|OpenGL|\bES|ANGLE|D3D\d*|Metal|driver|version|build|\bv)[ :-]*$/i;

/**
 * A renderer without what changes under one GPU: the versions of its software, and llvmpipe's vector width. A number
 * such as that in `V3D 4.2` names the GPU itself, and stays.
 */
export function deviceOf(renderer: string): string {
  return renderer
    .replace(/\d+(?:\.\d+)+[\w.+~-]*/g, (number: string, at: number) => {
      const before = renderer.slice(Math.max(0, at - 16), at);
      const parts = number.split('.');
      // Later versions of Mesa add the revision to this GPU's number.
      if (before.endsWith('V3D ')) return parts.slice(0, 2).join('.');
      return SOFTWARE.test(before) || parts.length > 2 ? '' : number;
    })
    .replace(/\b\d+ bits/g, '');
}

/** How the second differs from the first, in words, if it does. */
export function differenceBetween(first: Implementation, second: Implementation): string | undefined {
  for (const key of ['renderer', 'vendor', 'version'] as const)
    if (first[key] !== second[key]) return `the ${key} is "${second[key]}", not "${first[key]}"`;
  const extension = [...first.extensions, ...second.extensions].find(
    (name) => first.extensions.includes(name) !== second.extensions.includes(name),
  );
  if (extension) return `only one has ${extension}`;
  const limits = Object.keys({ ...first.limits, ...second.limits }) as (keyof Implementation['limits'])[];
  const limit = limits.find((name) => first.limits[name] !== second.limits[name]);
  return limit && `${limit} is ${second.limits[limit]}, not ${first.limits[limit]}`;
}
