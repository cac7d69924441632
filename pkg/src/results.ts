/** Wire messages to plain objects, field for field as pkg/wasm/src/results.rs writes them. */

import { KINDS } from "./kinds.js";
import type {
  Advisory,
  Changelog,
  Classification,
  Content,
  Dependency,
  Diagnostic,
  Download,
  Entry,
  Ref,
  Release,
  Span,
  Subject,
} from "./types.js";
import type { Wire } from "./wire.js";

const TAGS = ["entry", "release", "end"] as const;
const BASES = ["heading", "marker", "wording"] as const;
const SECURITY_BASES = [null, ...BASES] as const;
const BREAKING = [null, "declared", "likely"] as const;
const CONTENTS = ["change", "prose", "code", "markup", "data"] as const;
const REF_TYPES = ["pull", "issue", "commit", "cve", "ghsa", "kep", "other"] as const;
export const SUBJECT_TYPES = ["flag", "feature-gate", "api", "metric", "env", "symbol"] as const;
export const FATES = [
  null,
  "added",
  "alpha",
  "beta",
  "stable",
  "deprecated",
  "removed",
  "renamed",
  "default-changed",
] as const;

export function readChangelog(wire: Wire): Changelog {
  const releases: Release[] = [];
  let entries: Entry[] = [];
  for (let tag = wire.choice(TAGS); tag !== "end"; tag = wire.choice(TAGS)) {
    if (tag === "entry") {
      entries.push(readEntry(wire));
    } else {
      releases.push(readRelease(wire, entries));
      entries = [];
    }
  }
  return {
    releases,
    skipped: wire.list(() => ({ content: wire.choice(CONTENTS), span: readSpan(wire) })),
    diagnostics: wire.list(readDiagnostic),
  };
}

export function readJudgement(wire: Wire): Classification & { content: Content } {
  return { ...readClassification(wire), content: wire.choice(CONTENTS) };
}

export function readDiagnostic(wire: Wire): Diagnostic {
  return wire.object();
}

function readSpan(wire: Wire): Span {
  return { start: wire.number(), end: wire.number() };
}

function readRelease(wire: Wire, entries: Entry[]): Release {
  return {
    version: wire.optional(),
    otherVersions: wire.strings(),
    package: wire.optional(),
    date: wire.optional(),
    prerelease: wire.flag(),
    yanked: wire.flag(),
    title: wire.optional(),
    url: wire.optional(),
    intro: wire.string(),
    span: readSpan(wire),
    heading: wire.flag() ? readSpan(wire) : null,
    entries,
    dependencies: wire.list(readDependency),
    downloads: wire.list(readDownload),
  };
}

export function readDependency(wire: Wire): Dependency {
  return { name: wire.string(), from: wire.optional(), to: wire.optional() };
}

function readDownload(wire: Wire): Download {
  return {
    name: wire.string(),
    url: wire.optional(),
    checksum: wire.optional(),
    algorithm: wire.optional(),
    span: readSpan(wire),
  };
}

export function readEntry(wire: Wire): Entry {
  const text = wire.string();
  const span = readSpan(wire);
  if (wire.flag()) wire.lastSection = wire.strings();
  const scope = wire.optional();
  const refs = wire.list(readRef);
  const authors = wire.strings();
  const sigs = wire.strings();
  const advisory = wire.flag() ? wire.object<Advisory>() : null;
  // Spelled out, since a spread costs more than all the rest of the entry.
  const {
    kind,
    basis,
    confidence,
    evidence,
    breaking,
    breakingEvidence,
    security,
    securityBasis,
    securityEvidence,
    subjects,
  } = readClassification(wire);
  const section = wire.lastSection.slice();
  // prettier-ignore
  return {
    text, span, section, scope, refs, authors, sigs, advisory,
    kind, basis, confidence, evidence, breaking, breakingEvidence, security, securityBasis, securityEvidence, subjects,
  };
}

function readRef(wire: Wire): Ref {
  return { type: wire.choice(REF_TYPES), id: wire.string(), url: wire.optional(), own: wire.flag() };
}

function readClassification(wire: Wire): Classification {
  return {
    kind: wire.choice(KINDS),
    basis: wire.choice(BASES),
    confidence: wire.number() / 100,
    evidence: wire.strings(),
    breaking: wire.choice(BREAKING),
    breakingEvidence: wire.optional(),
    security: wire.flag(),
    securityBasis: wire.choice(SECURITY_BASES),
    securityEvidence: wire.optional(),
    subjects: wire.list(readSubject),
  };
}

function readSubject(wire: Wire): Subject {
  return {
    type: wire.choice(SUBJECT_TYPES),
    name: wire.string(),
    fate: wire.choice(FATES),
    replacement: wire.optional(),
    removalVersion: wire.optional(),
  };
}
