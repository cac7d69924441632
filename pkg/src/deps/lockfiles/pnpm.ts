/** pnpm-lock.yaml, in lockfile versions 5 to 9. */

import { FAILSAFE_SCHEMA, loadAll } from "js-yaml";

import { isTable, string, table, tables, type Table } from "../../files/shape.js";
import { gitSource, type Locked, type LockfileFormat } from "./format.js";
import { declaredIn, lockedMetadata, sourceOf, splitDescriptor } from "./javascript.js";

export const pnpm: LockfileFormat = {
  title: "pnpm-lock.yaml",
  ecosystem: "npm",
  path: /(^|\/)pnpm-lock\.yaml$/i,
  signature: /^lockfileVersion: /m,
  read(text) {
    // A document before the last locks pnpm's own tools. The schema keeps `1.10` a string.
    const lock = table(loadAll(text, null, { schema: FAILSAFE_SCHEMA }).at(-1));
    const format = Number.parseFloat(string(lock.lockfileVersion) ?? "");
    if (Number.isNaN(format)) throw new Error("it has no lockfileVersion");
    const packages = new Map(
      tables(lock.packages).map(([key, entry]) => [key, readPackage(key, entry, format)]),
    );

    const linked: Locked[] = [];
    for (const [path, importer] of tables(lock.importers ?? { ".": lock })) {
      const folder = path === "." ? "" : path;
      for (const [alias, value] of declaredIn(importer)) {
        const reference = string(isTable(value) ? value.version : value) ?? "";
        const dependent = { member: folder, folder, alias };
        if (reference.startsWith("link:"))
          linked.push({ name: alias, version: reference, origin: "path", dependents: [dependent] });
        const keys = keysOf(alias, reference, format).map((key) => packages.get(key));
        keys.find(Boolean)?.dependents?.push(dependent);
      }
    }
    return [...packages.values(), ...linked];
  },
};

/** The keys that an importer's reference may stand for. That of an alias is a whole key already. */
function keysOf(alias: string, reference: string, format: number): string[] {
  if (format < 9) return [`/${alias}${format < 6 ? "/" : "@"}${reference}`, reference];
  const withoutPeers = reference.replace(/\(.*/, "");
  return [`${alias}@${withoutPeers}`, withoutPeers];
}

/** A key is `/name/1.0.0_peers` in version 5, `/name@1.0.0(peers)` in 6, and `name@1.0.0` in 9. */
function readPackage(key: string, entry: Table, format: number): Locked {
  const descriptor =
    format < 6
      ? key.replace(/^[^/]*\/((?:@[^/]+\/)?[^/]+)\/([^_]+).*/, "$1@$2")
      : key.replace(/^\/|\(.*/g, "");
  const [name, version] = splitDescriptor(descriptor);
  const { type, repo, commit, tarball } = table(entry.resolution);
  const source =
    type === "git"
      ? gitSource(`${string(repo) ?? ""}#${string(commit) ?? ""}`)
      : sourceOf(type === "directory" ? "link:" : (string(tarball) ?? ""));
  return {
    name: string(entry.name) ?? name,
    version: string(entry.version) ?? version,
    dependents: [],
    ...source,
    metadata: lockedMetadata(entry, source.metadata),
  };
}
