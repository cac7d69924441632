/** uv.lock. */

import { parse } from "smol-toml";

import { groupBy, list, string, table, type Table } from "../../files/shape.js";
import { gitSource, type Locked, type LockfileFormat } from "./format.js";
import { normalName } from "./python.js";

export const uv: LockfileFormat = {
  title: "uv.lock",
  ecosystem: "pypi",
  path: /(^|\/)uv\.lock$/i,
  signature: /^source = \{ (registry|virtual|editable) = /m,
  read(text) {
    const lock = parse(text);
    if (lock.version === undefined) throw new Error("it has no version");
    const packages = list(lock.package ?? lock.distribution).map((value) => {
      const entry = table(value);
      return { entry, locked: readPackage(entry) };
    });

    const byName = groupBy(
      packages.map(({ locked }) => locked),
      ({ name }) => name,
    );
    const depend = (member: string, dependency: unknown): void => {
      // A dependency has a version only where several are locked, each for its own markers.
      const { name, version, marker } = table(dependency);
      const alias = normalName(string(name) ?? "");
      for (const locked of byName.get(alias) ?? []) {
        if (version === undefined) locked.dependents?.push({ member, alias });
        else if (version === locked.version)
          locked.dependents?.push({ member: `${member}; ${string(marker) ?? ""}`, alias });
      }
    };
    for (const { entry, locked } of packages.filter(({ locked }) => locked.origin === "path")) {
      const groups = grouped(entry["optional-dependencies"]).concat(grouped(entry["dev-dependencies"]));
      for (const dependency of list(entry.dependencies).concat(groups)) depend(locked.name, dependency);
    }
    // A script, or a workspace whose root is no project.
    const manifest = table(lock.manifest);
    for (const dependency of list(manifest.requirements).concat(grouped(manifest["dependency-groups"])))
      depend("", dependency);
    return packages.map(({ locked }) => locked);
  },
};

const grouped = (groups: unknown): unknown[] => Object.values(table(groups)).flatMap(list);

function readPackage(entry: Table): Locked {
  const name = string(entry.name);
  if (name === undefined) throw new Error("a package has no name");
  const { git, url, path, editable, virtual, directory } = table(entry.source);
  const origin = (editable ?? virtual ?? directory) ? "path" : (url ?? path) ? "archive" : "registry";
  return {
    name: normalName(name),
    version: string(entry.version) ?? "0",
    origin,
    dependents: [],
    ...(typeof git === "string" && gitSource(git)),
  };
}
