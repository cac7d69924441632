/** Every request here goes to a stand-in function or to a server of the test's own. */

import assert from "node:assert/strict";
import { readdirSync, truncateSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { publicLookup } from "../../pkg/src/cli/network/guard.ts";
import { openNetwork } from "../../pkg/src/cli/network/index.ts";
import { openTransport } from "../../pkg/src/cli/network/transport.ts";
import { request } from "../../pkg/src/remote/request.ts";
import { fetchSources } from "../../pkg/src/remote/sources.ts";
import { project } from "../cli/harness.mjs";
import { fetchFrom, github, serve } from "./services.mjs";
import { REMOVAL } from "./world.mjs";

const NOTES = "https://notes.example/CHANGELOG.md";
const WIDGET = github({ "acme/widget": { files: { "CHANGELOG.md": REMOVAL } } });
const redirect = (location) => new Response(null, { status: 302, headers: { location } });

function network(service, { offline, ...env } = {}) {
  const transport = fetchFrom(service);
  const all = { CHANGELENS_CACHE_DIR: project().cwd, ...env };
  return { ...openNetwork({ offline, env: all, transport }), sent: transport.requests };
}

test("an address from a package is https and public, also after a redirect", async () => {
  const hosts = [
    "localhost",
    "a.localhost.",
    "intranet",
    "db.internal",
    "127.0.0.1",
    "2130706433",
    "10.0.0.1",
  ];
  const more = [
    "192.168.1.1",
    "169.254.0.1",
    "100.64.0.1",
    "0.0.0.0",
    "[::1]",
    "[fd00::1]",
    "[::ffff:10.0.0.1]",
  ];
  const addresses = [...hosts, ...more].map((host) => `https://${host}/a.md`);
  for (const address of [...addresses, "http://notes.example/a.md"]) {
    const { forPackages, sent } = network(() => redirect(address));
    await assert.rejects(request(forPackages, address), { problem: "address" }, address);
    await assert.rejects(request(forPackages, NOTES), { problem: "address" }, address);
    assert.deepEqual(
      sent.map(({ url }) => url),
      [NOTES],
    );
  }
});

test("a name that stands for a private address is refused before it is connected to", async (t) => {
  const resolvingTo = (...addresses) =>
    publicLookup((_, __, done) =>
      done(
        null,
        addresses.map((address) => ({ address, family: 4 })),
      ),
    );
  const errorOf = (lookup) => new Promise((resolve) => lookup("notes.example", { all: true }, resolve));
  assert.equal(await errorOf(resolvingTo("1.2.3.4")), null);
  assert.match((await errorOf(resolvingTo("1.2.3.4", "10.0.0.1"))).message, /private address/);

  const { url, requests } = await serve(t, () => new Response(""));
  const send = openTransport(resolvingTo("127.0.0.1"));
  await assert.rejects(send(url.replace("127.0.0.1", "localhost"), { isTrusted: false }), /private address/);
  assert.equal(requests.length, 0);
});

test("the user may name any address, but a package may not read that from the cache", async () => {
  const { forUser, forPackages } = network(() => new Response(REMOVAL));
  assert.equal((await request(forUser, "http://intranet/a.md")).text, REMOVAL);
  await assert.rejects(request(forPackages, "http://intranet/a.md"), { problem: "address" });
});

test("a token goes only to its own host, also after a redirect", async () => {
  const { forPackages, sent } = network(
    ({ url }) => {
      if (url.includes("/acme/old/")) return redirect("/repositories/7/contents/a.md");
      return url.includes("/repositories/") ? redirect("https://files.example/a.md") : new Response(REMOVAL);
    },
    { GITHUB_TOKEN: "secret" },
  );
  await fetchSources("https://github.com/acme/old/blob/main/a.md", forPackages);
  await fetchSources(NOTES, forPackages);
  assert.deepEqual(
    sent.map(({ url, headers }) => `${new URL(url).host} ${headers.get("authorization")}`),
    [
      "api.github.com Bearer secret",
      "api.github.com Bearer secret",
      "files.example null",
      "notes.example null",
    ],
  );
});

test("an enterprise server's token is not sent to github.com", async () => {
  const env = { GITHUB_API_URL: "https://git.example/api/v3", GITHUB_SERVER_URL: "https://git.example" };
  const { forPackages, sent } = network(WIDGET, { ...env, GITHUB_TOKEN: "secret" });
  await fetchSources("acme/widget", forPackages);
  assert.deepEqual(
    sent.map(({ headers }) => headers.get("authorization")),
    [null, null],
  );
});

test("redirects end, and never drop https", async () => {
  await assert.rejects(request(network(() => redirect(NOTES)).forUser, NOTES), /redirects too often/);
  await assert.rejects(request(network(() => redirect("http://notes.example/")).forUser, NOTES), /not https/);
});

test("an address is fetched once in a run, checked in the next, and replayed offline", async (t) => {
  const { url, statuses } = await serve(t, WIDGET);
  const env = { GITHUB_API_URL: url, CHANGELENS_CACHE_DIR: project().cwd };
  const run = async (offline) => {
    const { forPackages } = openNetwork({ env, offline });
    const twice = await Promise.all([1, 2].map(() => fetchSources("acme/widget", forPackages)));
    assert.deepEqual(
      twice.map(({ sources }) => sources[0].text),
      [REMOVAL, REMOVAL],
    );
    return statuses.splice(0);
  };
  assert.deepEqual([await run(false), await run(false), await run(true)], [[200, 200], [304, 304], []]);

  const folder = join(env.CHANGELENS_CACHE_DIR, "v1");
  for (const name of readdirSync(folder)) truncateSync(join(folder, name), 30);
  await assert.rejects(run(true), /offline/);
  assert.deepEqual(await run(false), [200, 200]);
});

test("a cache that cannot be written does not stop a run", async () => {
  const CHANGELENS_CACHE_DIR = join(project({ file: "" }).cwd, "file");
  const { forUser } = network(() => new Response(REMOVAL), { CHANGELENS_CACHE_DIR });
  for (const round of [1, 2]) assert.equal((await request(forUser, NOTES)).text, REMOVAL, `round ${round}`);
});

test("a spent rate limit stops further requests to that host alone", async () => {
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-reset": Math.floor(Date.now() / 1000) + 600 };
  const { forUser, sent } = network(
    ({ url }) => new Response("a", url.includes("//api.") ? { status: 403, headers } : {}),
  );
  for (const path of ["a", "b"])
    await assert.rejects(request(forUser, `https://api.github.com/${path}`), /in 10 min/);
  await request(forUser, NOTES);
  assert.equal(sent.length, 2);
});

test("a short limit and a gateway's error are tried once more", async () => {
  for (const failure of [{ status: 429, headers: { "retry-after": "0" } }, { status: 502 }]) {
    const replies = [new Response("", failure), new Response(REMOVAL)];
    assert.equal((await request(network(() => replies.shift()).forUser, NOTES)).text, REMOVAL);
    const { forUser, sent } = network(() => new Response("", failure));
    await assert.rejects(request(forUser, NOTES));
    assert.equal(sent.length, 2);
  }
});

test("a host that keeps failing is given up", async () => {
  const { forUser, sent } = network(() => Promise.reject(new Error("no route")));
  for (let index = 0; index < 20; index++)
    await assert.rejects(request(forUser, `${NOTES}?${index}`), /Could not read/);
  assert.equal(sent.length, 6);
});

test("a reply without end is cut off, and is not cached", async () => {
  const endless = () =>
    new Response(new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1 << 20)) }));
  const CHANGELENS_CACHE_DIR = project().cwd;
  await assert.rejects(request(network(endless, { CHANGELENS_CACHE_DIR }).forUser, NOTES), /over the limit/);
  assert.deepEqual(readdirSync(CHANGELENS_CACHE_DIR), []);
});

