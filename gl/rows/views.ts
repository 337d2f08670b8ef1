// Calls that make a texture from part of another's storage.
import type { Availability } from '../availability.js';
import { NO_MEMORY, internalformat, target, texture } from '../call-row.js';
import type { CallRows } from '../call-row.js';

/** Wherever one of these calls exists, so do the queries of a view's range. */
export const VIEWS: Availability = {
  name: 'texture views',
  gl: 43,
  extensions: ['OES_texture_view', 'EXT_texture_view', 'ARB_texture_view'],
};

const VIEW = {
  // prettier-ignore
  args: [
    texture, target, ['origtexture', 'texture'], internalformat,
    ['minlevel', 'int'], ['numlevels', 'int'], ['minlayer', 'int'], ['numlayers', 'int'],
  ],
  requirement: 'view.create',
  effect: 'create',
  footprint: NO_MEMORY,
} as const;

export const VIEW_CALLS = {
  textureView: { ...VIEW, availability: { name: 'glTextureView', gl: 43, extensions: ['ARB_texture_view'] } },
  textureViewOES: { ...VIEW, availability: { name: 'OES_texture_view', extensions: ['OES_texture_view'] } },
  textureViewEXT: { ...VIEW, availability: { name: 'EXT_texture_view', extensions: ['EXT_texture_view'] } },
} as const satisfies CallRows;
