/** The commit that the working tree is compared with. Paths are relative to the working directory. */

import { join } from "node:path";

import { relativePath } from "../input.js";
import { Failure, STATUS } from "../status.js";
import { run } from "./run.js";

/** A file's path in the commit and in the working tree; null where it is not there. */
export interface FileChange {
  was: string | null;
  is: string | null;
}

async function git(args: string[], advice = ""): Promise<string> {
  return run("git", args).catch((error: Error) => {
    throw new Failure(STATUS.input, advice || `git ${args[0]}: ${error.message}`);
  });
}

export class Commit {
  readonly #id: string;
  /** The way up to the repository's root. */
  readonly #top: string;

  private constructor(id: string, top: string) {
    this.#id = id;
    this.#top = top;
  }

  /** Where the current branch left `base`, so that what `base` gained since does not show as a downgrade. */
  static async find(base: string): Promise<Commit> {
    const top = await run("git", ["rev-parse", "--show-cdup"]).catch((error: Error) => {
      throw new Failure(STATUS.input, `${error.message}; without git, name the old lockfile and the new`);
    });
    const unknown = `git has no commit ${base}; in a shallow clone, fetch it first`;
    const id = (await git(["rev-parse", "--verify", "--end-of-options", `${base}^{commit}`], unknown)).trim();
    // A shallow clone may lack the commit that the two share.
    const shared = await run("git", ["merge-base", id, "HEAD"]).catch(() => id);
    return new Commit(shared.trim(), top.trim());
  }

  async changes(): Promise<FileChange[]> {
    const diff = await git([
      "diff",
      "--name-status",
      "-z",
      "--find-renames",
      "--no-relative",
      this.#id,
      "--",
    ]);
    const changes = Array.from(
      diff.matchAll(/R\d*\0([^\0]+)\0([^\0]+)\0|([A-Z])\d*\0([^\0]+)\0/g),
      (match) => {
        const [, from, to, status, path = ""] = match;
        return {
          was: status === "A" ? null : this.#local(from ?? path),
          is: status === "D" ? null : this.#local(to ?? path),
        };
      },
    );
    const untracked = await this.files("--others", "--exclude-standard");
    return [...changes, ...untracked.map((is) => ({ was: null, is }))];
  }

  /** The files that git tracks, or those that `options` of `git ls-files` ask for. */
  async files(...options: string[]): Promise<string[]> {
    const paths = await git(["ls-files", "-z", "--full-name", ...options, ":/"]);
    return paths
      .split("\0")
      .filter(Boolean)
      .map((path) => this.#local(path));
  }

  read(path: string): Promise<string> {
    return git(["cat-file", "blob", `${this.#id}:./${path}`]);
  }

  #local(path: string): string {
    return relativePath(join(this.#top, path));
  }
}
