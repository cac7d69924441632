/**
 * npm run bench:deps -- [--packages 500]
 *
 * Runs `changelens deps` on a made-up project, at a tenth of its size and in full. Every package is a direct
 * dependency with an installed changelog, and there are four source files for each.
 */

import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";

import type { PackageReview } from "../pkg/src/deps/review.js";
import { megabytes, milliseconds, startTable, times } from "./table.js";

const TARGET = { packages: 500, ms: 10_000, bytes: 500e6 };
const FILES_EACH = 4;
/** Quadratic code grows 100 times. */
const SUPERLINEAR = 20;
const REPORT_PEAK = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS * 1024))';

const range = (length: number): number[] => Array.from({ length }, (_, index) => index);
const nameOf = (id: number): string => `part${id}-kit`;

/** 40 releases of 8 notes, of which the update spans 11. The latest removes a function. */
function changelog(id: number): string {
  const releases = range(39).map((back) => {
    const notes = range(8).map(
      (note) =>
        `- Fix a stall of \`queue${note}\` in mode ${back} when the pool is drained (#${back * 8 + note})\n`,
    );
    return `## 1.${38 - back}.0\n\n### Fixed\n\n${notes.join("")}\n`;
  });
  return `## 2.0.0\n\n### Breaking changes\n\n- Removed \`spin${id}()\`.\n\n${releases.join("")}`;
}

/** About 5 KB that imports three packages and the file before it, and calls what the first package removes. */
function source(file: number, packages: number): string {
  const ids = [file, file * 7 + 1, file * 13 + 2].map((id) => id % packages);
  const imports = ids.map((id, index) => `import * as tool${index} from "${nameOf(id)}";\n`);
  const functions = range(40).map(
    (index) =>
      `export function step${index}(order) {\n  return tool${index % 3}.send(order.items, { retries: ${index}, timeout: earlier.limit });\n}\n`,
  );
  return `${imports.join("")}import * as earlier from "./file${file - 1}.js";\ntool0.spin${ids[0]}();\n${functions.join("")}`;
}

function lockfile(packages: number, version: string): string {
  const names = range(packages).map(nameOf);
  const root = { dependencies: Object.fromEntries(names.map((name) => [name, "*"])) };
  const folders = Object.fromEntries(names.map((name) => [`node_modules/${name}`, { version }]));
  return JSON.stringify({ lockfileVersion: 3, packages: { "": root, ...folders } }, null, 2);
}

function writeProject(folder: string, packages: number): void {
  const write = (path: string, text: string): void => {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  };
  write("old.lock", lockfile(packages, "1.28.0"));
  write("package-lock.json", lockfile(packages, "2.0.0"));
  for (const id of range(packages)) {
    write(`node_modules/${nameOf(id)}/package.json`, JSON.stringify({ name: nameOf(id), version: "2.0.0" }));
    write(`node_modules/${nameOf(id)}/CHANGELOG.md`, changelog(id));
  }
  for (const file of range(packages * FILES_EACH)) write(`src/file${file}.js`, source(file, packages));
}

const { values } = parseArgs({ options: { packages: { type: "string", default: String(TARGET.packages) } } });
const size = Number(values.packages);
if (!(size >= 50)) throw new Error(`--packages must be 50 or more, not "${values.packages}".`);
const row = startTable(
  `changelens deps --json, in Node ${process.version}`,
  [],
  ["Packages", "Files", "Places", "ms", "Peak MB"],
);

function measure(packages: number) {
  const cwd = mkdtempSync(join(tmpdir(), "changelens-bench-"));
  writeProject(cwd, packages);
  const node = ["--import", `data:text/javascript,${REPORT_PEAK}`, resolve("pkg/dist/cli.js")];
  const args = [...node, "deps", "old.lock", "package-lock.json", "--offline", "--json"];
  const start = performance.now();
  const { stdout, stderr, status } = spawnSync(process.execPath, args, {
    cwd,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  const ms = performance.now() - start;
  rmSync(cwd, { recursive: true });
  if (status !== 0) throw new Error(`The review of ${packages} packages failed: ${stderr}`);

  const reviews = (JSON.parse(stdout) as { packages: PackageReview[] }).packages;
  const places = reviews
    .flatMap(({ upgrade }) => upgrade?.entries ?? [])
    .flatMap((entry) => entry.places).length;
  const peak = Number(stderr);
  row(String(packages), String(packages * FILES_EACH), String(places), milliseconds(ms), megabytes(peak));
  return { ms, peak, places };
}

const [small, large] = [measure(Math.round(size / 10)), measure(size)];
const scale = Math.max(1, size / TARGET.packages);
const faults = [
  large.places !== size * FILES_EACH && "it does not find one line in each file",
  large.ms > TARGET.ms * scale && `it takes over ${TARGET.ms * scale} ms`,
  large.peak > TARGET.bytes * scale && `it needs over ${megabytes(TARGET.bytes * scale)} MB`,
  large.ms / small.ms > SUPERLINEAR && `time grows ${times(large.ms / small.ms)}`,
].filter(Boolean);
console.log(faults.length > 0 ? `\nShort of the target: ${faults.join("; ")}.` : "\nThe target is met.");
process.exitCode = faults.length > 0 ? 1 : 0;
