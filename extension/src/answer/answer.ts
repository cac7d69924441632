/** The one answer that the toolbar, the badges, the lines above blocks and the copied summary all show. */

import { filter, type Filter, type Upgrade, type UpgradeEntry } from "changelens";

import { warningsOf } from "../../../pkg/src/present/diagnostics.js";
import { HAS_MARK } from "../../../pkg/src/present/urgency.js";
import type { Review } from "../messages.js";
import type { Mark } from "./marks.js";

export interface Filters {
  /** A note must have one of these, if there are any. */
  marks: Mark[];
  criteria: Filter;
}

/** What the page knows that the notes' text does not say. */
export interface Caveats {
  page: string[];
  /** For each of the review's results. */
  results: string[][];
}

interface PackageAnswer {
  name: string | null;
  upgrade: Upgrade;
  caveats: string[];
}

export interface Answer {
  packages: PackageAnswer[];
  /** Each change in the range, once. */
  entries: UpgradeEntry[];
  /** Those that pass the filters. */
  listed: ReadonlySet<UpgradeEntry>;
  isFiltered: boolean;
  /** What keeps the counts of all packages from being the whole story. */
  caveats: string[];
}

const NO_NOTES = "No notes were recognised here; read the text itself.";

export const NO_FILTERS: Filters = { marks: [], criteria: {} };

export function answerOf(review: Review, { marks, criteria }: Filters, caveats: Caveats): Answer {
  const entries = review.results.flatMap(({ upgrade }) => upgrade.entries);
  const marked = entries.filter((entry) => marks.length === 0 || marks.some((mark) => HAS_MARK[mark](entry)));
  const packages = review.results.map((result, index) => ({
    ...result,
    caveats: caveats.results[index] ?? [],
  }));
  const isEmpty = packages.length > 0 && entries.length + review.leftOut.length === 0;
  const unexplained = isEmpty && packages.flatMap(warningsOfPackage).length === 0 ? [NO_NOTES] : [];
  return {
    packages,
    entries,
    listed: new Set(filter(marked, criteria)),
    isFiltered: marks.length > 0 || Object.keys(criteria).length > 0,
    caveats: [...(review.refusal ? [review.refusal] : []), ...unexplained, ...caveats.page],
  };
}

const warningsOfPackage = ({ upgrade, caveats }: PackageAnswer) => warningsOf(upgrade, caveats);

/** Every warning that the copied summary has. */
export function allWarnings({ packages, caveats }: Answer): string[] {
  const named = packages.flatMap((each) =>
    warningsOfPackage(each).map((warning) =>
      packages.length > 1 && each.name ? `${each.name}: ${warning}` : warning,
    ),
  );
  return [...new Set([...caveats, ...named])];
}
