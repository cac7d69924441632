/** What two versions' metadata says that their notes may leave out. */

import { compareVersions } from "changelens";

import type { Fact } from "../present/packages.js";
import type { Place } from "../upgrade-types.js";
import type { Users } from "./code.js";
import type { Metadata } from "./metadata.js";

const MAX_NAMED = 5;
const IMPORT = /\b(from|import|require)[\s(]*["'`]([^"'`\s]+)["'`]/g;
const COMMENT = /^\s*(\/\/|\/?\*|#)/;

/** Whether the old version's metadata is worth asking for. */
export function needsBefore(before: Metadata, after: Metadata): boolean {
  const fields = ["runtimes", "peers", "exports", "features"] as const;
  return (
    (after.requirable === false && before.requirable === undefined) ||
    fields.some((field) => before[field] === undefined && Object.keys(after[field] ?? {}).length > 0)
  );
}

/** Of a package that only other packages use, they keep what concerns the whole project or its own code. */
export function factsOf(before: Metadata, after: Metadata, users: Users[], isDirect: boolean): Fact[] {
  const imports = after.exports || after.requirable === false ? users.flatMap(importsIn) : [];
  const facts = [
    ...runtimes(before, after),
    ...esmOnly(before, after, imports),
    ...removedExports(before, after, imports),
    ...removedFeatures(before, after, users),
    ...peers(before, after),
    ...(after.deprecated === undefined ? [] : [fact("deprecated", `Deprecated: ${after.deprecated}`)]),
  ];
  return facts.filter(({ type, places }) => isDirect || type === "runtime" || places.length > 0);
}

function fact(type: Fact["type"], text: string, more: Partial<Fact> = {}): Fact {
  return { type, text, name: null, minimum: null, places: [], ...more };
}

function listed(names: string[]): string {
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + more;
}

/** The lowest version that a range allows, in the syntax of any ecosystem. */
function minimumOf(range: string): string {
  const lowest = range
    .split(/\|+/)
    .map((choice) => /(?:^\s*|>=?|\^|~[>=]?|==)\s*v?(\d+(?:\.\d+)*)/.exec(choice)?.[1] ?? "0");
  return lowest.sort(compareVersions)[0] ?? "0";
}

function runtimes({ runtimes: old }: Metadata, { runtimes: now = {} }: Metadata): Fact[] {
  if (old === undefined) return [];
  return Object.entries(now).flatMap(([name, range]) => {
    const [was, minimum] = [minimumOf(old[name] ?? "0"), minimumOf(range)];
    if (compareVersions(minimum, was) <= 0) return [];
    const exactly = range.includes("|") ? ` (${range})` : "";
    const earlier = was === "0" ? "it named no minimum" : `it was ${was}`;
    return fact("runtime", `Needs ${name} ${minimum} or later${exactly}; ${earlier}.`, { name, minimum });
  });
}

function peers(before: Metadata, { peers: now = {}, optionalPeers = [] }: Metadata): Fact[] {
  const old = before.peers;
  if (old === undefined) return [];
  const choices = (range: string): string[] => range.split("||").map((choice) => choice.replace(/\s/g, ""));
  return Object.entries(now).flatMap(([name, range]) => {
    const was = old[name];
    const isOptional = optionalPeers.includes(name);
    // A range that only gained choices asks nothing new.
    if (was === undefined ? isOptional : choices(was).every((choice) => choices(range).includes(choice)))
      return [];
    const earlier = was === undefined ? "that is new" : `it was ${was}`;
    return fact("peer", `Needs ${name} ${range} as ${isOptional ? "an optional" : "a"} peer; ${earlier}.`, {
      name,
    });
  });
}

interface Import {
  isRequire: boolean;
  /** As `exports` spells it: `.` or `./fp`. */
  subpath: string;
  place: Place;
}

function linesOf({ files }: Users) {
  return files.flatMap(({ path, text }) =>
    text
      .split(/\r\n?|\n/)
      .flatMap((text, index) => (COMMENT.test(text) ? [] : { text, path, line: index + 1 })),
  );
}

function importsIn(users: Users): Import[] {
  return linesOf(users).flatMap(({ text, ...at }) =>
    [...text.matchAll(IMPORT)].flatMap(([, keyword, name = ""]) => {
      if (!`${name}/`.startsWith(`${users.name}/`)) return [];
      const subpath = `.${name.slice(users.name.length)}`;
      return { isRequire: keyword === "require", subpath, place: { name, ...at } };
    }),
  );
}

/** Where the old version is unknown, a line that requires the package shows that it could be required. */
function esmOnly(before: Metadata, after: Metadata, imports: Import[]): Fact[] {
  if (after.requirable !== false || before.requirable === false) return [];
  const places = imports
    .filter(({ isRequire, subpath }) => isRequire && subpath === ".")
    .map(({ place }) => place);
  if (!before.requirable && places.length === 0) return [];
  return [fact("esm-only", "Is now ESM only.", { name: "ESM", places })];
}

function isExported(subpath: string, exports: string[]): boolean {
  return exports.some((pattern) => {
    const [start = "", end] = pattern.split("*");
    return end === undefined ? subpath === pattern : subpath.startsWith(start) && subpath.endsWith(end);
  });
}

function removedExports({ exports: old }: Metadata, { exports: now }: Metadata, imports: Import[]): Fact[] {
  if (!now) return [];
  const lost = imports.filter(
    ({ subpath }) => !isExported(subpath, now) && (!old || isExported(subpath, old)),
  );
  const places = lost.map(({ place }) => place);
  const gone = [
    ...lost.map(({ subpath }) => subpath),
    ...(old ?? []).filter((path) => !isExported(path, now)),
  ];
  if (gone.length > 0)
    return [fact("exports", `No longer exports ${listed([...new Set(gone)])}.`, { places })];
  return old === null ? [fact("exports", "Now has exports, so its other files cannot be imported.")] : [];
}

function removedFeatures(
  { features: old = [] }: Metadata,
  { features: now }: Metadata,
  users: Users[],
): Fact[] {
  const gone = old.filter((feature) => now?.includes(feature) === false && !/^(_|default$)/.test(feature));
  if (gone.length === 0) return [];
  const places = users.flatMap((each) => {
    const manifests = { ...each, files: each.files.filter(({ path }) => path.endsWith("Cargo.toml")) };
    return linesOf(manifests).flatMap(({ text, ...at }) => {
      const isOwn = text.split(/[ =.]/)[0]?.replaceAll("-", "_") === each.name.replaceAll("-", "_");
      return gone.filter((name) => isOwn && text.includes(`"${name}"`)).map((name) => ({ name, ...at }));
    });
  });
  return [
    fact("features", `No longer has the feature${gone.length > 1 ? "s" : ""} ${listed(gone)}.`, { places }),
  ];
}
