import type { ImageSource } from '../../gl/pixels.js';

/** Never fetched: the runner answers the request itself, as another origin would. */
export const FOREIGN_IMAGE = 'http://foreign.invalid/image.png';

/** The kinds of source that this browser cannot make. */
export function missingSources(): ImageSource['kind'][] {
  const made = {
    OffscreenCanvas: 'OffscreenCanvas' in globalThis,
    VideoFrame: 'VideoFrame' in globalThis,
    video: 'captureStream' in HTMLCanvasElement.prototype && 'requestVideoFrameCallback' in HTMLVideoElement.prototype,
  };
  return (Object.keys(made) as (keyof typeof made)[]).filter((kind) => !made[kind]);
}

/**
 * Builds a DOM image, and gives the function that hands it over just before its upload. `url` is a PNG of the same
 * pixels, from another origin if the source is to be tainted.
 * Reproducers embed this function's text, so it must refer to nothing outside itself.
 */
export async function buildSource({ kind, width, height, rgba }: ImageSource, url: string): Promise<() => unknown> {
  if (kind === 'null') return () => null;
  if (kind === 'image' || kind === 'tainted') {
    const image = new Image();
    await new Promise((onload, reject) =>
      Object.assign(image, { onload, onerror: () => reject(new TypeError('the source image did not load')), src: url }),
    );
    return () => image;
  }
  const data = new ImageData(new Uint8ClampedArray(rgba), width, height);
  if (kind === 'detached') structuredClone(data.data.buffer, { transfer: [data.data.buffer] });
  if (kind === 'ImageData' || kind === 'detached') return () => data;
  if (kind === 'ImageBitmap' || kind === 'closed') {
    const bitmap = await createImageBitmap(data, { premultiplyAlpha: 'none', colorSpaceConversion: 'none' });
    if (kind === 'closed') bitmap.close();
    return () => bitmap;
  }
  if (kind === 'WebGLCanvas') {
    // A browser ends its oldest context once it has about 16, so these sources take turns on one canvas.
    const shared = globalThis as { sourceContext?: WebGLRenderingContext };
    if (!shared.sourceContext || shared.sourceContext.isContextLost()) {
      const gl = document.createElement('canvas').getContext('webgl', { antialias: false, depth: false })!;
      const program = gl.createProgram();
      for (const [stage, text] of [
        [gl.VERTEX_SHADER, 'attribute vec4 p; varying vec2 t; void main() { gl_Position = p; t = (1. + p.xy) / 2.; }'],
        [
          gl.FRAGMENT_SHADER,
          '#ifdef GL_FRAGMENT_PRECISION_HIGH\nprecision highp float;\n#else\nprecision mediump float;\n#endif\n' +
            'varying vec2 t; uniform sampler2D s;' +
            'void main() { vec4 c = texture2D(s, vec2(t.x, 1. - t.y)); gl_FragColor = vec4(c.rgb * c.a, c.a); }',
        ],
      ] as const) {
        const shader = gl.createShader(stage)!;
        gl.shaderSource(shader, text);
        gl.compileShader(shader);
        gl.attachShader(program, shader);
      }
      gl.bindAttribLocation(program, 0, 'p');
      gl.linkProgram(program);
      gl.useProgram(program);
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, Float32Array.of(-1, -1, 3, -1, -1, 3), gl.STATIC_DRAW);
      gl.vertexAttribPointer(0, 2, gl.FLOAT, false, 0, 0);
      gl.enableVertexAttribArray(0);
      gl.disable(gl.DITHER);
      gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
      for (const filter of [gl.TEXTURE_MIN_FILTER, gl.TEXTURE_MAG_FILTER])
        gl.texParameteri(gl.TEXTURE_2D, filter, gl.NEAREST);
      for (const wrap of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T])
        gl.texParameteri(gl.TEXTURE_2D, wrap, gl.CLAMP_TO_EDGE);
      shared.sourceContext = gl;
    }
    const gl = shared.sourceContext;
    return () => {
      if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, { width, height });
      gl.viewport(0, 0, width, height);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(rgba));
      gl.drawArrays(gl.TRIANGLES, 0, 3);
      return gl.canvas;
    };
  }
  if (kind === 'VideoFrame' || kind === 'video') for (let i = 3; i < rgba.length; i += 4) data.data[i] = 255;
  if (kind === 'VideoFrame') {
    const frame = new VideoFrame(data.data, { format: 'RGBX', codedWidth: width, codedHeight: height, timestamp: 0 });
    return () => frame;
  }
  const canvas =
    kind === 'OffscreenCanvas'
      ? new OffscreenCanvas(width, height)
      : Object.assign(document.createElement('canvas'), { width, height });
  // Chrome films a canvas that is on the GPU as YUV, and no spec says how well colours survive that trip. Its uploads
  // of a sub-image or a 3D image then lose 10/255 of a strong blue. So a video's canvas is kept in memory.
  const settings = kind === 'video' ? { alpha: false, willReadFrequently: true } : {};
  const context = canvas.getContext('2d', settings) as CanvasRenderingContext2D;
  context.putImageData(data, 0, 0);
  if (kind !== 'video') return () => canvas;
  const video = Object.assign(document.createElement('video'), { muted: true, playsInline: true });
  video.srcObject = (canvas as HTMLCanvasElement).captureStream();
  // A stream gets a frame only when its canvas is painted, and a browser may miss the first.
  const painter = setInterval(() => context.putImageData(data, 0, 0), 10);
  try {
    await Promise.all([video.play(), new Promise((resolve) => video.requestVideoFrameCallback(resolve))]);
  } finally {
    clearInterval(painter);
  }
  return () => video;
}

/** Frames and players are scarce, and a browser does not wait for the collector to complain of them. */
export function releaseSource(image: unknown): void {
  if (image instanceof HTMLVideoElement) {
    for (const track of (image.srcObject as MediaStream).getTracks()) track.stop();
    image.srcObject = null;
  } else (image as Partial<VideoFrame> | null)?.close?.();
}
