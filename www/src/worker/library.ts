/** The open changelogs, each parsed once. */

import { parse, type Changelog, type Diagnostic, type ParseOptions } from "changelens";

import type { NoteSource } from "../../../pkg/src/remote/types.js";
import { reasonOf } from "../format.js";
import type { NotesView } from "../model.js";
import { sourcesOf, type Doc } from "../work.js";

export interface Parsed {
  source: NoteSource;
  changelog: Changelog;
  /** What went wrong before or instead of parsing. These are also among the changelog's diagnostics. */
  faults: Diagnostic[];
  /** It could not be parsed. */
  isRefused: boolean;
}

const cache = new WeakMap<Doc, Parsed[]>();

export function parsedOf(doc: Doc): Parsed[] {
  const parsed =
    cache.get(doc) ??
    sourcesOf(doc).map((source, index) => parseSource(source, index === 0 ? doc.warning : undefined));
  cache.set(doc, parsed);
  return parsed;
}

export const parseOptions = ({ version, repository }: NoteSource): ParseOptions => ({ version, repository });

export function parseSource(source: NoteSource, warning?: string): Parsed {
  const faults = warning ? [{ code: "doubtful-text", message: warning, span: null }] : [];
  try {
    const changelog = withServiceFacts(parse(source.text, parseOptions(source)), source);
    changelog.diagnostics.unshift(...faults);
    return { source, changelog, faults, isRefused: false };
  } catch (error) {
    faults.push({ code: "refused", message: `Not read: ${reasonOf(error)}.`, span: null });
    return { source, changelog: { releases: [], skipped: [], diagnostics: faults }, faults, isRefused: true };
  }
}

/** What GitHub or GitLab says about a release, which its text does not. Such a release may well be empty. */
function withServiceFacts(changelog: Changelog, { version, prerelease, date, url }: NoteSource): Changelog {
  if (prerelease === undefined) return changelog;
  const { releases } = changelog.releases.length > 0 ? changelog : parse(`# ${version}`);
  for (const release of releases.slice(0, 1)) {
    release.prerelease ||= prerelease;
    release.date ??= date ?? null;
    release.url ??= url ?? null;
  }
  return {
    ...changelog,
    releases,
    diagnostics: changelog.diagnostics.filter(({ code }) => code !== "no-notes"),
  };
}

/** What holds for the sources whatever the query. */
export function overview(
  parsed: Parsed[],
): Pick<NotesView, "skipped" | "unversioned" | "versions" | "packages"> {
  const releases = parsed.flatMap(({ changelog }) => changelog.releases);
  return {
    skipped: parsed.flatMap(({ changelog }, source) =>
      changelog.skipped.map((part) => ({ ...part, source })),
    ),
    unversioned: parsed
      .filter(({ changelog }) =>
        changelog.releases.some(({ version, entries }) => !version && entries.length > 0),
      )
      .map(({ source }) => source.name),
    versions: [...new Set(releases.flatMap((release) => release.version ?? []))],
    packages: [...new Set(releases.flatMap((release) => release.package ?? []))],
  };
}
