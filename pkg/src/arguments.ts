/** Checks of callers' arguments, so that a mistake throws an Error that names its cause. */

import { refusal } from "./errors.js";

const MAX_INPUT_BYTES = 32 << 20;

function describe(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (ArrayBuffer.isView(value)) return "bytes (decode them to a string first)";
  if (Array.isArray(value)) return "an array";
  return typeof value === "object" ? "an object" : `a ${typeof value}`;
}

export function mistake(name: string, expected: string, value: unknown): TypeError {
  return refusal("invalid-argument", `${name} must be ${expected}, not ${describe(value)}`);
}

export function checkString(name: string, value: unknown): string {
  if (typeof value !== "string") throw mistake(name, "a string", value);
  return value;
}

export function optionalString(name: string, value: unknown): string | undefined {
  return value === undefined ? undefined : checkString(name, value);
}

export function checkArray(name: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw mistake(name, "an array", value);
  return value;
}

/** An object with none but the `known` keys, since a misspelt option would be ignored in silence. */
export function checkObject<Key extends string>(
  name: string,
  value: unknown,
  known: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (typeof value !== "object" || value === null || Array.isArray(value))
    throw mistake(name, "an object", value);
  const unknown = Object.keys(value).find((key) => !known.includes(key as Key));
  if (unknown !== undefined)
    throw refusal("invalid-argument", `unknown key "${unknown}" in ${name}; expected ${known.join(", ")}`);
  return value;
}

/** The core checks the limit exactly; this spares copying what is plainly over it. */
export function checkText(name: string, text: unknown): string {
  const checked = checkString(name, text);
  if (checked.length > MAX_INPUT_BYTES) throw refusal("too-large", "the text is over the limit of 32 MiB");
  return checked;
}
