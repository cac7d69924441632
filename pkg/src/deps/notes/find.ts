/** Looks for one package's notes, nearest first, until its range is covered. It knows nothing of lockfiles. */

import { parse } from "changelens";

import { baseName, joinPath, resolvePath } from "../../files/paths.js";
import { locate, locateRepository } from "../../remote/address.js";
import { changelogFiles, isDocument, linksIn } from "../../remote/changelog-files.js";
import { RemoteError } from "../../remote/request.js";
import { fetchSources, fileSource, openRepository } from "../../remote/sources.js";
import type { NoteSource, Remote, Repository } from "../../remote/types.js";
import type { Edition } from "../edition.js";
import { Collection } from "./collection.js";
import type { Coverage, Wanted } from "./coverage.js";
import { guideLinks, guidePaths, majorsIn, placeGuide } from "./guides.js";
import { addReleases, ownReleases, searchReleases } from "./releases.js";
import { findDirectory, searchFiles } from "./repository.js";

/** For links and for guides, so that one package cannot ask for requests without end. */
const MAX_FOLLOWED = 6;

export interface Found extends Pick<Coverage, "notes" | "missing"> {
  sources: NoteSource[];
  looked: string[];
  /** The guides that could not be read, each with the reason. */
  unread: string[];
  repository: string | null;
}

export interface SearchOptions {
  /** Without it, only installed copies are read. */
  remote?: Remote | undefined;
  /** What the user gave for this package. */
  supplied: NoteSource[];
  /** The package is worth more requests: for its guides, and for the list of its versions. */
  isThorough: boolean;
}

export class Search {
  readonly #collection: Collection;
  readonly #edition: Edition;
  readonly #options: SearchOptions;
  /** Addresses at which the package says that its notes are. */
  readonly #links = new Set<string>();
  readonly #followed = new Set<string>();
  readonly #unread: string[] = [];

  /** `edition` is the later of the two versions. */
  constructor(wanted: Wanted, edition: Edition, options: SearchOptions) {
    this.#collection = new Collection(wanted);
    this.#edition = edition;
    this.#options = options;
  }

  async run(): Promise<Found> {
    const collection = this.#collection;
    collection.wanted.published = this.#edition.metadata.published;
    const unversioned = this.#takeSupplied();
    await this.#searchInstalled();
    if (!collection.isComplete && this.#edition.metadata.repository === undefined) await this.#ask();
    await this.#searchRepository();
    if (collection.coverage.notes === "partial" && this.#options.isThorough) await this.#ask();

    const given = this.#options.supplied.filter(
      ({ version, prerelease }) => version && prerelease === undefined,
    );
    const guides = given.length > 0 || !this.#options.isThorough ? given : await this.#findGuides();
    const { notes, missing } = collection.coverage;
    const repository = this.#home()?.repository.url ?? null;
    const sources = [
      ...collection.sources.map((source) => ({
        ...source,
        repository: source.repository ?? repository ?? undefined,
      })),
      ...guides,
      ...unversioned,
    ];
    return {
      // The user's word is taken that a text with no versions is about the whole range.
      notes: unversioned.length > 0 ? "found" : notes === "none" && guides.length > 0 ? "partial" : notes,
      missing,
      sources,
      looked: collection.looked,
      unread: this.#unread,
      repository,
    };
  }

  /** Returns those that name no version. */
  #takeSupplied(): NoteSource[] {
    const collection = this.#collection;
    const { supplied } = this.#options;
    const releases = supplied.filter(({ prerelease }) => prerelease !== undefined);
    const name = releases[0]?.name.split(" ")[0] ?? "";
    addReleases(collection, ownReleases(releases, collection, name, ""));
    const files = supplied.filter(({ version }) => version === undefined);
    const unversioned = files.filter(({ text }) => {
      const { releases } = parse(text);
      return releases.length > 0 && releases.every(({ version }) => version === null);
    });
    for (const file of files) if (!unversioned.includes(file)) collection.offer(file);
    return unversioned.map((file) => ({ ...file, version: collection.wanted.to }));
  }

