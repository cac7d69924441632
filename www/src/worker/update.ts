/** Two lockfiles to a review of each changed package. */

import { compareVersions, type SourceFile } from "changelens";

import { Code } from "../../../pkg/src/deps/code.js";
import { compare, type LockedChange } from "../../../pkg/src/deps/compare.js";
import {
  reviewPackage,
  reviewUpdate,
  type PackageReview,
  type ReviewOptions,
} from "../../../pkg/src/deps/review.js";
import type { PackageChange } from "../../../pkg/src/deps/types.js";
import { joinPath } from "../../../pkg/src/files/paths.js";
import { listing } from "../../../pkg/src/present/listing.js";
import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { worstFirst } from "../../../pkg/src/present/packages.js";
import { RemoteError } from "../../../pkg/src/remote/request.js";
import type { Fetch, Folder } from "../../../pkg/src/remote/types.js";
import type { RepositoryNotes } from "../model.js";
import { sourcesOf, type Doc } from "../work.js";
import { latest } from "./latest.js";

/** A package's metadata can name any address, so only these hosts are asked. */
const REPOSITORY_HOSTS = ["api.github.com", "raw.githubusercontent.com", "gitlab.com"];

const fetchFromRepository: Fetch = (url, init) => {
  const { protocol, host } = new URL(url);
  if (protocol === "https:" && REPOSITORY_HOSTS.includes(host)) return fetch(url, init);
  throw new RemoteError("address", "The page fetches a package's notes only from GitHub and GitLab.");
};

export const keyOf = ({ name, from, to }: PackageChange): string => `${name} ${from} ${to}`;
export const asFile = ({ name, text }: Pick<Doc, "name" | "text">): SourceFile => ({ path: name, text });

/** Whether more packages go down than up. Lockfiles that cannot be compared get their message later. */
export function isDowngrade(before: Doc, after: Doc): boolean {
  try {
    const { changes } = compare(asFile(before), asFile(after));
    return changes.reduce((sum, { from, to }) => sum + (from && to ? compareVersions(from, to) : 0), 0) > 0;
  } catch {
    return false;
  }
}

const within = (folder: Folder, root: string): Folder => ({
  list: (path) => folder.list(joinPath(root, path)),
  read: (path) => folder.read(joinPath(root, path)),
});

/** One pair of lockfiles with one state of the reader's code. A package is reviewed again only when its notes change. */
export class Update {
  readonly files: SourceFile[];
  readonly caveats: string[];
  readonly #options: ReviewOptions;
  readonly #packages: { change: LockedChange; review: (docs: Doc[]) => Promise<PackageReview> }[];

  /** @throws If the lockfiles cannot be compared. */
  constructor(before: SourceFile, after: SourceFile, files: SourceFile[], folder: Folder | undefined) {
    const { changes, unpinned } = compare({ ...before, manifests: files }, { ...after, manifests: files });
    this.files = files;
    this.caveats =
      unpinned.length > 0 ? [`Not compared, since no exact version is pinned: ${unpinned.join(", ")}.`] : [];
    this.#options = {
      code: files.length > 0 ? new Code(files) : undefined,
      project: folder && { open: (path) => within(folder, path) },
    };
    this.#packages = changes.map((change) => ({
      change,
      review: latest((docs: Doc[]) => this.#review(change, docs)),
    }));
  }

  /** Worst first. `notes` are the documents that the reader gave for single packages. */
  async reviews(notes: Doc[], report: (progress: string) => void): Promise<PackageReview[]> {
    const reviews = [];
    for (const { change, review } of this.#packages) {
      reviews.push(await review(notes.filter((doc) => doc.package === keyOf(change))));
      if (reviews.length % 25 === 0)
        report(`Read ${numeral(reviews.length)} of ${count(this.#packages.length, "package")}…`);
    }
    // The command line leaves quiet indirect packages out. Here they come last.
    return [...new Set([...listing(reviews).listed, ...worstFirst(reviews)])];
  }

  async #review(change: LockedChange, docs: Doc[]): Promise<PackageReview> {
    const review = await reviewPackage(change, { ...this.#options, supplied: () => docs.flatMap(sourcesOf) });
    const doubts = docs.flatMap(({ name, warning }) => (warning ? `${name}: ${warning}` : []));
    const notes = doubts.length > 0 && review.notes === "found" ? "partial" : review.notes;
    return { ...review, notes, caveats: [...doubts, ...review.caveats] };
  }

  /** The only step that makes requests. What it finds goes back to the page, and returns as documents. */
  async fetchNotes(
    keys: string[],
    signal: AbortSignal,
    onFetched: (notes: RepositoryNotes) => void,
  ): Promise<void> {
    const changes = this.#packages
      .map(({ change }) => change)
      .filter((change) => keys.includes(keyOf(change)));
    await reviewUpdate(changes, {
      ...this.#options,
      remote: { fetch: fetchFromRepository, signal },
      onReviewed: (review) =>
        onFetched({
          key: keyOf(review),
          repository: review.repository ?? review.name,
          sources: review.sources.filter(({ url }) => url),
          caveats: review.caveats,
        }),
    });
  }
}
