/** What the package throws. */

/**
 * - `invalid-argument`: an argument or option has the wrong type or an unknown name.
 * - `invalid-option`: an option's value cannot be used, such as a `from` after `to`.
 * - `too-large`, `too-many-notes`: the input is over a limit.
 * - `not-initialised`, `wrong-binary`: `changelens/slim` lacks its own binary.
 */
export type ErrorCode =
  "invalid-argument" | "invalid-option" | "too-large" | "too-many-notes" | "not-initialised" | "wrong-binary";

const BRAND = /* @__PURE__ */ Symbol.for("changelens.error");

/**
 * Every refusal is an `instanceof` this class. A wrong argument is a `TypeError` as well, and input over a
 * limit a `RangeError`.
 */
export class ChangelensError extends Error {
  /** Stays the same in later releases, as the message may not. */
  declare readonly code: ErrorCode;
  /** With `invalid-option`, the option's name. */
  declare readonly option: string | null;
  /** What is wrong, without the option's name, for a program that calls the option something else. */
  declare readonly reason: string;

  private constructor() {
    super();
  }

  static override [Symbol.hasInstance](value: unknown): value is ChangelensError {
    return typeof value === "object" && value !== null && BRAND in value;
  }
}

interface Details {
  option?: string | null;
  reason?: string | null;
  Class?: ErrorConstructor;
}

const classOf = (code: ErrorCode): ErrorConstructor =>
  code === "invalid-argument" ? TypeError : code.startsWith("too-") ? RangeError : Error;

export function refusal(
  code: ErrorCode,
  message: string,
  { option = null, reason = null, Class = classOf(code) }: Details = {},
): ChangelensError {
  const error = Object.defineProperty(new Class(`changelens: ${message}`), BRAND, { value: true });
  return Object.assign(error, { code, option, reason: reason ?? message });
}
