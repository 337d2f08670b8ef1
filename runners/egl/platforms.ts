const ANGLE = 0x3202;
const ANGLE_TYPE = 0x3203;
const ANGLE_DEVICE_TYPE = 0x3209;

export const DEVICE_PLATFORM = 0x313f;

/** The arguments of eglGetPlatformDisplayEXT, and the client extension that each platform needs. */
export const PLATFORMS: Record<
  string,
  { id: number; extension: string; attributes?: number[]; needsDisplay?: boolean }
> = {
  surfaceless: { id: 0x31dd, extension: 'EGL_MESA_platform_surfaceless' },
  device: { id: DEVICE_PLATFORM, extension: 'EGL_EXT_platform_device' },
  gbm: { id: 0x31d7, extension: 'EGL_KHR_platform_gbm' },
  x11: { id: 0x31d5, extension: 'EGL_EXT_platform_x11', needsDisplay: true },
  'angle-gl': {
    id: ANGLE,
    extension: 'EGL_ANGLE_platform_angle_opengl',
    attributes: [ANGLE_TYPE, 0x320d],
    needsDisplay: true,
  },
  'angle-vulkan': {
    id: ANGLE,
    extension: 'EGL_ANGLE_platform_angle_vulkan',
    attributes: [ANGLE_TYPE, 0x3450],
    needsDisplay: true,
  },
  'angle-swiftshader': {
    id: ANGLE,
    extension: 'EGL_ANGLE_platform_angle_device_type_swiftshader',
    attributes: [ANGLE_TYPE, 0x3450, ANGLE_DEVICE_TYPE, 0x3487],
    needsDisplay: true,
  },
};

export const PLATFORM_NAMES: readonly string[] = [...Object.keys(PLATFORMS), 'default'];
