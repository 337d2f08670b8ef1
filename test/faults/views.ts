// Faults in texture views, and in copies to and from renderbuffers.
import { GL, faultsOn, giving, is, reject, silently, use } from './kit.js';

const desktop = faultsOn('gl45');
const view = (...fault) => desktop.command('textureView', ...fault);
const esView = (...fault) => faultsOn('gles3').command('textureViewOES', ...fault);
const within = (value, most) => value > 0 && value <= most;

/** A fault in a call on a texture that is a view. */
function onViews(name, command, act, profile = 'gl45') {
  const commands = {
    [profile === 'gl45' ? 'textureView' : 'textureViewOES']: (c, d) => (d.texture(c.texture).view = c),
    [command]: (c, d) => {
      const { view: made } = c.texture === undefined ? d.bound(c.target) : d.texture(c.texture);
      if (made) act(c, made);
    },
  };
  return faultsOn(profile).custom(name, { commands });
}

// prettier-ignore
export const VIEWS = [
  view('views: a 2D view of an array takes layer 0 for layer 2', (c) => c.target === GL.TEXTURE_2D && c.numlayers === 1 && c.minlayer === 2, use({ minlayer: 0 })),
  view('views: a count of levels that needs clamping is refused', (c) => c.numlevels > 16, reject(GL.INVALID_VALUE)),
  view('views: a cube array of a broken number of cubes gives no error', (c, d) => c.target === GL.TEXTURE_CUBE_MAP_ARRAY && c.numlayers === 7 && c.minlayer === 0 && d.textures.has(c.origtexture), (c) => c.mapError((code) => (code === GL.INVALID_VALUE ? 0 : code))),
  view('views: name 0 gives INVALID_ENUM', is({ texture: 0 }), giving(GL.INVALID_ENUM)),
  onViews('views: an upload to an array goes to the first layer of the view', 'texSubImage3D', (c) => c.zoffset === 2 && (c.zoffset = 0), 'gles3'),
  esView('views: a depth format is taken for a colour format of its size', is({ internalformat: GL.DEPTH_COMPONENT32F }), silently),
  onViews('views: a clear of a region goes to level 0 of the view', 'clearTexSubImage', (c) => c.level === 1 && (c.level = 0)),
  onViews('views: mipmaps are not generated', 'generateMipmap', (c) => c.skip()),
  onViews('views: a copy into a view ignores its layer', 'copyImageSubData', (c, made) => made.minlayer > 0 && within(c.zoffset, 2) && made.numlayers === 3 && (c.zoffset = 0)),
  desktop.command('copyImageSubData', 'views: a copy from a renderbuffer ignores x', (c) => c.srcTarget === GL.RENDERBUFFER && c.srcX === 3, use({ srcX: 2 })),
];
