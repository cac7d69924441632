/** Which files in a project's folder are the user's own code. Paths are relative, with `/`. */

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
export const MAX_CODE_FILE_BYTES = 8 << 20;

export type SkipReason = "installed" | "lockfile" | "changelog" | "binary" | "generated" | "too large";

/** Whether to stay out of a folder with this name. */
export const isForeignFolder = (name: string): boolean => FOREIGN_FOLDER.test(name);

/**
 * Why a file is not searched, as far as its path and size tell; null if it is. Read the others with
 * `decodeLoosely`, which finds the remaining binaries and does not give up a file for one accented comment.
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
