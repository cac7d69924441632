/** The action's inputs, which action.yml passes as environment variables. */

import { misuse } from "../status.js";

export const input = (name: string): string =>
  process.env[`INPUT_${name.toUpperCase().replaceAll("-", "_")}`]?.trim() ?? "";

export function isOn(name: string): boolean {
  const value = input(name).toLowerCase();
  if (!["true", "false", ""].includes(value))
    throw misuse(`the input ${name} is true or false, not "${input(name)}"`);
  return value === "true";
}

/** Each value is joined to its option, so that it cannot be taken for another one. */
export function depsOptions(): string[] {
  const lines = (name: string): string[] =>
    input(name)
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean);
  return [
    ...["uses", "notes", "fail-on", "baseline"].flatMap((name) =>
      lines(name).map((line) => `--${name}=${line}`),
    ),
    ...(isOn("allow-missing") ? ["--allow-missing"] : []),
  ];
}
