/**
 * Every tolerance in the model. docs/judging.md explains how they combine.
 */

/** The specs give filter weights no precision. Four fractional bits is the floor that dEQP accepts. */
export const TEXEL_FRACTION = 2 ** -4;

/** The same floor, for the level of detail and the weight between two levels. */
export const LOD_FRACTION = 2 ** -4;

/** The specs ask for arithmetic accurate to about one part in 10^5. */
export const ARITHMETIC = 1e-5;

/** ES 2.0 promises no more than 16 bits for a highp float, and the probe shader passes values through one. */
export const ES2_SHADER_FLOAT = 2 ** -16;

/** Nor more than this range, so larger values are unspecified and smaller ones may be 0. */
export const ES2_SHADER_RANGE = 2 ** 62;

/** A coordinate is a few 32-bit float operations away from the one that the case gives. */
export const COORDINATE = 2 ** -21;

/**
 * A format may be stored with more bits than asked, which moves a value by less than half a step of the bits asked
 * for. Half a step still tells neighbouring codes apart.
 */
export const WIDER_STORAGE_STEPS = 0.5;

/** Decoding sRGB is a conversion, so it gets one step of the stored, encoded value. */
export const SRGB_DECODE_STEPS = 1;

/** Each blend of two values may round by a step of the format, but narrow formats are filtered at 8 bits or more. */
export const COARSEST_FILTER_STEP = 1 / 255;

/** For an answer written out in a case without `within`: one step of 8 bits. */
export const LITERAL_TOLERANCE = 1 / 255;
