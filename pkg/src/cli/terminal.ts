/** Colour, wrapping and safety for text on a terminal. */

// eslint-disable-next-line no-control-regex -- these are what it neutralises
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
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

/** Spells out what a terminal would obey, in the form that JSON reads back as the same character. */
export function neutralise(text: string): string {
  return text.replace(CONTROLS, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb");
const width = process.stdout.isTTY ? Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH) : Infinity;

function paint(text: string, style: Style | undefined): string {
  if (!hasColour || style === undefined) return text;
  const [on, off] = CODES[style];
  return `\u001b[${on}m${text}\u001b[${off}m`;
}

/** One paragraph after `opening`, wrapped on a terminal so that further lines start under its text. */
export function line(opening: string, ...pieces: Piece[]): string {
  let [written, column] = [opening, opening.length];
  for (const [text, style] of pieces) {
    let run = "";
    for (const word of neutralise(text.replace(/[\n\t]/g, " ")).split(/(?<= )/)) {
      if (column > opening.length && column + word.trimEnd().length > width) {
        written += `${paint(run.trimEnd(), style)}\n${" ".repeat(opening.length)}`;
        [run, column] = ["", opening.length];
      }
      run += word;
      column += word.length;
    }
    written += paint(run, style);
  }
  return `${written}\n`;
}
