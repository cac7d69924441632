/** What was fetched in earlier runs, on disk. A cache that cannot be read or written is as good as an empty one. */

import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { join } from "node:path";

/** Changes with the form of the files. */
const FORMAT = "v1";

export interface Cached {
  /** When it was stored, in milliseconds. */
  time: number;
  status: number;
  headers: Record<string, string>;
  body: Uint8Array<ArrayBuffer>;
}

export class Cache {
  readonly #folder: string;

  constructor({ CHANGELENS_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA }: NodeJS.ProcessEnv) {
    const shared = XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache");
    this.#folder = join(CHANGELENS_CACHE_DIR || join(shared, "changelens"), FORMAT);
  }

  /** A file is one line of JSON, and then the body. */
  async get(key: string): Promise<Cached | undefined> {
    try {
      const file = await readFile(this.#pathOf(key));
      const end = file.indexOf("\n");
      const { length, ...head } = JSON.parse(file.toString("utf8", 0, end)) as Cached & { length: number };
      const body = file.subarray(end + 1);
      return body.length === length ? { ...head, body } : undefined;
    } catch {
      return undefined;
    }
  }

  async set(key: string, { body, status = 200, headers = {} }: Partial<Cached> & Pick<Cached, "body">) {
    const head = JSON.stringify({ time: Date.now(), status, headers, length: body.length });
    // Another run must never read half a file.
    const draft = join(this.#folder, randomUUID());
    try {
      // The notes of a private repository are for this user alone.
      await mkdir(this.#folder, { recursive: true, mode: 0o700 });
      await writeFile(draft, [`${head}\n`, body], { mode: 0o600 });
      await rename(draft, this.#pathOf(key));
    } catch {
      // The next run fetches it again.
    }
  }

  #pathOf(key: string): string {
    return join(this.#folder, createHash("sha256").update(key).digest("hex"));
  }
}
