// The chrome runner beside the WebGL CTS, and the page and --quick beside that.
import { pageSeconds } from './page.js';
import { CHROME, webglCts } from './peers.js';
import { show, showShare, showSpeedUp } from './show.js';
import { run } from './texproof.js';

export async function browsers(ctsCheckout: string | undefined): Promise<void> {
  const cts = ctsCheckout ? await webglCts(ctsCheckout) : undefined;
  show('WebGL CTS', cts ? `${cts.toFixed(1)} s` : 'not run: give --webgl-cts CHECKOUT');
  const full = run(...CHROME).wall;
  showSpeedUp('chrome, both profiles', full, cts, 's', 15);
  showShare('chrome, --quick against full', run(...CHROME, '--quick').wall, full, 0.2);
  showShare('the page against chrome', (await pageSeconds('webgl1')) + (await pageSeconds('webgl2')), full, 1.5);
}
