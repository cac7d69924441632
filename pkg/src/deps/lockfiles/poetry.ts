/** poetry.lock. Only pyproject.toml tells which packages are direct. */

import { parse } from "smol-toml";

import { list, string, strings, table, tables } from "../../files/shape.js";
import { rootIf, type Locked, type LockfileFormat } from "./format.js";
import { normalName, requiredName } from "./python.js";

const ORIGINS = new Map<unknown, Locked["origin"]>([
  ["git", "git"],
  ["directory", "path"],
  ["file", "archive"],
  ["url", "archive"],
]);

export const poetry: LockfileFormat = {
  title: "poetry.lock",
  ecosystem: "pypi",
  path: /(^|\/)poetry\.lock$/i,
  signature: /^python-versions = /m,
  manifest: "pyproject.toml",
  read(text, manifests) {
    const lock = parse(text);
    if (lock.package === undefined && lock.metadata === undefined) throw new Error("it lists no packages");
    const manifest = manifests.find(({ folder }) => folder === "");
    const direct = manifest && declaredIn(manifest.text);
    return list(lock.package).map((value): Locked => {
      const entry = table(value);
      const [name, version] = [normalName(string(entry.name) ?? ""), string(entry.version)];
      if (name === "" || version === undefined) throw new Error("a package has no name or version");
      const source = table(entry.source);
      const origin = ORIGINS.get(source.type) ?? "registry";
      return {
        name,
        version,
        origin,
        dependents: direct ? rootIf(direct.has(name), name) : null,
        commit: string(source.resolved_reference),
        metadata: {
          runtimes: { Python: string(entry["python-versions"]) ?? "*" },
          repository: origin === "git" ? string(source.url) : undefined,
        },
      };
    });
  },
};

/** The names in the standard tables of pyproject.toml and in Poetry's own; null if it cannot be parsed. */
function declaredIn(text: string): Set<string> | null {
  let manifest;
  try {
    manifest = parse(text);
  } catch {
    return null;
  }
  const [project, own] = [table(manifest.project), table(table(manifest.tool).poetry)];
  const lists = [project["optional-dependencies"], manifest["dependency-groups"]].flatMap((groups) =>
    Object.values(table(groups)),
  );
  const groups = tables(own.group).map(([, group]) => group.dependencies);
  const names = [own.dependencies, own["dev-dependencies"], ...groups].flatMap((all) =>
    Object.keys(table(all)),
  );
  return new Set([project.dependencies, ...lists].flatMap(strings).concat(names).map(requiredName));
}
