/** From what is open, and a query, to what is shown and exported. Each step is kept until its input changes. */

import type { SourceFile } from "changelens";

import { formatByName, formatOf } from "../../../pkg/src/deps/lockfiles/index.js";
import { reasonOf } from "../format.js";
import type { Row, View } from "../model.js";
import type { Query } from "../query.js";
import { CODE_BOX, readable, type Doc } from "../work.js";
import { latest } from "./latest.js";
import { parsedOf } from "./library.js";
import { listReleases, listUpgrade, type Listing } from "./listing.js";
import { listPackage, updateView, updateWriters } from "./packages.js";
import type { ReadProject } from "./project.js";
import { toRows } from "./rows.js";
import { selectionOf } from "./select.js";
import { asFile, keyOf, Update } from "./update.js";
import { notesView } from "./view.js";
import { notesWriters, type Writers } from "./write.js";

export interface Input {
  docs: Doc[];
  project: ReadProject | null;
  query: Query;
}

export interface Answer {
  view: View;
  rows: Row[];
  writers?: Writers;
  update?: Update;
}

const codeOf = latest((docs: Doc[], project: ReadProject | null): SourceFile[] => [
  ...(project?.files ?? []),
  ...docs.map(({ id, name, text }) => ({ path: id === CODE_BOX.id ? "" : name, text })),
]);

const releasesOf = latest((docs: Doc[], awaited: Doc[]) => listReleases(docs.flatMap(parsedOf), awaited));

const upgradeOf = latest(
  (docs: Doc[], awaited: Doc[], code: SourceFile[], range: [string, string, string, string]) => {
    const [from, to, name, dependency] = range;
    return listUpgrade(docs.flatMap(parsedOf), awaited, { from, to, package: name, dependency }, code);
  },
);

/** The folder's own lockfile of the same sort, which stands for the new one until the reader gives another. */
const ownLockfileOf = latest(
  async (before: Doc, { folder }: ReadProject): Promise<SourceFile | undefined> => {
    const format = formatOf(asFile(before));
    const path = (await folder.list("")).find((name) => format && formatByName(name) === format);
    return path === undefined ? undefined : { path, text: (await folder.read(path)) ?? "" };
  },
);

const updateOf = latest(
  (before: Doc, after: Doc | SourceFile, code: SourceFile[], project: ReadProject | null) =>
    new Update(asFile(before), "path" in after ? after : asFile(after), code, project?.folder),
);
const packageListingOf = latest(listPackage);

export async function answer(input: Input, report: (progress: string) => void): Promise<Answer> {
  const { docs, project, query } = input;
  const code = codeOf(readable(docs, "code"), project);
  const view: View = {
    notes: null,
    update: null,
    updateError: null,
    ownLockfile: null,
    project: project && { files: project.files.length, skipped: project.skipped, error: project.error },
  };
  if (query.view === "update") return answerUpdate(input, code, view, report);

  const changelogs = readable(docs, "changelog");
  const awaited = docs.filter(({ role, awaited }) => role === "changelog" && awaited);
  const listing =
    query.view === "notes"
      ? releasesOf(changelogs, awaited)
      : upgradeOf(changelogs, awaited, code, [query.from, query.to, query.package, query.dependency]);
  return withNotes(view, listing, query);
}

function withNotes(view: View, listing: Listing, query: Query): Answer {
  const selection = selectionOf(listing, query);
  const rows = toRows(selection);
  return { view: { ...view, notes: notesView(selection, rows) }, rows, writers: notesWriters(selection) };
}

async function answerUpdate(
  { docs, project, query }: Input,
  code: SourceFile[],
  empty: View,
  report: (progress: string) => void,
): Promise<Answer> {
  const [[before], [given]] = [readable(docs, "before"), readable(docs, "after")];
  const own = before && project && !given ? await ownLockfileOf(before, project) : undefined;
  const after = given ?? own;
  const view = { ...empty, ownLockfile: own?.path ?? null };
  if (!before || !after) return { view, rows: [] };
  let update: Update;
  try {
    update = updateOf(before, after, code, project);
  } catch (error) {
    return { view: { ...view, updateError: reasonOf(error) }, rows: [] };
  }
  const reviews = await update.reviews(readable(docs, "package-notes"), report);
  const opened = reviews.find((review) => keyOf(review) === query.opened);
  view.update = updateView(update, reviews, opened);
  const listing = opened && packageListingOf(opened, update);
  if (listing) return { ...withNotes(view, listing, query), update };
  return { view, rows: [], writers: updateWriters(update, opened ? [opened] : reviews), update };
}
