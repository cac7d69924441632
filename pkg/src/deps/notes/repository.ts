/** One package's changelog in its repository, which may hold other packages too. */

import { baseName, joinPath } from "../../files/paths.js";
import { changelogFiles, type ChangelogFile } from "../../remote/changelog-files.js";
import { fileSource } from "../../remote/sources.js";
import type { Repository } from "../../remote/types.js";
import type { Collection } from "./collection.js";
import { coverageOf, isNameOf } from "./coverage.js";

/** Where monorepos keep their packages. */
const PACKAGE_FOLDERS = ["packages", "crates", "libs"];

/** The folder of a package whose metadata names none; `""` if it is the whole repository. */
export async function findDirectory(repository: Repository, name: string): Promise<string> {
  const files = repository.files();
  const top = await files.list("");
  const isMain = isNameOf(name, baseName(repository.name));
  // A folder at the top with the repository's own name is a Python module, not a package.
  for (const parent of [
    ...PACKAGE_FOLDERS.filter((folder) => top.includes(folder)),
    ...(isMain ? [] : [""]),
  ]) {
    const own = (parent === "" ? top : await files.list(parent)).find((folder) => isNameOf(name, folder));
    if (own !== undefined) return joinPath(parent, own);
  }
  return "";
}

/** Returns the addresses that its changelogs only point to. */
export async function searchFiles(collection: Collection, repository: Repository, directory: string) {
  const links: string[] = [];
  async function search(at: string, offer: (file: ChangelogFile) => void): Promise<boolean> {
    let hasFile = false;
    for await (const file of changelogFiles(repository.files(), at)) {
      hasFile = true;
      if (file.pointsTo === undefined) offer(file);
      else links.push(file.pointsTo);
      if (collection.isComplete) break;
    }
    if (!hasFile) collection.record(joinPath(repository.name, at), "no changelog");
    return hasFile;
  }
  const hasOwn = await search(directory, (file) => collection.offer(fileSource(repository, file)));
  if (hasOwn || directory === "") return links;

  // The changelog at the top may be another package's, whose versions could overlap by chance.
  const isMain = isNameOf(collection.wanted.name, baseName(repository.name));
  await search("", (file) => {
    const source = fileSource(repository, file);
    const coverage = coverageOf([source], collection.wanted);
    if (isMain || coverage.notes === "found") collection.offer(source, coverage);
    else collection.record(source.name, "not this package's versions");
  });
  return links;
}
