import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";

import { locate } from "../../www/src/input/address.ts";
import { CRASH, release, TYPO } from "./fixtures.mjs";
import { assertText, button, notes, pageTest } from "./harness.mjs";

const CORS = { "access-control-allow-origin": "*" };
const RAW = "https://raw.githubusercontent.com/example/widget";
const API = "https://api.github.com/repos/example/widget";

async function mockServer(t, respond) {
  const server = createServer(respond).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function fetchAddress(page, address) {
  await page.getByLabel("GitHub or raw URL").fill(address);
  await button(page, "Fetch").click();
}

test("addresses as people copy them lead to the raw text", () => {
  for (const [typed, url] of [
    ["https://github.com/example/widget/blob/main/docs/NEWS.rst?plain=1#L4", `${RAW}/main/docs/NEWS.rst`],
    [" github.com/example/widget.git ", `${RAW}/HEAD/CHANGELOG.md`],
    ["https://www.github.com/example/widget/tree/v2/ui/", `${RAW}/v2/ui/CHANGELOG.md`],
    ["https://github.com/example/widget/releases", `${API}/releases?per_page=100`],
    ["https://github.com/example/widget/releases/tag/ui/v1.0.0", `${API}/releases/tags/ui/v1.0.0`],
    ["https://example.com/CHANGES", "https://example.com/CHANGES"],
  ])
    assert.equal(locate(typed).url, url);
  for (const typed of ["", "widget", "javascript:void 0", "ftp://example.com/a"])
    assert.throws(() => locate(typed), /not a web address/);
  assert.throws(
    () => locate("https://github.com/example/widget/pull/1"),
    /a file, a repository or its releases/,
  );
});

pageTest("a GitHub file is fetched, links its bare numbers and goes into the link", async (page) => {
  await page.route(`${RAW}/main/CHANGELOG.md`, (route) =>
    route.fulfill({ body: release("1.0.0", `${CRASH} (#5)`), headers: CORS }),
  );
  const address = "https://github.com/example/widget/blob/main/CHANGELOG.md";
  await fetchAddress(page, address);
  assert.match(
    await page.getByRole("link", { name: "#5" }).getAttribute("href"),
    /^https:\/\/github\.com\/example\/widget\/\w+\/5$/,
  );
  assert.equal(new URL(page.url()).hash, `#v=1&url=${encodeURIComponent(address)}`);
});

pageTest("a repository's releases are read as one changelog", async (page) => {
  const json = [
    {
      tag_name: "v2.0.0",
      html_url: "https://example.com/2",
      published_at: "2025-03-04T10:00:00Z",
      body: `## What's Changed\r\n* ${CRASH}`,
    },
    { tag_name: "v1.0.0", html_url: "https://example.com/1", published_at: null, body: null },
  ];
  await page.route(`${API}/releases?*`, (route) => route.fulfill({ json, headers: CORS }));
  await fetchAddress(page, "github.com/example/widget/releases");
  await assertText(page.locator(".list"), /2\.0\.0\s+2025-03-04 · 1 note[^]*crash[^]*1\.0\.0\s+0 notes/);
});

pageTest("a link's address is fetched only when asked", async (page, t) => {
  let requests = 0;
  const origin = await mockServer(t, (_, response) => {
    requests++;
    response.writeHead(200, CORS).end(release("1.0.0", CRASH, TYPO));
  });
  await page.goto(`${page.url()}#v=1&q=typo&url=${origin}/CHANGES.md`);
  await page.reload({ waitUntil: "networkidle" });
  assert.equal(requests, 0);
  await button(page, "Fetch it").click();
  await button(page, "Remove CHANGES.md").waitFor();
  assert.deepEqual(await notes(page), [TYPO]);
  await button(page, "Remove CHANGES.md").click();
  await page.waitForURL(({ hash }) => hash === "#v=1&q=typo");
});

pageTest("a slow download shows progress and can be cancelled", async (page, t) => {
  const origin = await mockServer(t, (_, response) =>
    response.writeHead(200, { ...CORS, "content-type": "text/markdown" }).write("x".repeat(5000)),
  );
  await fetchAddress(page, `${origin}/slow.md`);
  await page.getByText("Fetching slow.md… 5 KB").waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await page.locator("[role=alert], .documents").count(), 0);
});

pageTest("each failure to fetch names its cause", async (page, t) => {
  const origin = await mockServer(t, ({ url }, response) => {
    if (url === "/no-cors") response.end("- A note");
    else if (url === "/page") response.writeHead(200, { ...CORS, "content-type": "text/html" }).end("<p>Hi");
    else response.writeHead(Number(url.slice(1)), CORS).end();
  });
  const expect = async (path, message) => {
    await fetchAddress(page, origin + path);
    await page.getByRole("alert").getByText(message).waitFor();
  };
  await expect("/404", "was not found (404)");
  await expect("/403", "refused the request (403)");
  await expect("/500", "answered with an error (500)");
  await expect("/no-cors", "does not let other sites read it (CORS)");
  await expect("/page", "a web page, not a raw file");
  await page.context().setOffline(true);
  await expect("/404", "You are offline");
});
