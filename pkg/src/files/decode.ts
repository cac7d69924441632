/** Bytes to text, for every front end. */

/** What people hand over by mistake, by the bytes that it starts with. */
const SIGNATURES: [start: number[], cause: string][] = [
  [[0x1f, 0x8b], "compressed with gzip; unpack it first"],
  [[0x50, 0x4b, 0x03, 0x04], "a zip archive or an office document; give a text file"],
  [[0xfd, 0x37, 0x7a, 0x58, 0x5a], "compressed with xz; unpack it first"],
  [[0x28, 0xb5, 0x2f, 0xfd], "compressed with zstd; unpack it first"],
  [[0x25, 0x50, 0x44, 0x46], "a PDF; give a text file"],
];

const startsWith = (bytes: Uint8Array, start: number[]): boolean =>
  start.every((byte, at) => bytes[at] === byte);

/** UTF-8, unless a byte order mark says otherwise. */
function encodingOf(bytes: Uint8Array): string {
  return startsWith(bytes, [0xff, 0xfe])
    ? "utf-16le"
    : startsWith(bytes, [0xfe, 0xff])
      ? "utf-16be"
      : "utf-8";
}

/** Like `decode`, but a byte that is not valid becomes U+FFFD. Null for a binary file. */
export function decodeLoosely(bytes: Uint8Array): string | null {
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  return text.includes("\0") ? null : text;
}

/**
 * The text of UTF-8, or of UTF-16 with a byte order mark. No other encoding is guessed.
 *
 * @throws An `Error` whose message is the cause, to follow the file's name and a colon.
 */
export function decode(bytes: Uint8Array): string {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // The decoder's own error says neither where nor why.
  }
  throw new Error(causeOf(bytes));
}

function causeOf(bytes: Uint8Array): string {
  const known = SIGNATURES.find(([start]) => startsWith(bytes, start));
  if (known !== undefined) return known[1];
  const text = decodeLoosely(bytes);
  if (text === null) return "a binary file, or UTF-16 without a byte order mark";
  const line = text.slice(0, text.indexOf("\ufffd")).split(/\r\n?|\n/).length;
  return `line ${line} is not valid ${encodingOf(bytes).toUpperCase()}; save the file as UTF-8`;
}
