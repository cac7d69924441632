// The API of 0.1.0. It must go on compiling against every later release: never edit it, only add to it.

import * as changelens from "changelens";
import * as slim from "changelens/slim";

type Maybe<T> = T | null;
type Many<T> = T | readonly T[] | undefined;
type Kind =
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
type Basis = "heading" | "marker" | "wording";
type Content = "change" | "prose" | "code" | "markup" | "data";
type Fate = "added" | "alpha" | "beta" | "stable" | "deprecated" | "removed" | "renamed" | "default-changed";
type Span = { start: number; end: number };
type Diagnostic = { code: string; message: string; span: Maybe<Span> };
type Dependency = { name: string; from: Maybe<string>; to: Maybe<string> };
type Named = {
  type: "flag" | "feature-gate" | "api" | "metric" | "env" | "symbol";
  name: string;
  replacement: Maybe<string>;
  removalVersion: Maybe<string>;
};
type Classification = {
  kind: Kind;
  basis: Basis;
  confidence: number;
  evidence: string[];
  breaking: Maybe<"declared" | "likely">;
  breakingEvidence: Maybe<string>;
  security: boolean;
  securityBasis: Maybe<Basis>;
  securityEvidence: Maybe<string>;
  subjects: (Named & { fate: Maybe<Fate> })[];
};
type Entry = Classification & {
  text: string;
  span: Span;
  section: string[];
  scope: Maybe<string>;
  authors: string[];
  sigs: string[];
  refs: {
    type: "pull" | "issue" | "commit" | "cve" | "ghsa" | "kep" | "other";
    id: string;
    url: Maybe<string>;
    own: boolean;
  }[];
  advisory: Maybe<{
    affected: string[];
    fixed: string[];
    rating: Maybe<"low" | "medium" | "high" | "critical">;
    score: Maybe<number>;
    vector: Maybe<string>;
  }>;
};
type Release = {
  version: Maybe<string>;
  otherVersions: string[];
  package: Maybe<string>;
  date: Maybe<string>;
  prerelease: boolean;
  yanked: boolean;
  title: Maybe<string>;
  url: Maybe<string>;
  intro: string;
  span: Span;
  heading: Maybe<Span>;
  entries: Entry[];
  dependencies: Dependency[];
  downloads: {
    name: string;
    url: Maybe<string>;
    checksum: Maybe<string>;
    algorithm: Maybe<string>;
    span: Span;
  }[];
};
type Upgrade = {
  from: Maybe<string>;
  to: Maybe<string>;
  versions: string[];
  entries: (Entry & {
    source: number;
    package: Maybe<string>;
    version: Maybe<string>;
    versions: string[];
    touches: string[];
    urgency: "touches" | "breaking" | "security" | "likely-breaking" | "deprecation" | "other";
    alreadyIn: Maybe<string>;
    notUntil: Maybe<string>;
  })[];
  subjects: (Named & { used: boolean; history: { version: Maybe<string>; fate: Fate }[] })[];
  dependencies: Dependency[];
  intros: { version: Maybe<string>; text: string }[];
  diagnostics: (Diagnostic & { source: Maybe<number> })[];
};
type Optional<Field extends string> = { [Name in Field]?: string | undefined };
type ParseOptions = Optional<"version" | "repository"> & {
  releasePattern?: string | RegExp | undefined;
  refPatterns?: { pattern: string | RegExp; url: string }[] | undefined;
  sectionPatterns?:
    { pattern: string | RegExp; kind?: Kind | undefined; breaking?: boolean | undefined }[] | undefined;
};
type Source = string | ({ text: string } & ParseOptions);
type Filter = { [Field in "sig" | "scope" | "author" | "words"]?: Many<string> } & {
  kind?: Many<Kind>;
  breaking?: boolean | Many<"declared" | "likely">;
  security?: boolean | undefined;
};

// As properties, and not methods, so that their parameters are checked strictly.
interface Api {
  parse: (
    text: string,
    options?: ParseOptions,
  ) => { releases: Release[]; skipped: { content: Content; span: Span }[]; diagnostics: Diagnostic[] };
  classify: (text: string) => Classification & { content: Content };
  upgrade: (
    sources: Source | readonly Source[],
    options?: Optional<"from" | "to" | "uses" | "package">,
  ) => Upgrade;
  releaseNotes: (text: string, version?: string) => Maybe<string>;
  compareVersions: (a: string, b: string) => number;
  filter: <T extends Entry>(entries: readonly T[], criteria?: Filter) => T[];
  toMarkdown: (upgrade: Upgrade, options?: { maxLength?: number | undefined }) => string;
}
type Binary = Response | ArrayBuffer | Uint8Array | WebAssembly.Module | PromiseLike<Response>;

export const whole: Api = changelens;
export const withoutBinary: Api & { init: (wasm: Binary) => Promise<void> } = slim;
export type {
  Advisory,
  Basis,
  Changelog,
  Classification,
  Content,
  Dependency,
  Diagnostic,
  Download,
  Entry,
  Filter,
  Kind,
  MarkdownOptions,
  ParseOptions,
  Ref,
  Release,
  Source,
  Span,
  Subject,
  Upgrade,
  UpgradeDiagnostic,
  UpgradeEntry,
  UpgradeOptions,
  UpgradeSubject,
  Urgency,
} from "changelens";
