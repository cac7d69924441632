/** How an ecosystem lays out its installed packages. */

import type { Folder } from "../../remote/types.js";
import type { Locked } from "../lockfiles/format.js";
import type { Metadata } from "../metadata.js";

export interface Layout {
  /** The folders that hold packages, relative to a project. A `*` stands for every name in a folder. */
  stores: string[];
  /** The copies of a package in one store, of any version, the likeliest first. */
  copies(locked: Locked, store: Folder): AsyncIterable<Copy>;
}

export interface Copy {
  /** Undefined where the copy does not tell. */
  version: string | undefined;
  metadata: Metadata;
  /** Where its files are, relative to the store. */
  folders: string[];
}

/** Null for a file that is missing or cannot be parsed: such a copy is as good as none. */
export async function readParsed(store: Folder, path: string, parse: (text: string) => unknown) {
  const text = await store.read(path);
  try {
    return text === undefined ? null : parse(text);
  } catch {
    return null;
  }
}
