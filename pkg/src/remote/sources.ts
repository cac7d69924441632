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

/** Says when no more releases are needed. Without it, all are read, and none if there is a changelog. */
export type IsEnough = (sources: NoteSource[]) => boolean;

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
export function fetchSources(address: string, remote: Remote, isEnough?: IsEnough): Promise<Fetched> {
  return Promise.resolve().then(() => fetchTarget(locate(address, remote), remote, isEnough));
}

const single = (source: NoteSource): Fetched => ({ name: source.name, sources: [source], caveats: [] });

async function fetchTarget(target: Target, remote: Remote, isEnough?: IsEnough): Promise<Fetched> {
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
      return withReleases(repository, [], isEnough);
    case "blob": {
      const file = await readFollowing(repository.files(target.ref), target.path);
      if (!file)
        throw new RemoteError("missing", `${repository.name} has no ${target.path} (404), or it is private.`);
      return single(fileSource(repository, { ...file, text: checkNotes(file.text) }, target.ref));
    }
    case "tree":
      for await (const file of changelogFiles(repository.files(target.ref), target.path)) {
        if (file.pointsTo === undefined) {
          const source = fileSource(repository, { ...file, text: checkNotes(file.text) }, target.ref);
          return isEnough?.([source]) === false
            ? withReleases(repository, [source], isEnough)
            : single(source);
        }
        const next = locate(file.pointsTo, remote);
        if (next.type === "blob" || next.type === "releases") return fetchTarget(next, remote, isEnough);
      }
      return withReleases(repository, [], isEnough);
  }
}

async function withReleases(
  repository: Repository,
  files: NoteSource[],
  isEnough?: IsEnough,
): Promise<Fetched> {
  const sources = [...files];
  let caveats: string[] = [];
  try {
    for await (const { releases, hasMore } of repository.releases()) {
      sources.push(...releases);
      if (isEnough?.(sources)) return { name: `${repository.name} releases`, sources, caveats: [] };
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
