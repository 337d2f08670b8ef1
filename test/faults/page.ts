// Bundled into the browser's page, where it gives every new context the fault that globalThis.fault names.
import { withFault } from './kit.js';
import { FAULTS } from './index.js';
import { watcherOf } from './watcher.js';

const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
const watcher = watcherOf(FAULTS.filter(({ profile }) => profile === globalThis.profile));
globalThis.takeActed = watcher.take;

HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = getContext.call(this, kind, options);
  const fault = [watcher, ...FAULTS].find(({ name }) => name === globalThis.fault);
  // The executor's canvas is one pixel wide. Any other is a source, which must stay right.
  return fault && kind !== '2d' && this.width === 1 ? withFault(context, fault.hooks) : context;
};
