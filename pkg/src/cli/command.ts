/** What every command declares. Reading its arguments and writing its help both follow from this. */

import type { Report } from "./formats/report.js";

export type Format = "text" | "json" | "markdown" | "github" | "sarif";

export interface Option {
  /** What to call its value in the help. An option without one is a flag. */
  value?: string;
  /** `repeat`: may be given again. `commas`: also splits at commas. `rest`: also takes the operands after it. */
  many?: "repeat" | "commas" | "rest";
  help: string;
}

export type Options = Record<string, Option>;

export type Values<O extends Options> = {
  [Name in keyof O]: O[Name] extends { many: string }
    ? string[]
    : O[Name] extends { value: string }
      ? string | undefined
      : boolean;
};

export interface Request<O extends Options> {
  operands: string[];
  format: Format;
  options: Values<O>;
}

export interface Outcome {
  output: Iterable<string>;
  status: number;
  /** Lines for standard error. */
  remarks: string[];
  /** The same result for people, from which the GitHub Action writes its summary and comment. */
  report?: Report;
}

export interface Command<O extends Options = Options> {
  name: string;
  /** As the help shows them: `[FILE…]`. */
  operands: string;
  /** One line, for the list of commands. */
  about: string;
  /** A paragraph for its own help. */
  details?: string;
  options: O;
  formats: readonly Format[];
  /** Each starts with `changelens`. */
  examples: readonly string[];
  run(request: Request<O>): Promise<Outcome>;
}

/** Gives `run` the types of the command's own options, and lets the command stand in one list with the others. */
export function defineCommand<const O extends Options>(command: Command<O>): Command {
  return command;
}
