/** A folder that may hold notes: an installed copy, or a package's folder in its repository. */

import { joinPath } from "../../files/paths.js";
import { fileSource } from "../../remote/sources.js";
import type { Folder, NoteSource } from "../../remote/types.js";
import type { Installed } from "../installed/index.js";
import type { Home } from "./home.js";

export interface Shelf {
  /** For people. */
  name: string;
  files: Folder;
  directory: string;
  source(file: { path: string; text: string }): NoteSource;
}

export function installedShelves(installed: Installed | undefined): Shelf[] {
  return (installed?.folders ?? []).map(({ name, files }) => ({
    name,
    files,
    directory: "",
    source: ({ path, text }) => ({ name: joinPath(name, path), text }),
  }));
}

export function repositoryShelf({ repository, directory }: Home): Shelf {
  const name = joinPath(repository.name, directory);
  return { name, files: repository.files(), directory, source: (file) => fileSource(repository, file) };
}
