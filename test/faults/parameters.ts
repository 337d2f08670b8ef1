// Faults in the typed setters and getters, and in the parameters of extensions.
import { GL, faultsOn, reject, silently, skip, use } from './kit.js';

const [es3, gl] = ['gles3', 'gl45'].map((profile) => faultsOn(profile));
const about = (pname) => (c) => c.pname === pname;

/** Changes what a native getter has written. */
const answering = (change) => (c) => c.after(() => change(c[2]));

export const PARAMETERS = [
  es3.command(
    'texParameterf',
    'parameters: a level is truncated',
    (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.param > 0,
    (c) => (c.param = Math.trunc(c.param)),
  ),
  es3.command(
    'texParameteriv',
    'parameters: an integer border is not normalised',
    about(GL.TEXTURE_BORDER_COLOR),
    (c) => (c.params = c.params.map((value) => (value > 0 ? 2 ** 31 - 1 : value))),
  ),
  gl.command('textureParameterIiv', 'parameters: a named integer border is lost', about(GL.TEXTURE_BORDER_COLOR), skip),
  gl.command(
    'texParameteriv',
    'parameters: the last of four swizzles is left out',
    about(GL.TEXTURE_SWIZZLE_RGBA),
    (c) => c.params[3] === GL.GREEN && (c.params[3] = GL.ALPHA),
  ),
  es3.command(
    'getTexParameteriv',
    'parameters: an integer query of the LOD wraps round',
    about(GL.TEXTURE_MIN_LOD),
    answering((words) => words[0] === 2 ** 31 - 1 && (words[0] = -(2 ** 31))),
  ),
  es3.command(
    'getSamplerParameterfv',
    'parameters: a query of one float writes four',
    about(GL.TEXTURE_MIN_LOD),
    answering((words) => words.fill(0, 1, 4)),
  ),
  es3.command('getTexParameterfv', 'parameters: a query of the width is taken', about(GL.TEXTURE_WIDTH), silently),
  es3.command('samplerParameteri', 'parameters: a sampler takes a base level', about(GL.TEXTURE_BASE_LEVEL), silently),
  gl.setting(
    'parameters: a seamless texture keeps its seams',
    (c) => c.pname === GL.TEXTURE_CUBE_MAP_SEAMLESS && c.target === GL.TEXTURE_CUBE_MAP,
    skip,
  ),
  gl.setting(
    'parameters: MIRROR_CLAMP_TO_BORDER_EXT stops at the edge',
    (c) => c.value === GL.MIRROR_CLAMP_TO_BORDER_EXT && c.target !== GL.TEXTURE_RECTANGLE,
    use({ value: GL.MIRROR_CLAMP_TO_EDGE }),
  ),
  gl.command(
    'texParameterIuiv',
    'parameters: an unsigned setter knows only the border',
    (c) => c.pname !== GL.TEXTURE_BORDER_COLOR && c.target === GL.TEXTURE_2D && c.params[0] === GL.NEAREST,
    reject(GL.INVALID_ENUM),
  ),
];
