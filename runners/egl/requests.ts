export const EGL = {
  PBUFFER_BIT: 0x0001,
  CONTEXT_OPENGL_CORE_PROFILE_BIT: 0x0001,
  SUCCESS: 0x3000,
  NONE: 0x3038,
  VERSION: 0x3054,
  EXTENSIONS: 0x3055,
  SURFACE_TYPE: 0x3033,
  RENDERABLE_TYPE: 0x3040,
  HEIGHT: 0x3056,
  WIDTH: 0x3057,
  CONTEXT_MAJOR_VERSION: 0x3098,
  OPENGL_ES_API: 0x30a0,
  OPENGL_API: 0x30a2,
  CONTEXT_MINOR_VERSION: 0x30fb,
  CONTEXT_OPENGL_PROFILE_MASK: 0x30fd,
  CONTEXT_OPENGL_BACKWARDS_COMPATIBLE_ANGLE: 0x3483,
};

/** Of KHR_debug. */
export const DEBUG = { OUTPUT: 0x92e0, OUTPUT_SYNCHRONOUS: 0x8242, SEVERITY_NOTIFICATION: 0x826b };

export const NO_CONFIGURATION = 'no configuration suits it, and EGL reports no error';

/** In the order of their codes, which follow EGL_SUCCESS. */
export const ERRORS =
  `NOT_INITIALIZED BAD_ACCESS BAD_ALLOC BAD_ATTRIBUTE BAD_CONFIG BAD_CONTEXT BAD_CURRENT_SURFACE BAD_DISPLAY
  BAD_MATCH BAD_NATIVE_PIXMAP BAD_NATIVE_WINDOW BAD_PARAMETER BAD_SURFACE CONTEXT_LOST`.split(/\s+/);

export function errorName(code: number): string {
  const name = ERRORS[code - EGL.SUCCESS - 1];
  return name ? `EGL_${name}` : `EGL error 0x${code.toString(16)}`;
}

/** Without this, Mesa would answer a request for ES 2.0 with its latest ES version. */
export const MESA_OVERRIDES = { MESA_GLES_VERSION_OVERRIDE: '2.0' };

interface Request {
  name: string;
  api: number;
  renderable: number;
  attributes: number[];
}

function core(major: number, minor: number): Request {
  const version = [EGL.CONTEXT_MAJOR_VERSION, major, EGL.CONTEXT_MINOR_VERSION, minor];
  const attributes = [...version, EGL.CONTEXT_OPENGL_PROFILE_MASK, EGL.CONTEXT_OPENGL_CORE_PROFILE_BIT];
  return { name: `OpenGL ${major}.${minor} core`, api: EGL.OPENGL_API, renderable: 0x08, attributes };
}

/** How to ask EGL for each profile. */
export const REQUESTS: Record<string, Request> = {
  gles2: {
    name: 'OpenGL ES 2.0',
    api: EGL.OPENGL_ES_API,
    renderable: 0x04,
    attributes: [EGL.CONTEXT_MAJOR_VERSION, 2],
  },
  gles3: { name: 'OpenGL ES 3', api: EGL.OPENGL_ES_API, renderable: 0x40, attributes: [EGL.CONTEXT_MAJOR_VERSION, 3] },
  gl33: core(3, 3),
  gl45: core(4, 5),
};
