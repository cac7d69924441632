/** What the page and its worker say to each other. The worker keeps the results, and sends what is on screen. */

import type {
  Changelog,
  Dependency,
  Diagnostic,
  Entry,
  Kind,
  Release,
  UpgradeEntry,
  UpgradeSubject,
  Urgency,
} from "changelens";

import type { Facet, Query } from "./query.js";

/** One changelog: the text box, a file, a large paste or a download. */
export interface Doc {
  id: number;
  name: string;
  text: string;
  /** The version of its notes that have no release heading. */
  version?: string;
  repository?: string | undefined;
  /** The address that it was fetched by, as the reader gave it. */
  url?: string;
}

export interface Note extends Entry, Partial<Pick<UpgradeEntry, "touches" | "alreadyIn" | "notUntil">> {
  /** The index of its document. */
  source: number;
  /** The names of the releases that list it. */
  releases: string[];
}

export type Heading =
  | { type: "release"; name: string; source: number; release: Omit<Release, "entries"> }
  | { type: "urgency"; urgency: Urgency };

/** The list is flat, so that it can be sent and drawn a page at a time. */
export type Row =
  | (Heading & { count: number })
  | { type: "section"; path: string[] }
  | { type: "note"; note: Note }
  | { type: "range-summary" };

export interface Count {
  value: string;
  count: number;
}

export interface Attention {
  declared: number;
  likely: number;
  security: number;
  deprecated: number;
  touches: number;
}

export interface Bar {
  release: string;
  total: number;
  kinds: Partial<Record<Kind, number>>;
}

export interface Range {
  from: string | null;
  to: string | null;
  versions: string[];
  subjects: UpgradeSubject[];
  dependencies: Dependency[];
  intros: { version: string | null; text: string }[];
}

export type Warning = Diagnostic & { source: number | null };
export type Skipped = Changelog["skipped"][number] & { source: number };

export interface View {
  /** The number of notes before and after filtering. */
  total: number;
  matching: number;
  attention: Attention;
  bars: Bar[];
  facets: Record<Facet, Count[]>;
  /** The first page of `rowCount` rows. */
  rows: Row[];
  rowCount: number;
  /** The start of the JSON, if the query asks for it. */
  json: string;
  warnings: Warning[];
  skipped: Skipped[];
  /** The ids of the documents that have notes under no version. */
  unversioned: number[];
  /** What the range can be chosen from. */
  versions: string[];
  packages: string[];
  range: Range | null;
  /** Why the range cannot be used. */
  rangeError: string | null;
}

export type Format = "markdown" | "json" | "csv";

export interface Commands {
  /** A document that the worker already has is given by its id. */
  show(docs: (Doc | number)[], query: Query, uses: string): View;
  /** `rows` and `write` are about the latest `show`. */
  rows(start: number): Row[];
  write(format: Format): string;
}

export interface Request {
  command: keyof Commands;
  args: unknown[];
}

export type Reply = { result: unknown } | { error: string };

/** Text past this length is cut on screen, with a word to say so; a browser takes seconds to lay out more. */
export const MAX_SHOWN = 100_000;
