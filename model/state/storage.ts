import type { TextureTarget } from '../../gl/targets.js';
import { boxOf, shifted, stacked } from './contents.js';
import type { Box, Contents } from './contents.js';
import { Image } from './image.js';
import type { Multisampling } from './multisampling.js';

const MOST_FACES = 6;

/** The images that a texture shares with its views. */
export class ImageStorage {
  /** The implementation took a call that the model cannot follow, so nothing is known of these images. */
  unknown = false;
  /** Rises with every change, so that a view knows when to look again. */
  revision = 0;
  multisampling: Multisampling | undefined;
  private readonly images = new Map<number, Image>();

  /** `kind` is that of the texture that made the storage. */
  constructor(private readonly kind: TextureTarget) {}

  image(face: number, level: number): Image | undefined {
    return this.images.get(level * MOST_FACES + face);
  }

  define(face: number, level: number, image: Image): void {
    this.images.set(level * MOST_FACES + face, image);
    this.revision++;
  }

  clear(): void {
    this.images.clear();
    this.revision++;
  }

  /** A whole level as one image, in which a cube map's faces lie along z. Those must all exist and be alike. */
  level(level: number): Image | undefined {
    const first = this.image(0, level);
    if (!first || !this.kind.faces) return first;
    const faces = this.kind.faces.map((_, face) => this.image(face, level));
    const alike = faces.every(
      (face): face is Image => face?.identity === first.identity && face.size[0] === first.size[0],
    );
    return alike ? new Image(first, [...first.size, faces.length], stacked(faces)) : undefined;
  }

  /** Overwrites a box of a level, in the coordinates of `level()`. Every image that the box touches must exist. */
  write(level: number, box: Box, contents: Contents): void {
    if (!this.kind.faces) return this.define(0, level, this.image(0, level)!.overwritten(box, contents));
    for (let slice = 0; slice < box.depth; slice++) {
      const face = box.z + slice;
      const image = this.image(face, level)!;
      this.define(
        face,
        level,
        image.overwritten(boxOf([box.width, box.height], [box.x, box.y]), shifted(contents, 0, 0, slice)),
      );
    }
  }
}
