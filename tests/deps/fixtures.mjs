/** The lockfiles in tests/fixtures/lockfiles. Their names end in `.txt`, so that no bot updates them. */

import { readdirSync, readFileSync } from "node:fs";

const ROOT = new URL("../fixtures/lockfiles/", import.meta.url);

/** One side's lockfile, with its manifests. */
export function lockfile(tool, side) {
  const folder = new URL(`${tool}/${side}/`, ROOT);
  const files = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith(".txt"))
    .map((name) => ({ path: name.slice(0, -4), text: readFileSync(new URL(name, folder), "utf8") }));
  const isManifest = ({ path }) => /(package\.json|composer\.json|pyproject\.toml)$/.test(path);
  return { ...files.find((file) => !isManifest(file)), manifests: files.filter(isManifest) };
}

export const TOOLS = readdirSync(ROOT).filter((name) => name !== "README.md");

/** `name from to direct`, with commits cut out. */
export const rows = (changes) =>
  changes.map(({ name, from, to, direct }) =>
    `${name} ${from} ${to} ${direct}`.replace(/\b[\da-f]{7}\b/g, "COMMIT"),
  );
