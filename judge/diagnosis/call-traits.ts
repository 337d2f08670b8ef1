// The traits that lie in which calls a case makes, and in their order.
import { CALLS, argumentOf, asCall, boundTwin, plainName, withArguments, extentOf } from '../../gl/calls.js';
import type { CallName, Label, Step } from '../../gl/calls.js';
import { bindingOf, enumName } from '../../gl/enums.js';
import type { EnumName } from '../../gl/enums.js';
import { partsOf } from '../../gl/rows/parameters.js';
import { countedLabels } from '../../gl/labels.js';
import { ARRAYS, isArray } from '../../gl/pixels.js';
import { renders } from '../../gl/rows/attachments.js';
import { FORMATS } from '../../model/formats/internal-formats.js';
import { PIXEL_FORMATS, PIXEL_TYPES } from '../../model/formats/pixel-types.js';
import { FACES } from '../../suites/framework/names.js';
import { NEAREST, T2D, chain, dataFor, encoding, gl, set, upload } from '../../suites/framework/steps.js';
import { rewrite, without } from './survey.js';
import type { Note, Steps, Survey } from './survey.js';
import { RANKS } from './trait.js';
import type { Trait } from './trait.js';

/** The case with another way of doing what a call does. */
type Substitute = (surveyed: Survey) => Steps[];

function each(surveyed: Survey, call: CallName, change: (note: Note) => Step | Steps | undefined): Steps {
  return rewrite(surveyed, (note) => (note.step.call === call ? change(note) : undefined));
}

const withoutSamplers: Substitute = (surveyed) => [
  rewrite(surveyed, ({ step }) => {
    if (argumentOf(step, 'sampler') === undefined) return undefined;
    const target = surveyed.last.binding as EnumName | undefined;
    const plain = step.call.replace('sampler', 'tex').replace('getSampler', 'getTex');
    if (!partsOf(plain)) return [];
    const moved = asCall(plain as CallName, step, { target: target ?? T2D })!;
    return target ? moved : [gl.bindTexture(T2D, 'texture'), moved];
  }),
];

const withoutBuffers: Substitute = (surveyed) => {
  let data: ReturnType<typeof argumentOf<'pixels'>> = null;
  const steps = rewrite(surveyed, ({ step }) => {
    if (step.call === 'bufferData') data = step.args[1];
    if (step.call === 'bufferData' || step.call === 'bindBuffer') return [];
    const pixels = argumentOf(step, 'pixels');
    if (!pixels || isArray(pixels) || !data || !isArray(data)) return undefined;
    const start = Math.floor(pixels.offset / ARRAYS[data.array].BYTES_PER_ELEMENT) % Math.max(1, data.values.length);
    return withArguments(step, {
      pixels: { ...data, values: [...data.values.slice(start), ...data.values.slice(0, start)] },
    });
  });
  return [steps];
};

function onUnitZero(surveyed: Survey): Steps[] {
  const moved = rewrite(surveyed, ({ step }) => {
    if (step.call === 'activeTexture') return [];
    if (step.call === 'bindSampler') return gl.bindSampler(0, step.args[1]);
    return step.call === 'sample' ? gl.sample(step.args[0], { ...step.args[1], unit: undefined }) : undefined;
  });
  return [moved];
}

/** A chain of uploads in place of immutable storage. */
function mutable(call: CallName): Substitute {
  return (surveyed) => [
    each(surveyed, call, ({ step, binding }) => {
      const name = enumName(argumentOf(step, 'internalformat')!) as EnumName;
      const { format, type } = FORMATS.get(name)?.layout ?? {};
      const size = (['width', 'height', 'depth'] as const).flatMap((extent) => argumentOf(step, extent) ?? []);
      const levels = argumentOf(step, 'levels')!;
      const small = size.reduce((texels, extent) => texels * extent) <= 256 ** 2 && levels <= 17;
      if (!format || !type || !small || Math.min(...size, levels) < 1) return undefined;
      return chain(binding as EnumName, encoding(name, format.name, type.name), size, { levels });
    }),
  ];
}

/** Each call that takes a DOM image as its twin that takes an array. */
function fromArrays(surveyed: Survey, call: CallName, twin: CallName): Steps {
  return each(surveyed, call, ({ step }) => {
    const [format, type] = (['format', 'type'] as const).map((name) => enumName(argumentOf(step, name)!) as EnumName);
    const [width, height, depth] = extentOf(step);
    if (!PIXEL_FORMATS.has(format!) || !PIXEL_TYPES.has(type!)) return undefined;
    return asCall(twin, step, {
      width,
      height,
      pixels: dataFor(encoding(format!, format, type), [width, height, depth]),
    });
  });
}

