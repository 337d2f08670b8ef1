import { GL } from '../../gl/enums.js';

export const ENUM = 1;
export const VALUE = 2;
export const OPERATION = 4;
export const FRAMEBUFFER_OPERATION = 8;
/** Any error that wrong arguments can cause. */
export const ANY_ERROR = ENUM | VALUE | OPERATION;

const CODES = [
  [ENUM, GL.INVALID_ENUM],
  [VALUE, GL.INVALID_VALUE],
  [OPERATION, GL.INVALID_OPERATION],
  [FRAMEBUFFER_OPERATION, GL.INVALID_FRAMEBUFFER_OPERATION],
] as const;

/** The codes in each set of errors, for a call that must fail and for one that need not. */
const REQUIRED = Array.from({ length: 2 ** CODES.length }, (_, errors) =>
  CODES.filter(([bit]) => errors & bit).map(([, code]) => code),
);
const OPTIONAL = REQUIRED.map((codes) => [GL.NO_ERROR, ...codes]);

/** The errors that one call may raise. When several rules are broken, any of their codes is right. */
export class Validation {
  errors = 0;
  /** The first requirement that forbids the call. Without one, the call may succeed. */
  broken: string | undefined;

  /** The codes that only an earlier edition of GL gives, which a written-out answer leaves out. */
  earlier: readonly number[] = REQUIRED[0]!;

  reject(requirement: string, errors: number): this {
    this.broken ??= requirement;
    return this.mayReject(errors);
  }

  /** The spec leaves it to the implementation whether the call succeeds. */
  mayReject(errors: number): this {
    this.errors |= errors;
    return this;
  }

  mayRejectEarlier(errors: number): this {
    this.earlier = REQUIRED[errors & ~this.errors]!;
    return this.mayReject(errors);
  }

  get allowed(): readonly number[] {
    return (this.broken ? REQUIRED : OPTIONAL)[this.errors]!;
  }
}