  async #ask(): Promise<void> {
    await this.#edition.ask();
    const { failure, metadata } = this.#edition;
    if (failure !== undefined) this.#collection.record("your package manager", failure);
    this.#collection.wanted.published = metadata.published;
    this.#collection.add([]);
  }

  async #searchInstalled(): Promise<void> {
    const collection = this.#collection;
    const { installed, isInstalled, metadata } = this.#edition;
    const other =
      installed?.version === undefined || isInstalled ? "" : `; ${installed.version} is installed`;
    const { length } = collection.looked;
    for (const { name, files } of installed?.folders ?? []) {
      await collection.attempt(name, async () => {
        for await (const { path, text, pointsTo } of changelogFiles(files, "")) {
          if (pointsTo === undefined) collection.offer({ name: joinPath(name, path), text });
          else this.#links.add(pointsTo);
          if (collection.isComplete) break;
        }
      });
    }
    if (collection.isComplete) return;
    if (collection.looked.length === length)
      collection.record("the installed copy", installed ? `no changelog${other}` : "there is none");
    else if (other) collection.record("the installed copy", `out of date${other}`);
    if (metadata.notes !== undefined) collection.offer({ name: "its description", text: metadata.notes });
  }

  #home(): { repository: Repository; directory: string } | undefined {
    const { repository = "", directory = "" } = this.#edition.metadata;
    const { remote } = this.#options;
    const found = locateRepository(repository, remote);
    if (!found) return undefined;
    return {
      repository: openRepository(found.repository, remote ?? NO_NETWORK),
      directory: resolvePath("", directory) || found.directory,
    };
  }

  async #searchRepository(): Promise<void> {
    const collection = this.#collection;
    if (collection.isComplete) return;
    const { changelog, repository: address } = this.#edition.metadata;
    if (changelog !== undefined) this.#links.add(changelog);
    await this.#followLinks();
    const home = this.#home();
    if (!home) {
      if (!collection.isComplete)
        collection.record("its repository", address === undefined ? "unknown" : "not on GitHub or GitLab");
      return;
    }
    const { repository } = home;
    let { directory } = home;
    await collection.attempt(repository.name, async () => {
      // The files that are read next tell of any failure.
      directory ||= await findDirectory(repository, collection.wanted.name).catch(() => "");
      for (const link of await searchFiles(collection, repository, directory)) this.#links.add(link);
    });
    await this.#followLinks();
    await this.#searchReleases(repository, directory);
    await this.#followLinks();
  }

  async #searchReleases(repository: Repository, directory: string): Promise<void> {
    if (this.#followed.has(repository.url)) return;
    this.#followed.add(repository.url);
    await this.#collection.attempt(repository.name, async () => {
      for (const { text } of await searchReleases(this.#collection, repository, directory))
        for (const link of linksIn(text)) if (/^https?:/.test(link)) this.#links.add(link);
    });
  }

  async #followLinks(): Promise<void> {
    const { remote = NO_NETWORK } = this.#options;
    for (const link of this.#links) {
      if (this.#followed.has(link) || this.#followed.size >= MAX_FOLLOWED) continue;
      this.#followed.add(link);
      await this.#collection.attempt(link, async () => {
        const target = locate(link, remote);
        if (target.type === "blob" || target.type === "file")
          return this.#collection.offer(await this.#read(link));
        // Its own repository is searched in its turn.
        const repository = openRepository(target.repository, remote);
        if (repository.url !== this.#home()?.repository.url) await this.#searchReleases(repository, "");
      });
    }
  }

  /** The text file at an address that a package gave. */
  async #read(link: string): Promise<NoteSource> {
    const { remote = NO_NETWORK } = this.#options;
    const { type } = locate(link, remote);
    const isText = type === "blob" || (type === "file" && isDocument(link.replace(/[?#].*/, "")));
    if (!isText) throw new RemoteError("content", "a web page, which is not read");
    if (!link.startsWith("https:")) throw new RemoteError("address", "not https");
    return (await fetchSources(link, remote)).sources[0] as NoteSource;
  }

  async #findGuides(): Promise<NoteSource[]> {
    const { wanted, sources, coverage } = this.#collection;
    const majors = majorsIn(wanted, coverage.versions);
    const guides = new Map<string, NoteSource | undefined>();
    const take = async (path: string, read: () => Promise<NoteSource | undefined>, isLinked = false) => {
      // One guide is often installed, in the repository and linked to as well.
      const key = baseName(path)
        .replace(/\.\w+$/, "")
        .toLowerCase();
      if (guides.has(key) || guides.size >= MAX_FOLLOWED) return;
      const guide = await read();
      const isNew = guide && !sources.some(({ text }) => text === guide.text);
      guides.set(key, isNew ? placeGuide(guide, wanted, majors, isLinked) : undefined);
    };
    const home = this.#home();
    const shelves = (this.#edition.installed?.folders ?? []).map(({ name, files }) => ({
      files,
      at: "",
      source: (path: string, text: string): NoteSource => ({ name: joinPath(name, path), text }),
    }));
    // A package that ships its whole changelog is taken to ship its guides too, which spares the network.
    if (home && this.#followed.size + sources.filter(({ url }) => url).length > 0) {
      const { repository, directory: at } = home;
      shelves.push({
        files: repository.files(),
        at,
        source: (path, text) => fileSource(repository, { path, text }),
      });
    }
    for (const { files, at, source } of majors.length > 0 ? shelves : []) {
      for (const path of await guidePaths(files, at, wanted).catch(() => [])) {
        const read = async () => source(path, (await files.read(path)) ?? "");
        await take(path, read).catch((error: unknown) => this.#giveUp(path, error));
      }
    }
    const linking = [...coverage.versions.filter((version) => /\.0$/.test(version)), wanted.to];
    for (const link of guideLinks(sources, [...new Set(linking)]).slice(0, MAX_FOLLOWED))
      await take(link, () => this.#read(link), true).catch((error: unknown) => this.#giveUp(link, error));
    const found = [...guides.values()].filter((guide) => guide !== undefined);
    for (const { name } of found) this.#collection.record(name, "a migration guide");
    return found;
  }

  #giveUp(guide: string, error: unknown): void {
    if (!(error instanceof RemoteError)) throw error;
    this.#unread.push(`${guide} (${error.message.replace(/\.$/, "")})`);
  }
}

const NO_NETWORK: Remote = { fetch: () => Promise.reject(new RemoteError("unreachable", "not fetched")) };
