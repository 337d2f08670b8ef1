// Every argument of every call that attaches a texture. A refused call leaves the attachment as it was.
import { CALLS } from '../../gl/calls.js';
import type { Label, Step } from '../../gl/calls.js';
import { GL } from '../../gl/enums.js';
import type { Enum, EnumName } from '../../gl/enums.js';
import { TARGETS } from '../../gl/targets.js';
import type { TargetName } from '../../gl/targets.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { JUNK } from '../framework/answers.js';
import { FACES } from '../framework/names.js';
import { MODERN, coreContext } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { ARRAY_2D, CUBE, NEAREST, RGBA8, T2D, gl, texture, upload } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { BIND, COLOR0, FIRST, FRAMEBUFFER, attach } from './scenes.js';

interface Trial {
  target: Enum;
  framebuffer: Label;
  point: Enum;
  textarget: Enum;
  label: Label;
  level: number;
  layer: number;
}

/** Each call, with the kind of texture that it usually takes. */
const FORMS = {
  framebufferTexture2D: [T2D, (t) => gl.framebufferTexture2D(t.target, t.point, t.textarget, t.label, t.level)],
  framebufferTexture1D: [
    'TEXTURE_1D',
    (t) => gl.framebufferTexture1D(t.target, t.point, t.textarget, t.label, t.level),
  ],
  framebufferTexture3D: [
    'TEXTURE_3D',
    (t) => gl.framebufferTexture3D(t.target, t.point, t.textarget, t.label, t.level, t.layer),
  ],
  framebufferTextureLayer: [ARRAY_2D, (t) => gl.framebufferTextureLayer(t.target, t.point, t.label, t.level, t.layer)],
  framebufferTexture: [ARRAY_2D, (t) => gl.framebufferTexture(t.target, t.point, t.label, t.level)],
  namedFramebufferTexture: [ARRAY_2D, (t) => gl.namedFramebufferTexture(t.framebuffer, t.point, t.label, t.level)],
  namedFramebufferTextureLayer: [
    ARRAY_2D,
    (t) => gl.namedFramebufferTextureLayer(t.framebuffer, t.point, t.label, t.level, t.layer),
  ],
} satisfies Record<string, [TargetName, (trial: Trial) => Step]>;
type Call = keyof typeof FORMS;

const KINDS: readonly TargetName[] = [
  T2D,
  CUBE,
  'TEXTURE_3D',
  ARRAY_2D,
  'TEXTURE_1D',
  'TEXTURE_1D_ARRAY',
  'TEXTURE_RECTANGLE',
  'TEXTURE_CUBE_MAP_ARRAY',
  'TEXTURE_2D_MULTISAMPLE',
  'TEXTURE_2D_MULTISAMPLE_ARRAY',
  'TEXTURE_BUFFER',
];

/** The texture that is labelled with this target's name. */
function of(kind: TargetName): Partial<Trial> {
  return { label: kind, textarget: kind === CUBE ? FACES[1] : kind };
}

function takes(call: Call, argument: string): boolean {
  return CALLS[call].args.some(([name]) => name === argument);
}

/** Whether a call with a textarget takes this kind of texture. */
function suits(call: Call, kind: TargetName): boolean {
  const { dimensions, layerAxis } = TARGETS[kind];
  return !takes(call, 'textarget') || (!layerAxis && call.endsWith(`${dimensions}D`));
}

