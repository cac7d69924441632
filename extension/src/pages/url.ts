/** A path's segments, decoded. An encoded slash, as in a tag or a branch, parts segments too. */
export function decodePath(path: string): string[] {
  let decoded = path;
  try {
    decoded = decodeURIComponent(path);
  } catch {
    // A stray `%` stands for itself.
  }
  return decoded.split("/").filter((segment) => segment !== "");
}
