/** What each sort of lockfile is read into. */

import type { Metadata } from "../metadata.js";
import type { Ecosystem } from "../types.js";

export interface LockfileFormat {
  /** Its usual file name, for messages. */
  title: string;
  ecosystem: Ecosystem;
  /** Matches the path of a file of this sort. */
  path: RegExp;
  /** Matches its text, for a copy under another name such as `old.lock`. */
  signature: RegExp;
  /** The name of the manifests that tell which packages are direct, where the lockfile itself may not. */
  manifest?: string;
  /** @throws If the text is not of this sort. */
  read(text: string, manifests: Manifest[]): Locked[];
}

export interface Manifest {
  /** Relative to the lockfile's folder. */
  folder: string;
  text: string;
}

/** One version of one package. A lockfile may list it more than once. */
export interface Locked {
  name: string;
  version: string;
  /** `path` is the project's own code. `unpinned` has a range in place of a version. */
  origin: "registry" | "git" | "archive" | "path" | "unpinned";
  /** The parts of the project that depend on it directly; null where the lockfile does not tell. */
  dependents: Dependent[] | null;
  commit?: string | undefined;
  /** The name that its versions share, where the name changes with the major version. */
  family?: string;
  /** Where it is installed, relative to the lockfile's folder. */
  folder?: string | undefined;
  metadata?: Metadata;
}

export interface Dependent {
  /** Tells one workspace member from another. */
  member: string;
  /** The member's folder, relative to the lockfile's, where the lockfile gives it. */
  folder?: string;
  /** The name under which the member installs the package. */
  alias: string;
}

/** The dependents of a package in a project that has no workspace. */
export const rootIf = (isDirect: boolean, alias: string): Dependent[] =>
  isDirect ? [{ member: "", alias }] : [];

/** The address and commit in a source such as `git+https://host/a/b?tag=v1#0a1b2c3`. */
export function gitSource(source: string): Pick<Locked, "origin" | "commit" | "metadata"> {
  const commit = /[#=/@]([\da-f]{7,64})(?:$|&)/.exec(source.slice(source.indexOf("#") + 1).replace(/^/, "#"));
  return { origin: "git", commit: commit?.[1], metadata: { repository: source.replace(/[?#].*/s, "") } };
}