test("a server that does not answer is left", async (t) => {
  const { url } = await serve(t, () => new Promise(() => {}));
  const { forUser } = openNetwork({ env: { CHANGELENS_CACHE_DIR: project().cwd } });
  await assert.rejects(request({ ...forUser, timeout: 200 }, url), { problem: "timeout" });
});

test("a proxy is used, unless NO_PROXY names the host", async (t) => {
  const target = await serve(t, () => new Response(REMOVAL));
  const proxy = await serve(t, () => new Response("", { status: 405 }));
  let tunnels = 0;
  proxy.server.on("connect", (_, client) => {
    tunnels++;
    const onward = connect(Number(new URL(target.url).port), "127.0.0.1");
    client.write("HTTP/1.1 200 Connection established\r\n\r\n");
    client
      .on("error", () => {})
      .pipe(onward.on("error", () => {}))
      .pipe(client);
  });
  const { run, cwd } = project({ "a.txt": "dial==1.0.0\n", "b.txt": "dial==2.0.0\n" });
  for (const NO_PROXY of ["", "127.0.0.1"]) {
    const env = { HTTP_PROXY: proxy.url, NO_PROXY, CHANGELENS_CACHE_DIR: cwd };
    const { stdout, stderr } = await run(`deps a.txt b.txt --json --notes dial=${target.url}/a.md`, { env });
    assert.deepEqual([JSON.parse(stdout).packages[0].notes, stderr, tunnels], ["found", "", 1]);
  }
});
