/** Reads the page's sources and has them reviewed, and does neither again until something changes. */

import { ask, messageOf, type Question, type Review } from "../messages.js";
import type { Source } from "../pages/types.js";
import type { Reading } from "../reading/types.js";

export interface Read {
  source: Source;
  reading: Reading;
}

export interface Reviewed {
  /** In the order that the review's `source` indexes refer to. */
  documents: Read[];
  review: Review;
  /** Why some sources were not read. */
  problems: string[];
  /** Some text is still on its way. */
  isWaiting: boolean;
}

/** WebAssembly is compiled function by function on first use, so this touches the usual ones. */
const WARM_UP: Question = {
  notes: [{ text: "## 1.0.0 (2025-01-01)\n\n- Removed `--flag` ([#1](https://github.com/a/b/pull/1), @a)" }],
  range: { from: "", to: "" },
};
const NOTHING: Review = { results: [], leftOut: [], packages: [], versions: [] };

const keyOf = ({ frame, root }: Source) => frame?.[0] ?? root;

export class Reader {
  private readings = new Map<Element, Read>();
  private last: { question: Question; review: Promise<Review> } | undefined;
  private changes = 0;

  /** Forgets the reading of whichever source holds `node`. */
  changed(node: Node): void {
    for (const [key, { source }] of this.readings) if (source.root.contains(node)) this.readings.delete(key);
    this.changes++;
  }

  forget(): void {
    this.readings.clear();
    this.last = undefined;
  }

  async review(sources: Source[], range: Question["range"], retry: () => void): Promise<Reviewed> {
    const keys = new Set(sources.map(keyOf));
    for (const key of this.readings.keys()) if (!keys.has(key)) this.readings.delete(key);
    // The background starts, and compiles the parser, while the page is being read.
    if (sources.length > 0 && !this.last && this.readings.size === 0) ask(WARM_UP).catch(() => {});

    const result: Reviewed = { documents: [], review: NOTHING, problems: [], isWaiting: false };
    for (const source of sources) {
      try {
        const reading = await this.read(source, retry);
        if (reading) result.documents.push({ source, reading });
        else result.isWaiting = true;
      } catch (error) {
        result.problems.push(messageOf(error));
      }
    }
    if (result.documents.length === 0 && !Array.isArray(range)) return result;
    try {
      return { ...result, review: await this.ask(result.documents, range) };
    } catch (error) {
      return { ...result, problems: [...result.problems, messageOf(error)] };
    }
  }

  private async read(source: Source, retry: () => void): Promise<Reading | null> {
    const before = this.changes;
    const reading = this.readings.get(keyOf(source))?.reading ?? (await source.read(retry));
    // Reading pauses for the page, which may have changed meanwhile.
    if (reading && this.changes === before) this.readings.set(keyOf(source), { source, reading });
    return reading;
  }

  private ask(documents: Read[], range: Question["range"]): Promise<Review> {
    const notes = documents.map(({ reading: { text }, source }) => {
      const { version, repository, update, isInRange, isAlert } = source;
      return { text, version, repository, update, isInRange, isAlert };
    });
    const question = { notes, range };
    if (!this.last || !isSame(this.last.question, question)) this.last = { question, review: ask(question) };
    return this.last.review;
  }
}

/** The texts are long, and are compared without being copied. */
function isSame(a: Question, b: Question): boolean {
  const rest = (question: Question) =>
    JSON.stringify(question, (key, value: unknown) => (key === "text" ? 0 : value));
  return rest(a) === rest(b) && a.notes.every(({ text }, index) => text === b.notes[index]?.text);
}
