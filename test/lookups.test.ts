import { expect } from 'chai';
import { readSteps } from '../cases/steps.js';
import { drawSize, planDraw } from '../executor/shaders.js';
import { LOOKUPS, SAMPLED_TARGETS, completeProbe, lookupFeatures } from '../gl/lookups.js';
import { STAGES } from '../gl/stages.js';
import { printProbe } from '../gl/print-probe.js';
import { TARGETS } from '../gl/targets.js';
import { gridOf } from '../judge/check.js';
import { prepare } from '../judge/prepare.js';
import { assume, predict } from '../model/calls/predict.js';
import { Context, nominalContext } from '../model/context.js';
import { missingForLookup } from '../model/sampling/availability.js';
import { answerProbe } from '../model/sampling/lookup.js';
import { State } from '../model/state/state.js';
import { resultsOf, scratchFile } from './support.js';

const [T2D, CUBE, T3D, ARRAY] = ['TEXTURE_2D', 'TEXTURE_CUBE_MAP', 'TEXTURE_3D', 'TEXTURE_2D_ARRAY'];
const range = (count) => Array.from({ length: count }, (_, i) => i);
const set = (target, settings) =>
  Object.entries(settings).map(([name, value]) => `texParameteri(${target}, TEXTURE_${name}, ${String(value)})`);
const sample = (target, probe) => ({ call: 'sample', args: [target, probe] });

/** In each, a texel names its own place. A float one is (x, y, z or face, level) in steps of 20/255. */
const ENCODINGS = {
  float: ['RGBA', 'RGBA', 'UNSIGNED_BYTE', (place) => place.map((n) => n * 20)],
  int: ['RGBA8I', 'RGBA_INTEGER', 'BYTE', (place) => place.map((n) => n - 3)],
  uint: ['RGBA8UI', 'RGBA_INTEGER', 'UNSIGNED_BYTE', (place) => place],
  srgb: ['SRGB8_ALPHA8', 'RGBA', 'UNSIGNED_BYTE', () => [188, 0, 255, 51]],
  shadow: [
    'DEPTH_COMPONENT32F',
    'DEPTH_COMPONENT',
    'FLOAT',
    ([x, y, z, level]) => [((x + 2 * y + z + level) % 4) / 4 + 0.125],
  ],
};
const texel = (...place) => place.map((n) => (n * 20) / 255);

/** A full chain from 8 texels on each filtered axis, with three layers. */
function scene(target, kind = 'float', settings = {}) {
  const { dimensions, filteredAxes, faces = [target], cube, mipmapped } = TARGETS[target];
  const [internalformat, format, type, encode] = ENCODINGS[kind];
  const images = range(mipmapped ? 4 : 1).flatMap((level) =>
    faces.map((name, face) => {
      const size = range(dimensions).map((axis) => (axis < filteredAxes ? 8 >> level : cube ? 18 : 3));
      const [width, height = 1, depth = 1] = size;
      const values = range(width * height * depth).flatMap((i) =>
        encode([i % width, Math.floor(i / width) % height, (face + Math.floor(i / width / height)) % 13, level]),
      );
      return { call: `texImage${dimensions}D`, args: [name, level, internalformat, ...size, 0, format, type, values] };
    }),
  );
  return [
    `bindTexture(${target}, 1)`,
    ...set(target, {
      MIN_FILTER: mipmapped ? 'NEAREST_MIPMAP_NEAREST' : 'NEAREST',
      MAG_FILTER: 'NEAREST',
      // Wrapping within a cube's face has cases of its own, and Mesa is known to fail them.
      ...(cube && { WRAP_S: 'CLAMP_TO_EDGE', WRAP_T: 'CLAMP_TO_EDGE' }),
      ...(kind === 'shadow' && { COMPARE_MODE: 'COMPARE_REF_TO_TEXTURE' }),
      ...settings,
    }),
    ...images,
  ];
}

