// Every tolerance that is a choice of ours. Rounding to a neighbouring value of a format follows from its bits, and is
// written beside each conversion or codec. docs/judging.md explains how they combine.

/** How far a lookup may be from the ideal one. The specs give no figures, so these follow the least that dEQP accepts. */
export interface SamplingPrecision {
  /** Of a position in an image, and so of a filter weight, in texels. */
  texel: number;
  /** Of the level of detail and the weight between two levels, in levels. */
  lod: number;
  /** Of a derivative, relative to it. */
  derivative: number;
  /** Of a coordinate, relative to it. */
  coordinate: number;
}

function bits(texel: number, lod: number, derivative: number, coordinate: number): SamplingPrecision {
  return { texel: 2 ** -texel, lod: 2 ** -lod, derivative: 2 ** -derivative, coordinate: 2 ** -coordinate };
}

// A coordinate of ES 2.0 has the bits of a highp float. dEQP takes fewer only because its shaders are mediump.
const SAMPLING = {
  es2: bits(4, 4, 7, 16),
  es2Cube: bits(3, 3, 5, 16),
  later: bits(4, 4, 10, 20),
};

export function samplingPrecision(es2: boolean, cube: boolean): SamplingPrecision {
  return es2 ? (cube ? SAMPLING.es2Cube : SAMPLING.es2) : SAMPLING.later;
}

/** dEQP holds each component of a direction to ten bits, as it is projected onto a cube's face. */
export const CUBE_DIRECTION = 2 ** -10;

/** ES 3.2 and GL 4.5 let the scale factor be this much above the sum of derivatives, and dEQP does so everywhere. */
export const SCALE_EXCESS = Math.SQRT2;

/** Interpolation rounds on a pixel's own place too, which is at most the side of the surface that probes are drawn on. */
export const LARGEST_WINDOW_COORDINATE = 512;

/** dEQP holds a depth reference to sixteen fractional bits. */
export const DEPTH_REFERENCE = 2 ** -16;

/** The specs ask for arithmetic accurate to about one part in 10^5. */
export const ARITHMETIC = 1e-5;

/** The values that a call packs into memory are compared as 32-bit floats. */
export const FLOAT_ROUNDING = 2 ** -23;

/** ES 2.0 promises no more than 16 bits for a highp float, and the probe shader passes values through one. */
export const ES2_SHADER_FLOAT = 2 ** -16;

/** Nor more than this range, so larger values are unspecified and smaller ones may be 0. */
export const ES2_SHADER_RANGE = 2 ** 62;

/** The range that ES 2.0 promises of a mediump float. */
export const MEDIUM_RANGE = 2 ** 14;

/** The relative error of a mediump float that is said to have these bits. ES 2.0 promises ten, and highp only 16. */
export function mediumRounding(reported: number): number {
  return Math.max(2 ** -Math.max(reported, 10), ES2_SHADER_FLOAT);
}

/** A mediump varying may be rounded at the vertex and at the fragment, and a projection rounds its divisor and quotient. */
export const MEDIUM_ROUNDINGS = { plain: 2, projected: 4 };

/** Where mediump may move a lookup by this many texels, it can no longer tell a texel from the next. */
export const MOST_MEDIUM_BLUR = 3 / 8;

/**
 * A format may be stored with more bits than asked, which moves a value by less than half a step of the bits asked
 * for. Half a step still tells neighbouring codes apart.
 */
export const WIDER_STORAGE_STEPS = 0.5;

/** Decoding sRGB is a conversion, so it gets one step of the stored, encoded value. */
export const SRGB_DECODE_STEPS = 1;

/** Each blend of two values may round by a step of the format, but narrow formats are filtered at 8 bits or more. */
export const COARSEST_FILTER_STEP = 1 / 255;

/** An anisotropic filter may round again with each tap that it adds: sixteen taps, blended in pairs. */
export const ANISOTROPIC_BLENDS = 4;

/** For an answer written out in a case without `within`: one step of 8 bits. */
export const LITERAL_TOLERANCE = 1 / 255;

/** An S3TC or RGTC value between two endpoints may be off by so many steps of 8 bits. */
export const PALETTE_STEPS = 1;

/**
 * It may also be off by this share of their distance. The specs give no figure, and this is what the WebGL conformance
 * tests allow.
 */
export const RGTC_INTERPOLATION = 0.03;

/** How many 8-bit codes a rendered colour may be from its exact sRGB encoding, before it is rounded. */
export const SRGB_ENCODE_STEPS = 1;

/** The relative error of gl_FragColor, which is of medium precision. */
export const MEDIUM_OUTPUT = 2 ** -9;

/** The error of a depth that has been through the viewport transform and interpolation: ES promises 1 part in 10^5. */
export const DRAWN_DEPTH = 2e-5;

/** How far beyond a texel of a generated level its filter may reach, in texels of that level. dEQP allows as much. */
export const MIPMAP_REACH = 0.5;

/** Mipmaps of sRGB may be filtered as decoded values of 8 bits, which the WebGL conformance tests allow. */
export const SRGB_MIPMAP_STEP = 1 / 255;

/**
 * How far a block of one colour may be from it once the implementation has compressed it, or what share of it above 1.
 * The specs give no figure, and the Khronos tests allow this much even of a gradient.
 */
export const COMPRESSION_LOSS = 0.1;

/** Of the place in the source that a blit takes a texel from, in texels. It is the same doubt as a lookup has. */
export const BLIT_POSITION = 1 / 16;

/** Floats may be multiplied by alpha in half precision. This is its relative error, and its least normal value. */
export const PREMULTIPLIED_FLOAT = { relative: 2 ** -10, least: 2 ** -14 };

/** A DOM image's colours may be rounded by so many steps of 8 bits as they are multiplied by alpha or made integers. */
export const DOM_IMAGE_STEPS = 1;

/** A video's colours pass through 8-bit YUV. The specs give no figure, and the WebGL conformance tests allow this. */
export const VIDEO_COLOR = 6 / 255;

/** YUV shares one chroma among 2×2 pixels and may blend it with the next, so a pixel's colour reaches this far. */
export const VIDEO_CHROMA_REACH = 2;
