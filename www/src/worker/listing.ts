/** All the notes of a view, before any filter. */

import { ChangelensError, upgrade, type Release, type SourceFile, type Upgrade } from "changelens";

import type { PackageReview } from "../../../pkg/src/deps/review.js";
import { NO_VERSION } from "../../../pkg/src/present/labels.js";
import { lineTextOf, type LineText } from "../../../pkg/src/present/places.js";
import { reasonOf } from "../format.js";
import type { Note, ReleaseHeading, Warning } from "../model.js";
import type { Query } from "../query.js";
import type { Doc } from "../work.js";
import { withoutCopies } from "./copies.js";
import { parseOptions, type Parsed } from "./library.js";

export interface ReleaseGroup {
  heading: ReleaseHeading;
  notes: Note[];
}

export interface Listing {
  parsed: Parsed[];
  notes: Note[];
  /** Empty for an upgrade, whose notes stand by urgency. */
  releases: ReleaseGroup[];
  warnings: Warning[];
  isPartial: boolean;
  upgrade: Upgrade | null;
  /** The changed package whose upgrade it is, in an update. */
  review?: PackageReview;
  /** The upgraded package, if its name is known. */
  name: string | null;
  lineText: LineText;
  rangeError: string | null;
}

function emptyListing(parsed: Parsed[], awaited: Doc[]): Listing {
  return {
    parsed,
    notes: [],
    releases: [],
    warnings: awaited.map(({ url }) => ({
      code: "not-fetched",
      message: `${url} has not been fetched, so its notes are not listed or counted.`,
      span: null,
      source: null,
    })),
    isPartial: awaited.length > 0 || parsed.some(({ faults }) => faults.length > 0),
    upgrade: null,
    name: null,
    lineText: () => null,
    rangeError: null,
  };
}

function releaseName(release: Pick<Release, "package" | "version">, withPackage: boolean): string {
  const version = release.version ?? NO_VERSION;
  return withPackage && release.package ? `${release.package} ${version}` : version;
}

const releasesOf = (parsed: Parsed[]): Release[] => parsed.flatMap(({ changelog }) => changelog.releases);
const packagesOf = (parsed: Parsed[]): string[] => [
  ...new Set(releasesOf(parsed).flatMap((release) => release.package ?? [])),
];

export function listReleases(open: Parsed[], awaited: Doc[] = []): Listing {
  const parsed = withoutCopies(open);
  const listing = emptyListing(parsed, awaited);
  const withPackage = packagesOf(parsed).length > 1;
  const releases = parsed.flatMap(({ changelog }, source) =>
    changelog.releases.map(({ entries, ...release }): ReleaseGroup => {
      const name = releaseName(release, withPackage);
      const versions = release.version === null ? [] : [release.version, ...release.otherVersions];
      const shared = { source, releases: [name], versions, date: release.date };
      return {
        heading: { name, source, release },
        notes: entries.map((entry) => ({ ...shared, ...entry })),
      };
    }),
  );
  const warnings = parsed.flatMap(({ changelog }, source) =>
    changelog.diagnostics.map((diagnostic) => ({ ...diagnostic, source })),
  );
  return {
    ...listing,
    releases,
    notes: releases.flatMap(({ notes }) => notes),
    warnings: [...listing.warnings, ...warnings],
  };
}

/** Pasted code has no path, and alone it goes as a string, whose language the core works out. */
const usesOption = (uses: SourceFile[]): string | SourceFile[] | undefined =>
  uses.length > 1 || uses[0]?.path ? uses : uses[0]?.text;

export function listUpgrade(
  parsed: Parsed[],
  awaited: Doc[],
  query: Pick<Query, "from" | "to" | "package" | "dependency">,
  uses: SourceFile[],
): Listing {
  const listing = emptyListing(parsed, awaited);
  const faults = parsed.flatMap(({ faults }, source) => faults.map((fault) => ({ ...fault, source })));
  const warnings = [...listing.warnings, ...faults];
  // A refused text keeps its place, so that `source` stays an index into the sources.
  const sources = parsed.map(({ source, isRefused }) => ({
    text: isRefused ? "" : source.text,
    ...parseOptions(source),
  }));
  const dependency = query.dependency.trim() || undefined;
  let result: Upgrade;
  try {
    result = upgrade(sources, {
      from: query.from.trim() || undefined,
      to: query.to.trim() || undefined,
      package: query.package || undefined,
      dependency,
      uses: usesOption(uses),
    });
  } catch (error) {
    return { ...listing, warnings, rangeError: rangeError(error) };
  }
  result.diagnostics.unshift(...warnings);
  const name = dependency ?? (query.package || soleName(parsed));
  return { ...listResult(parsed, result, name, uses, !query.package), isPartial: listing.isPartial };
}

/** Names the form's field, not the package's option. */
function rangeError(error: unknown): string {
  if (!(error instanceof ChangelensError && error.option)) return reasonOf(error);
  return `“${error.option.replace(/^./, (first) => first.toUpperCase())}”: ${error.reason}`;
}

/** The one package that the headings name, or else the one repository that the changelogs come from. */
function soleName(parsed: Parsed[]): string | null {
  const repositories = [
    ...new Set(parsed.flatMap(({ source }) => source.repository?.replace(/^https:\/\/[^/]+\//, "") ?? [])),
  ];
  const names = [packagesOf(parsed), repositories].find(({ length }) => length > 0);
  return names?.length === 1 ? (names[0] ?? null) : null;
}

/** Lists an upgrade that was made from `parsed`. */
export function listResult(
  parsed: Parsed[],
  result: Upgrade,
  name: string | null,
  uses: SourceFile[],
  mayMixPackages = false,
): Listing {
  const withPackage = mayMixPackages && packagesOf(parsed).length > 1;
  const dates = new Map(releasesOf(parsed).map((release) => [releaseName(release, true), release.date]));
  const notes = result.entries.map((entry) => ({
    ...entry,
    date: dates.get(releaseName(entry, true)) ?? null,
    releases: (entry.versions.length > 0 ? entry.versions : [null]).map((version) =>
      releaseName({ package: entry.package, version }, withPackage),
    ),
  }));
  return {
    ...emptyListing(parsed, []),
    notes,
    warnings: result.diagnostics,
    upgrade: result,
    name,
    lineText: lineTextOf(uses),
  };
}
