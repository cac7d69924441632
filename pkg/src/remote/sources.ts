/** An address, or `owner/name`, to the notes that are there. */

import { baseName } from "../files/paths.js";
import { locate, type Target } from "./address.js";
import { changelogFiles, readFollowing, type ChangelogFile } from "./changelog-files.js";
import { github } from "./github.js";
import { gitlab } from "./gitlab.js";
import { checkNotes, RemoteError, request } from "./request.js";
import type { NoteSource, Remote, Repository, RepositoryName } from "./types.js";

export interface Fetched {
  /** What was fetched, for people. */
  name: string;
  /** One file, or one source for each release. */
  sources: NoteSource[];
  /** What is missing from them, in sentences. */
  caveats: string[];
}

/** What a range needs of a repository. Without it, the first changelog is read, or else all the releases. */
export interface Need {
  /** Whether to read a file that is named for a series, as `CHANGELOG-1.30.md` is for `1.30`. */
  wantsSeries(series: string): boolean;
  /** A file that only lists other files has none. */
  hasReleases(file: NoteSource): boolean;
  isEnough(sources: NoteSource[]): boolean;
}

export const openRepository = (name: RepositoryName, remote: Remote): Repository =>
  ({ github, gitlab })[name.service](name, remote);

export function fileSource(repository: Repository, { path, text }: ChangelogFile, ref?: string): NoteSource {
  return {
    name: `${repository.name} ${path}`,
    text,
    repository: repository.url,
    url: repository.fileUrl(path, ref),
  };
}

/** @throws A `RemoteError`, or the reason of `remote.signal`. */
export function fetchSources(address: string, remote: Remote, need?: Need): Promise<Fetched> {
  return Promise.resolve().then(() => fetchTarget(locate(address, remote), remote, need));
}

const single = (source: NoteSource): Fetched => ({ name: source.name, sources: [source], caveats: [] });

async function fetchTarget(target: Target, remote: Remote, need?: Need): Promise<Fetched> {
  if (target.type === "file") {
    const { text, headers } = await request(remote, target.url);
    const { pathname, host } = new URL(target.url);
    const checked = checkNotes(text, headers.get("content-type") ?? "");
    return single({ name: baseName(pathname) || host, text: checked, url: target.url });
  }
  const repository = openRepository(target.repository, remote);
  switch (target.type) {
    case "page":
      throw new RemoteError("address", "Give the address of a file, a repository or its releases.");
    case "release":
      return single(await repository.release(target.tag));
    case "releases":
      return withReleases(repository, [], need);
    case "blob": {
      const file = await readFollowing(repository.files(target.ref), target.path);
      if (!file)
        throw new RemoteError("missing", `${repository.name} has no ${target.path} (404), or it is private.`);
      return single(fileSource(repository, { ...file, text: checkNotes(file.text) }, target.ref));
    }
    case "tree":
      return fromFolder(repository, target, remote, need);
  }
}

const seriesOf = (path: string): string | undefined => /\d+(\.\d+)*/.exec(baseName(path))?.[0];

async function fromFolder(
  repository: Repository,
  { ref, path }: { ref: string | undefined; path: string },
  remote: Remote,
  need?: Need,
): Promise<Fetched> {
  const isWanted = (name: string): boolean => {
    const series = seriesOf(name);
    return series === undefined || need?.wantsSeries(series) !== false;
  };
  const sources: NoteSource[] = [];
  const fetched = (): Fetched => ({ name: sources.map(({ name }) => name).join(", "), sources, caveats: [] });
  for await (const file of changelogFiles(repository.files(ref), path, isWanted)) {
    if (file.pointsTo !== undefined) {
      const next = locate(file.pointsTo, remote);
      const isNotes = next.type === "blob" || next.type === "releases";
      if (isNotes && sources.length === 0) return fetchTarget(next, remote, need);
      continue;
    }
    const source = fileSource(repository, { ...file, text: checkNotes(file.text) }, ref);
    if (need?.hasReleases(source) === false) continue;
    sources.push(source);
    // After one series' file, a newer one may still come.
    if (need === undefined || (seriesOf(file.path) === undefined && need.isEnough(sources))) return fetched();
  }
  return sources.length > 0 && need?.isEnough(sources) ? fetched() : withReleases(repository, sources, need);
}

async function withReleases(repository: Repository, files: NoteSource[], need?: Need): Promise<Fetched> {
  const sources = [...files];
  let caveats: string[] = [];
  try {
    for await (const { releases, hasMore } of repository.releases()) {
      sources.push(...releases);
      if (need?.isEnough(sources)) return { name: `${repository.name} releases`, sources, caveats: [] };
      caveats = hasMore ? [`Only the latest ${sources.length - files.length} releases were read.`] : [];
    }
  } catch (error) {
    if (!(error instanceof RemoteError) || sources.length === 0) throw error;
    caveats.push(error.message);
  }
  if (sources.length === 0)
    throw new RemoteError(
      "missing",
      `${repository.name} has no releases. Give the address of its changelog file.`,
    );
  return { name: `${repository.name} releases`, sources, caveats };
}
