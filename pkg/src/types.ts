/** The results of `parse` and `classify`. All of them are plain, JSON-safe data. */

export interface Changelog {
  /** In document order. Entries outside any release heading form a release whose version is null. */
  releases: Release[];
  /** Stray text that is no part of the notes, with what it was taken for. */
  skipped: { content: Content; span: Span }[];
  diagnostics: Diagnostic[];
}

export interface Release {
  /** As written, less a leading `v` or product name; `"Unreleased"` for that section. */
  version: string | null;
  /** The further versions of a heading such as `1.9.4, 1.8.9`, which share these notes. */
  otherVersions: string[];
  /** The package or product that the heading names, as in `@acme/ui@2.0.0`. */
  package: string | null;
  /** `YYYY-MM-DD`. */
  date: string | null;
  /** The version is an alpha, beta, release candidate or the like. */
  prerelease: boolean;
  /** The maintainers withdrew it. */
  yanked: boolean;
  /** The heading as plain text, with any code name. */
  title: string | null;
  /** The http(s) link of the heading, usually to a comparison or a tag. */
  url: string | null;
  /** The release's introductory prose as plain text; empty if it has none. */
  intro: string;
  /** From the heading to the end of the release's last block. */
  span: Span;
  /** The heading, with its underline and a date on the next line. */
  heading: Span | null;
  entries: Entry[];
  /** Rows of a generated module list, such as Kubernetes' "Dependencies". They are not entries. */
  dependencies: Dependency[];
  /** Rows of download tables. They are not entries. */
  downloads: Download[];
}

/** A module that was added (no `from`), changed, or removed (no `to`). */
export interface Dependency {
  name: string;
  from: string | null;
  to: string | null;
}

/** A file or image in a release's download table. */
export interface Download {
  name: string;
  url: string | null;
  /** The strongest checksum in the row, in hexadecimal. */
  checksum: string | null;
  /** The checksum's algorithm, such as `sha512`. */
  algorithm: string | null;
  span: Span;
}

export interface Entry extends Classification {
  /**
   * The whole note as plain text: lines rejoined, markup and credits gone. Each paragraph, sub-bullet
   * (as `- text`) and line of code is one line.
   */
  text: string;
  /** The lines of `text`, from 0, that come from a block of code. */
  codeLines: number[];
  /** From the bullet's marker to the note's last character. */
  span: Span;
  /** The headings above it within its release, outermost first. */
  section: string[];
  /** The component it names: `kubeadm`, `parser`. */
  scope: string | null;
  refs: Ref[];
  /** The http(s) links in the note's own text, in order. Its credit trailer is in `refs` and `authors`. */
  links: Link[];
  /** The credited handles without `@`, or names where the changelog credits by name. */
  authors: string[];
  /** Kubernetes SIGs as their labels spell them: `api-machinery`. */
  sigs: string[];
  /** The details of a security advisory that was written under a heading of its own. */
  advisory: Advisory | null;
}

export interface Link {
  /** The linked words as they stand in the note's text; the address itself for a bare link. */
  text: string;
  /** Always http(s). */
  url: string;
}

export interface Ref {
  type: "pull" | "issue" | "commit" | "cve" | "ghsa" | "kep" | "other";
  /** `123` for `#123`; `owner/repo#123`, `CVE-2024-0001` and commit hashes as written. */
  id: string;
  /** Always http(s). */
  url: string | null;
  /** It is the change's own pull request or commit, as against one that the note mentions. */
  own: boolean;
}

export interface Advisory {
  /** One item for each line: `kubelet v1.27.0 - v1.27.4`. */
  affected: string[];
  fixed: string[];
  /** The CVSS rating. */
  rating: "low" | "medium" | "high" | "critical" | null;
  /** The CVSS score, 0 to 10. */
  score: number | null;
  /** The CVSS vector: `CVSS:3.1/AV:N/…`. */
  vector: string | null;
}

export interface Classification {
  kind: Kind;
  /** Where `kind` comes from. */
  basis: Basis;
  /** The chance that `kind` is right; 1 where the maintainers said so. */
  confidence: number;
  /** The marker that gave `kind`, or the words that weighed most. Empty where a heading gave it. */
  evidence: string[];
  /** `declared` by a heading or marker, or `likely` from the wording. Independent of `kind`. */
  breaking: "declared" | "likely" | null;
  /** The heading, marker or phrase behind `breaking`. */
  breakingEvidence: string | null;
  /** The chance that the change is breaking; 1 where the maintainers said so. */
  breakingConfidence: number;
  /** It fixes or discloses a vulnerability. Independent of `kind`. */
  security: boolean;
  /** Where `security` comes from, if it is set. */
  securityBasis: Basis | null;
  /** The heading, marker, id or phrase behind `security`. */
  securityEvidence: string | null;
  subjects: Subject[];
}

export type Kind =
  | "feature"
  | "fix"
  | "change"
  | "deprecation"
  | "removal"
  | "security"
  | "performance"
  | "docs"
  | "dependency"
  | "chore";

/** `heading` and `marker` (`fix:`, `[BUGFIX]`) are the maintainers' word; `wording` is our inference. */
export type Basis = "heading" | "marker" | "wording";

/** What a fragment of text is; `change` is a release note. */
export type Content = "change" | "prose" | "code" | "markup" | "data";

/** A named thing that a note is about, and what happens to it in this release. */
export interface Subject {
  type: "flag" | "feature-gate" | "api" | "metric" | "env" | "symbol";
  /** As a user would search their own files for it: `--port`, `SidecarContainers`. */
  name: string;
  /** Null where the note only mentions it. */
  fate:
    "added" | "alpha" | "beta" | "stable" | "deprecated" | "removed" | "renamed" | "default-changed" | null;
  /** What the note says to use instead. */
  replacement: string | null;
  /** The version in which the note says that it will be removed, less a leading `v`. */
  removalVersion: string | null;
}

/** UTF-16 offsets: `text.slice(start, end)` is the source. */
export interface Span {
  start: number;
  end: number;
}

/** Something odd about the input, or something that a result cannot vouch for. */
export interface Diagnostic {
  /** A stable kebab-case name, such as `unclosed-fence`. */
  code: string;
  message: string;
  span: Span | null;
}

export interface ParseOptions {
  /** The version of notes that have no release heading, such as a GitHub release's body. */
  version?: string | undefined;
  /** `owner/name` or a URL, to give a bare `#123` its address. */
  repository?: string | undefined;
  /**
   * Recognises more release headings. The group `version`, or else the first group, is the version; the
   * groups `date` and `package` are optional.
   */
  releasePattern?: string | RegExp | undefined;
  /** More sorts of reference. In `url`, `$0` is the match and `$1` or `${name}` a group. */
  refPatterns?: { pattern: string | RegExp; url: string }[] | undefined;
  /** Gives a kind, or a breaking mark, to the sections whose whole name matches, in any letter case. */
  sectionPatterns?:
    { pattern: string | RegExp; kind?: Kind | undefined; breaking?: boolean | undefined }[] | undefined;
}