/** A call on a list of names as steps on each of them. */
function singly(call: CallName, stepsFor: (label: Label, step: Step) => Step | Steps): Substitute {
  return (surveyed) => [
    each(surveyed, call, ({ step }) => countedLabels(step).flatMap((label) => stepsFor(label, step))),
  ];
}

const SUBSTITUTES: { [C in CallName]?: Substitute } = {
  bindSampler: withoutSamplers,
  bindBuffer: withoutBuffers,
  activeTexture: onUnitZero,
  genTextures: singly('genTextures', (label) => gl.genTexture(label)),
  genSamplers: singly('genSamplers', (label) => gl.genSampler(label)),
  // A generated sampler exists once it has been used.
  createSamplers: singly('createSamplers', (label) => [gl.bindSampler(0, label), gl.bindSampler(0, null)]),
  createTextureList: singly('createTextureList', (label, step) =>
    gl.createTextures(argumentOf(step, 'target')!, label),
  ),
  deleteTextures: singly('deleteTextures', (label) => gl.deleteTexture(label)),
  deleteSamplers: singly('deleteSamplers', (label) => gl.deleteSampler(label)),
  texBufferRange: (surveyed) => [each(surveyed, 'texBufferRange', ({ step }) => asCall('texBuffer', step))],
  texParameterf: (surveyed) => [
    each(surveyed, 'texParameterf', ({ step }) =>
      Number.isInteger(step.args[2]) ? asCall('texParameteri', step) : undefined,
    ),
  ],
  createTextures: (surveyed) => [each(surveyed, 'createTextures', ({ step }) => asCall('bindTexture', step))],
  texSubImage2D: (surveyed) => [
    each(surveyed, 'texSubImage2D', ({ step }) => {
      const earlier = surveyed.steps
        .map((one) => argumentOf(one, 'internalformat'))
        .findLast((one) => one !== undefined);
      return asCall('texImage2D', step, { internalformat: earlier ?? 'RGBA', border: 0 });
    }),
  ],
  texImage2DFromSource: (surveyed) => [
    each(surveyed, 'texImage2DFromSource', ({ step }) => {
      const [internalformat, format, type] = (['internalformat', 'format', 'type'] as const).map(
        (name) => enumName(argumentOf(step, name)!) as EnumName,
      );
      return upload(argumentOf(step, 'target')!, encoding(internalformat!, format, type), [2, 2], {
        level: argumentOf(step, 'level'),
      });
    }),
  ],
  texStorage1D: mutable('texStorage1D'),
  texStorage2D: mutable('texStorage2D'),
  texStorage3D: mutable('texStorage3D'),
  texSubImage2DFromSource: (surveyed) => [fromArrays(surveyed, 'texSubImage2DFromSource', 'texSubImage2D')],
  texImage3DFromSource: (surveyed) => [fromArrays(surveyed, 'texImage3DFromSource', 'texImage3D')],
  texSubImage3DFromSource: (surveyed) => [fromArrays(surveyed, 'texSubImage3DFromSource', 'texSubImage3D')],
};

/** Each named call as the bound one, with its texture bound first. */
function bound(surveyed: Survey): Steps {
  return rewrite(surveyed, ({ step, label, binding }) => {
    const twin = boundTwin(step.call);
    if (!twin || !label) return undefined;
    return [gl.bindTexture(binding as EnumName, label), asCall(twin, step, { target: binding as EnumName }) ?? step];
  });
}

/** A case could bind in the plain way instead, so a fault that needs one of these lies in it. */
const NUMBERED_BINDINGS = new Set<CallName>(['bindTextureUnit', 'bindTextures', 'bindSamplers']);

function callTrait(surveyed: Survey, call: CallName): Trait[] {
  const { requirement } = CALLS[call];
  // No call that takes a target can patch a cube map as layers, so that has a rule of its own.
  const patchesCube =
    call === 'textureSubImage3D' &&
    surveyed.notes.some(({ step, binding }) => step.call === call && binding === 'TEXTURE_CUBE_MAP');
  const named: Trait = {
    name: call,
    kind: 'named call',
    requirement: patchesCube ? 'subimage.named.cube' : 'dsa.equivalent',
    rank: RANKS.call,
    plainer: () => [bound(surveyed)],
  };
  const twin = boundTwin(call);
  if (twin)
    return [
      named,
      ...callTrait(surveyed, twin).map((trait) => ({
        ...trait,
        name: undefined,
        plainer: () => [without(surveyed, ({ step }) => step.call === call)],
      })),
    ];
  if (!requirement) return [];
  const plainer = (): Steps[] => [
    ...((partsOf(call) ? withoutSamplers : SUBSTITUTES[call])?.(surveyed) ?? []),
    without(surveyed, ({ step }) => step.call === call),
  ];
  // A call that only leads up to another says less than that one.
  const leadsUp = CALLS[call].effect === 'create' || (CALLS[call].effect === 'bind' && !NUMBERED_BINDINGS.has(call));
  const rank = RANKS.call - Number(leadsUp);
  // Immutable storage can be filled in no other way.
  const fills = CALLS[call].footprint.client !== 'none' && CALLS[call].effect === 'write';
  const immutable = fills && surveyed.steps.some((step) => CALLS[step.call].footprint.storage === 'levels');
  // A fault in what is attached shows through a clear and a draw alike.
  const weak = immutable || renders(call);
  return [{ name: call, kind: requirement, weak, requirement, rank: rank - 2 * Number(weak), plainer }];
}

