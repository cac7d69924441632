/** Reads a file that the reader gave, and tells what it is. */

import { dependencyFileType } from "../../../pkg/src/deps/recognise.js";
import { decode, decodeLoosely } from "../../../pkg/src/files/decode.js";
import { mebibytes } from "../../../pkg/src/present/numbers.js";
import { reasonOf } from "../format.js";
import type { Identified } from "../model.js";

/** The package's limit for a changelog, checked here to refuse a file before it is read. */
const MAX_BYTES = 32 << 20;

const CODE =
  /\.(ya?ml|json5?|toml|lock|sum|tf|tfvars|hcl|tpl|ini|cfg|conf|env|xml|sh|bash|zsh|[cm]?[jt]sx?|vue|svelte|py|rs|go|rb|php|java|kt|swift|cs|c|h|cc|cpp)$|^(Dockerfile|Makefile)/i;

/** @throws An error that names the file, if it is too large or is no text. */
export async function identify(file: File): Promise<Identified> {
  const { name, size } = file;
  if (size > MAX_BYTES)
    throw new Error(
      `${name} is ${mebibytes(size)}, over the limit of 32 MiB. Keep only the part that you need.`,
    );
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error(`${name} could not be read.`);
  });
  const { text, warning } = textOf(name, new Uint8Array(buffer));
  const type = dependencyFileType({ path: name, text });
  const sort = type === "lockfile" ? type : type || CODE.test(name) ? "code" : "changelog";
  return { name, text, warning, sort };
}

/** One wrong byte does not cost the reader all their notes, but they are told. */
function textOf(name: string, bytes: Uint8Array): Pick<Identified, "text" | "warning"> {
  try {
    return { text: decode(bytes) };
  } catch (error) {
    const text = decodeLoosely(bytes);
    if (text === null) throw new Error(`${name} cannot be read: it is ${reasonOf(error)}.`);
    return { text, warning: `Some letters are shown as \ufffd, because ${reasonOf(error)}.` };
  }
}
