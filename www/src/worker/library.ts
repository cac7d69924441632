/** The open documents, each parsed once. */

import { parse, type Changelog } from "changelens";

import { reasonOf } from "../format.js";
import type { Doc, View } from "../model.js";

export interface Parsed {
  doc: Doc;
  changelog: Changelog;
  /** It could not be parsed, and its one diagnostic says why. */
  refused: boolean;
}

export class Library {
  /** Changes whenever the documents do. */
  revision = 0;
  private parsed: Parsed[] = [];

  update(docs: (Doc | number)[]): Parsed[] {
    const before = this.parsed;
    this.parsed = docs.flatMap((doc) =>
      typeof doc === "number" ? before.filter((old) => old.doc.id === doc) : read(doc),
    );
    if (before.length !== this.parsed.length || before.some((old, index) => old !== this.parsed[index]))
      this.revision++;
    return this.parsed;
  }
}

export function parseOptions({ version, repository }: Doc) {
  return { version: version?.trim() || undefined, repository };
}

function read(doc: Doc): Parsed {
  try {
    return { doc, changelog: parse(doc.text, parseOptions(doc)), refused: false };
  } catch (error) {
    const diagnostics = [{ code: "refused", message: `Not read: ${reasonOf(error)}.`, span: null }];
    return { doc, changelog: { releases: [], skipped: [], diagnostics }, refused: true };
  }
}

/** What holds for the documents whatever the query. */
export function overview(parsed: Parsed[]): Pick<View, "skipped" | "unversioned" | "versions" | "packages"> {
  const releases = parsed.flatMap(({ changelog }) => changelog.releases);
  return {
    skipped: parsed.flatMap(({ changelog }, source) =>
      changelog.skipped.map((part) => ({ ...part, source })),
    ),
    unversioned: parsed
      .filter(({ changelog }) =>
        changelog.releases.some(({ version, entries }) => !version && entries.length > 0),
      )
      .map(({ doc }) => doc.id),
    versions: [...new Set(releases.flatMap((release) => release.version ?? []))],
    packages: [...new Set(releases.flatMap((release) => release.package ?? []))],
  };
}
