// These show only after a particular order of calls. The explorer is measured on them too.
import { GL, bindingOf, edit, faultsOn, isFace, sets, skip, thenSet, unpackAs } from './kit.js';

const [es2, es3, gl] = ['gles2', 'gles3', 'gl45'].map((profile) => faultsOn(profile, { history: true }));
/** These keep notes of their own, so the calls of one case do not tell whether they act in it. */
const [es2Noting, glNoting] = ['gles2', 'gl45'].map((profile) => faultsOn(profile, { history: true, notes: true }));
const { TEXTURE_MIN_FILTER: MIN, TEXTURE_MAG_FILTER: MAG, TEXTURE_WRAP_S: S, TEXTURE_2D, TEXTURE0 } = GL;
const sameShape = (c) => c.previous?.width === c.width && c.previous.height === c.height && c.border === 0;
const legal = (c) => c.value >= 0 && c.value !== 0x1234 && c.texture.handle;
const empty = (level) => (real, target) =>
  real.texImage2D(target, level, GL.RGBA, 0, 0, 0, GL.RGBA, GL.UNSIGNED_BYTE, null);
const then = (action) => (c, d) => c.after(() => d.quietly((real) => action(real, c.target, c, d)));

export const HISTORY = [
  es2.upload(
    'an upload of the same shape after a draw is lost',
    (c) => sameShape(c) && c.texture.draws > 0 && c.previous.format === c.format,
    skip,
  ),
  es3.upload(
    'a mip level is not refreshed after a draw',
    (c) => c.level > 0 && sameShape(c) && c.texture.draws > 0,
    skip,
  ),
  gl.upload(
    'a face is not refreshed after a draw',
    (c) => isFace(c.target) && sameShape(c) && c.texture.draws > 0 && c.level === 0,
    skip,
  ),
  gl.upload(
    'storage of the same size keeps its old format',
    (c) => sameShape(c) && c.previous.internalformat === GL.RGB && c.internalformat === GL.RGBA,
    (c) => (c.internalformat = GL.RGB),
  ),
  es2.upload(
    'a smaller image keeps the old storage',
    (c) =>
      c.level === 0 &&
      c.width > 0 &&
      c.previous?.width > c.width &&
      c.previous.format === c.format &&
      c.pixels &&
      c.border === 0,
    (c, d) => (
      c.skip(),
      d.quietly((real) => real.texSubImage2D(c.target, 0, 0, 0, c.width, c.height, c.format, c.type, c.pixels))
    ),
  ),
  es3.upload('a new level 0 drops level 1', (c) => c.level === 0 && sameShape(c), then(empty(1))),
  gl.upload('growing level 0 drops level 2', (c) => c.level === 0 && c.previous?.width < c.width, then(empty(2))),
  es2.upload(
    'levels given before level 0 are lost',
    (c) => c.level > 0 && !c.texture.images[`${c.target} 0`],
    edit(() => 0),
  ),
  es3.upload(
    'a chain replaced from the top loses its data',
    (c) =>
      c.level === 1 &&
      c.previous &&
      c.previous.width !== c.width &&
      c.texture.images[`${c.target} 0`]?.width !== c.width * 2,
    edit(() => 0),
  ),
  es2.upload('a second upload resets the wrap mode', (c) => c.previous, thenSet(S, GL.REPEAT)),
  es3.upload('resizing resets the max level', (c) => c.previous && !sameShape(c), thenSet(GL.TEXTURE_MAX_LEVEL, 1000)),
  gl.upload(
    'a new format resets the swizzle',
    (c) => c.previous && c.previous.internalformat !== c.internalformat,
    thenSet(GL.TEXTURE_SWIZZLE_R, GL.RED),
  ),
  es3.upload(
    'uploads are relative to the base level',
    (c) => c.texture.settings[GL.TEXTURE_BASE_LEVEL] === 1 && c.level === 0,
    (c) => (c.level = 1),
  ),
  gl.upload(
    'levels above the max level get no data',
    (c) => c.level > c.texture.settings[GL.TEXTURE_MAX_LEVEL],
    edit(() => 0),
  ),
  es3.upload(
    'levels get no data while mipmapping is off',
    (c) => c.level > 0 && c.texture.settings[MIN] === GL.NEAREST,
    edit(() => 0),
  ),
  es2.upload(
    'data after a null upload is lost',
    (c) => c.previous?.pixels === null && sameShape(c) && c.pixels && c.width < 256,
    skip,
  ),
  es3.upload(
    'an upload after an empty one is lost',
    (c) => c.previous?.width === 0 && c.width > 0 && c.border === 0,
    skip,
  ),
  es2.upload(
    'uploads go to unit 0',
    (c, d) => d.unit === 2,
    (c, d) => (d.gl.activeTexture(TEXTURE0), c.after(() => d.gl.activeTexture(TEXTURE0 + 2))),
  ),
  gl.upload(
    'an upload leaves unit 0 active',
    (c, d) => d.unit > 0 && c.previous,
    then((real) => real.activeTexture(TEXTURE0)),
  ),
  es3.upload(
    'a face upload unbinds the 2D texture',
    (c) => isFace(c.target) && c.previous,
    then((real) => real.bindTexture(TEXTURE_2D, 0)),
  ),
  es3.upload(
    'a buffer upload resets the alignment',
    (c, d) => d.buffer,
    then((real) => real.pixelStorei(GL.UNPACK_ALIGNMENT, 4)),
  ),
  es2Noting.upload(
    'a texture keeps the alignment of its first upload',
    (c, d) => (c.texture.alignment ??= d.unpack[GL.UNPACK_ALIGNMENT]),
    (c) => unpackAs(GL.UNPACK_ALIGNMENT, c.texture.alignment)(c),
  ),
  es2Noting.upload(
    'the upload after a refused one is lost',
    (c, d) => [d.memory.refused && c.border === 0, (d.memory.refused = c.border !== 0)][0],
    skip,
  ),
  glNoting.upload('an upload after mipmap generation is lost', (c) => c.texture.generated && c.level === 1, skip),
  es2.upload('every 256th upload to a texture is lost', (c) => c.texture.uploads % 256 === 255, skip),
  es3.mipmap(
    'generation keeps levels that exist',
    (c) => c.texture.images[`${TEXTURE_2D} 1`]?.width === 2 && c.texture.images[`${TEXTURE_2D} 0`]?.width === 4,
    skip,
  ),
  es2.mipmap('generation resets the min filter', () => true, thenSet(MIN, GL.NEAREST_MIPMAP_LINEAR)),

  es2.setting(
    'a wrap change after a draw is not seen',
    (c) => c.pname === S && c.texture.draws > 0 && legal(c) && c.value !== GL.LINEAR,
    skip,
  ),
  gl.setting(
    'a named change after a draw is not seen',
    (c) => c.named && c.pname === MAG && c.texture.draws > 0 && legal(c),
    skip,
  ),
  es3.setting(
    'completeness is not recomputed for a new filter',
    (c) => sets(MIN, GL.NEAREST)(c) && c.texture.draws > 0,
    skip,
  ),
  gl.setting(
    'the base level cannot go back down',
    (c) => c.pname === GL.TEXTURE_BASE_LEVEL && c.value < c.previous && legal(c) && c.texture.uploads > 0,
    skip,
  ),
  es3.setting(
    'the max level cannot go back up after a draw',
    (c) => c.pname === GL.TEXTURE_MAX_LEVEL && c.value > c.previous && c.texture.draws > 0,
    skip,
  ),
  es3.setting(
    'the initial value is taken for no change',
    (c) => sets(GL.TEXTURE_MIN_LOD, -1000)(c) && c.texture.uploads > 0,
    skip,
  ),
  gl.setting(
    'a swizzle set after the upload is not seen',
    (c) => sets(GL.TEXTURE_SWIZZLE_R, GL.BLUE)(c) && c.texture.uploads > 0,
    skip,
  ),
  es3.setting('a setting under a sampler is lost', (c, d) => d.samplers[d.unit] && sets(MIN, GL.NEAREST)(c), skip),
  es2Noting.setting(
    'the cache of last values is shared by all textures',
    (c, d) =>
      [
        c.pname === S &&
          d.memory.last === c.value &&
          d.memory.texture !== c.texture &&
          c.texture.uploads > 0 &&
          legal(c),
        c.pname === S && Object.assign(d.memory, { last: c.value, texture: c.texture }),
      ][0],
    skip,
  ),
  gl.setting(
    'a named call on a texture bound elsewhere is not seen',
    (c, d) =>
      c.named &&
      d.bound(c.target) !== c.texture &&
      Object.values(d.bindings).includes(c.handle) &&
      c.pname === MIN &&
      legal(c),
    skip,
  ),
  gl.setting(
    'a named call leaves its texture bound',
    (c, d) => c.named && c.target && d.bound(c.target) !== c.texture,
    then((real, target, c) => real.bindTexture(target, c.handle)),
  ),
  es2.setting(
    'a 2D setting reaches the cube on that unit',
    (c, d) => c.target === TEXTURE_2D && c.pname === MIN && d.bound(GL.TEXTURE_CUBE_MAP).handle,
    then((real, _, c) => real.texParameteri(GL.TEXTURE_CUBE_MAP, MIN, c.value)),
  ),
  es3.bind(
    'rebinding resets the base level',
    (c) => !c.first && c.texture.handle && c.target === TEXTURE_2D,
    thenSet(GL.TEXTURE_BASE_LEVEL, 0),
  ),
  es3.bindSampler('a sampler cannot be unbound', (c) => !c.sampler, skip),
  gl.bindSampler(
    "a sampler's filter is written into the texture",
    (c, d) => c.sampler && d.bound(TEXTURE_2D).handle,
    (c, d) => d.quietly((real) => real.texParameteri(TEXTURE_2D, MIN, GL.NEAREST)),
  ),
  es2.custom('a new texture inherits the wrap mode of a deleted one', {
    remove: (c, d) => (d.memory.wrap = c.texture.settings[S]),
    bind: (c, d) => c.first && d.memory.wrap && thenSet(S, d.memory.wrap)(c, d),
  }),
  es3.custom('client memory is read at the next draw', {
    upload: (c, d) =>
      (d.memory.late = c.previous && c.target === TEXTURE_2D && c.pixels?.length && c.border === 0 ? c : undefined),
    draw: (_, d) => {
      const c = d.memory.late;
      if (c?.texture === d.bound(TEXTURE_2D))
        d.quietly((real) => real.texSubImage2D(bindingOf(c.target), c.level, 0, 0, 1, 1, c.format, c.type, c.pixels));
    },
  }),
].map((fault) => ({ ...fault, hooks: { mipmap: (c) => (c.texture.generated = true), ...fault.hooks } }));
