/** node_modules, as npm, pnpm and Yarn fill it. */

import { joinPath } from "../../files/paths.js";
import { isTable, string, strings, stringTable, table, type Table } from "../../files/shape.js";
import type { Folder } from "../../remote/types.js";
import type { Locked } from "../lockfiles/format.js";
import { lockedMetadata } from "../lockfiles/javascript.js";
import type { Metadata } from "../metadata.js";
import { readParsed, type Layout } from "./layout.js";

const PNPM = "node_modules/.pnpm";

export const npm: Layout = {
  stores: [""],
  async *copies(locked, store) {
    for await (const folder of foldersOf(locked, store)) {
      const manifest = table(await readParsed(store, `${folder}/package.json`, JSON.parse));
      if (manifest.name === locked.name)
        yield { version: string(manifest.version), metadata: npmMetadata(manifest), folders: [folder] };
    }
  },
};

async function* foldersOf({ name, version, folder, dependents }: Locked, store: Folder) {
  if (folder !== undefined) yield folder;
  for (const { folder: member = "", alias } of dependents ?? [])
    yield joinPath(member, "node_modules", alias);
  yield `node_modules/${name}`;
  // pnpm adds the versions of a package's peers after an underscore.
  const start = `${name.replace("/", "+")}@${version}_`;
  for (const entry of await store.list(PNPM))
    if (`${entry}_`.startsWith(start)) yield `${PNPM}/${entry}/node_modules/${name}`;
}

/** From a package.json, or from what a registry holds of one. */
export function npmMetadata(manifest: Table): Metadata {
  const { repository, homepage, exports, bin, versions, time } = manifest;
  const entries = subpaths(exports);
  return lockedMetadata(manifest, {
    repository: string(repository) ?? string(table(repository).url) ?? string(homepage),
    directory: string(table(repository).directory),
    exports: entries && Object.keys(entries).filter((subpath) => entries[subpath] !== null),
    requirable: isRequirable(manifest, entries),
    commands: Object.keys(table(bin)),
    published: Array.isArray(versions) ? inOrderOfTime(strings(versions), stringTable(time)) : undefined,
  });
}

const inOrderOfTime = (versions: string[], times: Record<string, string>): string[] =>
  versions.sort((a, b) => (times[a] ?? "").localeCompare(times[b] ?? ""));

/** `exports` in its long form, with a key for each subpath. */
function subpaths(exports: unknown): Table | null {
  if (exports === undefined || exports === null) return null;
  return isTable(exports) && Object.keys(exports)[0]?.startsWith(".") ? exports : { ".": exports };
}

/** Undefined for a package with no main entry. */
function isRequirable({ type, main }: Table, entries: Table | null): boolean | undefined {
  if (entries && !entries["."]) return undefined;
  const file = entries ? required(entries["."]) : (string(main) ?? "index.js");
  if (file === undefined) return false;
  // A package may mark a folder of its own as CommonJS, which its `require` condition then leads to.
  const hasCondition = JSON.stringify(entries?.["."] ?? "").includes('"require":');
  return hasCondition || /\.(cjs|json|node)$/.test(file) || (type !== "module" && !file.endsWith(".mjs"));
}

/** The file that `require` gets from a target of `exports`. */
function required(target: unknown): string | undefined {
  const choices = Array.isArray(target)
    ? target
    : Object.entries(table(target)).flatMap(([condition, value]) =>
        ["node", "require", "default"].includes(condition) ? [value] : [],
      );
  return string(target) ?? choices.map(required).find(Boolean);
}
