/** The results of `changelens/deps`. They are plain, JSON-safe data. */

export type Ecosystem = "npm" | "cargo" | "pypi" | "go" | "rubygems" | "composer";

/** One package whose version differs between two lockfiles. */
export interface PackageChange {
  /** As it is published, whatever alias it is installed under. */
  name: string;
  ecosystem: Ecosystem;
  /** Null for a package that was added. */
  from: string | null;
  /** Null for a package that was removed. */
  to: string | null;
  /** Your project itself depends on it. Null where the lockfile does not tell. */
  direct: boolean | null;
}
