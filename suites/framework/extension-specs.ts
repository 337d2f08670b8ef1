// Where the spec of each extension is published.
import { isWebgl } from '../../gl/profiles.js';
import type { Profile } from '../../gl/profiles.js';

export const REGISTRY = 'https://registry.khronos.org';

/** Extensions that are specified in a document of another name. */
const DOCUMENTS: Record<string, string> = {
  ANGLE_texture_compression_dxt1: 'ANGLE_texture_compression_dxt',
  ANGLE_texture_compression_dxt3: 'ANGLE_texture_compression_dxt',
  ANGLE_texture_compression_dxt5: 'ANGLE_texture_compression_dxt',
  EXT_texture_rectangle: 'NV_texture_rectangle',
  IMG_texture_format_BGRA8888: 'EXT_texture_format_BGRA8888',
  KHR_texture_compression_astc_ldr: 'KHR_texture_compression_astc_hdr',
  OES_texture_half_float: 'OES_texture_float',
  OES_texture_half_float_linear: 'OES_texture_float_linear',
};

const ANGLE_DOCUMENTS = 'https://chromium.googlesource.com/angle/angle/+/main/extensions';

/** Extensions that the Khronos registry does not hold. */
const ELSEWHERE: Record<string, string> = {
  ANGLE_stencil_texturing: `${ANGLE_DOCUMENTS}/ANGLE_stencil_texturing.txt`,
  ANGLE_texture_multisample: `${ANGLE_DOCUMENTS}/ANGLE_texture_multisample.txt`,
  ANGLE_texture_rectangle: `${ANGLE_DOCUMENTS}/ANGLE_texture_rectangle.txt`,
  IMG_texture_npot: `${REGISTRY}/OpenGL/index_es.php`,
};

/** `name` has no `GL_` prefix. */
export function extensionUrl(name: string, profile: Profile): string {
  if (isWebgl(profile)) return `${REGISTRY}/webgl/extensions/${encodeURIComponent(name)}/`;
  const document = encodeURIComponent(DOCUMENTS[name] ?? name);
  return ELSEWHERE[name] ?? `${REGISTRY}/OpenGL/extensions/${document.split('_')[0]}/${document}.txt`;
}
