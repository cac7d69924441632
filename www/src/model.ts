/** What the page and its worker say to each other. The worker keeps the results, and sends what is on screen. */

import type {
  Changelog,
  Entry,
  Kind,
  Place,
  Release,
  Upgrade,
  UpgradeDiagnostic,
  UpgradeEntry,
  Urgency,
} from "changelens";

import type { PackageChange } from "../../pkg/src/deps/types.js";
import type { packageCounts } from "../../pkg/src/present/packages.js";
import type { Verdict } from "../../pkg/src/present/verdict.js";
import type { NoteSource } from "../../pkg/src/remote/types.js";
import type { Facet, Query } from "./query.js";
import type { Doc, Project } from "./work.js";

export interface Question {
  docs: Doc[];
  project: Project | null;
  query: Query;
}

export interface Note extends Entry, Partial<Omit<UpgradeEntry, keyof Entry>> {
  /** The index of its text among the sources. */
  source: number;
  /** The names of the releases that list it. */
  releases: string[];
  /** The date of the release that its text is from. */
  date: string | null;
}

/** A line of the reader's code, with its text. */
export type CodeLine = Place & { text: string | null };

export interface ReleaseHeading {
  name: string;
  source: number;
  release: Omit<Release, "entries">;
}

/** The list is flat, so that it can be sent and drawn a page at a time. */
export type Row =
  | ({ type: "release"; count: number } & ReleaseHeading)
  | { type: "urgency"; urgency: Urgency; title: string; count: number }
  | { type: "section"; path: string[] }
  | { type: "note"; note: Note; lines: CodeLine[] }
  | { type: "requirements" }
  | { type: "range-summary" };

export interface Count {
  value: string;
  count: number;
  /** Another value of its facet is chosen, so the count is of the notes that this one would add to the list. */
  isAdded: boolean;
}

export interface Bar {
  release: string;
  /** The notes of the chosen kinds, or of all. */
  total: number;
  kinds: Partial<Record<Kind, number>>;
}

export interface Range extends Pick<
  Upgrade,
  "from" | "to" | "subjects" | "dependencies" | "intros" | "requirements"
> {
  verdict: Verdict;
  /** What was searched of the reader's code, and what could not be. Null if they gave none. */
  notChecked: string | null;
}

export type Warning = UpgradeDiagnostic;
export type Skipped = Changelog["skipped"][number] & { source: number };

/** A list of notes, with its counts. */
export interface NotesView {
  /** The number of notes before and after filtering. */
  total: number;
  matching: number;
  /** The filters that were applied. */
  query: Query;
  marks: Record<Urgency, number>;
  bars: Bar[];
  facets: Record<Facet, Count[]>;
  /** The first page of `rowCount` rows. */
  rows: Row[];
  rowCount: number;
  /** The start of the JSON, if the query asks for it. */
  json: string;
  warnings: Warning[];
  /** A changelog that the reader named has not been read whole, so a count of zero says nothing. */
  isPartial: boolean;
  skipped: Skipped[];
  /** The names of the sources that have notes under no version. */
  unversioned: string[];
  /** What the range can be chosen from. */
  versions: string[];
  packages: string[];
  range: Range | null;
  /** Why the range cannot be used. */
  rangeError: string | null;
}

/** One changed package. */
export interface PackageRow extends PackageChange {
  key: string;
  /** How much of its notes was found, in words. */
  notes: string;
  hasNotes: boolean;
  /** Some or all are missing. */
  lacksNotes: boolean;
  counts: ReturnType<typeof packageCounts>;
  /** Where its notes can be fetched from, if that is known. */
  repository: string | null;
}

export interface OpenedPackage extends PackageRow {
  /** What its metadata shows. */
  facts: { text: string; lines: CodeLine[] }[];
  /** What is missing from its notes, and where they were looked for. */
  caveats: string[];
  /** The texts that its notes' `source` refers to. */
  sources: NoteSource[];
}

export interface UpdateView {
  /** Worst first. */
  packages: PackageRow[];
  summary: string;
  caveats: string[];
  /** The reader's code was searched. */
  isChecked: boolean;
  opened: OpenedPackage | null;
}

/** What a package's repository gave. */
export interface RepositoryNotes {
  key: string;
  repository: string;
  sources: NoteSource[];
  caveats: string[];
}

export interface ProjectSummary {
  files: number;
  /** A sentence on the files that were not searched. */
  skipped: string | null;
  /** Why it was not read. */
  error: string | null;
}

export interface View {
  /** Null where there is no list to show, as in the table of packages. */
  notes: NotesView | null;
  /** Null without two lockfiles. */
  update: UpdateView | null;
  /** Why the lockfiles cannot be compared. */
  updateError: string | null;
  /** The name of the project's lockfile, where that stands for the new one. */
  ownLockfile: string | null;
  project: ProjectSummary | null;
}

/** `comment` is Markdown that fits a comment on GitHub. */
export type Format = "comment" | "markdown" | "json" | "csv";

export interface Written {
  text: string;
  /** The least urgent notes were left out, to fit a comment. */
  isShortened: boolean;
}

/** A file that the reader gave, and what it looks like. */
export interface Identified extends Pick<Doc, "name" | "text" | "warning"> {
  sort: "changelog" | "code" | "lockfile";
}

/** Text past this length is cut on screen, with a word to say so; a browser takes seconds to lay out more. */
export const MAX_SHOWN = 100_000;
