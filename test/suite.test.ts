import { expect } from 'chai';
import { gridOf } from '../judge/check.js';
import { compareTexels } from '../judge/compare-texels.js';
import { writtenWords } from '../judge/written.js';
import { prepare } from '../judge/prepare.js';
import { Replay } from '../judge/replay.js';
import { select, shardOf } from '../engine/select.js';
import { nominalContext } from '../model/context.js';
import { ES_TRIPLES } from '../model/formats/es-triples.js';
import { ARITHMETIC } from '../model/precision.js';
import { enumValue } from '../gl/enums.js';
import { PROFILES, caseProfile, isDesktop, isWebgl } from '../gl/profiles.js';
import { REQUIREMENTS, REQUIREMENTS_BY_ID } from '../suites/catalogue.js';
import { formatsOn } from '../suites/compressed/formats.js';
import { WEBGL_EXTENSIONS } from '../suites/framework/encodings.js';
import { cross } from '../suites/framework/rows.js';
import { FAMILIES, WRITTEN_OUT } from '../suites/index.js';

const NATIVE_EXTENSIONS = [
  ...new Set(ES_TRIPLES.flatMap(({ extensions }) => extensions).filter((name) => !name.startsWith('WEBGL'))),
  ...'EXT_texture_storage OES_texture_npot OES_texture_3D OES_texture_border_clamp OES_texture_float_linear APPLE_texture_max_level EXT_shadow_samplers EXT_texture_filter_anisotropic EXT_texture_mirror_clamp_to_edge'.split(
    ' ',
  ),
];
const LATER_GL = `ES2_compatibility ES3_compatibility clear_texture copy_image direct_state_access gpu_shader5
  internalformat_query2 stencil_texturing texture_buffer_range texture_cube_map_array texture_stencil8 texture_storage
  texture_storage_multisample texture_view`
  .split(/\s+/)
  .map((name) => `ARB_${name}`);
const PARAMETER_EXTENSIONS = ['EXT_texture_sRGB_decode', 'EXT_texture_filter_minmax'];
const plainExtensionsOf = (profile) =>
  isWebgl(profile)
    ? [...WEBGL_EXTENSIONS[profile], 'EXT_shader_texture_lod']
    : isDesktop(profile)
      ? [
          ...(profile === 'gl33' ? LATER_GL : []),
          'ARB_texture_rectangle',
          'EXT_texture_sRGB_R8',
          'EXT_texture_filter_anisotropic',
          'ARB_seamless_cubemap_per_texture',
          'EXT_texture_mirror_clamp',
          ...PARAMETER_EXTENSIONS,
        ]
      : [...NATIVE_EXTENSIONS, ...PARAMETER_EXTENSIONS, 'EXT_clear_texture', 'OES_texture_view'];
const extensionsOf = (profile) => [
  ...plainExtensionsOf(profile),
  ...new Set(
    formatsOn(caseProfile(profile)).map(({ availability }) => availability.extensions[isWebgl(profile) ? 0 : 1]),
  ),
];
const VERSIONS = {
  webgl1: ['1.0'],
  webgl2: ['2.0'],
  gles2: ['2.0', '3.2'],
  gles3: ['3.0', '3.1', '3.2'],
  gl33: ['3.3', '4.4'],
  gl45: ['4.5', '4.6'],
};

function holdModelToAnswers({ context, steps }, where) {
  const replay = new Replay(context);
  for (const [index, step] of steps.entries()) {
    replay.predict(step);
    const [model, written] = [{ ...step, expect: undefined }, step].map((one) => replay.check(one));
    const place = `${where}, step ${index + 1}`;
    if (step.expect?.error) expect(model.errors, place).to.have.members(written.errors);
    if (step.expect?.atLeast) expect(model.atLeast, place).to.equal(written.atLeast);
    if (model.written && step.expect?.value) {
      const words = writtenWords(model.written, { after: Uint8Array.from(step.expect.value), origin: 0 });
      expect(compareTexels(gridOf(step, model), words, model.texels), place).to.equal(undefined);
    } else if (step.args[0] === 'COMPRESSED_TEXTURE_FORMATS' && step.expect) {
      expect(model.values[0], place).to.include.members(step.expect.value);
    } else if (step.expect?.value !== undefined) {
      const comparable = (value) => (typeof value === 'string' && /^[A-Z]/.test(value) ? enumValue(value) : value);
      expect(model.values?.map(comparable), place).to.deep.include(comparable(step.expect.value));
    }
    const { columns = 0, rows = 0 } = step.expect?.texels ? gridOf(step, model) : {};
    for (let i = 0; i < columns * rows; i++) {
      expect(model.texels, place).to.be.an('object');
      const [narrow, wide] = [model, written].map(({ texels }) => texels.at(i % columns, Math.floor(i / columns)));
      for (let c = 0; c < 4; c++)
        expect(
          [narrow[c] >= wide[c] - 2 * ARITHMETIC, narrow[4 + c] <= wide[4 + c] + 2 * ARITHMETIC],
          `${place}: ${narrow.join()} within ${wide.join()}`,
        ).to.deep.equal([true, true]);
    }
    replay.advance();
  }
}

