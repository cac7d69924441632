/** The arguments and results of `upgrade`, `filter` and `toMarkdown`. Results are plain, JSON-safe data. */

import type { Dependency, Diagnostic, Entry, Kind, ParseOptions, Span, Subject } from "./types.js";

/** A changelog's text, alone or with the options to parse it by. */
export type Source = string | ({ text: string } & ParseOptions);

/** One of your own files. */
export interface SourceFile {
  /** Relative, with `/`. Its name tells the language or the sort of lockfile. */
  path: string;
  text: string;
}

export interface UpgradeOptions {
  /** The version that you have: `v1.29.3`, or `1.29` for 1.29.0. Default: before the oldest. */
  from?: string | undefined;
  /** The version that you want: `1.32` is the latest 1.32.x. Default: the latest, short of `Unreleased`. */
  to?: string | undefined;
  /** Your own manifests, command lines or code, to find the changes that touch them. */
  uses?: string | readonly SourceFile[] | undefined;
  /** The upgraded package as its users install it, which tells its names from those of other libraries. */
  dependency?: string | undefined;
  /** The package to follow, where the release headings name several. */
  package?: string | undefined;
}

export interface Upgrade {
  /** The lower bound as the sources spell it; null if none was given. */
  from: string | null;
  /** The upper bound as the sources spell it; null if none was given and the sources have no versions. */
  to: string | null;
  /** The versions after `from`, up to and including `to`, oldest first. */
  versions: string[];
  /** The packages that the sources' headings and tags name, to choose `package` from. */
  packages: string[];
  /** Each change once, most urgent first. */
  entries: UpgradeEntry[];
  /** What has a fate in the range or is found in `uses`: first the used, and among them the removed. */
  subjects: UpgradeSubject[];
  /** Each dependency's net change over the range, by name. */
  dependencies: Dependency[];
  /** The introductory prose of the releases that have any, oldest first. */
  intros: { version: string | null; text: string }[];
  /** What the range demands of every user, whatever their code: the latest demand for each runtime. */
  requirements: Requirement[];
  /** How far `uses` was checked; null if it was not given. */
  checked: Checked | null;
  /** What the result cannot vouch for. Show these wherever you show `entries`. */
  diagnostics: UpgradeDiagnostic[];
}

/** A change, with the refs, authors, SIGs and subjects of all its copies and the gravest of their marks. */
export interface UpgradeEntry extends Entry {
  /** The index of the source that `span` refers to. */
  source: number;
  /** The package that its release heading names. */
  package: string | null;
  /** The release that `text` is taken from: a final release before a pre-release or a backport. */
  version: string | null;
  /** Every release in the range that lists it, oldest first; empty for a note with no version. */
  versions: string[];
  /** Where each of the range's notes that were folded into it stands, this one included. */
  copies: { source: number; span: Span }[];
  /** The names of its subjects that are found in `uses`. */
  touches: string[];
  /** The lines of `uses` that this change probably breaks, alters or deprecates. Otherwise empty. */
  places: Place[];
  urgency: Urgency;
  /** A release of `from`'s own series, no later than `from`, that lists it too: you already have it. */
  alreadyIn: string | null;
  /** It is a backport that `to` lacks, and this later release of `to`'s series brings it. */
  notUntil: string | null;
}

/** A line that you will probably have to look at. */
export interface Place {
  /** What the line uses, as the note names it. */
  name: string;
  /** The file's path as it was given; empty where `uses` is a string. */
  path: string;
  /** From 1. */
  line: number;
}

/** A change that names nothing in anyone's code, and affects everyone. */
export interface Requirement {
  /** A higher minimum version of a runtime, compiler or tool; or the end of loading with `require`. */
  type: "runtime" | "esm-only";
  /** The runtime or tool, such as `Node.js`; `ESM` for a package that is now ESM only. */
  name: string;
  /** The lowest version that still works, where the note gives it. */
  minimum: string | null;
  /** The release that makes the demand. */
  version: string | null;
  /** The sentence of the note that says so. */
  text: string;
}

/** Say this wherever you say that nothing matched, so that nobody takes that for "safe". */
export interface Checked {
  /** The files that were searched. */
  files: number;
  /** Those among them in no known language, which were searched for distinctive names only. */
  plainFiles: number;
  /** The breaking notes that name nothing to search for, and so were not checked. */
  uncheckedNotes: number;
}

/** The first that applies. `breaking` is declared by the maintainers; `likely-breaking` is inferred. */
export type Urgency = "touches" | "breaking" | "security" | "likely-breaking" | "deprecation" | "other";

/** A flag, gate, API, metric, variable or symbol over the whole range. */
export interface UpgradeSubject {
  type: Subject["type"];
  name: string;
  /** It is found in `uses`. */
  used: boolean;
  /** Oldest first; empty for a used name that the notes only mention. */
  history: { version: string | null; fate: NonNullable<Subject["fate"]> }[];
  /** What the notes last said to use instead. */
  replacement: string | null;
  /** The version in which the notes last said that it will be removed. */
  removalVersion: string | null;
}

export interface UpgradeDiagnostic extends Diagnostic {
  /** The index of the source that it is about, and that `span` refers to; null if it is about the range. */
  source: number | null;
}

/**
 * An entry must match every field that is set, and any one of a field's values. `false`, a blank string and
 * an empty array set nothing. Letter case is ignored.
 */
export interface Filter {
  kind?: Kind | readonly Kind[] | undefined;
  /** `true` is both `declared` and `likely`. */
  breaking?: boolean | "declared" | "likely" | readonly ("declared" | "likely")[] | undefined;
  security?: boolean | undefined;
  /** `api-machinery`, `API Machinery` or `sig/api-machinery`. */
  sig?: string | readonly string[] | undefined;
  scope?: string | readonly string[] | undefined;
  /** With or without `@`. */
  author?: string | readonly string[] | undefined;
  /**
   * A search: each word or `"quoted phrase"` must be in the note's text, scope, subjects, refs (`#123`),
   * authors, SIGs or, where the entry has them, `versions`.
   */
  words?: string | readonly string[] | undefined;
}

export interface MarkdownOptions {
  /**
   * The most UTF-16 units to write; GitHub takes 65,536 in a comment. The least urgent notes are left out and
   * counted. The title, the warnings and that count are always written, even where they alone are longer.
   */
  maxLength?: number | undefined;
  /** The package's name, for the title. */
  name?: string | undefined;
  /** What you gave `upgrade` as `uses`, to show the text of each affected line. */
  uses?: string | readonly SourceFile[] | undefined;
}
