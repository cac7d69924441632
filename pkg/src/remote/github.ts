/** A repository on GitHub, through its REST API. */

import { list, string, table } from "../files/shape.js";
import { escapePath } from "./address.js";
import { pages, parseJson, request, textOf, unlessMissing } from "./request.js";
import type { NoteSource, Remote, Repository, RepositoryName } from "./types.js";

export const GITHUB_API = "https://api.github.com";
const RAW = "https://raw.githubusercontent.com";
const JSON_TYPE = "application/vnd.github+json";
const RAW_TYPE = "application/vnd.github.raw+json";

export function github({ host, path: name }: RepositoryName, remote: Remote): Repository {
  const own = remote.github?.hosts.includes(host) ? remote.github : undefined;
  const api = own ? { ...remote, fetch: own.fetch } : remote;
  const base = `${own?.api ?? GITHUB_API}/repos/${name}`;
  const url = `https://${host}/${name}`;
  const contents = (path: string, ref?: string): string =>
    `${base}/contents${path && "/"}${escapePath(path)}${ref ? `?ref=${encodeURIComponent(ref)}` : ""}`;

  async function read(path: string, ref?: string): Promise<string> {
    // Without a token the API allows 60 requests an hour, and raw files do not count against that.
    if (!own) return (await request(remote, `${RAW}/${name}/${escapePath(`${ref ?? "HEAD"}/${path}`)}`)).text;
    const reply = await request(api, contents(path, ref), RAW_TYPE);
    if (!reply.headers.get("content-type")?.startsWith("application/json")) return reply.text;
    // A folder, a link that leads nowhere, or a server that has only the default form.
    const { content, target } = table(parseJson(reply));
    return (
      string(target) ?? textOf(Uint8Array.from(atob(string(content) ?? ""), (byte) => byte.charCodeAt(0)))
    );
  }

  function source(value: unknown): NoteSource {
    const release = table(value);
    const tag = string(release.tag_name) ?? "";
    return {
      name: `${name} ${tag}`,
      text: string(release.body) ?? "",
      version: tag,
      repository: url,
      url: `${url}/releases/tag/${escapePath(tag)}`,
      date: string(release.published_at)?.slice(0, 10),
      prerelease: release.prerelease === true,
    };
  }

  return {
    name,
    url,
    fileUrl: (path, ref = "HEAD") => `${url}/blob/${escapePath(`${ref}/${path}`)}`,
    files: (ref) => ({
      read: (path) => read(path, ref).catch(unlessMissing),
      async list(path) {
        const entries = await request(api, contents(path, ref), JSON_TYPE).then(parseJson, unlessMissing);
        return list(entries).flatMap((entry) => string(table(entry).name) ?? []);
      },
    }),
    async *releases() {
      for await (const { items, hasMore } of pages(api, `${base}/releases?per_page=100`, JSON_TYPE))
        yield { releases: items.filter((item) => table(item).draft !== true).map(source), hasMore };
    },
    async release(tag) {
      const path = tag === undefined ? "latest" : `tags/${encodeURIComponent(tag)}`;
      return source(parseJson(await request(api, `${base}/releases/${path}`, JSON_TYPE)));
    },
  };
}
