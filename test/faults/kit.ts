// Wraps a GL interface so that one fault can bend its calls. This file is also bundled for the browser.
import { CALLS } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import { SAMPLED_TARGETS } from '../../gl/lookups.js';

export { GL };

const UPLOAD_ARGUMENTS = ['target', 'level', 'internalformat', 'width', 'height', 'border', 'format', 'type', 'pixels'];

export const isFace = (target) => target >= GL.TEXTURE_CUBE_MAP_POSITIVE_X && target <= GL.TEXTURE_CUBE_MAP_NEGATIVE_Z;
export const bindingOf = (target) => (isFace(target) ? GL.TEXTURE_CUBE_MAP : target);

/** What a driver would know as it handles a call, and the ways in which it can go wrong. */
class Driver {
  unit = 0;
  unpack = { [GL.UNPACK_ALIGNMENT]: 4 };
  buffer = null;
  samplers = {};
  raised = [];
  enabled = new Set();
  /** The texture that the case's framebuffer holds. */
  attached;
  /** For a fault's own use. */
  memory = {};
  textures = new Map();
  bindings = {};

  constructor(gl) {
    this.gl = gl;
  }

  /** Object 0 is null here, whichever way the API spells it. */
  texture(name) {
    const handle = name || null;
    if (!this.textures.has(handle))
      this.textures.set(handle, { handle, settings: {}, reported: {}, images: {}, uploads: 0, draws: 0 });
    return this.textures.get(handle);
  }

  bound(target, unit = this.unit) {
    return this.texture(this.bindings[`${unit} ${bindingOf(target)}`] ?? null);
  }

  /** What the real implementation has for a parameter of the bound texture. */
  parameter(target, pname) {
    if (this.gl.getTexParameter) return this.gl.getTexParameter(target, pname);
    const answer = new Int32Array(4);
    this.gl.getTexParameteriv(target, pname, answer);
    return answer[0];
  }

  /** Forgets the errors that have not been read. */
  forget() {
    this.raised.length = 0;
    this.drain();
  }

  drain() {
    const codes = [];
    for (let code; (code = this.gl.getError());) codes.push(code);
    return codes;
  }

  /** Makes a real call behind the case's back, leaving the error flags as they were. */
  quietly(action) {
    this.raised.push(...this.drain());
    action(this.gl);
    this.drain();
  }
}

/** One call, which a fault may change before it is made. */
class Call {
  skipped = false;
  afterwards = [];

  constructor(driver, fields) {
    Object.assign(this, fields, { driver });
  }

  skip() {
    this.skipped = true;
  }

  after(action) {
    this.afterwards.push(action);
  }

  reject(code) {
    this.skip();
    this.driver.raised.push(code);
  }

  /** Replaces whatever error the call gives. 0 hides it. */
  mapError(change) {
    this.after(() => this.driver.raised.push(...this.driver.drain().map(change).filter(Boolean)));
  }

  /** Runs `action` if the driver refuses the call. */
  ifRefused(action) {
    this.after(() => {
      const codes = this.driver.drain();
      this.driver.raised.push(...codes);
      if (codes.length > 0) this.driver.quietly(action);
    });
  }

  /** Makes the call with one piece of unpack state other than it is. */
  unpackAs(pname, value) {
    const { driver } = this;
    driver.quietly((gl) => gl.pixelStorei(pname, value));
    this.after(() => driver.quietly((gl) => gl.pixelStorei(pname, driver.unpack[pname] ?? 0)));
  }

  /** Changes a copy of the client data, element by element. */
  edit(change) {
    const { pixels } = this;
    if (!ArrayBuffer.isView(pixels)) return;
    const copy = new pixels.constructor(new ArrayBuffer(pixels.byteLength * 2 + 65536), 0, pixels.length);
    for (let i = 0; i < pixels.length; i++) copy[i] = change(pixels[i], i, pixels);
    this.pixels = copy;
  }

  finish(make) {
    if (!this.skipped) make();
    for (const action of this.afterwards) action();
  }
}

