/** What npm's, pnpm's and Yarn's lockfiles share. */

import { mergeMetadata, type Metadata } from "../metadata.js";
import { string, stringTable, table, tables, type Table } from "../../files/shape.js";
import { gitSource, type Locked, type Manifest } from "./format.js";

const FIELDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

/** Each name and range that a package.json, or a lockfile's copy of one, depends on. */
export const declaredIn = (manifest: Table): [string, unknown][] =>
  FIELDS.flatMap((field) => Object.entries(table(manifest[field])));

/** Null where there is no manifest to tell. One that cannot be parsed, such as a test's fixture, is passed over. */
export function declaredInAll(
  manifests: Manifest[],
): { folder: string; alias: string; range: string }[] | null {
  if (!manifests.some(({ folder }) => folder === "")) return null;
  return manifests.flatMap(({ folder, text }) => {
    try {
      const declared = declaredIn(table(JSON.parse(text)));
      return declared.map(([alias, range]) => ({ folder, alias, range: String(range) }));
    } catch {
      return [];
    }
  });
}

/** `@scope/name@range` as its name and its range. */
export function splitDescriptor(descriptor: string): [name: string, range: string] {
  const at = descriptor.indexOf("@", 1);
  return at < 0 ? [descriptor, ""] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}

/** Where a package comes from, by the address or protocol that it was resolved to. */
export function sourceOf(resolved: string): Pick<Locked, "origin" | "commit" | "metadata"> {
  if (/^(git\b|github:|gitlab:|bitbucket:|ssh:)|\.git#|#commit=|^https:\/\/codeload\./.test(resolved))
    return gitSource(resolved);
  const isArchive = /\.(tgz|tar(\.gz)?)($|[#?:])/.test(resolved);
  if (/^(file|link|portal|workspace):/.test(resolved)) return { origin: isArchive ? "archive" : "path" };
  return { origin: "registry" };
}

/** The fields of a package.json that npm and pnpm copy into their lockfiles. */
export function lockedMetadata(entry: Table, more?: Metadata): Metadata {
  const { node } = stringTable(entry.engines);
  return mergeMetadata(more, {
    runtimes: node === undefined ? {} : { "Node.js": node },
    peers: stringTable(entry.peerDependencies),
    optionalPeers: tables(entry.peerDependenciesMeta).flatMap(([name, { optional }]) =>
      optional ? name : [],
    ),
    deprecated: string(entry.deprecated),
  });
}
