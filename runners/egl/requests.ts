export const EGL = {
  PBUFFER_BIT: 0x0001,
  CONTEXT_OPENGL_CORE_PROFILE_BIT: 0x0001,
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

/** How to ask EGL for each profile. */
export const REQUESTS: Record<string, { name: string; api: number; renderable: number; attributes: number[] }> = {
  gles2: {
    name: 'OpenGL ES 2.0',
    api: EGL.OPENGL_ES_API,
    renderable: 0x04,
    attributes: [EGL.CONTEXT_MAJOR_VERSION, 2],
  },
  gles3: { name: 'OpenGL ES 3', api: EGL.OPENGL_ES_API, renderable: 0x40, attributes: [EGL.CONTEXT_MAJOR_VERSION, 3] },
  gl45: {
    name: 'OpenGL 4.5 core',
    api: EGL.OPENGL_API,
    renderable: 0x08,
    attributes: [
      EGL.CONTEXT_MAJOR_VERSION,
      4,
      EGL.CONTEXT_MINOR_VERSION,
      5,
      EGL.CONTEXT_OPENGL_PROFILE_MASK,
      EGL.CONTEXT_OPENGL_CORE_PROFILE_BIT,
    ],
  },
};
