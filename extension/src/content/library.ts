/** Reads and parses the page's sources, and does neither again until they change. */

import { ask, messageOf, type Analysis, type Notes } from "../messages.js";
import type { Source } from "../pages/types.js";
import type { Reading } from "../reading/types.js";

export interface Parsed extends Analysis {
  source: Source;
  reading: Reading;
  notes: Notes;
}

export interface Failed {
  source: Source;
  problem: string;
}

/** WebAssembly is compiled function by function on first use, so this touches the usual ones. */
const WARM_UP = {
  text: "## 1.0.0 (2025-01-01)\n\n- Removed `--flag` ([#1](https://github.com/a/b/pull/1), @a)",
};

export class Library {
  private readings = new Map<Element, Reading>();
  private analyses: { notes: Notes; analysis: Promise<Analysis> }[] = [];
  private changes = 0;

  /** Forgets the reading of whichever source holds `node`. */
  changed(node: Node): void {
    for (const root of this.readings.keys()) if (root.contains(node)) this.readings.delete(root);
    this.changes++;
  }

  /** Sources whose text is still on its way are left out. */
  async load(sources: Source[], retry: () => void): Promise<(Parsed | Failed)[]> {
    const roots = new Set(sources.map(({ root }) => root));
    for (const root of this.readings.keys()) if (!roots.has(root)) this.readings.delete(root);
    const earlier = this.analyses;
    this.analyses = [];
    // The background starts, and compiles the parser, while the page is being read.
    if (sources.length > 0 && earlier.length === 0) ask("analyse", WARM_UP).catch(() => {});

    const loading: Promise<Parsed | Failed>[] = [];
    for (const source of sources) {
      const fail = (error: unknown) => ({ source, problem: messageOf(error) });
      try {
        const reading = await this.read(source, retry);
        if (!reading) continue;
        const { tag, package: name, repository } = source;
        const notes = { text: reading.text, tag, package: name, repository };
        // It is taken out, since two blocks with the same text must not share their entries.
        const known = earlier.findIndex((other) => isSame(other.notes, notes));
        const [{ analysis } = { analysis: ask("analyse", notes) }] =
          known < 0 ? [] : earlier.splice(known, 1);
        this.analyses.push({ notes, analysis });
        loading.push(analysis.then((result) => ({ ...result, source, reading, notes }), fail));
      } catch (error) {
        loading.push(Promise.resolve(fail(error)));
      }
    }
    return Promise.all(loading);
  }

  private async read(source: Source, retry: () => void): Promise<Reading | null> {
    const before = this.changes;
    const reading = this.readings.get(source.root) ?? (await source.read(retry));
    // Reading takes turns with the page, which may have changed meanwhile.
    if (reading && this.changes === before) this.readings.set(source.root, reading);
    return reading;
  }
}

const isSame = (a: Notes, b: Notes) => a.text === b.text && a.tag === b.tag && a.package === b.package;
