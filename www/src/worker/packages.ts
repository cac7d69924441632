/** What the page shows and exports of an update. */

import type { PackageReview } from "../../../pkg/src/deps/review.js";
import { publicChange } from "../../../pkg/src/deps/compare.js";
import { listing } from "../../../pkg/src/present/listing.js";
import { packagesMarkdown } from "../../../pkg/src/present/markdown.js";
import { lacksNotes, notesLabel, packageCounts, packagesSummary } from "../../../pkg/src/present/packages.js";
import { lineTextOf } from "../../../pkg/src/present/places.js";
import type { OpenedPackage, PackageRow, UpdateView } from "../model.js";
import { packagesCsv } from "./csv.js";
import { parseSource } from "./library.js";
import { listResult, type Listing } from "./listing.js";
import { codeLines } from "./rows.js";
import { keyOf, type Update } from "./update.js";
import { packagesJson, type Writers } from "./write.js";

function packageRow(review: PackageReview): PackageRow {
  return {
    ...publicChange(review),
    key: keyOf(review),
    notes: notesLabel(review),
    lacksNotes: lacksNotes(review),
    hasNotes: review.upgrade !== null,
    counts: packageCounts(review),
    repository: review.repository,
  };
}

function openedPackage(review: PackageReview, update: Update): OpenedPackage {
  const lineText = lineTextOf(update.files);
  const facts = review.facts.map((fact) => ({ text: fact.text, lines: codeLines(fact, lineText) }));
  return { ...packageRow(review), facts, caveats: review.caveats, sources: review.sources };
}

export function updateView(
  update: Update,
  reviews: PackageReview[],
  opened: PackageReview | undefined,
): UpdateView {
  return {
    packages: reviews.map(packageRow),
    summary: packagesSummary(reviews),
    caveats: update.caveats,
    isChecked: update.files.length > 0,
    opened: opened ? openedPackage(opened, update) : null,
  };
}

export function listPackage(review: PackageReview, update: Update): Listing | null {
  if (!review.upgrade) return null;
  const parsed = review.sources.map((source) => parseSource(source));
  return {
    ...listResult(parsed, review.upgrade, review.name, update.files),
    review,
    isPartial: lacksNotes(review),
  };
}

export function updateWriters(update: Update, reviews: PackageReview[]): Writers {
  const { files, caveats } = update;
  const { listed, remarks } = listing(reviews, () => reviews.length === 1);
  return {
    markdown: (maxLength) =>
      packagesMarkdown(listed, { whole: reviews, maxLength, caveats, remarks, lineText: lineTextOf(files) }),
    json: () => packagesJson(reviews),
    csv: () => packagesCsv(reviews.map(packageRow), files.length > 0),
  };
}
