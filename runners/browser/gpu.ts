// With no display, Chrome on Linux cannot load its default backend, which needs X, and falls back to SwiftShader.
import { existsSync, readdirSync } from 'node:fs';
import type { Browser } from 'puppeteer-core';

/** ANGLE's backends that reach a system driver with no display. */
const BACKENDS = ['--use-angle=gl-egl', '--use-angle=vulkan'];
const CHOOSES_DRIVER = /^--?(use-angle|use-gl|disable-gpu|ozone-platform)(=|$)/;
const SOFTWARE = /SwiftShader|llvmpipe|lavapipe|softpipe|Software Rasterizer|Basic Render/i;

/** Whether the kernel offers a GPU: a render node, NVIDIA's own device, or that of WSL. */
export function hasGpuDevice(dev = '/dev'): boolean {
  const nodes = existsSync(`${dev}/dri`) ? readdirSync(`${dev}/dri`) : [];
  return (
    nodes.some((node) => node.startsWith('renderD')) ||
    ['nvidiactl', 'dxg'].some((node) => existsSync(`${dev}/${node}`))
  );
}

/** Each costs a launch, so there are none unless there is a GPU that Chrome would miss. */
export function backendsToTry(args: readonly string[], env = process.env, hasGpu = hasGpuDevice): string[] {
  const missed = process.platform === 'linux' && !env.DISPLAY && !args.some((arg) => CHOOSES_DRIVER.test(arg));
  return missed && hasGpu() ? BACKENDS : [];
}

async function isOnHardware(browser: Browser): Promise<boolean> {
  const [page = await browser.newPage()] = await browser.pages();
  const renderer = await page.evaluate(() => {
    const gl = document.createElement('canvas').getContext('webgl');
    const info = gl?.getExtension('WEBGL_debug_renderer_info');
    const name = info && (gl!.getParameter(info.UNMASKED_RENDERER_WEBGL) as string);
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    return name;
  });
  return Boolean(renderer) && !SOFTWARE.test(renderer!);
}

/** Chrome on the first of the backends that gives a hardware renderer, or else as it starts by itself. */
export async function launchOnGpu(
  backends: readonly string[],
  launch: (args: readonly string[]) => Promise<Browser>,
): Promise<Browser> {
  for (const backend of backends) {
    const browser = await launch([backend]).catch(() => undefined);
    if (browser && (await isOnHardware(browser).catch(() => false))) return browser;
    await browser?.close();
  }
  return launch([]);
}
