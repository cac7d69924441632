/** All the notes of a view under their headings, before any filter. */

import { upgrade, type Release, type Upgrade, type UpgradeOptions, type Urgency } from "changelens";

import { reasonOf } from "../format.js";
import type { Heading, Note, Warning } from "../model.js";
import { NO_VERSION, URGENCIES } from "../vocabulary.js";
import { parseOptions, type Parsed } from "./library.js";

export interface Group {
  heading: Heading;
  notes: Note[];
}

export interface Listing {
  parsed: Parsed[];
  groups: Group[];
  notes: Note[];
  warnings: Warning[];
  upgrade: Upgrade | null;
  rangeError: string | null;
}

function listing(parsed: Parsed[], groups: Group[], warnings: Warning[]): Listing {
  return {
    parsed,
    groups,
    notes: groups.flatMap(({ notes }) => notes),
    warnings,
    upgrade: null,
    rangeError: null,
  };
}

function warningsOf({ changelog }: Parsed, source: number): Warning[] {
  return changelog.diagnostics.map((diagnostic) => ({ ...diagnostic, source }));
}

function releaseName(release: Pick<Release, "package" | "version">, withPackage: boolean): string {
  const version = release.version ?? NO_VERSION;
  return withPackage && release.package ? `${release.package} ${version}` : version;
}

function namesSeveralPackages(parsed: Parsed[]): boolean {
  const releases = parsed.flatMap(({ changelog }) => changelog.releases);
  return new Set(releases.flatMap((release) => release.package ?? [])).size > 1;
}

export function listReleases(parsed: Parsed[]): Listing {
  const withPackage = namesSeveralPackages(parsed);
  const groups = parsed.flatMap(({ changelog }, source) =>
    changelog.releases.map(({ entries, ...release }): Group => {
      const name = releaseName(release, withPackage);
      const releases = [name];
      return {
        heading: { type: "release", name, source, release },
        notes: entries.map((entry) => ({ source, releases, ...entry })),
      };
    }),
  );
  return listing(parsed, groups, parsed.flatMap(warningsOf));
}

export function listUpgrade(parsed: Parsed[], range: Record<keyof UpgradeOptions, string>): Listing {
  // A refused document keeps its place, so that `source` stays an index into the documents.
  const sources = parsed.map(({ doc, refused }) => ({ text: refused ? "" : doc.text, ...parseOptions(doc) }));
  const refusals = parsed.flatMap((one, source) => (one.refused ? warningsOf(one, source) : []));
  let result: Upgrade;
  try {
    result = upgrade(sources, {
      from: range.from.trim() || undefined,
      to: range.to.trim() || undefined,
      package: range.package || undefined,
      uses: range.uses.trim() ? range.uses : undefined,
    });
  } catch (error) {
    return { ...listing(parsed, [], refusals), rangeError: reasonOf(error) };
  }
  result.diagnostics.unshift(...refusals);

  const withPackage = !range.package && namesSeveralPackages(parsed);
  const groups = (Object.keys(URGENCIES) as Urgency[]).map((urgency): Group => ({
    heading: { type: "urgency", urgency },
    notes: result.entries
      .filter((entry) => entry.urgency === urgency)
      .map((entry) => ({
        ...entry,
        releases: (entry.versions.length > 0 ? entry.versions : [null]).map((version) =>
          releaseName({ package: entry.package, version }, withPackage),
        ),
      })),
  }));
  return { ...listing(parsed, groups, result.diagnostics), upgrade: result };
}
