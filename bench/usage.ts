/**
 * npm run bench:usage -- [--files 5000]
 *
 * Searches a repository for the notes of three changelogs like Kubernetes', at a tenth of its size and in full.
 */

import { parseArgs } from "node:util";

import { probe } from "./child.js";
import type { Reading } from "./probes/usage.js";
import { megabytes, milliseconds, startTable, times } from "./table.js";

const TARGET = { files: 5000, ms: 5000, bytes: 500e6 };
/** Quadratic code grows 100 times; caches and the garbage collector take linear code some way past 10. */
const SUPERLINEAR = 20;

const { values } = parseArgs({ options: { files: { type: "string", default: String(TARGET.files) } } });
const files = Number(values.files);
if (!(files >= 50)) throw new Error(`--files must be 50 or more, not "${values.files}".`);

const read = probe<Reading>("usage", 300);
const columns = ["Files", "MB", "Notes", "Places", "ms", "Peak MB"];
const row = startTable(`upgrade with uses, in Node ${process.version}`, [], columns);

function measure(count: number): Reading {
  const { reports, failure } = read([String(count)]);
  if (!reports[0]) throw new Error(`The search of ${count} files failed: ${failure}`);
  const { bytes, notes, places, ms, peak } = reports[0];
  row(String(count), megabytes(bytes), String(notes), String(places), milliseconds(ms), megabytes(peak));
  return reports[0];
}

const [small, large] = [measure(files / 10), measure(files)];
const scale = Math.max(1, files / TARGET.files);
const faults = [
  large.places === 0 && "nothing was found",
  large.ms > TARGET.ms * scale && `it takes over ${TARGET.ms * scale} ms`,
  large.peak > TARGET.bytes * scale && `it needs over ${megabytes(TARGET.bytes * scale)} MB`,
  large.ms / small.ms > SUPERLINEAR && `time grows ${times(large.ms / small.ms)}`,
].filter(Boolean);
console.log(faults.length > 0 ? `\nShort of the target: ${faults.join("; ")}.` : "\nThe target is met.");
process.exitCode = faults.length > 0 ? 1 : 0;
