/** Writes results piece by piece, since a million notes do not fit in one string. */

import { causeOf, Failure, STATUS } from "./status.js";

const BATCH = 1 << 16;

/** Resolves when all is written, or the reader has gone. */
export async function write(pieces: Iterable<string>): Promise<void> {
  // `send` is told of each error as well. Without a listener, Node would throw it.
  process.stdout.on("error", () => undefined);
  let batch = "";
  for (const piece of pieces) {
    if ((batch += piece).length < BATCH) continue;
    if (!(await send(batch))) return;
    batch = "";
  }
  await send(batch);
}

/** False if the reader has gone. */
function send(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === "EPIPE") resolve(!error);
      else reject(new Failure(STATUS.failed, `could not write the output: ${causeOf(error)}`));
    });
  });
}