/** What the model allows for each lookup of the last step. */
function allowed(profile, steps) {
  const prepared = prepare(nominalContext(profile), { build: () => readSteps(steps) });
  const state = new State(prepared.context);
  for (const step of prepared.steps.slice(0, -1)) assume(predict(state, step));
  const { texels } = predict(state, prepared.steps.at(-1));
  const { columns, rows } = gridOf(prepared.steps.at(-1));
  return texels && range(columns * rows).map((i) => texels.at(i % columns, Math.floor(i / columns)));
}

/** It lies in texel (5, 2) of level 0, (2, 1) of level 1, and (1, 0) of level 2. */
const origin = [0.7, 0.33];
const look = (probe, settings, kind) => [...scene(T2D, kind, settings), sample(T2D, { origin, ...probe })];
const inside = (target, probe, kind) => [...scene(target, kind), sample(target, probe)];

/** The steps, the one answer that the specs give (or none), and the profile if it is not ES 3. */
const ANSWERS = {
  'a bias adds to the level': [look({ gradient: [0.11], bias: 2 }), texel(1, 0, 0, 2)],
  'a derivative in y sets the level': [look({ gradientY: [0, 0.22] }), texel(2, 1, 0, 1)],
  'the vertex stage starts from level 0': [look({ stage: 'vertex' }), texel(5, 2, 0, 0)],
  'the least level of detail holds in the vertex stage': [look({ stage: 'vertex' }, { MIN_LOD: 1 }), texel(2, 1, 0, 1)],
  'an explicit level counts from the base': [
    look({ function: 'textureLod', lod: 1 }, { BASE_LEVEL: 1 }),
    texel(1, 0, 0, 2),
  ],
  'an explicit level is clamped': [look({ function: 'textureLod', lod: 3 }, { MAX_LOD: 1 }), texel(2, 1, 0, 1)],
  "the texture's bias adds to an explicit level": [
    look({ function: 'textureLod', lod: 1 }, { LOD_BIAS: 1 }),
    texel(1, 0, 0, 2),
    'gl45',
  ],
  'the larger given derivative decides': [
    look({ function: 'textureGrad', gradient: [0.01], gradientY: [0.45] }),
    texel(1, 0, 0, 2),
  ],
  'projection leaves given derivatives alone': [
    look({ function: 'textureProjGrad', divisor: -4, gradient: [0.22] }),
    texel(2, 1, 0, 1),
  ],
  'derivatives are taken after projection': [
    look({ function: 'textureProj', divisor: 3, gradient: [0.22] }),
    texel(2, 1, 0, 1),
  ],
  'a derivative along a direction shrinks by the major axis': [
    inside(CUBE, { function: 'textureGrad', origin: [0.4, 0.4, 2], gradient: [1.8] }),
    texel(1, 0, 4, 2),
  ],
  'an offset comes before wrapping': [look({ function: 'textureOffset', offset: [4, -3] }), texel(1, 7, 0, 0)],
  'an offset counts texels of the level': [
    look({ function: 'textureLodOffset', lod: 1, offset: [1, 2] }),
    texel(3, 3, 0, 1),
  ],
  'an offset leaves the layer alone': [
    inside(ARRAY, { function: 'textureOffset', origin: [...origin, 1], offset: [1, 1] }),
    texel(6, 3, 1, 0),
  ],
  'a fetch ignores filters and clamps': [
    look({ function: 'texelFetch', origin: [3, 1], lod: 1 }, { MAX_LOD: 0, MIN_FILTER: 'LINEAR_MIPMAP_LINEAR' }),
    texel(3, 1, 0, 1),
  ],
  'a fetch takes an offset on three axes': [
    inside(T3D, { function: 'texelFetchOffset', origin: [-1, 2, 3], offset: [2, -2, 4] }, 'int'),
    [-2, -3, 4, -3],
  ],
  'a fetch is swizzled': [look({ function: 'texelFetch', origin: [3, 1] }, { SWIZZLE_B: 'RED' }), texel(3, 1, 3, 0)],
  'a fetch decodes sRGB': [look({ function: 'texelFetch', origin: [0, 0] }, {}, 'srgb'), [0.503, 0, 1, 0.2]],
  'a fetch outside the image is open': [look({ function: 'texelFetch', origin: [4, 0], lod: 1 })],
  'a fetch past the last level is open': [look({ function: 'texelFetch', origin: [0, 0], lod: 2 }, { MAX_LEVEL: 1 })],
  'a fetch of a level needs a mipmap filter': [
    look({ function: 'texelFetch', origin: [0, 0], lod: 1 }, { MIN_FILTER: 'NEAREST' }),
  ],
  'a fetch from an incomplete texture is open': [[sample(T2D, { function: 'texelFetch' })]],
  'a gather goes round from the upper left: x': [look({ function: 'textureGather' }), texel(5, 6, 6, 5)],
  'a gather goes round from the upper left: y': [look({ function: 'textureGather', component: 1 }), texel(3, 3, 2, 2)],
  'a gather swizzles each texel': [
    look({ function: 'textureGather', component: 3 }, { SWIZZLE_A: 'GREEN' }),
    texel(3, 3, 2, 2),
  ],
  'a gather reads the base level': [
    look({ function: 'textureGather', component: 3 }, { BASE_LEVEL: 1, MIN_LOD: 1 }),
    texel(1, 1, 1, 1),
  ],
  'a gather wraps after its offset': [look({ function: 'textureGatherOffset', offset: [2, 0] }), texel(7, 0, 0, 7)],
  'a gather crosses the edge of a cube': [
    inside(CUBE, { function: 'textureGather', origin: [0.95, 0.05, 1], component: 2 }),
    texel(4, 0, 0, 4),
  ],
  'a gather compares each texel': [
    look({ function: 'textureGather', origin: [...origin, 0, 0.5] }, {}, 'shadow'),
    [1, 0, 1, 0],
  ],
  'a gather of an incomplete texture has opaque texels': [
    [sample(T2D, { function: 'textureGather', component: 3 })],
    [1, 1, 1, 1],
  ],
  'a reference is projected too': [
    look({ function: 'textureProj', divisor: 4, origin: [...origin, 0, 0.2] }, {}, 'shadow'),
    [1, 1, 1, 1],
  ],
  'a size counts from the base level': [look({ function: 'textureSize', lod: 1 }, { BASE_LEVEL: 1 }), [2, 2, 0, 0]],
  'a size keeps its layers': [inside(ARRAY, { function: 'textureSize', lod: 2 }, 'uint'), [2, 2, 3, 0]],
  'a gather with four offsets takes the lower left texel of each footprint': [
    look({
      function: 'textureGatherOffsets',
      offsets: [
        [0, 0],
        [1, 3],
        [-2, 0],
        [4, 1],
      ],
    }),
    texel(5, 6, 3, 1),
    'gl45',
  ],
  'a projection ignores the third component of a vec4': [
    look({ function: 'textureProj', divisor: 3, wide: true }),
    texel(5, 2, 0, 0),
  ],
  'a count of levels stops at the max level': [
    look({ function: 'textureQueryLevels' }, { BASE_LEVEL: 1, MAX_LEVEL: 2 }),
    [2, 0, 0, 0],
    'gl45',
  ],
  'a query of the level of detail in an incomplete texture is open': [
    [sample(T2D, { function: 'textureQueryLod' })],
    undefined,
    'gl45',
  ],
  'a size past the last level is open': [look({ function: 'textureSize', lod: 4 })],
};

