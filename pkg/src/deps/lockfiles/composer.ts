/** composer.lock. Only composer.json tells which packages are direct. */

import { list, string, stringTable, table, type Table } from "../../files/shape.js";
import { rootIf, type Locked, type LockfileFormat } from "./format.js";

export const composer: LockfileFormat = {
  title: "composer.lock",
  ecosystem: "composer",
  path: /(^|\/)composer\.lock$/i,
  signature: /"(content-hash|packages-dev)"\s*:/,
  manifest: "composer.json",
  read(text, manifests) {
    const lock = table(JSON.parse(text));
    if (!Array.isArray(lock.packages)) throw new Error("it lists no packages");
    const manifest = manifests.find(({ folder }) => folder === "");
    const direct = manifest && declaredIn(manifest.text);
    return [...list(lock.packages), ...list(lock["packages-dev"])].map((value) => {
      const locked = readPackage(table(value));
      return { ...locked, dependents: direct ? rootIf(direct.has(locked.name), locked.name) : null };
    });
  },
};

function readPackage(entry: Table): Omit<Locked, "dependents"> {
  const [name, version] = [string(entry.name)?.toLowerCase(), string(entry.version)];
  if (name === undefined || version === undefined) throw new Error("a package has no name or version");
  const [source, autoload] = [table(entry.source), table(entry.autoload)];
  const isBranch = /^dev-|-dev$/.test(version);
  const { php } = stringTable(entry.require);
  const successor = string(entry.abandoned);
  const namespaces = Object.keys({ ...table(autoload["psr-4"]), ...table(autoload["psr-0"]) });
  return {
    name,
    version,
    origin: table(entry.dist).type === "path" ? "path" : isBranch ? "git" : "registry",
    commit: isBranch ? string(source.reference) : undefined,
    metadata: {
      repository: string(source.url),
      runtimes: php === undefined ? {} : { PHP: php },
      deprecated: entry.abandoned ? `Abandoned${successor ? `; use ${successor}` : ""}.` : undefined,
      modules: namespaces.map((namespace) => namespace.replace(/\\$/, "")).filter(Boolean),
    },
  };
}

function declaredIn(text: string): Set<string> | null {
  try {
    const manifest = table(JSON.parse(text));
    const names = Object.keys({ ...table(manifest.require), ...table(manifest["require-dev"]) });
    return new Set(names.map((name) => name.toLowerCase()));
  } catch {
    return null;
  }
}
