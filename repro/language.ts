// Writes a plan as statements. C and JavaScript differ only in what a Language supplies.
import { READS } from '../executor/probe-surface.js';
import { SIGNATURES, isFloatValued } from '../gl/calls.js';
import type { Label, Signature, Step } from '../gl/calls.js';
import { GL, bindingOf, enumName, enumValue, errorName } from '../gl/enums.js';
import { isArray } from '../gl/pixels.js';
import type { Element, ImageSource, PixelArray } from '../gl/pixels.js';
import { mapArguments, namedArguments, pnameOf, printStep } from '../gl/print.js';
import { completeProbe, completeRegion } from '../gl/lookups.js';
import type { Names, ObjectKind } from './names.js';
import type { PlannedStep } from './plan.js';

export interface Language {
  names: Names;
  text(text: string): string;
  number(value: Element): string;
  /** A list as an argument. C passes its length too. */
  list(type: 'double' | 'int' | 'unsigned' | 'float', items: readonly string[], counted?: boolean): string;
  array(data: PixelArray): string;
  offset(offset: number): string;
  source(source: ImageSource): string;
  create(kind: ObjectKind, identifier: string, target?: string): string;
  destroy(kind: ObjectKind, identifier: string): string;
  /** A GL call, as an expression or a whole statement. */
  call(step: Step, args: readonly string[], planned: PlannedStep): string;
  query(step: Step, args: readonly string[], float: boolean): string;
}

export const ERROR_NAMES = [GL.NO_ERROR, GL.INVALID_ENUM, GL.INVALID_VALUE, GL.INVALID_OPERATION, GL.OUT_OF_MEMORY].map(
  (code) => [code, errorName(code)] as const,
);

const ENCODINGS = ['ubyte', 'float', 'int', 'uint'];

class Writer {
  readonly lines: string[] = [];
  private readonly live = new Set<string>();
  private readonly bound = new Map<string, Label>();
  private unit = 0;
  /** An image stays attached from one look to the next, as it does in a run. */
  private attached = '';

  constructor(private readonly language: Language) {}

  write(planned: PlannedStep): void {
    const { step, errors } = planned;
    const { language, lines } = this;
    const { names } = language;
    lines.push(`step(${language.text(printStep(step))});`);
    const args = this.argumentsOf(step);
    if (step.call === 'texImage2DFromSource' && step.args[5].part)
      args.splice(3, 0, ...step.args[5].part.map(String), '0');
    this.act(planned, args);
    const { pixels = null } = namedArguments(step);
    if (isArray(pixels) || step.call === 'bufferData') lines.push('reuse_pixels();');
    if (errors)
      lines.push(
        `expect_error(${language.list(
          'unsigned',
          errors.map((code) => names.error(code)),
          true,
        )});`,
      );
    lines.push('');
  }

  private argumentsOf(step: Step): string[] {
    const { language } = this;
    const { names } = language;
    const vectorType =
      step.call === 'texParameterIiv' ? 'int' : step.call === 'texParameterIuiv' ? 'unsigned' : 'float';
    return mapArguments<string>(step, {
      enum: (value) => names.enum(value),
      int: String,
      float: (value) => language.number(value),
      param: (value, pname) => names.value(pname, value),
      vector: (values) =>
        language.list(
          vectorType,
          [0, 1, 2, 3].map((i) => language.number(enumValue(values[i] ?? 0))),
        ),
      text: (text) => language.text(text),
      texture: (label) => names.object('texture', label),
      sampler: (label) => names.object('sampler', label),
      buffer: (label) => names.object('buffer', label),
      pixels: (pixels) =>
        isArray(pixels)
          ? language.array(pixels)
          : pixels
            ? language.offset(pixels.offset)
            : names.object('buffer', null),
      array: (data) => language.array(data),
      source: (source) => language.source(source),
      probe: () => '',
      region: () => '',
    });
  }

  /** Makes the objects that this step is the first to bind. */
  private createObjects(step: Step, args: readonly string[]): void {
    const signature: Signature = SIGNATURES[step.call];
    signature.forEach(([, kind], i) => {
      const creates =
        kind === 'sampler' ||
        kind === 'buffer' ||
        (kind === 'texture' && /^(bind|gen|create)Textures?$/.test(step.call));
      if (!creates || step.args[i] === null || this.live.has(args[i]!)) return;
      this.live.add(args[i]!);
      this.lines.push(this.language.create(kind, args[i]!, step.call === 'createTextures' ? args[0] : undefined));
    });
  }

