// WebGL's sub-images and volumes from DOM images, and its newer kinds of source.
import type { ImageSource } from '../../gl/pixels.js';
import { BLACK, BLUE, FOUR, GREEN, OPERATION, RED, VALUE, WHITE, YELLOW } from '../framework/answers.js';
import { fails, image, plain, samples, succeeds } from '../framework/answers.js';
import type { Color } from '../framework/answers.js';
import { WEBGLS } from '../framework/profile-sets.js';
import type { RequirementEntry } from '../framework/requirement.js';
import { PLAIN, RGB, RGBA, T2D, T3D, store, texture } from '../framework/steps.js';
import { NO_CONVERSION, fromSource } from './images.js';

function picture(kind: ImageSource['kind'], width: number, texels: readonly Color[]): ImageSource {
  return { kind, width, height: texels.length / width, rgba: texels.flat().map((channel) => channel * 255) };
}

/** Looks down the middle of a volume that is one texel wide and high. */
function slices(...texels: Color[]): ReturnType<typeof samples> {
  const step = 1 / texels.length;
  return samples(
    texels,
    { columns: texels.length, origin: [0.5, 0.5, step / 2], across: [0, 0, step] },
    undefined,
    T3D,
  );
}

export const REQUIREMENTS: readonly RequirementEntry[] = [
  {
    id: 'webgl.source.subimage',
    profiles: WEBGLS,
    behaviour: 'Sub-images from images, canvases and other sources',
    answer:
      'texSubImage2D converts, flips and premultiplies a TexImageSource as texImage2D does, and writes it at the ' +
      'offsets. It gives INVALID_VALUE if the source does not fit there, and INVALID_OPERATION if the format and ' +
      'type do not suit the image.',
    topics: ['webgl', 'subImages'],
    steps: () => [
      ...plain(),
      image([2, 2], [WHITE]),
      succeeds(fromSource(T2D, RGBA, picture('ImageData', 1, [RED, GREEN]), { offset: [1, 0] })),
      samples([WHITE, RED, WHITE, GREEN]),
      fails(fromSource(T2D, RGBA, picture('ImageData', 2, FOUR), { offset: [1, 0] }), VALUE),
      fails(fromSource(T2D, RGB, picture('ImageData', 2, FOUR), { offset: [0, 0] }), OPERATION),
      ...store({ UNPACK_FLIP_Y_WEBGL: 1 }),
      fromSource(T2D, RGBA, picture('ImageData', 1, [BLUE, BLACK]), { offset: [0, 0] }),
      samples([BLACK, RED, BLUE, GREEN]),
    ],
  },
  {
    id: 'webgl.source.slices',
    profiles: ['webgl2'],
    behaviour: 'Volumes and arrays from an image source',
    answer:
      'texImage3D and texSubImage3D cut their slices from a TexImageSource, one below another. The slices are ' +
      'UNPACK_IMAGE_HEIGHT rows apart, or their own height if that is 0, and start after UNPACK_SKIP_IMAGES slices, ' +
      'UNPACK_SKIP_ROWS rows and UNPACK_SKIP_PIXELS pixels. UNPACK_FLIP_Y_WEBGL first flips the whole source.',
    sections: ['WebGL 2.0 6.35'],
    steps: () => [
      ...texture(T3D, PLAIN),
      succeeds(fromSource(T3D, RGBA, picture('ImageData', 1, FOUR), { size: [1, 1, 4] })),
      slices(RED, GREEN, BLUE, YELLOW),
      ...store({ UNPACK_IMAGE_HEIGHT: 2, UNPACK_SKIP_ROWS: 1 }),
      succeeds(fromSource(T3D, RGBA, picture('ImageData', 1, FOUR), { size: [1, 1, 2] })),
      slices(GREEN, YELLOW),
      ...store({ UNPACK_SKIP_ROWS: 0, UNPACK_SKIP_IMAGES: 1 }),
      succeeds(fromSource(T3D, RGBA, picture('ImageData', 1, FOUR), { offset: [0, 0, 1], size: [1, 1, 1] })),
      slices(GREEN, BLUE),
    ],
  },
  {
    id: 'webgl.source.video',
    profiles: WEBGLS,
    behaviour: 'Uploads from a video or a VideoFrame',
    answer:
      "An upload from a video takes its current frame, and one from a VideoFrame takes that frame, each at the frame's " +
      'own size and with its top row first. The colours of a video may show the loss of a conversion to YUV and back.',
    topics: ['webgl'],
    sections: ['WebGL 1.0 6.9'],
    steps: () => [
      ...plain(),
      ...NO_CONVERSION,
      succeeds(fromSource(T2D, RGBA, picture('VideoFrame', 2, FOUR))),
      samples(FOUR),
      succeeds(fromSource(T2D, RGBA, picture('video', 4, Array<Color>(16).fill(YELLOW)))),
      samples([YELLOW], {}, 8 / 255),
    ],
  },
];
