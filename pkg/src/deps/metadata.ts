/** What a lockfile, an installed copy or a registry says about one version of a package. */

import { isTable } from "../files/shape.js";

/** A field that is missing is unknown, which is not the same as empty. */
export interface Metadata {
  /** The address of its source repository. */
  repository?: string | undefined;
  /** Its folder in that repository. */
  directory?: string | undefined;
  /** The address at which it says that its release notes are. */
  changelog?: string | undefined;
  /** Release notes that are part of its description. */
  notes?: string | undefined;
  /** The range of versions that it needs of each runtime, such as `{ "Node.js": ">=18" }`. */
  runtimes?: Record<string, string> | undefined;
  /** The range of each peer dependency. */
  peers?: Record<string, string> | undefined;
  /** The peers that need not be installed. */
  optionalPeers?: string[] | undefined;
  /** Why it was deprecated, abandoned or yanked. */
  deprecated?: string | undefined;
  /** It can be loaded with `require`. */
  requirable?: boolean | undefined;
  /** The subpaths in its `exports`; null where it has none, so that any file can be imported. */
  exports?: string[] | null | undefined;
  /** The names by which code imports it, where they differ from its own. */
  modules?: string[] | undefined;
  /** The commands that it installs. */
  commands?: string[] | undefined;
  /** Every version of the package that was published, in that order where it is known. */
  published?: string[] | undefined;
}

/** Each field from the first that knows it. A table may be empty because it was left out, so a full one wins. */
export function mergeMetadata(...all: (Metadata | null | undefined)[]): Metadata {
  const fields = all.reverse().flatMap((metadata) => Object.entries(metadata ?? {}));
  const known = fields.filter(([, value]) => value !== undefined);
  const full = known.filter(([, value]) => !isTable(value) || Object.keys(value).length > 0);
  return Object.fromEntries([...known, ...full]);
}
