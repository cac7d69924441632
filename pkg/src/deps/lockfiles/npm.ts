/** package-lock.json and npm-shrinkwrap.json, in lockfile versions 1 to 3. */

import { joinPath, upwards } from "../../files/paths.js";
import { isTable, string, table, tables, type Table } from "../../files/shape.js";
import type { Locked, LockfileFormat, Manifest } from "./format.js";
import { declaredIn, declaredInAll, lockedMetadata, sourceOf, splitDescriptor } from "./javascript.js";

const MODULES = "node_modules/";

export const npm: LockfileFormat = {
  title: "package-lock.json",
  ecosystem: "npm",
  path: /(^|\/)(package-lock|npm-shrinkwrap)\.json$/i,
  signature: /"lockfileVersion"\s*:\s*\d/,
  manifest: "package.json",
  read(text, manifests) {
    const lock = table(JSON.parse(text));
    if (isTable(lock.packages)) return readPackages(lock.packages);
    if (lock.lockfileVersion === undefined && !isTable(lock.dependencies))
      throw new Error("it lists no packages");
    return readTree(lock, manifests);
  },
};

/** Versions 2 and 3 list each folder, the workspace's own among them. */
function readPackages(packages: Table): Locked[] {
  const installed = new Map<string, Locked>();
  const members: [string, Table][] = [];
  for (const [folder, entry] of tables(packages)) {
    const start = folder.lastIndexOf(MODULES);
    if (start < 0) members.push([folder, entry]);
    if (start < 0 || entry.extraneous) continue;
    const resolved = string(entry.resolved) ?? "";
    const source = sourceOf(entry.link ? "link:" : resolved);
    installed.set(folder, {
      name: string(entry.name) ?? folder.slice(start + MODULES.length),
      version: string((entry.link ? table(packages[resolved]) : entry).version) ?? "0.0.0",
      dependents: [],
      folder,
      ...source,
      metadata: lockedMetadata(entry, source.metadata),
    });
  }
  for (const [member, entry] of members) {
    for (const [alias] of declaredIn(entry)) {
      const nearest = upwards(member).map((folder) => installed.get(joinPath(folder, MODULES + alias)));
      nearest.find(Boolean)?.dependents?.push({ member, folder: member, alias });
    }
  }
  return [...installed.values()];
}

/** Version 1 nests the packages as node_modules does, and leaves the project's own list to package.json. */
function readTree(lock: Table, manifests: Manifest[]): Locked[] {
  const declared = declaredInAll(manifests.filter(({ folder }) => folder === ""));
  const direct = declared && new Set(declared.map(({ alias }) => alias));
  const below = (parent: Table, above: string): Locked[] =>
    tables(parent.dependencies).flatMap(([alias, entry]) => {
      const folder = joinPath(above, MODULES + alias);
      const spelt = string(entry.version) ?? "0.0.0";
      const [name, version] = spelt.startsWith("npm:") ? splitDescriptor(spelt.slice(4)) : [alias, spelt];
      const source = sourceOf(version);
      const dependents =
        direct && (above === "" && direct.has(alias) ? [{ member: "", folder: "", alias }] : []);
      const locked = { name, version: source.commit?.slice(0, 7) ?? version, dependents, folder, ...source };
      return [locked, ...below(entry, folder)];
    });
  return below(lock, "");
}
