/** One line on standard error that tells how far a slow command is. It is written only to a terminal. */

import { withoutControls } from "./formats/printable.js";

/** Writes over the last line. With no text, it clears it. */
export function showProgress(text = ""): void {
  const { stderr } = process;
  if (stderr.isTTY && process.env.TERM !== "dumb")
    stderr.write(`\r\u001b[K${withoutControls(text).slice(0, (stderr.columns || 80) - 1)}`);
}