  private act(planned: PlannedStep, args: readonly string[]): void {
    const { step } = planned;
    const { language, lines } = this;
    if (step.call === 'deleteTexture' || step.call === 'deleteSampler') {
      this.attached = '';
      if (this.live.delete(args[0]!))
        lines.push(language.destroy(step.call === 'deleteTexture' ? 'texture' : 'sampler', args[0]!));
      for (const [point, label] of this.bound)
        if (step.call === 'deleteTexture' && label === step.args[0]) this.bound.delete(point);
      return;
    }
    this.createObjects(step, args);
    if (step.call === 'activeTexture') this.unit = enumValue(step.args[0]) - GL.TEXTURE0;
    if (step.call === 'bindTexture') this.bound.set(`${this.unit} ${enumName(step.args[0])}`, step.args[1]);
    if (/^get.*Parameter$/.test(step.call)) this.query(planned, args);
    else if (step.call === 'sample' || step.call === 'readTexels' || step.call === 'clearTexels')
      this.look(planned, args);
    else if (!/^(getError|genTexture|createTextures)$/.test(step.call)) lines.push(language.call(step, args, planned));
  }

  private query({ step, values, atLeast }: PlannedStep, args: readonly string[]): void {
    const { language } = this;
    const pname = pnameOf(step);
    const asked = language.query(step, args, isFloatValued(pname));
    const written = (values ?? []).map((value) => {
      if (pname.includes('BINDING')) return language.names.object('texture', value as Label);
      // Of a colour, the first component stands for the whole.
      return value === null ? '0' : language.names.value(pname, typeof value === 'object' ? value[0]! : value);
    });
    this.lines.push(
      values
        ? `expect_value(${asked}, ${language.list('double', written, true)});`
        : `expect_at_least(${asked}, ${language.number(atLeast ?? '-Infinity')});`,
    );
  }

  private look({ step, texels, attachable }: PlannedStep, args: readonly string[]): void {
    const { language, lines } = this;
    const numbers = (values: readonly number[]): string[] =>
      values.map((value) => language.number(Number.isFinite(value) ? value : (String(value) as Element)));
    const rows = texels?.bounds.map((bounds) => `\n    ${numbers(bounds).join(', ')}`);
    const check =
      texels &&
      `expect_texels(${ENCODINGS.indexOf(texels.grid.encoding)}, ${texels.grid.columns}, ${language.list('double', rows!, true)});`;
    if (step.call === 'sample') {
      const {
        sampler,
        columns,
        rows: height,
        origin,
        across,
        up,
        gradient,
        bias,
        unit = this.unit,
      } = completeProbe(step.args[1]);
      const vectors = [origin, across, up, gradient, [0, 0, bias]].flatMap((vector) =>
        [0, 1, 2, 3].map((i) => vector[i] ?? 0),
      );
      lines.push(
        `sample(${language.names.shader(enumName(step.args[0]), sampler)}, ${unit}, ${columns}, ${height}, ${language.list('float', numbers(vectors))});`,
      );
      if (check) lines.push(check);
    } else if (step.call === 'readTexels' || step.call === 'clearTexels') {
      const texture = language.names.object(
        'texture',
        this.bound.get(`${this.unit} ${bindingOf(enumName(step.args[0]))}`) ?? null,
      );
      const { x, y, width, height, as } = completeRegion(step.call === 'readTexels' ? step.args[2] : {});
      const { format, type } = READS[as];
      const action =
        step.call === 'clearTexels'
          ? `clear(${args[2]});`
          : `read_texels(${[x, y, width, height].join(', ')}, ${language.names.enum(format)}, ${language.names.enum(type)});`;
      const image = `${args[0]}, ${texture}, ${args[1]}`;
      const already = image === this.attached;
      this.attached = image;
      lines.push(
        `if (attach(${image}, ${Number(attachable)}, ${Number(already)})) {`,
        `  ${action}`,
        ...(check ? [`  ${check}`] : []),
        '}',
      );
    }
  }
}

export function statementsOf(plan: readonly PlannedStep[], language: Language): string {
  const writer = new Writer(language);
  for (const planned of plan) writer.write(planned);
  return writer.lines.map((line) => line && `  ${line}`).join('\n');
}

/** What a generated program is about. Its strings come from users and drivers, and go only into string literals. */
export interface Subject {
  title: string;
  plan: readonly PlannedStep[];
  extensions: readonly string[];
}
