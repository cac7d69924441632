/** The list of lockfile formats, and reading a file by the right one. */

import { refusal } from "../../errors.js";
import type { SourceFile } from "../../upgrade-types.js";
import { bundler } from "./bundler.js";
import { cargo } from "./cargo.js";
import { composer } from "./composer.js";
import type { Locked, LockfileFormat, Manifest } from "./format.js";
import { go } from "./go.js";
import { npm } from "./npm.js";
import { pnpm } from "./pnpm.js";
import { poetry } from "./poetry.js";
import { requirements } from "./requirements.js";
import { uv } from "./uv.js";
import { yarn } from "./yarn.js";

/** The looser a signature is, the later it stands. */
export const FORMATS = [npm, composer, pnpm, yarn, cargo, uv, poetry, bundler, go, requirements];

const MAX_LENGTH = 64 << 20;

/** Without a byte order mark, and with Unix line ends. */
const clean = (text: string): string => text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

export const formatByName = (path: string): LockfileFormat | undefined =>
  FORMATS.find((format) => format.path.test(path.replaceAll("\\", "/")));

/** By its name, or else by its text. */
export function formatOf({ path, text }: SourceFile): LockfileFormat | undefined {
  const byName = formatByName(path);
  if (byName) return byName;
  const cleaned = clean(text);
  return FORMATS.find(({ signature }) => signature.test(cleaned));
}

export const unreadable = (path: string, cause: string): Error =>
  refusal("invalid-option", `${path} ${cause}`);

/** An empty text is a lockfile that does not exist yet, or any more. */
export function readLockfile(file: SourceFile, format: LockfileFormat, manifests: Manifest[]): Locked[] {
  if (file.text.length > MAX_LENGTH) throw refusal("too-large", `${file.path} is over the limit of 64 MiB`);
  const text = clean(file.text);
  if (text.trim() === "") return [];
  const conflict = text.search(/^(<{7}|>{7})( |$)/m);
  if (conflict >= 0) {
    const line = text.slice(0, conflict).split("\n").length;
    throw unreadable(file.path, `has a merge conflict at line ${line}; resolve it first`);
  }
  try {
    return format.read(
      text,
      manifests.map(({ folder, text }) => ({ folder, text: clean(text) })),
    );
  } catch (error) {
    const [cause] = (error as Error).message.split("\n");
    throw unreadable(file.path, `is not a valid ${format.title}: ${cause?.slice(0, 200)}`);
  }
}
