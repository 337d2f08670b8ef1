import { boxOf } from './contents.js';
import type { Contents } from './contents.js';
import { Image } from './image.js';
import type { Texture } from './texture.js';

export type AttachmentPoint = `COLOR_ATTACHMENT${number}` | `${'DEPTH' | 'STENCIL' | 'DEPTH_STENCIL'}_ATTACHMENT`;

export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** A place in a texture. It shows whatever image lies there at the time, if any. */
export class Attachment {
  constructor(
    readonly texture: Texture,
    readonly level: number,
    /** A cube map's face, an array's layer or a 3D texture's slice. */
    readonly layer: number = 0,
    /** All layers are attached. Reads and plain draws reach the first. */
    readonly layered: boolean = false,
  ) {}

  equals({ texture, level, layer, layered }: Attachment): boolean {
    return texture === this.texture && level === this.level && layer === this.layer && layered === this.layered;
  }

  /** The attached slice as a 2D image. */
  get image(): Image | undefined {
    const { texture, level, layer } = this;
    if (texture.kind.faces) return texture.image(layer, level);
    const whole = texture.image(0, level);
    if (!whole) return undefined;
    const { width, height, depth } = whole.box;
    if (texture.kind.layerAxis === 1)
      return layer < height ? new Image(whole, [width, 1], whole.from(0, layer, 0)) : undefined;
    return layer < depth ? new Image(whole, [width, height], whole.from(0, 0, layer)) : undefined;
  }

  /** Overwrites a rectangle within the attached slice. */
  write(x: number, y: number, width: number, height: number, contents: Contents): void {
    const corner = this.texture.kind.layerAxis === 1 ? [x, this.layer] : [x, y, this.layer];
    this.texture.write(this.level, boxOf([width, height], corner), contents);
  }
}

/** A framebuffer object, through which a case draws into textures and copies from them. */
export class Framebuffer {
  readonly attachments = new Map<AttachmentPoint, Attachment>();

  /** `combinedPoint` is WebGL 1's rule that DEPTH_STENCIL_ATTACHMENT is a point of its own. */
  constructor(private readonly combinedPoint: boolean = false) {}

  pointsOf(point: AttachmentPoint): AttachmentPoint[] {
    return point === 'DEPTH_STENCIL_ATTACHMENT' && !this.combinedPoint
      ? ['DEPTH_ATTACHMENT', 'STENCIL_ATTACHMENT']
      : [point];
  }

  /** Without an attachment, it detaches. */
  attach(point: AttachmentPoint, attachment?: Attachment): void {
    for (const each of this.pointsOf(point)) {
      if (attachment) this.attachments.set(each, attachment);
      else this.attachments.delete(each);
    }
  }

  /** Deleting a texture detaches it from the bound framebuffer. */
  detach(texture: Texture): void {
    for (const [point, attachment] of this.attachments)
      if (attachment.texture === texture) this.attachments.delete(point);
  }
}