/** Each function in each stage, with each kind of sampler that it takes, left for the model to aim. */
function everyForm(targets) {
  return targets.flatMap((target) =>
    ['float', 'int', 'uint', 'shadow'].flatMap((sampler) =>
      Object.entries(LOOKUPS).flatMap(([name, row]) =>
        row[sampler === 'shadow' ? 'shadows' : 'targets'].includes(target)
          ? (row.rule === 'lod' ? ['fragment'] : Object.keys(STAGES)).map((stage) => {
              const plain = { function: name, stage, sampler };
              const derived = row.lod === 'gradients' || (row.lod === 'implicit' && stage === 'fragment');
              const levelled = TARGETS[target].mipmapped && (derived || row.lod === 'explicit');
              const probes = [
                plain,
                levelled && { ...plain, lod: 1 },
                levelled && derived && { ...plain, lod: 1, along: 'y', axis: target === T3D ? 'r' : 't' },
                /filter|gather/.test(row.rule) && { ...plain, spread: true },
              ].filter(Boolean);
              return { id: `${target}/${sampler}/${name}/${stage}`, target, sampler, probes };
            })
          : [],
      ),
    ),
  );
}

describe('lookups', () => {
  for (const [title, [steps, answer, profile = 'gles3']] of Object.entries(ANSWERS))
    it(title, () => {
      const [bounds] = allowed(profile, steps) ?? [];
      if (!answer) expect(bounds?.filter(Number.isFinite) ?? []).to.have.length(0);
      else bounds.forEach((end, i) => expect(end).to.be.closeTo(answer[i % 4], 0.01));
    });

  it('are aimed where the answer is sharp', () => {
    for (const { id, target, sampler, probes } of everyForm(SAMPLED_TARGETS).filter(
      (form) => form.sampler === 'uint' && !form.id.includes('QueryLod'),
    )) {
      const answers = allowed('gl45', [...scene(target, sampler), sample(target, probes[0])]);
      expect(
        answers.filter((bounds) => range(4).some((c) => bounds[c] !== bounds[4 + c])),
        id,
      ).to.have.length(0);
    }
  });

  it('can be written to a case file once aimed', () => {
    for (const { id, target, probes } of everyForm(SAMPLED_TARGETS)) {
      const build = () => readSteps(probes.map((probe) => sample(target, probe)));
      const steps = JSON.parse(
        JSON.stringify(prepare(nominalContext('gl45', ['EXT_texture_shadow_lod']), { build }).steps),
      );
      expect(JSON.parse(JSON.stringify(readSteps(steps))), id).to.eql(steps);
    }
  });

  it('find a face of a cube map array among its layers', () => {
    const state = new State(nominalContext('gles3'));
    const target = 'TEXTURE_CUBE_MAP_ARRAY';
    const layers = range(12).flatMap((layer) => [layer, 0, 0, 0]);
    for (const step of readSteps([
      `bindTexture(${target}, 1)`,
      { call: 'texImage3D', args: [target, 0, 'RGBA8UI', 1, 1, 12, 0, 'RGBA_INTEGER', 'UNSIGNED_BYTE', layers] },
      ...set(target, { MIN_FILTER: 'NEAREST', MAG_FILTER: 'NEAREST' }),
    ]))
      assume(predict(state, step));
    const cubes = state.sampledTexture(target);
    const at = (request) =>
      answerProbe(cubes, completeProbe({ sampler: 'uint', ...request }))
        .at(0, 0)
        .slice(0, 4);
    expect(at({ origin: [0, -1, 0, 0.4] })).to.eql([3, 0, 0, 0]);
    expect(at({ origin: [0, -1, 0, 5] })).to.eql([9, 0, 0, 0]);
    expect(at({ function: 'textureSize' })).to.eql([1, 1, 2, 0]);
  });

  it('name what a context lacks', () => {
    const missing = (profile, target, request) => missingForLookup(nominalContext(profile), target, request);
    expect(missing('webgl1', T2D, { function: 'textureLod', stage: 'vertex' })).to.equal(undefined);
    expect(missing('webgl1', T2D, { function: 'textureLod' })).to.equal('EXT_shader_texture_lod');
    expect(missing('webgl2', T2D, { function: 'textureGather' })).to.equal('textureGather in the fragment stage');
    expect(missing('gles3', ARRAY, { function: 'textureOffset', sampler: 'shadow' })).to.contain(
      'sampler2DArrayShadow',
    );
    expect(missing('gl45', ARRAY, { function: 'textureOffset', sampler: 'shadow' })).to.equal(undefined);
    expect(missing('gl45', T2D, { function: 'textureOffset', offset: [-8, 8] })).to.equal(
      'an offset of 8 in textureOffset',
    );
    const cubeArrays = (version) =>
      missingForLookup(nominalContext('gles3', ['OES_texture_cube_map_array'], version), 'TEXTURE_CUBE_MAP_ARRAY', {});
    expect(['3.0', '3.1'].map(cubeArrays)).to.eql(['GLSL ES 3.10 for TEXTURE_CUBE_MAP_ARRAY', undefined]);
    const { implementation } = nominalContext('gles2');
    const bare = new Context('gles2', { ...implementation, limits: { MAX_COMBINED_TEXTURE_IMAGE_UNITS: 8 } });
    expect(missingForLookup(bare, T2D, { stage: 'vertex' })).to.equal('textures in the vertex stage');
    expect(lookupFeatures({ bias: 2 }, CUBE)).to.have.length(0);
    expect(lookupFeatures({ function: 'texelFetch', stage: 'vertex' }, 'TEXTURE_1D')).to.have.length(3);
  });

  it('that make no sense are refused in a case file', () => {
    for (const [target, probe, message] of [
      [CUBE, { function: 'texelFetch' }, 'GLSL has no texelFetch for samplerCube'],
      [T3D, { sampler: 'shadow' }, 'GLSL has no texture for sampler3DShadow'],
      [T2D, { stage: 'vertex', bias: 1 }, 'with a bias'],
      [T2D, { stage: 'vertex', lod: 1 }, 'no use for lod'],
      [T2D, { offset: [1, 1] }, 'no use for offset'],
      [T2D, { function: 'textureOffset', offset: [1, 1, 1] }, 'at most 2 components'],
      [T2D, { function: 'texelFetch', lod: 0.5 }, 'whole number'],
      [T2D, { function: 'textureProj', divisor: 0 }, 'from 0.001'],
      [T2D, { function: 'textureQueryLod', stage: 'vertex' }, 'no textureQueryLod in the vertex stage'],
      [T3D, { function: 'textureProj', wide: true }, 'no use for wide'],
      [T2D, { function: 'textureGatherOffset', offsets: [[1], [], [], []] }, 'no use for offsets'],
      [T2D, { function: 'textureGater' }, 'textureGather'],
      [T2D, { origin, rows: 43, gradientY: [1] }, 'at most 42 rows'],
    ])
      expect(() => readSteps([sample(target, probe)])).to.throw(message);
  });

  it('share a program unless GLSL needs a constant, and fit the surface', () => {
    const key = (dialect, request) => planDraw(dialect, T2D, completeProbe(request), { x: 0, y: 0 }).key;
    const gather = { function: 'textureGatherOffset', offset: [1, 2], component: 1 };
    const other = { ...gather, offset: [3, 4], component: 2 };
    expect(key('320 es', gather)).to.equal(key('320 es', other));
    expect(key('310 es', gather)).not.to.equal(key('310 es', other));
    expect(drawSize(completeProbe({ columns: 128, rows: 42, gradientY: [1] }))).to.eql({ width: 384, height: 504 });
  });

  it('are printed with all that they use', () => {
    expect(printProbe({ function: 'textureProjLodOffset', stage: 'vertex', origin, lod: 1, offset: [1, 2] })).to.equal(
      '1×1 float lookups by textureProjLodOffset in the vertex stage from (0.7, 0.33), lod 1, offset (1, 2), divisor 1',
    );
  });

  const cases = [
    ...Object.entries(ANSWERS)
      .filter(([, [, answer]]) => answer)
      .map(([id, [steps, , profile]]) => ({
        id,
        steps,
        needs: { profiles: profile ? [profile] : ['gles3', 'webgl2', 'gl45'] },
      })),
    ...SAMPLED_TARGETS.map((target) => ({
      id: `${target}/empty`,
      steps: ['fragment', 'vertex'].map((stage) => sample(target, { stage })),
    })),
  ];

  for (const runner of ['egl', 'chrome'])
    it(`agree with ${runner}`, async () => {
      const { results } = await resultsOf(['run', '--runner', runner, '--cases', scratchFile('lookups.json', cases)]);
      for (const run of results.runs) {
        const played = run.cases.filter(
          ({ status, message }) => status !== 'skip' || !/^needs (?!a lookup)/.test(message),
        );
        expect(played).not.to.have.length(0);
        expect(
          played.filter(({ status }) => status !== 'pass').map(({ id, message }) => `${run.profile} ${id}: ${message}`),
        ).to.eql([]);
      }
    });
});
