/** The two ways in which a browser hands over a folder, behind one interface. */

import { baseName, folderOf } from "../../../pkg/src/files/paths.js";
import type { Project, FolderItem } from "../work.js";

/** The page's thread takes a break after indexing this many files. */
const FILES_AT_A_TIME = 2000;

/** A folder whose files are all known, each with its path. */
export function listedFolder(name: string, files: Iterable<[string, Blob]>): Project {
  const blobs = new Map<string, Blob>();
  const folders = new Map<string, FolderItem[]>([["", []]]);

  function register(path: string, isFolder: boolean): void {
    const parent = folderOf(path);
    if (!folders.has(parent)) {
      folders.set(parent, []);
      register(parent, true);
    }
    folders.get(parent)?.push({ name: baseName(path), isFolder });
  }

  const indexed = (async () => {
    for (const [path, blob] of files) {
      blobs.set(path, blob);
      register(path, false);
      if (blobs.size % FILES_AT_A_TIME === 0) await new Promise((resume) => setTimeout(resume));
    }
  })();
  return {
    name,
    list: (path) => indexed.then(() => folders.get(path) ?? []),
    file: (path) => indexed.then(() => blobs.get(path)),
  };
}

/** The folder picker gives every file at once, with a path that starts with the folder's name. */
export function chosenFolder(files: File[]): Project {
  const name = files[0]?.webkitRelativePath.split("/")[0] ?? "";
  function* withPaths(): Generator<[string, Blob]> {
    for (const file of files) yield [file.webkitRelativePath.slice(name.length + 1), file];
  }
  return listedFolder(name, withPaths());
}

/** A dropped folder is listed only as far as it is asked for, which spares most of `node_modules`. */
function droppedFolder(root: FileSystemDirectoryEntry): Project {
  const listings = new Map<string, Promise<Map<string, FileSystemEntry>>>();

  async function entryAt(path: string): Promise<FileSystemEntry | undefined> {
    return path ? (await childrenOf(folderOf(path))).get(baseName(path)) : root;
  }

  function childrenOf(path: string): Promise<Map<string, FileSystemEntry>> {
    const listing = listings.get(path) ?? entryAt(path).then(readChildren);
    listings.set(path, listing);
    return listing;
  }

  return {
    name: root.name,
    async list(path) {
      return [...(await childrenOf(path)).values()].map(({ name, isDirectory }) => ({
        name,
        isFolder: isDirectory,
      }));
    },
    async file(path) {
      const entry = await entryAt(path);
      if (!entry?.isFile) return undefined;
      return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    },
  };
}

/** A reader gives some entries at each call, and none once it has given them all. */
async function readChildren(entry: FileSystemEntry | undefined): Promise<Map<string, FileSystemEntry>> {
  const children = new Map<string, FileSystemEntry>();
  if (!entry?.isDirectory) return children;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (;;) {
    const some = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (some.length === 0) return children;
    for (const child of some) children.set(child.name, child);
  }
}

/** Call during the drop itself: afterwards the browser empties the transfer. */
export function droppedItems({ items }: DataTransfer): { files: File[]; projects: Project[] } {
  const files: File[] = [];
  const projects: Project[] = [];
  for (const item of items) {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) projects.push(droppedFolder(entry as FileSystemDirectoryEntry));
    else if (file) files.push(file);
  }
  return { files, projects };
}
