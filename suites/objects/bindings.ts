// Binding textures: to the active unit, to a numbered one, and to several at once.
import type { Label, Step } from '../../gl/calls.js';
import { stale } from '../../gl/labels.js';
import type { Context } from '../../model/context.js';
import { canBind } from '../../model/state/targets.js';
import { mayBeExtension } from '../../model/calls/unmodelled.js';
import { enumName } from '../../gl/enums.js';
import { isTargetName } from '../../gl/targets.js';
import { queryAll } from '../framework/observe.js';
import { DESKTOP_GL } from '../framework/profile-sets.js';
import { cross, keysOf } from '../framework/rows.js';
import { CUBE, T2D, gl } from '../framework/steps.js';
import { sweep } from '../framework/sweep.js';
import { FIRST_TARGETS } from '../framework/targets.js';
import { SAMPLER_BINDING, askUnits, bindingOf, everyTarget, lacking, lookAt, onUnit } from './steps.js';
import { isFiltered, targetsOn, unitCount, withOneImage } from './steps.js';

/** Binds a texture of each target to the active unit. */
function bindAll(context: Context, prefix = ''): Step[] {
  return everyTarget(context).map((target) => gl.bindTexture(target, prefix + target));
}

function askAll(context: Context): Step[] {
  return everyTarget(context).map(bindingOf);
}

export const units = sweep({
  name: 'objects/units',
  description: 'Every unit has a binding of its own for each target.',
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile) }),
  requirements: ['teximage.binding.active-unit'],
  steps: ({ target }, context) => {
    const all = [...Array(unitCount(context)).keys()];
    // No power of two is a multiple of seven, so a unit whose number loses a bit shows.
    const bind = (unit: number): Step[] => onUnit(unit, gl.bindTexture(target, `texture${unit % 7}`));
    return lacking(context, target) ?? [...all.flatMap(bind), ...askUnits(all, bindingOf(target)), ...askAll(context)];
  },
});

export const rebinding = sweep({
  name: 'objects/rebinding',
  description: 'Binding a texture again, to the same unit or another, leaves its parameters as they were.',
  quick: [[]],
  rows: (profile) => cross({ target: targetsOn(profile).filter(isFiltered) }),
  requirements: ['texparam.state.per-texture'],
  steps: ({ target }, context) =>
    lacking(context, target) ?? [
      ...withOneImage(target, 'texture', 1),
      gl.bindTexture(target, 'texture'),
      ...queryAll(context, target),
      gl.bindTexture(target, null),
      ...onUnit(1, gl.bindTexture(target, 'texture')),
      ...queryAll(context, target),
      gl.sample(target, { spread: true }),
    ],
});

function unknownTargets(context: Context): Step[] {
  const refused = FIRST_TARGETS.map(({ value }) => value).filter((value) => {
    const name = enumName(value);
    return !canBind(context, name) && !mayBeExtension(context, name, isTargetName(name));
  });
  return refused.flatMap((target) => [
    ...[null, T2D, 'new'].map((label) => gl.bindTexture(target, label)),
    ...(context.desktop ? [gl.createTextureList(target, 1, ['created'])] : []),
  ]);
}

function otherTargets(context: Context): Step[] {
  return everyTarget(context).flatMap((own) => [
    context.desktop ? gl.createTextures(own, `idle ${own}`) : gl.bindTexture(own, `idle ${own}`),
    ...everyTarget(context)
      .filter((target) => target !== own)
      .map((target) => gl.bindTexture(target, `idle ${own}`)),
  ]);
}

const MISTAKES = { 'unknown-target': unknownTargets, 'other-target': otherTargets };

export const refusals = sweep({
  name: 'objects/bind-errors',
  description: 'A binding to what is no target, or to another than the first, is refused and changes nothing.',
  rows: () => cross({ mistake: keysOf(MISTAKES) }),
  requirements: ['object.bind.target'],
  steps: ({ mistake }, context) => [
    ...bindAll(context),
    ...MISTAKES[mistake](context),
    ...askAll(context),
    gl.isTexture('new'),
  ],
});

export const bareNames = sweep({
  name: 'objects/bare-names',
  description: 'A name that was deleted or never generated makes a new texture in ES, and is refused elsewhere.',
  rows: () => cross({ name: ['deleted', 'unknown'] }),
  requirements: ['object.bind.name'],
  steps: ({ name }, context) => {
    const label = stale(name);
    const adopts = !context.webgl && !context.desktop;
    return [
      ...withOneImage(CUBE, 'deleted', 1),
      ...withOneImage(T2D, 'texture', 10),
      gl.deleteTexture('deleted'),
      gl.bindTexture(T2D, label),
      bindingOf(T2D),
      gl.isTexture(label),
      gl.getTexParameter(T2D, 'TEXTURE_MIN_FILTER'),
      // A name that is generated later must be another.
      ...(adopts
        ? [...withOneImage(T2D, label, 20), ...onUnit(1, ...withOneImage(T2D, 'later', 30), bindingOf(T2D))]
        : []),
      ...lookAt(T2D, 0),
      gl.deleteTexture(label),
      gl.isTexture(label),
      ...onUnit(0, bindingOf(T2D)),
    ];
  },
});

const BINDERS = {
  bindTextureUnit: (first: number, labels: Label[]): Step[] =>
    labels.map((label, i) => gl.bindTextureUnit(first + i, label)),
  bindTextures: (first: number, labels: Label[]): Step[] => [gl.bindTextures(first, labels.length, labels)],
};

