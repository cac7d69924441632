/** Tells lockfiles and manifests from changelogs. */

import type { SourceFile } from "../upgrade-types.js";
import { formatByName, formatOf } from "./lockfiles/index.js";
import { baseName } from "../files/paths.js";

const MANIFESTS =
  /^((package|composer|deno)\.json|(Cargo|pyproject)\.toml|setup\.(py|cfg)|Pipfile|Gemfile|.*\.gemspec|requirements.*\.in)$/i;
/** Notes may quote a lockfile, so a file with such a name is never judged by its text. */
const PROSE = /\.(md|mdx|markdown|rst|adoc|html?)$|^(change|history|news|release|readme)/i;
const HEADING_OR_ITEM = /^(#{1,6} \[?v?\d|[-*] \w+ \w+ |```)/m;

/**
 * `lockfile` for a file that `compareLockfiles` reads, `manifest` for one that only gives ranges, such as
 * package.json, and null for any other. The text may be left empty, to judge by the name alone.
 */
export function dependencyFileType(file: SourceFile): "lockfile" | "manifest" | null {
  const name = baseName(file.path);
  if (formatByName(file.path)) return "lockfile";
  if (MANIFESTS.test(name)) return "manifest";
  const mayBeCopy = name === "" || /lock|\.(txt|mod|old|new|orig|bak)$|^[^.]*$/i.test(name);
  return mayBeCopy && !PROSE.test(name) && !HEADING_OR_ITEM.test(file.text) && formatOf(file)
    ? "lockfile"
    : null;
}