/** Hooks: upload, source, setting, samplerSetting, store, bind, remove, mipmap, draw, query and error. */
export function withFault(gl, hooks) {
  const driver = new Driver(gl);
  const intercept = (hook, fields, make) => {
    const call = new Call(driver, fields);
    hooks[hook]?.(call, driver);
    call.finish(() => make(call));
    return call;
  };
  // A changed or skipped setting still reads back as it was asked for, unless the fault says that it is visible.
  const setting = (fields, make) => {
    const { texture, pname, value } = fields;
    driver.raised.push(...driver.drain());
    const call = intercept('setting', { ...fields, previous: texture.settings[pname] }, make);
    // Errors from before the call were put aside, so these are its own.
    const refusals = driver.drain();
    driver.raised.push(...refusals);
    if (refusals.length > 0) return;
    const hidden =
      !call.visible && (call.skipped || call.value !== value || call.pname !== pname) && driver.raised.length === 0;
    texture.reported[pname] = hidden ? value : undefined;
    texture.settings[pname] = value;
  };
  const query = (texture, pname, answer) =>
    intercept('query', { texture, pname, answer: texture.reported[pname] ?? answer }, () => {}).answer;
  const nativeQueries = (stem, change) =>
    Object.fromEntries(
      ['iv', 'fv'].map((suffix) => [
        stem + suffix,
        (...args) => {
          gl[stem + suffix](...args);
          const words = args.at(-1);
          words[0] = change(args, words[0]);
        },
      ]),
    );
  const removeTexture = (handle, remove) => {
    intercept('remove', { texture: driver.texture(handle) }, remove);
    driver.textures.delete(handle);
    for (const point in driver.bindings) if (driver.bindings[point] === handle) delete driver.bindings[point];
  };
  const removeSampler = (sampler, remove) => {
    for (const unit in driver.samplers) if (driver.samplers[unit] === sampler) delete driver.samplers[unit];
    remove();
  };

  const overrides = {
    texImage2D(...args) {
      const texture = driver.bound(args[0]);
      if (args.length === 6 || args[8]?.width !== undefined) {
        const [target, level, internalformat] = args;
        const [format, type, source] = args.slice(-3);
        intercept('source', { target, level, internalformat, size: args.slice(3, -3), format, type, source }, (c) =>
          gl.texImage2D(c.target, c.level, c.internalformat, ...c.size, c.format, c.type, c.source),
        );
        return;
      }
      const fields = Object.fromEntries(UPLOAD_ARGUMENTS.map((name, i) => [name, args[i]]));
      const key = `${fields.target} ${fields.level}`;
      intercept('upload', { ...fields, texture, previous: texture.images[key], rest: args.slice(9) }, (c) =>
        gl.texImage2D(...UPLOAD_ARGUMENTS.map((name) => c[name]), ...c.rest),
      );
      texture.images[key] = fields;
      texture.uploads++;
    },
    texParameteri: (target, pname, value) =>
      setting({ target, pname, value, texture: driver.bound(target) }, (c) =>
        gl.texParameteri(c.target, c.pname, c.value),
      ),
    textureParameteri: (handle, pname, value) => {
      const texture = driver.texture(handle);
      setting({ target: texture.target, pname, value, texture, handle, named: true }, (c) =>
        gl.textureParameteri(c.handle, c.pname, c.value),
      );
    },
    samplerParameteri: (sampler, pname, value) =>
      intercept('samplerSetting', { pname, value }, (c) => gl.samplerParameteri(sampler, c.pname, c.value)),
    getTexParameter: (target, pname) => query(driver.bound(target), pname, gl.getTexParameter(target, pname)),
    ...nativeQueries('getTexParameter', ([target, pname], answer) => query(driver.bound(target), pname, answer)),
    ...nativeQueries('getTextureParameter', ([handle, pname], answer) => query(driver.texture(handle), pname, answer)),
    ...nativeQueries(
      'getTexLevelParameter',
      ([, level, pname], answer) => intercept('query', { level, pname, answer }, () => {}).answer,
    ),
    pixelStorei(pname, value) {
      intercept('store', { pname, value }, (c) => gl.pixelStorei(c.pname, c.value));
      if (value >= 0 && (pname !== GL.UNPACK_ALIGNMENT || [1, 2, 4, 8].includes(value))) driver.unpack[pname] = value;
    },
    activeTexture(unit) {
      driver.unit = unit - GL.TEXTURE0;
      gl.activeTexture(unit);
    },
    bindTexture(target, handle) {
      const texture = driver.texture(handle);
      driver.bindings[`${driver.unit} ${target}`] = handle;
      intercept('bind', { target, texture, first: Boolean(handle) && !texture.target }, () =>
        gl.bindTexture(target, handle),
      );
      texture.target = target;
    },
    createTextures(target, count, names) {
      gl.createTextures(target, count, names);
      for (let i = 0; i < count; i++) driver.texture(names[i]).target = target;
    },
    deleteTexture: (handle) => removeTexture(handle, () => gl.deleteTexture(handle)),
    deleteTextures(count, given) {
      const names = given?.slice(0, Math.max(1, count)) ?? null;
      if (count === 1) removeTexture(names[0], () => gl.deleteTextures(count, names));
      else gl.deleteTextures(count, names);
    },
    enable: (capability) => (driver.enabled.add(capability), gl.enable(capability)),
    disable: (capability) => (driver.enabled.delete(capability), gl.disable(capability)),
    framebufferTexture2D(...args) {
      driver.attached = args[3] || undefined;
      gl.framebufferTexture2D(...args);
    },
    bindBuffer(target, buffer) {
      if (target === GL.PIXEL_UNPACK_BUFFER) driver.buffer = buffer || null;
      gl.bindBuffer(target, buffer);
    },
    bindSampler(unit, sampler) {
      driver.samplers[unit] = sampler || null;
      intercept('bindSampler', { unit, sampler }, (c) => gl.bindSampler(c.unit, c.sampler));
    },
    deleteSampler: (sampler) => removeSampler(sampler, () => gl.deleteSampler(sampler)),
    deleteSamplers: (count, names) => removeSampler(names?.[0], () => gl.deleteSamplers(count, names)),
    generateMipmap: (target) =>
      intercept('mipmap', { target, texture: driver.bound(target) }, () => gl.generateMipmap(target)),
    drawArrays(...args) {
      intercept('draw', { texture: driver.bound(GL.TEXTURE_2D) }, () => gl.drawArrays(...args));
      for (const target of SAMPLED_TARGETS) driver.bound(GL[target]).draws++;
    },
    getError: () => intercept('error', { answer: driver.raised.shift() ?? gl.getError() }, () => {}).answer,
  };
  // Any other command can be bent too. Its arguments go by the names in its row, if it has one, and by their places.
  for (const [name, hook] of Object.entries(hooks.commands ?? {})) {
    const make = overrides[name] ?? ((...args) => gl[name](...args));
    const names = CALLS[name]?.args.map(([one]) => one) ?? [];
    overrides[name] = (...args) => {
      const call = new Call(driver, Object.fromEntries(args.map((arg, i) => [names[i] ?? i, arg])));
      hook(call, driver);
      call.finish(() => (call.answer = make(...args.map((_, i) => call[names[i] ?? i]))));
      return call.answer;
    };
  }
  return new Proxy(overrides, { get: (known, name) => (known[name] ??= gl[name]?.bind?.(gl)) });
}

