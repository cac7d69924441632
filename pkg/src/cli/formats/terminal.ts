/** Colour and wrapping for text on a terminal. */

import { withoutCommands, withoutControls } from "./printable.js";

const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  yellow: [33, 39],
  magenta: [35, 39],
  cyan: [36, 39],
};
/** Longer lines are hard to read, however wide the window. */
const MAX_WIDTH = 120;

export type Style = keyof typeof CODES;
/** Text and how to show it. */
export type Piece = [text: string, style?: Style | undefined];

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb");
const windowWidth = process.stdout.isTTY
  ? Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH)
  : Infinity;

function paint(text: string, style: Style | undefined): string {
  if (!hasColour || style === undefined || text === "") return text;
  const [on, off] = CODES[style];
  return `\u001b[${on}m${text}\u001b[${off}m`;
}

/** One paragraph after `opening`, wrapped so that further lines start under its text. */
export function wrap(opening: string, pieces: Piece[], width: number): string {
  let [written, column] = [opening, opening.length];
  for (const [text, style] of pieces) {
    let run = "";
    for (const word of withoutControls(text.replace(/[\n\t]/g, " ")).split(/(?<= )/)) {
      if (column > opening.length && column + word.trimEnd().length > width) {
        written = `${(written + paint(run.trimEnd(), style)).trimEnd()}\n${" ".repeat(opening.length)}`;
        [run, column] = ["", opening.length];
      }
      run += word;
      column += word.length;
    }
    written += paint(run, style);
  }
  return withoutCommands(`${written.trimEnd()}\n`);
}

/** A paragraph, wrapped only on a terminal. */
export const line = (opening: string, ...pieces: Piece[]): string => wrap(opening, pieces, windowWidth);

/** For code and tables, which would be wrong if they were wrapped. */
export const unwrapped = (opening: string, ...pieces: Piece[]): string => wrap(opening, pieces, Infinity);

export const heading = (text: string, style: Style = "bold"): string => `\n${line("", [text, style])}`;

/** A longer cell pushes its own row out, and not the whole column. */
const MAX_COLUMN = 44;

/** Rows whose cells line up. */
export function table(rows: Piece[][], write = line): string[] {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => Math.max(most, Math.min(row[column]?.[0].length ?? 0, MAX_COLUMN)), 0),
  );
  const padded = ([text, style]: Piece, column: number, row: Piece[]): Piece[] => {
    const room = column === row.length - 1 ? 0 : Math.max((widths[column] ?? 0) - text.length, 0) + 2;
    return [[text, style], [" ".repeat(room)]];
  };
  return rows.map((row) => write("  ", ...row.flatMap(padded)));
}

/** Repeats `reminder` at the end, if the top of the text has scrolled off the terminal. */
export function* withReminder(pieces: Iterable<string>, reminder: string): Iterable<string> {
  let lines = 0;
  for (const piece of pieces) {
    lines += piece.split("\n").length - 1;
    yield piece;
  }
  if (process.stdout.isTTY && lines >= process.stdout.rows) yield `\n${reminder}`;
}
