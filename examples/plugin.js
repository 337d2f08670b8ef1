// A plug-in runner: npx texproof run --runner ./examples/plugin.js
// Replace gl with your own WebGL implementation.
import createGl from 'gl';

/** Gives a new context of that version, of any size, or null if there is none. */
export default function createContext(profile) {
  return profile === 'webgl1' ? createGl(1, 1) : null;
}