function changes({ step, rejection }: Note): boolean {
  return !rejection && ['define', 'write', 'set'].includes(CALLS[step.call].effect);
}

export function callTraits(surveyed: Survey): Trait[] {
  const { notes, last, steps } = surveyed;
  const earlier = notes.slice(0, -1);
  const calls = new Set([...earlier.filter(({ rejection }) => !rejection), last].map(({ step }) => step.call));
  const traits = [...calls].flatMap((call) => callTrait(surveyed, call));
  const rejected = earlier.findLast(({ rejection }) => rejection);
  if (rejected) {
    const requirement =
      CALLS[rejected.step.call].effect === 'set' ? 'texparam.error.no-effect' : 'teximage.error.no-effect';
    const plainer = (): Steps[] => [without(surveyed, ({ rejection }) => rejection !== undefined)];
    traits.push({
      name: `a rejected ${plainName(rejected.step.call)}`,
      kind: requirement,
      requirement,
      rank: RANKS.rejectedCall,
      plainer,
    });
  }
  const drawn = earlier.findIndex(({ step }) => step.call === 'sample');
  if (drawn >= 0) {
    const plainer = (): Steps[] => [without(surveyed, ({ step }) => step.call === 'sample')];
    const name = earlier.slice(drawn).some(changes) ? 'a change after a draw' : 'an earlier draw';
    traits.push({ name, kind: 'earlier draw', requirement: 'texparam.history', rank: RANKS.changeAfterDraw, plainer });
  }
  if (earlier.some(({ step }) => CALLS[step.call].attaches && CALLS[step.call].effect === 'look')) {
    const plainer = (): Steps[] => [without(surveyed, ({ step }) => CALLS[step.call].attaches === true)];
    traits.push({
      name: 'an attached image',
      kind: 'attached',
      requirement: 'teximage.attached',
      rank: RANKS.changeAfterDraw,
      plainer,
    });
  }
  const others = new Set(earlier.filter(changes).map(({ label }) => label));
  others.delete(undefined);
  if (last.label !== undefined && [...others].some((label) => label !== last.label)) {
    const plainer = (): Steps[] => [without(surveyed, ({ label }) => label !== undefined && label !== last.label)];
    traits.push({
      name: 'another texture',
      kind: 'another texture',
      weak: true,
      requirement: 'texparam.state.per-texture',
      rank: RANKS.size + 2,
      plainer,
    });
  }
  if (last.label === null) {
    const bind = gl.bindTexture(last.binding as EnumName, 'plain');
    // If the last step looks at another unit, one more of these would change nothing.
    const plainer = (): Steps[] =>
      notes.some(({ step }) => argumentOf(step, 'texture') === 'plain') ? [] : [[bind, ...steps]];
    const requirement = earlier.some(({ step }) => CALLS[step.call].effect === 'define')
      ? 'teximage.unbound'
      : 'texparam.unbound';
    traits.push({ name: 'texture 0', kind: 'texture 0', requirement, rank: RANKS.changeAfterDraw, plainer });
  }
  const { step } = last;
  const type = CALLS[step.call].footprint.client === 'packed' ? argumentOf(step, 'type') : undefined;
  if (type !== undefined && enumName(type) !== 'UNSIGNED_BYTE') {
    const name = `a read as ${enumName(type)}`;
    const plainer = (): Steps[] => [steps.with(-1, withArguments(step, { type: 'UNSIGNED_BYTE' }))];
    traits.push({ name, kind: name, requirement: 'read.conversion', rank: RANKS.call + 1, plainer });
  }
  if (step.call === 'readTexels' && step.args[1] === 0) {
    const [image, target] = [enumName(step.args[0]), bindingOf(enumName(step.args[0])) as EnumName];
    const face = Math.max(
      0,
      FACES.findIndex((one) => one === image),
    );
    const plainer = (): Steps[] => [[...steps.slice(0, -1), ...set(target, NEAREST), gl.sample(target, { face })]];
    traits.push({
      name: 'a read through a framebuffer',
      kind: 'read',
      weak: true,
      requirement: 'teximage.attached',
      rank: RANKS.size - 2,
      plainer,
    });
  }
  return traits;
}
