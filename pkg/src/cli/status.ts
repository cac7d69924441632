/** The exit statuses, which scripts rely on. */
export const STATUS = {
  ok: 0,
  found: 1,
  usage: 2,
  input: 3,
  unknownVersion: 4,
  incomplete: 5,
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
