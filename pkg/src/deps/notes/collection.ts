/** The sources that have been chosen for one package, and where they were looked for. */

import { ChangelensError } from "changelens";

import { RemoteError } from "../../remote/request.js";
import type { NoteSource } from "../../remote/types.js";
import { coverageOf, isSame, NO_COVERAGE, type Coverage, type Wanted } from "./coverage.js";

/** `node_modules/widget (no changelog)`. */
export const placeWith = (place: string, outcome: string): string =>
  `${place} (${outcome.replace(/^[A-Z](?=[a-z ])/, (first) => first.toLowerCase()).replace(/\.$/, "")})`;

export class Collection {
  readonly wanted: Wanted;
  sources: NoteSource[] = [];
  coverage: Coverage = NO_COVERAGE;
  /** Each place, with what it gave. */
  readonly looked: string[] = [];
  #lastCause = "";

  constructor(wanted: Wanted) {
    this.wanted = wanted;
  }

  get isComplete(): boolean {
    return this.coverage.notes === "found";
  }

  covers(version: string): boolean {
    return this.coverage.versions.some((own) => isSame(own, version));
  }

  record(place: string, outcome: string): void {
    const line = placeWith(place, outcome);
    if (!this.looked.includes(line)) this.looked.push(line);
  }

  /** Runs a step unless the range is covered. If the step fails, that is recorded and the search goes on. */
  async attempt(place: string, step: () => Promise<unknown>): Promise<void> {
    try {
      if (!this.isComplete) await step();
    } catch (error) {
      if (!(error instanceof RemoteError || error instanceof ChangelensError)) throw error;
      const cause = error instanceof RemoteError ? error.message : error.reason;
      // Being offline or over a rate limit stops every step, and is worth saying once.
      const isGeneral = error instanceof RemoteError && ["unreachable", "rate-limit"].includes(error.problem);
      if (!isGeneral || cause !== this.#lastCause) this.record(place, cause);
      this.#lastCause = cause;
    }
  }

  /** Keeps a changelog if it adds anything. One that has all that the others have takes their place. */
  offer(source: NoteSource): void {
    const alone = coverageOf([source], this.wanted);
    const isNews = alone.notes === "found" || alone.versions.some((version) => !this.covers(version));
    const hasAll = this.coverage.versions.every((version) =>
      alone.versions.some((own) => isSame(own, version)),
    );
    if (isNews && hasAll) [this.sources, this.coverage] = [[source], alone];
    else if (isNews) this.add([source]);
    const outcomes = { found: "all notes", partial: "some notes", none: "nothing on these versions" };
    this.record(source.name, outcomes[alone.notes]);
  }

  /** Learns of versions that exist, and so have to have notes. */
  learn(versions: Pick<Wanted, "published" | "tagged">): void {
    Object.assign(this.wanted, versions);
    this.add([]);
  }

  add(sources: NoteSource[]): void {
    const all = [...this.sources, ...sources];
    [this.sources, this.coverage] = [all, coverageOf(all, this.wanted)];
  }
}
