import { ChangelensError } from "../errors.js";

/** The exit statuses, which scripts rely on. */
export const STATUS = {
  ok: 0,
  found: 1,
  usage: 2,
  input: 3,
  unknownVersion: 4,
  incomplete: 5,
  failed: 6,
} as const;

/** Ends the run with one line on standard error. */
export class Failure extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export function misuse(message: string): Failure {
  return new Failure(STATUS.usage, `${message}. See changelens --help.`);
}

const CAUSES: Record<string, string> = {
  ENOENT: "no such file",
  ENOTDIR: "no such file",
  EISDIR: "a directory; name the files in it",
  EACCES: "permission denied",
  ENOSPC: "no space left on the device",
};

/** The cause of an error from the system, in plain words where it is a common one. */
export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** Any error as the line and the status that end the run. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof ChangelensError) {
    const { code, option, reason } = error;
    const status = code.startsWith("too-") ? STATUS.input : STATUS.usage;
    return new Failure(status, option === null ? reason : `--${option}: ${reason}`);
  }
  // Left to Node, this would exit with 1, which scripts take for a match.
  const trace = error instanceof Error ? (error.stack ?? error.message) : String(error);
  return new Failure(STATUS.failed, `unexpected error, please report it: ${trace}`);
}
