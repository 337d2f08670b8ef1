// Sends one list of commands to an agent, and puts its replies where a player would have put them.
import type { Argument, Block, Command, Slot, Word, Words } from '../../executor/commands.js';
import { ContextLost, MOST_FLAGS, NO_ERRORS, drainErrors } from '../../executor/error-flags.js';
import { HarnessError } from '../../executor/harness-error.js';
import { valueOf } from '../../executor/idioms.js';
import { fatalErrors } from '../../executor/player.js';
import type { Trace } from '../../executor/session.js';
import { ARRAYS, byteLength, bytesOf, elementCount, materialise } from '../../gl/pixels.js';
import { nativeName } from '../../gl/prototypes.js';
import { malformed } from './connection.js';
import type { Connection } from './connection.js';
import { FUNCTIONS } from './functions.js';
import type { Message } from './message.js';
import { ARGUMENT, FATAL, NO_SCRIPT, OPERATION, TROUBLE } from './protocol.js';

/** The agent starts on a message once it has all of it, so a long list goes in parts. */
const PART_BYTES = 2 ** 15;
const WORD_READERS = { int: 'readInt32LE', uint: 'readUInt32LE', float: 'readFloatLE' } as const;
const CALLS = [...FUNCTIONS.keys()];

/** A reply, which must have the size that was asked for. */
function sized(bytes: Buffer, size: number): Buffer {
  if (bytes.length !== size) throw malformed(`a reply of ${bytes.length} bytes, and not ${size}`);
  return bytes;
}

function copyOf(bytes: Buffer, size: number): ArrayBuffer {
  return new Uint8Array(sized(bytes, size)).buffer;
}

function loseContext(): never {
  throw new ContextLost();
}

export class Transmission {
  private readonly message: Message;
  /** Where the agent keeps what this list's calls give. What earlier lists gave is known here. */
  private readonly registers = new Map<Slot | Words, number>();
  private registerCount = 0;

  constructor(
    private readonly connection: Connection,
    private readonly tellsOfResets: boolean,
  ) {
    this.message = connection.message;
  }

  async play(
    blocks: readonly Block[],
    paddedBytes: number,
    { onProgram, onStep, onMessage }: Trace,
  ): Promise<number | undefined> {
    const { connection, message } = this;
    connection.onMessage = onMessage;
    message.add(OPERATION.BEGIN, paddedBytes, Number(Boolean(onMessage)));
    let current: number | undefined;
    for (const block of blocks) {
      const { script, step } = block;
      message.add(OPERATION.BLOCK, script ?? NO_SCRIPT);
      if (onProgram && script !== undefined && script !== current) this.mark(() => onProgram(script));
      if (onStep && step !== undefined) this.mark(() => onStep(step));
      current = script ?? current;
      const troubles = connection.expect((bytes) => this.noteTrouble(block, bytes));
      for (const command of block.commands) this.addCall(command, troubles);
      if (block.reads !== 'none') this.addErrors(block);
      if (message.size >= PART_BYTES) connection.send();
    }
    if (this.tellsOfResets) message.add(OPERATION.CHECK_RESET, connection.expect(loseContext));
    const halted = await connection.ask(OPERATION.END);
    if (halted.length === 0) return undefined;
    const script = sized(halted, 4).readUInt32LE();
    if (!blocks.some((block) => block.script === script)) throw malformed('a script that was not sent');
    return script;
  }

  private mark(receiver: () => void): void {
    this.message.add(OPERATION.MARK, this.connection.expect(receiver));
  }

  private noteTrouble({ step, seen }: Block, bytes: Buffer): void {
    const [kind, index] = new Uint32Array(copyOf(bytes, 8));
    if (kind === TROUBLE.MODIFIED) return void (seen.modified = true);
    const call = CALLS[index!];
    if (kind !== TROUBLE.MISSING || !call) throw malformed('an unknown trouble');
    const error = new Error(`the driver has no ${nativeName(call)}`);
    if (step === undefined) throw error;
    seen.thrown ??= String(error);
  }

