// Bundled into the browser's page, where it gives every new context the fault that globalThis.fault names.
import { withFault } from './kit.js';
import { FAULTS } from './index.js';

const getContext = Reflect.get(HTMLCanvasElement.prototype, 'getContext');

HTMLCanvasElement.prototype.getContext = function (kind, options) {
  const context = getContext.call(this, kind, options);
  const fault = FAULTS.find(({ name }) => name === globalThis.fault);
  return fault && kind !== '2d' ? withFault(context, fault.hooks) : context;
};
