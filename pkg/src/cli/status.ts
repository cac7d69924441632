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
