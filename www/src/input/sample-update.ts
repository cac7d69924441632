/** The update sample: a small project with its installed packages, and its lockfile before and after. */

import library from "../../samples/library.md";
import courier from "../../samples/update/courier.md";
import importCode from "../../samples/update/import.js.txt";
import sendCode from "../../samples/update/send.js.txt";
import stencil from "../../samples/update/stencil.md";
import tint from "../../samples/update/tint.md";
import type { Project } from "../work.js";
import { listedFolder } from "./folders.js";

const PACKAGES = [
  { name: "@acme/courier", before: "4.8.1", after: "5.0.0", changelog: courier, isDirect: true },
  { name: "@acme/stencil", before: "1.6.1", after: "1.6.3", changelog: stencil, isDirect: true },
  { name: "@acme/tabby", before: "2.4.0", after: "3.0.0", changelog: library, isDirect: true },
  { name: "@acme/tally", before: "0.7.2", after: "0.9.0", changelog: null, isDirect: true },
  { name: "@acme/tint", before: "2.1.0", after: "2.1.1", changelog: tint, isDirect: false },
];

export function sampleLockfile(side: "before" | "after"): string {
  const direct = PACKAGES.filter(({ isDirect }) => isDirect).map(
    (one) => [one.name, `^${one[side]}`] as const,
  );
  const installed = PACKAGES.map((one) => [`node_modules/${one.name}`, { version: one[side] }] as const);
  const packages = { "": { dependencies: Object.fromEntries(direct) }, ...Object.fromEntries(installed) };
  return JSON.stringify({ name: "invoicer", lockfileVersion: 3, packages }, null, 2);
}

function* files(): Generator<[string, Blob]> {
  yield ["src/import.js", new Blob([importCode])];
  yield ["src/send.js", new Blob([sendCode])];
  for (const { name, after, changelog } of PACKAGES) {
    yield [`node_modules/${name}/package.json`, new Blob([JSON.stringify({ name, version: after })])];
    if (changelog) yield [`node_modules/${name}/CHANGELOG.md`, new Blob([changelog])];
  }
}

export const SAMPLE_PROJECT: Project = { ...listedFolder("invoicer", files()), isSample: true };
