import ignore, { type Ignore } from "ignore";

/** The `.gitignore` files of one tree. Paths are relative to its root, with `/`; the root itself is `""`. */
export class Gitignores {
  readonly #byFolder = new Map<string, Ignore>();

  /** Later patterns for the same folder win. */
  add(folder: string, patterns: string): void {
    const rules = this.#byFolder.get(folder) ?? ignore({ ignorecase: false, allowRelativePaths: true });
    this.#byFolder.set(folder, rules.add(patterns));
  }

  /** Whether a file is ignored, itself or through a folder that it is in. */
  ignores(path: string): boolean {
    const names = path.split("/");
    return names.some((_, last) =>
      this.ignoresItself(names.slice(0, last + 1).join("/"), last < names.length - 1),
    );
  }

  /** For a walk, which has already asked about each folder above `path`. The nearest file that has a say wins. */
  ignoresItself(path: string, isFolder: boolean): boolean {
    const names = path.split("/");
    for (let depth = names.length - 1; depth >= 0; depth--) {
      const rules = this.#byFolder.get(names.slice(0, depth).join("/"));
      const { ignored, unignored } = rules?.test(names.slice(depth).join("/") + (isFolder ? "/" : "")) ?? {};
      if (ignored || unignored) return ignored === true;
    }
    return false;
  }
}
