/** yarn.lock, both classic and the YAML of Yarn 2 and later. */

import { parseSyml } from "@yarnpkg/parsers";

import { groupBy, string, stringTable, tables, type Table } from "../../files/shape.js";
import type { Locked, LockfileFormat, Manifest } from "./format.js";
import { declaredIn, declaredInAll, sourceOf, splitDescriptor } from "./javascript.js";

const CLASSIC_HEADER = "# yarn lockfile v1\n";

export const yarn: LockfileFormat = {
  title: "yarn.lock",
  ecosystem: "npm",
  path: /(^|\/)yarn\.lock$/i,
  signature: /^(# yarn lockfile v1|__metadata:)$/m,
  manifest: "package.json",
  read(text, manifests) {
    if (/^__metadata:$/m.test(text)) return readModern(parseSyml(text));
    // The parser knows the classic syntax only by its header, which Yarn itself does not need.
    return readClassic(parseSyml(text.includes(CLASSIC_HEADER) ? text : CLASSIC_HEADER + text), manifests);
  },
};

/** A package, under one of the `alias@range` that resolve to it. */
interface Resolution {
  alias: string;
  range: string;
  locked: Locked;
}

/** Finds what a dependency resolves to. A catalog or an override hides the range, but not the name. */
function resolver(resolutions: Resolution[]): (alias: string, range: string) => Locked[] {
  const byAlias = groupBy(resolutions, ({ alias }) => alias);
  return (alias, range) => {
    const named = byAlias.get(alias) ?? [];
    const exact = named.filter((other) => other.range === range || other.range === `npm:${range}`);
    return (exact.length > 0 ? exact : named).map(({ locked }) => locked);
  };
}

function readClassic(lock: Table, manifests: Manifest[]): Locked[] {
  const declared = declaredInAll(manifests);
  // The parser gives each of an entry's descriptors a key of its own.
  const resolutions = tables(lock).map(([descriptor, entry]): Resolution => {
    const [alias, range] = splitDescriptor(descriptor);
    const version = string(entry.version);
    if (version === undefined) throw new Error(`${descriptor} has no version`);
    const name = /^npm:\D/.test(range) ? splitDescriptor(range.slice(4))[0] : alias;
    const source = sourceOf(string(entry.resolved) ?? range);
    return { alias, range, locked: { name, version, dependents: declared && [], ...source } };
  });
  const resolve = resolver(resolutions);
  for (const { folder, alias, range } of declared ?? [])
    for (const { dependents } of resolve(alias, range)) dependents?.push({ member: folder, folder, alias });
  return resolutions.map(({ locked }) => locked);
}

function readModern(lock: Table): Locked[] {
  const resolutions: Resolution[] = [];
  const members: [string, Table][] = [];
  for (const [descriptors, entry] of tables(lock)) {
    const [name, reference] = splitDescriptor(string(entry.resolution) ?? "");
    // A patched package is listed unpatched as well.
    if (name === "" || reference.startsWith("patch:")) continue;
    if (reference.startsWith("workspace:")) members.push([reference.replace(/^workspace:(\.$)?/, ""), entry]);
    const source = sourceOf(reference);
    const metadata = { peers: stringTable(entry.peerDependencies), ...source.metadata };
    const locked = { name, version: string(entry.version) ?? "0.0.0", dependents: [], ...source, metadata };
    for (const [alias, range] of descriptors.split(", ").map(splitDescriptor))
      resolutions.push({ alias, range, locked });
  }
  const resolve = resolver(resolutions);
  for (const [folder, entry] of members) {
    for (const [alias, range] of declaredIn({ dependencies: entry.dependencies }))
      for (const { dependents } of resolve(alias, String(range)))
        dependents?.push({ member: folder, folder, alias });
  }
  return resolutions.map(({ locked }) => locked);
}
