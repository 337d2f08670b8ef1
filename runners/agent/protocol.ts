// What a runner and an agent say to each other. Numbers are little-endian, and a word has 32 bits.
//
// Each side begins with its greeting. The runner then sends messages: a length, a CRC-32, and that many bytes of
// operations. The agent sends replies: an id that the runner chose, a length, and that many bytes.

export const AGENT_GREETING = 'texproof agent ';
export const RUNNER_GREETING = 'texproof runner ';

export const AGENT_PROFILES = ['gles2', 'gles3', 'gl45', 'gl33'] as const;

/** Each is a byte, followed by these words. */
export const OPERATION = {
  /** The index of a profile. */
  OPEN: 1,
  CLOSE: 2,
  /** The bytes of padded memory, and whether to pass on debug messages. */
  BEGIN: 3,
  /** An id, which gets the script at which the list was cut short, if it was. */
  END: 4,
  /** The index of a script, or NO_SCRIPT. The operations up to the next one are left out if a script has halted. */
  BLOCK: 5,
  /** An id, which gets an empty reply at once. */
  MARK: 6,
  /** The index of a function; an id for its troubles; if it has a result, an id and a register; then its arguments. */
  CALL: 7,
  /** An id, which gets the errors if there are any; how many to read at most; and one of FATAL. */
  ERRORS: 8,
  /** An id, which gets an empty reply if the context has been reset. It needs ARB_robustness or EXT_robustness. */
  CHECK_RESET: 9,
} as const;

/** Each is a byte, followed by these words. */
export const ARGUMENT = {
  WORD: 1,
  /** A double. */
  REAL: 2,
  /** The index of a word that an earlier call gave. */
  REGISTER: 3,
  NULL: 4,
  /** A length and that many bytes, of which the last is 0. */
  TEXT: 5,
  /** A count; an id that gets them after the call, or 0; their first register; and a WORD or a REGISTER for each. */
  WORDS: 6,
  /** Whether it lies in the padded memory; an offset; a size; and an id that gets its bytes after the call. */
  READBACK: 7,
  /** Whether it lies in the padded memory; an offset; a size; and a length and that many bytes, which repeat. */
  LENT: 8,
} as const;

export const FATAL = { none: 0, memory: 1, any: 2 } as const;
export const TROUBLE = { MISSING: 1, MODIFIED: 2 } as const;
export const NO_SCRIPT = 0xffff_ffff;

/** Replies that nothing asked for. Each holds text, and after all but a MESSAGE the agent ends. */
export const NOTICE = { MESSAGE: 1, NO_CONTEXT: 2, REFUSED: 3 } as const;
export const FIRST_ID = 4;

/**
 * A crash may cut a reply short, so it is reported by the last bytes of the stream: this, and then the cause, padded
 * with spaces. A stream that ends without them was cut off, and no driver is blamed.
 */
export const CRASH_MARK = 'texproof: the driver ended with ';
export const CRASH_BYTES = 64;

export const MOST_BYTES = 2 ** 30;
export const MOST_REGISTERS = 2 ** 24;