const TRIALS = {
  framebuffer: (_, call) =>
    takes(call, 'framebuffer')
      ? [{ framebuffer: null }, { framebuffer: 'absent' }]
      : (['DRAW_FRAMEBUFFER', 'READ_FRAMEBUFFER', 'RENDERBUFFER', T2D, 0, JUNK] as const).map((target) => ({ target })),
  point: () =>
    (
      [
        'DEPTH_ATTACHMENT',
        'STENCIL_ATTACHMENT',
        'DEPTH_STENCIL_ATTACHMENT',
        'COLOR_ATTACHMENT1',
        'COLOR_ATTACHMENT3',
        'COLOR_ATTACHMENT31',
        'COLOR',
        'DEPTH',
        'BACK',
        GL.COLOR_ATTACHMENT0 - 1,
        0,
      ] as const
    ).map((point) => ({ point })),
  texture: (context, _, kinds) => [
    ...kinds.map((label) => ({ label })),
    { label: null },
    { label: 'deleted' },
    { label: 'never bound' },
    ...(context.webgl ? [] : [{ label: 'absent' }]),
  ],
  textarget: (_, __, kinds) =>
    kinds.flatMap((label) =>
      [...KINDS, ...FACES, 'PROXY_TEXTURE_2D' as const, 0, JUNK].map((textarget) => ({ label, textarget })),
    ),
  level: (context, call, kinds) =>
    kinds
      .filter((kind) => suits(call, kind))
      .flatMap((kind) => {
        const { sizeLimit } = TARGETS[kind];
        const last = sizeLimit === 'MAX_TEXTURE_BUFFER_SIZE' ? 0 : Math.floor(Math.log2(context.limit(sizeLimit)));
        return [-1, 1, last, last + 1, 256, 2 ** 31 - 1].map((level) => ({ ...of(kind), level }));
      }),
  layer: (context, call, kinds) =>
    kinds
      .filter((kind) => suits(call, kind))
      .flatMap((kind) => {
        const count = kind === CUBE ? 6 : context.limit(TARGETS[kind].layerLimit ?? 'MAX_3D_TEXTURE_SIZE');
        return [-1, count - 1, count, 2 ** 31 - 1].map((layer) => ({ ...of(kind), layer }));
      }),
} satisfies Record<string, (context: Context, call: Call, kinds: readonly TargetName[]) => Partial<Trial>[]>;

const REQUIREMENT_OF = {
  framebuffer: 'point',
  point: 'point',
  texture: 'texture',
  textarget: 'texture',
  level: 'range',
  layer: 'range',
};

const ATTACHED = gl.getFramebufferAttachmentParameter(FRAMEBUFFER, COLOR0, 'FRAMEBUFFER_ATTACHMENT_OBJECT_NAME');

export const attachErrors = sweep({
  name: 'attachments/errors',
  description: 'Each call that attaches a texture takes every legal argument, and refuses every other.',
  quick: [['argument', 'by']],
  rows: (profile) =>
    cross({ by: keysOf(FORMS), argument: keysOf(TRIALS) }).filter(
      ({ by, argument }) =>
        coreContext(profile).supports(CALLS[by].availability) &&
        ((argument !== 'textarget' && argument !== 'layer') || takes(by, argument)),
    ),
  requirements: ({ argument }) => [`attachment.error.${REQUIREMENT_OF[argument]}`],
  steps: ({ by, argument }, context) => {
    const kinds = KINDS.filter((kind) => canBind(context, kind));
    const [kind, make] = FORMS[by];
    const usual: Trial = {
      target: FRAMEBUFFER,
      framebuffer: 'framebuffer',
      point: COLOR0,
      textarget: kind,
      label: kind,
      level: 0,
      layer: 0,
    };
    return [
      ...kinds.map((each) => gl.bindTexture(each, each)),
      gl.genTexture('never bound'),
      gl.bindTexture(T2D, 'texture'),
      gl.bindTexture(T2D, 'deleted'),
      gl.deleteTexture('deleted'),
      ...(argument === 'framebuffer' ? [make(usual)] : []),
      BIND,
      ...TRIALS[argument](context, by, kinds).flatMap((trial: Partial<Trial>) => [
        attach(T2D),
        make({ ...usual, ...trial }),
        ATTACHED,
      ]),
    ];
  },
});

const BUFFERS: readonly (EnumName | number)[] = ['COLOR', 'DEPTH', 'STENCIL', 'DEPTH_STENCIL', COLOR0, 0];

export const clearErrors = sweep({
  name: 'attachments/clear-errors',
  description: 'Each form of glClearBuffer takes its own buffers alone, and a refused one writes nothing.',
  profiles: MODERN,
  rows: () => cross({ by: ['clearBufferfv', 'clearBufferiv', 'clearBufferuiv', 'clearBufferfi'] }),
  requirements: ['attachment.clear'],
  hazardous: ({ by }, profile) => profile === 'webgl2' && by !== 'clearBufferfi',
  steps: ({ by }) => [
    ...texture(T2D, NEAREST),
    upload(T2D, RGBA8, [2, 2]),
    BIND,
    attach(T2D),
    ...BUFFERS.flatMap((buffer) =>
      [-1, 0, 1, 1024]
        .filter((index) => buffer !== 'COLOR' || index !== 0 || by === 'clearBufferfi')
        .map((index) =>
          by === 'clearBufferfi'
            ? gl[by](buffer, index, 0.5, 1)
            : gl[by](buffer, index, by === 'clearBufferfv' ? FIRST : [1, 2, 3, 4]),
        ),
    ),
    gl.sample(T2D, {}),
  ],
});