function requirementOf(binder: string): string[] {
  return [binder === 'bindTextureUnit' ? 'object.bind-unit' : 'object.multi-bind.textures'];
}

export const numbered = sweep({
  name: 'objects/numbered-units',
  description: 'A texture that is bound to a numbered unit takes its own target there, and the next draw sees it.',
  profiles: DESKTOP_GL,
  quick: [['binder'], ['place']],
  rows: (profile) => cross({ binder: keysOf(BINDERS), target: targetsOn(profile), place: ['first', 'middle', 'last'] }),
  requirements: ({ binder }) => requirementOf(binder),
  steps: ({ binder, target, place }, context) => {
    const first = { first: 0, middle: 3, last: unitCount(context) - 2 }[place];
    const other = target === T2D ? CUBE : T2D;
    const near = [first - 1, first, first + 1, first + 2].filter((unit) => unit >= 0 && unit < unitCount(context));
    const rounds = [
      ['a', 'b'],
      ['b', 'a'],
      ['b', 'b'],
      [null, 'a'],
      ['a', null],
    ];
    return [
      ...near.flatMap((unit) => onUnit(unit, gl.bindTexture(other, 'other'))),
      ...onUnit(8, ...withOneImage(target, 'a', 1), ...withOneImage(target, 'b', 20)),
      ...rounds.flatMap((labels) => [
        ...lookAt(target, first),
        ...BINDERS[binder](first, labels),
        ...lookAt(target, first, first + 1),
        gl.getParameter('ACTIVE_TEXTURE'),
        ...askUnits([...near, 8], bindingOf(target), bindingOf(other)),
      ]),
    ];
  },
});

const EMPTIERS = {
  bindTextureUnit: BINDERS.bindTextureUnit(1, [null, null]),
  zeros: [gl.bindTextures(1, 2, [null, null, null])],
  null: [gl.bindTextures(1, 2, null)],
  nothing: [gl.bindTextures(1, 0, null), gl.bindTextures(1, 0, [null])],
};

export const emptying = sweep({
  name: 'objects/empty-units',
  description: 'The name 0, or no list, puts texture 0 on every target of the units that are named, and of no others.',
  profiles: DESKTOP_GL,
  quick: [['by']],
  rows: () => cross({ by: keysOf(EMPTIERS), after: ['binding', 'unbinding', 'deletion', 'default'] }),
  requirements: ({ by }) => requirementOf(by),
  steps: ({ by, after }, context) => {
    const near = [0, 1, 2, 3];
    const before = {
      binding: [],
      unbinding: onUnit(1, gl.bindTexture(CUBE, null)),
      deletion: [gl.deleteTexture(CUBE)],
      // Texture 0 is no lack of a texture.
      default: onUnit(
        1,
        gl.bindTexture(T2D, null),
        ...withOneImage(T2D, 'unused', 9).slice(1),
        gl.bindTexture(T2D, T2D),
      ),
    };
    return [
      ...withOneImage(T2D, T2D, 1),
      ...near.flatMap((unit) => onUnit(unit, ...bindAll(context))),
      ...before[after],
      ...lookAt(T2D, 1),
      ...EMPTIERS[by],
      ...lookAt(T2D, 1, 3),
      ...askUnits(near, ...askAll(context)),
    ];
  },
});

const LISTS = {
  textures: { bind: gl.bindTextures, binding: bindingOf(T2D), remove: gl.deleteTexture },
  samplers: { bind: gl.bindSamplers, binding: SAMPLER_BINDING, remove: gl.deleteSampler },
};

export const listErrors = sweep({
  name: 'objects/multi-bind-errors',
  description: 'A range past the last unit binds nothing, and a bad name keeps only its own unit as it was.',
  profiles: DESKTOP_GL,
  quick: [['of', 'mistake']],
  rows: () => cross({ of: keysOf(LISTS), mistake: ['range', 'name', 'negative'] }),
  requirements: ({ mistake }) => [mistake === 'negative' ? 'object.count.negative' : 'object.multi-bind.invalid'],
  steps: ({ of, mistake }, context) => {
    const { bind, binding, remove } = LISTS[of];
    const limit = unitCount(context);
    const first = limit - 3;
    const ask = askUnits([first, first + 1, first + 2], binding);
    const reset = bind(first, 3, ['a', 'a', 'a']);
    const labels = ['a', 'b', 'deleted'];
    const bad = [stale('deleted'), stale('never'), 'generated'];
    const trials = {
      range: [
        bind(first + 1, 3, ['b', 'b', 'b']),
        bind(first + 1, 3, null),
        bind(limit, 1, ['b']),
        bind(limit, 0, null),
        bind(limit + 1, 0, null),
        bind(0, limit + 1, null),
        bind(0, limit, null),
      ],
      name: bad.flatMap((name) => [0, 1, 2].map((at) => bind(first, 3, ['b', null, 'b'].with(at, name)))),
      negative: [bind(first, -1, ['b'])],
    };
    return [
      ...(of === 'textures'
        ? [gl.genTexture('generated'), gl.createTextureList(T2D, 3, labels)]
        : [gl.createSamplers(3, labels)]),
      remove('deleted'),
      ...trials[mistake].flatMap((trial) => [reset, trial, ...ask]),
    ];
  },
});
