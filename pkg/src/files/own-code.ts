/** Which files in a project's folder are the user's own code. Paths are relative, with `/`. */

import { count } from "../present/numbers.js";
import { baseName } from "./paths.js";

/** Version control, installed packages and caches, which not every project lists in `.gitignore`. */
const FOREIGN_FOLDER =
  /^(\.git|\.hg|\.svn|node_modules|bower_components|\.yarn|\.pnpm-store|\.venv|site-packages|__pycache__|\.tox|\.terraform)$/;

const LOCKFILE =
  /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum|go\.work\.sum|\.pnp\.c?js|.*\.lock(b|\.json|\.hcl|file)?)$/i;
/** With no ending or that of a document, since `history.ts` is code. */
const CHANGELOG =
  /^(change[-_ ]?log|changes|history|news|releases|release[-_ ]?notes)(([-_. ].*)?\.(md|mdx|markdown|rst|txt|adoc|rdoc)|[-_]v?[\d.]+)?$/i;
const BINARY =
  /\.(png|jpe?g|gif|webp|avif|ico|pdf|zip|gz|tgz|xz|bz2|zst|jar|whl|wasm|so|dylib|dll|exe|o|a|rlib|class|pyc|woff2?|ttf|otf|mp[34]|mov|webm|sqlite3?)$/i;
const GENERATED = /\.min\.(js|css)$|\.(js|css|ts)\.map$/i;

/** Past this size a file is data or a bundle, and nobody edits it by hand. */
const MAX_CODE_FILE_BYTES = 8 << 20;

/** The package's limit for all the files together. */
export const MAX_CODE_BYTES = 512 << 20;

/** What to call one such file, and several. */
const SKIPPED = {
  installed: ["installed file", "installed files"],
  lockfile: ["lockfile", "lockfiles"],
  changelog: ["changelog", "changelogs"],
  output: ["changelens baseline or report", "changelens baselines or reports"],
  binary: ["binary file", "binary files"],
  generated: ["generated file", "generated files"],
  link: ["link to a folder or to nothing", "links to folders or to nothing"],
  unreadable: ["unreadable file", "unreadable files"],
  "too large": ["file over 8 MiB", "files over 8 MiB"],
} as const;
/** These may hold code after all, so the first few are named. */
const NAMED: readonly string[] = ["link", "unreadable", "too large"] satisfies SkipReason[];
const MAX_NAMED = 3;

export type SkipReason = keyof typeof SKIPPED;

/** Whether to stay out of a folder with this name. */
export const isForeignFolder = (name: string): boolean => FOREIGN_FOLDER.test(name);

/** A build cache, a Python environment or vendored packages, by the file that its tool leaves in the folder. */
export function isMadeByTool(name: string, has: (file: string) => boolean): boolean {
  return ["CACHEDIR.TAG", "pyvenv.cfg", ...(name === "vendor" ? ["modules.txt", "autoload.php"] : [])].some(
    has,
  );
}

/**
 * Why a file is not searched, as far as its path and size tell; null if it is. Read the others with
 * `decodeLoosely`, which finds the remaining binaries and does not give up a file for one accented comment,
 * and then ask `isOwnOutput`.
 */
export function whySkipped(path: string, bytes = 0): SkipReason | null {
  const folders = path.split("/");
  const name = folders.pop() ?? "";
  if (folders.some(isForeignFolder)) return "installed";
  if (LOCKFILE.test(name)) return "lockfile";
  if (CHANGELOG.test(name)) return "changelog";
  if (BINARY.test(name)) return "binary";
  if (GENERATED.test(name)) return "generated";
  return bytes > MAX_CODE_FILE_BYTES ? "too large" : null;
}

/** `Skipped 1 lockfile, 2 binary files.`; null if nothing was. */
export function skippedSentence(skipped: Iterable<[path: string, reason: SkipReason]>): string | null {
  const all = [...skipped];
  const parts = Object.entries(SKIPPED).flatMap(([reason, [one, many]]) => {
    const names = all.filter(([, why]) => why === reason).map(([path]) => baseName(path));
    const named = ` (${names.slice(0, MAX_NAMED).join(", ")}${names.length > MAX_NAMED ? ", …" : ""})`;
    return names.length > 0 ? count(names.length, one, many) + (NAMED.includes(reason) ? named : "") : [];
  });
  return parts.length > 0 ? `Skipped ${parts.join(", ")}.` : null;
}