  private addErrors(block: Block): void {
    block.seen.errors = NO_ERRORS;
    const id = this.connection.expect((bytes) => {
      const codes = [...new Uint32Array(copyOf(bytes, bytes.length & ~3))];
      block.seen.errors = drainErrors({ getError: () => codes.shift() ?? 0 });
    });
    this.message.add(OPERATION.ERRORS, id, block.reads === 'one' ? 1 : MOST_FLAGS + 1, FATAL[fatalErrors(block)]);
  }

  private addCall({ call, args, result }: Command, troubles: number): void {
    const { index, signature = '' } = FUNCTIONS.get(call) ?? {};
    if (index === undefined || signature.length !== args.length + 1)
      throw new HarnessError(`the agent cannot play ${call} with ${args.length} arguments`);
    this.message.add(OPERATION.CALL, index, troubles);
    if (!signature.startsWith('v')) {
      const receive = (bytes: Buffer): void => {
        const type = signature.startsWith('i') ? 'int' : 'uint';
        result!.value = signature.startsWith('s') ? bytes.toString() : sized(bytes, 4)[WORD_READERS[type]]();
      };
      this.message.words(...(result ? [this.connection.expect(receive), this.allot(result, 1)] : [0, 0]));
    }
    for (let i = 0; i < args.length; i++) this.addArgument(args[i]!, signature[i + 1]!);
  }

  private allot(holder: Slot | Words, count: number): number {
    this.registers.set(holder, this.registerCount);
    return (this.registerCount += count) - count;
  }

  private addInteger(arg: Slot | Word | number): void {
    if (typeof arg === 'number') return void this.message.add(ARGUMENT.WORD, arg);
    const register = this.registers.get(arg.kind === 'slot' ? arg : arg.words);
    if (register === undefined) this.message.add(ARGUMENT.WORD, Number(valueOf(arg)));
    else this.message.add(ARGUMENT.REGISTER, register + (arg.kind === 'slot' ? 0 : arg.index));
  }

  private addWords(arg: Words): void {
    const { message } = this;
    const { values, type, hint } = arg;
    const receive = (bytes: Buffer): void => {
      sized(bytes, 4 * values.length);
      for (let i = 0; i < values.length; i++) values[i] = bytes[WORD_READERS[type]](4 * i);
    };
    if (hint)
      message.add(ARGUMENT.WORDS, values.length, this.connection.expect(receive), this.allot(arg, values.length));
    else message.add(ARGUMENT.WORDS, values.length, 0, 0);
    for (const value of values) {
      if (type === 'float') message.add(ARGUMENT.WORD).float(value);
      else this.addInteger(value);
    }
  }

  private addArgument(arg: Argument, letter: string): unknown {
    const { message } = this;
    if (arg === null) return message.add(ARGUMENT.NULL);
    if (typeof arg === 'string') return message.add(ARGUMENT.TEXT).bytes(Buffer.from(`${arg}\0`));
    if (typeof arg !== 'object')
      return 'uib'.includes(letter) ? this.addInteger(Number(arg)) : message.add(ARGUMENT.REAL).real(Number(arg));
    switch (arg.kind) {
      case 'slot':
      case 'word':
        return this.addInteger(arg);
      case 'lines':
        return this.addArgument(arg.value[0], letter);
      case 'words':
        return this.addWords(arg);
      case 'names':
        message.add(ARGUMENT.WORDS, arg.names.length, 0, 0);
        return arg.names.forEach((name) => this.addInteger(name));
      case 'readback': {
        const size = arg.length * ARRAYS[arg.array].BYTES_PER_ELEMENT;
        const id = this.connection.expect((bytes) => (arg.view = new ARRAYS[arg.array](copyOf(bytes, size))));
        return message.add(ARGUMENT.READBACK, Number(arg.guarded !== undefined), arg.guarded ?? 0, size, id);
      }
      case 'lent': {
        const { array, values, byteOffset = 0 } = arg.data;
        const length = Math.max(1, Math.min(values.length, elementCount(arg.data)));
        message.add(ARGUMENT.LENT, Number(arg.padded), byteOffset, byteLength(arg.data));
        return message.bytes(bytesOf(materialise({ array, values, length })));
      }
      default:
        throw new HarnessError('an agent has no DOM images');
    }
  }
}
