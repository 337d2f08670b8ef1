/** For each face, the directions in which s and t grow, and the one in which it lies. */
const FRAMES = [
  [
    [0, 0, -1],
    [0, -1, 0],
    [1, 0, 0],
  ],
  [
    [0, 0, 1],
    [0, -1, 0],
    [-1, 0, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, 1],
    [0, 1, 0],
  ],
  [
    [1, 0, 0],
    [0, 0, -1],
    [0, -1, 0],
  ],
  [
    [1, 0, 0],
    [0, -1, 0],
    [0, 0, 1],
  ],
  [
    [-1, 0, 0],
    [0, -1, 0],
    [0, 0, -1],
  ],
] as const;

function dot(a: readonly number[], b: readonly number[]): number {
  return a[0]! * b[0]! + a[1]! * b[1]! + a[2]! * b[2]!;
}

/** The direction that meets a face at (s, t). With `outward` 0, the change of direction for a change of (s, t). */
export function directionOf(face: number, s: number, t: number, outward: 0 | 1 = 1): number[] {
  const [alongS, alongT, normal] = FRAMES[face]!;
  return normal.map((out, i) => (2 * s - outward) * alongS[i]! + (2 * t - outward) * alongT[i]! + outward * out + 0);
}

export function faceOf(direction: readonly number[]): number {
  let axis = 0;
  for (let other = 1; other < 3; other++) if (Math.abs(direction[other]!) > Math.abs(direction[axis]!)) axis = other;
  return axis * 2 + (direction[axis]! < 0 ? 1 : 0);
}

export function projectOnto(face: number, direction: readonly number[]): [s: number, t: number] {
  const frame = FRAMES[face]!;
  const major = dot(frame[2], direction);
  return [(dot(frame[0], direction) / major + 1) / 2, (dot(frame[1], direction) / major + 1) / 2];
}

/** How fast (s, t) moves on a face as a direction changes. */
export function derivativeOn(face: number, direction: readonly number[], gradient: readonly number[]): number[] {
  const change = [gradient[0] ?? 0, gradient[1] ?? 0, gradient[2] ?? 0];
  const frame = FRAMES[face]!;
  const major = dot(frame[2], direction);
  const rate = (along: readonly number[]): number =>
    (dot(along, change) * major - dot(along, direction) * dot(frame[2], change)) / (2 * major * major);
  return [rate(frame[0]), rate(frame[1])];
}

/** The texel of the next face that a seamless filter takes for one just past an edge. */
export function texelBeyondEdge(
  face: number,
  i: number,
  j: number,
  size: number,
): [face: number, i: number, j: number] {
  const direction = directionOf(face, (i + 0.5) / size, (j + 0.5) / size);
  const next = faceOf(direction);
  const [s, t] = projectOnto(next, direction);
  return [next, Math.floor(s * size), Math.floor(t * size)];
}
