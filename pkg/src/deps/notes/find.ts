/** Looks for one package's notes, nearest first, until its range is covered. It knows nothing of lockfiles. */

import { locate } from "../../remote/address.js";
import { changelogFiles, linksIn } from "../../remote/changelog-files.js";
import { openRepository } from "../../remote/sources.js";
import type { NoteSource, Remote } from "../../remote/types.js";
import type { Edition } from "../edition.js";
import { Collection } from "./collection.js";
import { coverageOf, type Coverage, type Wanted } from "./coverage.js";
import { searchDocuments } from "./documents.js";
import { findGuides } from "./guides.js";
import { homeOf, MAX_FOLLOWED, NO_NETWORK, readLink, type Home } from "./home.js";
import { searchReleases } from "./releases.js";
import { findDirectory, isMainPackage } from "./repository.js";
import { installedShelves, repositoryShelf, type Shelf } from "./shelf.js";
import { takeSupplied } from "./supplied.js";

export interface Found extends Pick<Coverage, "notes" | "missing"> {
  sources: NoteSource[];
  looked: string[];
  /** Sentences on the guides that could not be read. */
  caveats: string[];
  repository: string | null;
}

export interface SearchOptions {
  /** Without it, only installed copies are read. */
  remote?: Remote | undefined;
  /** What the user gave for this package. */
  supplied: NoteSource[];
  /** The package is worth more requests: for its documentation, and for the list of its versions. */
  isThorough: boolean;
}

/** `edition` is the later of the two versions. */
export async function findNotes(wanted: Wanted, edition: Edition, options: SearchOptions): Promise<Found> {
  const { remote = NO_NETWORK, isThorough } = options;
  const collection = new Collection({ ...wanted, published: edition.metadata.published });
  const search = new Search(collection, edition, remote);
  const given = takeSupplied(collection, options.supplied);
  await search.installedCopy();
  // A package that ships its whole changelog costs no request, unless its notes link to a guide.
  const home = collection.isComplete ? undefined : await search.repository(isThorough);
  // Only the list of versions tells a number that was skipped from a release without notes.
  if (collection.coverage.notes === "partial" && isThorough) await search.askManager();

  const shelves = [...installedShelves(edition.installed), ...(home ? [repositoryShelf(home)] : [])];
  const { guides, caveats } =
    isThorough && given.guides.length === 0
      ? await findGuides(collection, shelves, remote)
      : { ...given, caveats: [] };
  const { notes, missing } = collection.coverage;
  const repository = homeOf(edition.metadata, remote)?.repository.url;
  return {
    notes: given.isWhole ? "found" : notes === "none" && guides.length > 0 ? "partial" : notes,
    missing,
    sources: [...collection.sources, ...guides].map((source) => ({ repository, ...source })),
    looked: collection.looked,
    caveats,
    repository: repository ?? null,
  };
}

class Search {
  readonly #collection: Collection;
  readonly #edition: Edition;
  readonly #remote: Remote;
  /** Addresses at which the package says that its notes are. */
  readonly #links = new Set<string>();
  readonly #followed = new Set<string>();

  constructor(collection: Collection, edition: Edition, remote: Remote) {
    this.#collection = collection;
    this.#edition = edition;
    this.#remote = remote;
  }

  async installedCopy(): Promise<void> {
    const collection = this.#collection;
    const { installed, isInstalled, metadata } = this.#edition;
    let hasFile = false;
    for (const shelf of installedShelves(installed))
      await collection.attempt(shelf.name, async () => (hasFile = (await this.#shelf(shelf)) || hasFile));
    if (collection.isComplete) return;
    const isStale = installed?.version !== undefined && !isInstalled;
    if (isStale) collection.record("the installed copy", `it is of ${installed.version}`);
    else if (!hasFile) collection.record("the installed copy", installed ? "no changelog" : "there is none");
    if (metadata.notes !== undefined) collection.offer({ name: "its description", text: metadata.notes });
  }

  async askManager(): Promise<void> {
    await this.#edition.ask();
    const { failure, metadata } = this.#edition;
    if (failure !== undefined) this.#collection.record("your package manager", failure);
    this.#collection.learn({ published: metadata.published });
  }

  /** Its changelogs and then its releases. Returns where it is, if that is known. */
  async repository(isThorough: boolean): Promise<Home | undefined> {
    const collection = this.#collection;
    if (this.#edition.metadata.repository === undefined) await this.askManager();
    const { metadata } = this.#edition;
    const home = homeOf(metadata, this.#remote);
    if (metadata.changelog !== undefined) this.#links.add(metadata.changelog);
    await this.#followLinks(home);
    if (!home) {
      collection.record("its repository", metadata.repository ? "not on GitHub or GitLab" : "unknown");
      return undefined;
    }
    await collection.attempt(home.repository.name, () => this.#files(home));
    await this.#followLinks(home);
    const shelf = repositoryShelf(home);
    if (isThorough) await collection.attempt(shelf.name, () => searchDocuments(collection, shelf));
    await collection.attempt(`the releases of ${home.repository.name}`, () => this.#releases(home));
    await this.#followLinks(home);
    return home;
  }

  async #files(home: Home): Promise<void> {
    const collection = this.#collection;
    const { wanted } = collection;
    home.directory ||= await findDirectory(home.repository, wanted.name);
    const shelf = repositoryShelf(home);
    if (await this.#shelf(shelf)) return;
    collection.record(shelf.name, "no changelog");
    if (home.directory === "") return;
    // The changelog at the top may be another package's, whose versions overlap by chance.
    await this.#shelf(
      repositoryShelf({ ...home, directory: "" }),
      (source) =>
        isMainPackage(wanted.name, home.repository.name) || coverageOf([source], wanted).notes === "found",
    );
  }

  /** Returns whether it has a changelog at all. */
  async #shelf(shelf: Shelf, isOwn: (source: NoteSource) => boolean = () => true): Promise<boolean> {
    let hasFile = false;
    for await (const file of changelogFiles(shelf.files, shelf.directory)) {
      hasFile = true;
      const source = shelf.source(file);
      if (file.pointsTo !== undefined) this.#links.add(file.pointsTo);
      else if (isOwn(source)) this.#collection.offer(source);
      else this.#collection.record(source.name, "not this package's versions");
      if (this.#collection.isComplete) break;
    }
    return hasFile;
  }

  async #releases(home: Home): Promise<void> {
    const pointers = await searchReleases(this.#collection, home);
    for (const link of pointers.flatMap(({ text }) => linksIn(text)))
      if (/^https?:/.test(link)) this.#links.add(link.replace(/#.*/, ""));
  }

  async #followLinks(home: Home | undefined): Promise<void> {
    for (const link of this.#links) {
      if (this.#followed.has(link) || this.#followed.size >= MAX_FOLLOWED) continue;
      this.#followed.add(link);
      await this.#collection.attempt(link, async () => {
        const target = locate(link, this.#remote);
        if (target.type === "blob" || target.type === "file")
          return this.#collection.offer(await readLink(link, this.#remote));
        const repository = openRepository(target.repository, this.#remote);
        // Its own repository's releases are searched in their turn.
        if (repository.url !== home?.repository.url) await this.#releases({ repository, directory: "" });
      });
    }
  }
}
