// The samplers of a probe's program, and the GLSL with which each stage reads its own.
import { LOOKUPS, completeProbe, extensionFor } from '../../gl/lookups.js';
import type { Probe } from '../../gl/lookups.js';
import { alike, programSamplers, typeOf } from '../../gl/program-samplers.js';
import type { CompleteSampler } from '../../gl/program-samplers.js';
import { STAGES, UNIFORM_INDEXING } from '../../gl/stages.js';
import type { Stage } from '../../gl/stages.js';
import { TARGETS } from '../../gl/targets.js';
import { directives, enabling, isCoreBefore, isOld } from './dialect.js';
import type { Dialect } from './dialect.js';
import { lookupCall } from './lookup-call.js';
import { PACK_BITS, PACK_FLOAT, PACK_MEDIUM } from './pack.js';

/** One sampler, or an array of them. */
export interface SamplerUniform {
  name: string;
  elements: CompleteSampler[];
  /** The place of its first element among the program's samplers. */
  first: number;
  /** For each element, its lookup in a sampler called `image`. */
  calls: string[];
}

const VECTORS = [
  'origin',
  'across',
  'up',
  'gradient',
  'gradientY',
  'place',
  'given',
  'shift',
  'fifth',
  'extent',
  'shown',
];

/** Those that a lookup may take as arguments, beside its coordinate. */
const ARGUMENTS = new Set(['gradient', 'gradientY', 'place', 'given', 'shown']);

/**
 * Every draw makes a lookup through each sampler, and the uniform `shown` picks the one whose result is kept. So the
 * steps that look through each of them in turn share one program.
 */
export class Program {
  readonly uniforms: SamplerUniform[] = [];
  readonly shown: number;
  readonly several: boolean;
  readonly old: boolean;

  constructor(
    readonly dialect: Dialect,
    target: string,
    readonly probe: Probe,
  ) {
    const { all, shown } = programSamplers(target, probe);
    [this.shown, this.several, this.old] = [shown, all.length > 1, isOld(dialect)];
    all.forEach((one, first) => {
      const call = lookupCall(dialect, TARGETS[one.target], first === shown ? probe : completeProbe(one));
      const last = this.uniforms.at(-1);
      if (last && probe.indexing && alike(last.elements[0]!, one)) {
        last.elements.push(one);
        last.calls.push(call);
      } else
        this.uniforms.push({ name: this.several ? `image${first}` : 'image', elements: [one], first, calls: [call] });
    });
  }

  /** The same for programs with the same source. */
  get key(): string {
    let key = this.probe.indexing ?? '';
    for (const { elements, calls } of this.uniforms)
      key += ` ${elements[0]!.target} ${elements[0]!.sampler} ${elements[0]!.stage} ${calls.join(' ')}`;
    return key;
  }

  looksIn(stage: Stage): boolean {
    return this.uniformsIn(stage).length > 0;
  }

  /** A whole shader: `globals` and a `main` with this body, after all that they need. */
  shader(stage: Stage, globals: string, body: string): string {
    const used = VECTORS.filter((name) => new RegExp(`\\b${name}\\b`).test(body));
    const medium = this.dialect === '100 medium' && stage === 'fragment';
    const precision = medium ? 'mediump' : 'highp';
    // A uniform must have one precision in both stages.
    const lowered =
      this.dialect === '100 medium' && this.looksIn('fragment') ? used.filter((name) => ARGUMENTS.has(name)) : [];
    const vectors = used.filter((name) => !lowered.includes(name));
    // Earlier desktop GLSL gives a precision only to numbers.
    const qualifier = isCoreBefore(this.dialect, 45) ? '' : `${precision} `;
    const samplers = this.uniformsIn(stage).map(
      ({ name, elements }) =>
        `uniform ${qualifier}${typeOf(elements[0]!)} ${name}${this.probe.indexing ? `[${elements.length}]` : ''};`,
    );
    const lines = [
      `precision ${precision} float;\nprecision ${precision} int;`,
      ...samplers,
      vectors.length > 0 && `uniform vec4 ${vectors.join(', ')};`,
      lowered.length > 0 && `uniform mediump vec4 ${lowered.join(', ')};`,
      globals,
      samplers.length > 0 && (medium ? PACK_MEDIUM : this.old ? PACK_FLOAT : PACK_BITS),
      `void main() {\n  ${body}\n}\n`,
    ];
    const extensions = this.uniformsIn(stage).flatMap(
      ({ elements: [one] }) => extensionFor(this.old, TARGETS[one!.target], one!) ?? [],
    );
    return this.head() + enabling(extensions) + lines.filter(Boolean).join('\n');
  }

  /** The statements that set `texel` to the bits of the shown lookup at `at`, or to 0 if another stage makes it. */
  lookups(stage: Stage): string {
    const type = this.old ? 'vec4' : 'uvec4';
    const made = this.uniformsIn(stage).flatMap((uniform) => this.lookupsThrough(uniform));
    if (!this.several) return `${type} texel = ${made[0]!.bits};`;
    return [
      `${type} texel = ${type}(0);`,
      ...made.map(({ bits, when }, i) => `${type} texel${i} = ${bits};\n  if (${when}) texel = texel${i};`),
    ].join('\n  ');
  }

  private uniformsIn(stage: Stage): SamplerUniform[] {
    return this.uniforms.filter(({ elements }) => elements[0]!.stage === stage);
  }

  private lookupsThrough({ name, elements, first, calls }: SamplerUniform): { bits: string; when: string }[] {
    const { sampler } = elements[0]!;
    const bitsOf = (call: string, index: string): string => {
      const own = call.replaceAll(/\bimage\b/g, this.probe.indexing ? `${name}[${index}]` : name);
      if (this.old) return own;
      return sampler.endsWith('int') ? `uvec4(${own})` : `floatBitsToUint(vec4(${own}))`;
    };
    if (this.probe.indexing !== 'uniform')
      return calls.map((call, i) => ({ bits: bitsOf(call, String(i)), when: `int(shown.x) == ${first + i}` }));
    const index = `clamp(int(shown.x) - ${first}, 0, ${calls.length - 1})`;
    const call = calls[this.shown - first] ?? calls[0]!;
    return [{ bits: bitsOf(call, index), when: `int(shown.x) == ${first} + ${index}` }];
  }

  private head(): string {
    const needs = this.uniforms
      .map(({ elements }) => elements[0]!)
      .flatMap((one) => [TARGETS[one.target], LOOKUPS[one.function], STAGES[one.stage]])
      .map(({ availability }) => availability);
    return directives(this.dialect, this.probe.indexing === 'uniform' ? [...needs, UNIFORM_INDEXING] : needs);
  }
}

/** The colour that holds one channel of `texel`: red where `row` is 1, and alpha where it is 4. */
export function packedChannel(row: string): string {
  return `pack(${row} < 1.5 ? texel.r : ${row} < 2.5 ? texel.g : ${row} < 3.5 ? texel.b : texel.a) / 255.0`;
}
