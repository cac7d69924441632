/** Finds a package's folder in a repository that may hold other packages too. */

import { baseName, joinPath } from "../../files/paths.js";
import { RemoteError } from "../../remote/request.js";
import type { Repository } from "../../remote/types.js";
import { isNameOf } from "./coverage.js";

/** Where monorepos keep their packages. */
const PACKAGE_FOLDERS = ["packages", "crates", "libs"];

/** Whether the repository is named for this package. */
export const isMainPackage = (name: string, repository: string): boolean =>
  isNameOf(name, baseName(repository));

/** For a package whose metadata names no folder. `""` is the whole repository. */
export async function findDirectory(repository: Repository, name: string): Promise<string> {
  const files = repository.files();
  const list = (path: string): Promise<string[]> =>
    files.list(path).catch((error: unknown) => {
      // Files can still be read under GitHub's rate limit, though their lists cannot.
      if (error instanceof RemoteError && error.problem === "rate-limit") return [];
      throw error;
    });
  const top = await list("");
  const parents = PACKAGE_FOLDERS.filter((folder) => top.includes(folder));
  for (const parent of [...parents, ""]) {
    const own = (parent === "" ? top : await list(parent)).find((folder) => isNameOf(name, folder));
    // A folder at the top with the repository's own name is a module, not a package.
    if (own !== undefined && (parent !== "" || !isMainPackage(name, repository.name)))
      return joinPath(parent, own);
  }
  return "";
}
