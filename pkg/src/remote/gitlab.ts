/** A repository on a GitLab server, through its REST API. */

import { string, table } from "../files/shape.js";
import { escapePath } from "./address.js";
import { pages, parseJson, request, unlessMissing } from "./request.js";
import type { NoteSource, Remote, Repository, RepositoryName } from "./types.js";

export function gitlab({ host, path: name }: RepositoryName, remote: Remote): Repository {
  const base = `https://${host}/api/v4/projects/${encodeURIComponent(name)}`;
  const url = `https://${host}/${name}`;

  async function list(path: string, ref?: string): Promise<string[]> {
    const query = new URLSearchParams({ per_page: "100", ...(path && { path }), ...(ref && { ref }) });
    const names: string[] = [];
    for await (const { items } of pages(remote, `${base}/repository/tree?${query.toString()}`))
      names.push(...items.flatMap((item) => string(table(item).name) ?? []));
    return names;
  }

  function source(value: unknown): NoteSource {
    const release = table(value);
    const tag = string(release.tag_name) ?? "";
    return {
      name: `${name} ${tag}`,
      text: string(release.description) ?? "",
      version: tag,
      repository: url,
      url: `${url}/-/releases/${encodeURIComponent(tag)}`,
      date: string(release.released_at)?.slice(0, 10),
      prerelease: release.upcoming_release === true,
    };
  }

  return {
    name,
    url,
    fileUrl: (path, ref = "HEAD") => `${url}/-/blob/${escapePath(`${ref}/${path}`)}`,
    files: (ref) => ({
      async read(path) {
        const file = `${encodeURIComponent(path)}/raw?ref=${encodeURIComponent(ref ?? "HEAD")}`;
        return (await request(remote, `${base}/repository/files/${file}`).catch(unlessMissing))?.text;
      },
      list: async (path) => (await list(path, ref).catch(unlessMissing)) ?? [],
    }),
    async *releases() {
      for await (const { items, hasMore } of pages(remote, `${base}/releases?per_page=100`))
        yield { releases: items.map(source), hasMore };
    },
    async release(tag) {
      const path = tag === undefined ? "permalink/latest" : encodeURIComponent(tag);
      return source(parseJson(await request(remote, `${base}/releases/${path}`)));
    },
  };
}