describe('the suite', () => {
  const selection = select(PROFILES, {});

  for (const profile of PROFILES) {
    const applicable = REQUIREMENTS.filter(({ profiles }) => profiles.includes(profile)).map(({ id }) => id);

    it(`has a written-out answer for every requirement on ${profile}`, () => {
      const context = nominalContext(profile, extensionsOf(profile), profile === 'gl33' ? '4.5' : undefined);
      const answered = [...WRITTEN_OUT.cases(profile)].filter((outline) =>
        prepare(context, outline).steps?.some((step) => step.expect),
      );
      expect([...new Set(answered.flatMap(({ requirements }) => requirements))]).to.have.members(applicable);
    });

    it(`holds the model to every written-out answer on ${profile}`, () => {
      for (const { version, extensions } of cross({
        version: VERSIONS[profile],
        extensions: [[], extensionsOf(profile)],
      }).list()) {
        const context = nominalContext(profile, extensions, version);
        for (const outline of WRITTEN_OUT.cases(profile)) {
          const prepared = prepare(context, outline);
          if (typeof prepared !== 'string')
            holdModelToAnswers(
              prepared,
              `${outline.id} on ${JSON.stringify(version)} with ${extensions.length} extensions`,
            );
        }
      }
    });

    it(`gives each case on ${profile} an id of its own that a shell leaves alone`, () => {
      const ids = FAMILIES.flatMap((family) => [...family.cases(profile)].map(({ id }) => id));
      expect(new Set(ids).size).to.equal(ids.length);
      expect(ids.filter((id) => !/^[\w=:,./-]+$/.test(id))).to.deep.equal([]);
    });

    it(`names only requirements of ${profile} there, and all of them in the quick subset`, () => {
      const strays = selection
        .get(profile)
        .filter(({ requirements }) =>
          requirements.some((id) => !REQUIREMENTS_BY_ID.get(id)?.profiles.includes(profile)),
        );
      expect(strays.map(({ id }) => id).slice(0, 5)).to.deep.equal([]);
      expect([
        ...new Set(
          select([profile], { quick: true })
            .get(profile)
            .flatMap(({ requirements }) => requirements),
        ),
      ]).to.have.members(applicable);
    });
  }

  it('splits into shards that are even and hold every case once', () => {
    const cases = selection.get('gles2');
    const shards = [1, 2, 3].map((index) => shardOf(cases, { index, count: 3 }));
    expect(new Set(shards.flat()).size).to.equal(cases.length);
    for (const shard of shards) expect(shard.length).to.be.closeTo(cases.length / 3, 1);
  });

  it('gives each requirement an id of its own, and each family a name and a sentence', () => {
    expect(REQUIREMENTS_BY_ID.size).to.equal(REQUIREMENTS.length);
    expect(new Set(FAMILIES.map(({ name }) => name)).size).to.equal(FAMILIES.length);
    for (const { name, description } of FAMILIES) expect(description, name).to.match(/^(gl)?[A-Z].*\.$/);
  });

  it('selects by id, by prefix, by parameter and by requirement, in any letter case', () => {
    const ids = (query) =>
      select(['gles3'], { queries: [query] })
        .get('gles3')
        .map(({ id }) => id);
    expect(ids('spec/teximage.format.rgb')).to.deep.equal(['spec/teximage.format.rgb']);
    expect(ids('SPEC/teximage.format.rg')).to.have.members(['spec/teximage.format.rgb', 'spec/teximage.format.rgba']);
    expect(ids('data/formats:internalformat=gl_r8')).to.deep.equal([
      'data/formats:internalformat=R8,format=RED,type=UNSIGNED_BYTE',
    ]);
    expect(ids('teximage.immutable')).to.include.members([
      'spec/teximage.immutable',
      'validation/immutable:target=TEXTURE_2D,data=true',
    ]);
  });
});
