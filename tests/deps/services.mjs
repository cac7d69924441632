/** Stand-ins for GitHub and GitLab, by their REST documentation. Each is a function from a request to a reply. */

import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const notFound = () => Response.json({ message: "Not Found", status: "404" }, { status: 404 });

export function namesIn(files, folder) {
  const start = folder === "" ? "" : `${folder}/`;
  const below = Object.keys(files).filter((path) => path.startsWith(start));
  return [...new Set(below.map((path) => path.slice(start.length).split("/")[0]))];
}

function paged(items, url, defaultSize) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? defaultSize), 100);
  const page = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", page + 1);
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return Response.json(items.slice((page - 1) * size, page * size), { headers });
}

/** Gives each reply an ETag, and answers 304 to a request that has it. */
const conditional = (service) => async (request) => {
  const response = service(request);
  if (!response.ok) return response;
  const body = await response.text();
  const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
  if (request.headers.get("if-none-match") === etag) return new Response(null, { status: 304 });
  return new Response(body, { headers: { ...Object.fromEntries(response.headers), etag } });
};

/**
 * The API and raw files. `repositories` has `{ files: { path: text }, releases: [{ tag_name, body }] }` for each
 * `owner/name`, with the newest release first.
 */
export const github = (repositories) =>
  conditional((request) => {
    const url = new URL(request.url);
    const isRaw = url.host === "raw.githubusercontent.com";
    const [owner, name, what, ...rest] = url.pathname
      .split("/")
      .slice(isRaw ? 1 : 2)
      .map(decodeURIComponent);
    if (!repositories[`${owner}/${name}`]) return notFound();
    const { files = {}, releases = [] } = repositories[`${owner}/${name}`];
    const path = rest.join("/");
    if (isRaw) return path in files ? new Response(files[path]) : notFound();
    if (what === "releases") {
      const all = releases.map((release) => ({ draft: false, prerelease: false, ...release }));
      if (path === "") return paged(all, url, 30);
      const one = all.find(({ tag_name }) => path === "latest" || path === `tags/${tag_name}`);
      return one ? Response.json(one) : notFound();
    }
    if (path in files) {
      if (request.headers.get("accept")?.includes("raw")) return new Response(files[path]);
      return Response.json({
        type: "file",
        encoding: "base64",
        content: Buffer.from(files[path]).toString("base64"),
      });
    }
    const names = namesIn(files, path);
    return names.length > 0 ? Response.json(names.map((entry) => ({ name: entry }))) : notFound();
  });

/** As `github`, with a release's text as its `description`. */
export const gitlab = (projects) =>
  conditional((request) => {
    const url = new URL(request.url);
    const [id, ...rest] = url.pathname.split("/").slice(4).map(decodeURIComponent);
    if (!projects[id]) return notFound();
    const { files = {}, releases = [] } = projects[id];
    if (rest[0] === "releases") return paged(releases, url, 20);
    if (rest[1] === "files") return rest[2] in files ? new Response(files[rest[2]]) : notFound();
    const names = namesIn(files, url.searchParams.get("path") ?? "");
    return paged(
      names.map((name) => ({ name })),
      url,
      20,
    );
  });

/** A `fetch` that sends nothing, and lists what it was asked in `requests`. */
export function fetchFrom(service) {
  const fetch = async (url, init) => {
    const request = new Request(url, { headers: init.headers, signal: init.signal });
    fetch.requests.push(request);
    return service(request);
  };
  fetch.requests = [];
  return fetch;
}

/** Serves on this machine until the test `t` ends. `statuses` has one for each of `requests`. */
export async function serve(t, service) {
  const [requests, statuses] = [[], []];
  const server = createServer(async (incoming, outgoing) => {
    const { method, url, headers } = incoming;
    const body = method === "GET" ? null : await text(incoming);
    const request = new Request(`http://${headers.host}${url}`, { method, headers, body });
    requests.push(request);
    const response = await service(request);
    statuses.push(response.status);
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    outgoing.end(Buffer.from(await response.arrayBuffer()));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, server, requests, statuses };
}