/** A fault in one hook, on one profile. It acts on the calls for which `when` holds. */
export function faultsOn(profile, traits = {}) {
  const maker = (hook) => (name, when, act) => ({
    name,
    profile,
    ...traits,
    trigger: { hook, when },
    hooks: { [hook]: (call, driver) => when(call, driver) && act(call, driver) },
  });
  const names = [
    'upload',
    'source',
    'setting',
    'samplerSetting',
    'store',
    'bind',
    'bindSampler',
    'mipmap',
    'draw',
    'query',
    'error',
  ];
  return {
    ...Object.fromEntries(names.map((hook) => [hook, maker(hook)])),
    command: (command, name, when, act) => ({
      name,
      profile,
      ...traits,
      trigger: { command, when },
      hooks: { commands: { [command]: (call, driver) => when(call, driver) && act(call, driver) } },
    }),
    custom: (name, hooks) => ({ name, profile, ...traits, hooks }),
  };
}

export const skip = (call) => call.skip();
export const silently = (call) => call.mapError(() => 0);
export const reject = (code) => (call) => call.reject(code);
export const giving = (code) => (call) => call.mapError(() => code);
export const use = (fields) => (call) => Object.assign(call, fields);
export const edit = (change) => (call) => call.edit(change);
export const unpackAs = (pname, value) => (call) => call.unpackAs(pname, value);
export const sets = (pname, value) => (call) => call.pname === pname && (value === undefined || call.value === value);
export const is = (fields) => (call) => Object.keys(fields).every((name) => call[name] === fields[name]);

/** After the call, sets a parameter of the bound texture. */
export const thenSet = (pname, value) => (call, driver) =>
  call.after(() => driver.quietly((gl) => gl.texParameteri(bindingOf(call.target), pname, value)));

const baseOf = (texture) => texture.images[`${GL.TEXTURE_2D} 0`];

/** Draws the bound 2D texture with one parameter other than it is. */
export const drawnWith = (pname, value) => (c, d) => {
  const actual = d.parameter(GL.TEXTURE_2D, pname);
  d.quietly((real) => real.texParameteri(GL.TEXTURE_2D, pname, value));
  c.after(() => d.quietly((real) => real.texParameteri(GL.TEXTURE_2D, pname, actual)));
};
export const drawn = (when) => (c, d) =>
  c.texture.handle && baseOf(c.texture) && when(baseOf(c.texture), c.texture.settings, c.texture, d);
