/** Finds a package's installed copy. */

import { baseName, joinPath, resolvePath } from "../../files/paths.js";
import type { Folder } from "../../remote/types.js";
import type { Locked } from "../lockfiles/format.js";
import type { Metadata } from "../metadata.js";
import type { Ecosystem } from "../types.js";
import { cargo } from "./cargo.js";
import { composer } from "./composer.js";
import { go } from "./go.js";
import type { Layout } from "./layout.js";
import { npm } from "./npm.js";
import { pypi } from "./pypi.js";
import { rubygems } from "./rubygems.js";

const LAYOUTS: Record<Ecosystem, Layout> = { npm, cargo, pypi, go, rubygems, composer };

/** The files around a lockfile. */
export interface Project {
  /** The folder at a path; the project's root is `""`. */
  open(path: string): Folder;
  /** The folders under which packages may be installed, such as the lockfile's. Default: the root. */
  roots?: string[];
  /** Stores outside the project, such as Cargo's. */
  sharedStores?: Partial<Record<Ecosystem, string[]>>;
}

export interface Installed {
  version: string | undefined;
  metadata: Metadata;
  /** A name is for people, and holds no absolute path. */
  folders: { name: string; files: Folder }[];
}

/** Whether a name and a version can be part of a path or an argument, and mean nothing else there. */
export const isPlain = ({ name, version }: Pick<Locked, "name" | "version">): boolean =>
  /^@?\w[\w.~-]*(\/\w[\w.~-]*)*$/.test(name) && /^\w[\w.+-]*$/.test(version);

const staysInside = (path = ""): boolean => !path.includes(":") && resolvePath("", path) === path;

/** The copy of the locked version; failing that, one of another version, which still knows its repository. */
export async function findInstalled(
  ecosystem: Ecosystem,
  locked: Locked,
  project: Project,
): Promise<Installed | undefined> {
  if (!isPlain(locked)) return undefined;
  const confined: Locked = {
    ...locked,
    folder: staysInside(locked.folder) ? locked.folder : undefined,
    dependents: (locked.dependents ?? []).filter(({ folder, alias }) => [folder, alias].every(staysInside)),
  };
  const layout = LAYOUTS[ecosystem];
  const own = (project.roots ?? [""]).flatMap((root) => layout.stores.map((store) => joinPath(root, store)));
  let other: Installed | undefined;
  for (const pattern of [...own, ...(project.sharedStores?.[ecosystem] ?? [])]) {
    for (const store of await expand(pattern, project)) {
      for await (const copy of layout.copies(confined, project.open(store))) {
        const folders = copy.folders.map((folder) => ({
          name: own.includes(pattern) ? joinPath(store, folder) : baseName(folder),
          files: project.open(joinPath(store, folder)),
        }));
        if (copy.version === locked.version) return { ...copy, folders };
        other ??= { ...copy, folders };
      }
    }
  }
  return other;
}

async function expand(pattern: string, project: Project): Promise<string[]> {
  const [above = "", below] = pattern.split("/*");
  if (below === undefined) return [pattern];
  return (await project.open(above).list("")).map((name) => `${above}/${name}${below}`);
}
