// GLSL functions that spread the 32 bits of a channel over the four bytes of a pixel.

// GLSL ES 1.00 has no bit operations. Scaling by powers of two is exact, so it can find the exponent that way.
function scaling(bits: number): string {
  const power = `${2 ** bits}.0`;
  return `  if (size >= ${power}) { size *= 1.0 / ${power}; exponent += ${bits}.0; }
  if (size < 2.0 / ${power}) { size *= ${power}; exponent -= ${bits}.0; }`;
}

const packFloat = (scalings: readonly number[]): string => `vec4 pack(float value) {
  float size = abs(value), exponent = 127.0;
${scalings.map(scaling).join('\n')}
  if (size < 1.0) return vec4(0.0);
  if (!(size < 2.0)) return vec4(255.0);
  float high = (size - 1.0) * 128.0, middle = fract(high) * 256.0, low = fract(middle) * 256.0;
  float odd = fract(exponent * 0.5) * 256.0;
  return floor(vec4(low, middle, high, exponent * 0.5)) + vec4(0.0, 0.0, odd, value < 0.0 ? 128.0 : 0.0);
}`;
export const PACK_FLOAT = packFloat([32, 16, 8, 4, 2, 1]);
/** It meets no number outside the range of mediump, and every step is exact in ten bits. */
export const PACK_MEDIUM = packFloat([8, 4, 2, 1]);
export const PACK_BITS = 'vec4 pack(uint bits) { return vec4((uvec4(bits) >> uvec4(0u, 8u, 16u, 24u)) & 255u); }';
