/** Relative paths with `/`, as `SourceFile` has them. The root is the empty string. */

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf("/"), 0));

export const joinPath = (...parts: string[]): string => parts.filter((part) => part !== "").join("/");

export const isWithin = (folder: string, path: string): boolean =>
  folder === "" || path.startsWith(`${folder}/`);

/** `folder`, then each folder above it, up to the root. */
export function upwards(folder: string): string[] {
  return folder === "" ? [""] : [folder, ...upwards(folderOf(folder))];
}

/** Where a relative link in `folder` leads; null if it leaves the root. */
export function resolvePath(folder: string, link: string): string | null {
  const parts = link.startsWith("/") || folder === "" ? [] : folder.split("/");
  for (const part of link.split(/[/\\]/)) {
    if (part === "" || part === ".") continue;
    if (part !== "..") parts.push(part);
    else if (parts.pop() === undefined) return null;
  }
  return parts.join("/");
}
