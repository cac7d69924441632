import assert from "node:assert/strict";

import { CRASH, release, TYPO } from "./fixtures.mjs";
import { githubRelease, mockGitHub } from "./github.mjs";
import { assertText, button, click, fetchAddress, headings, notes, pageTest, tile } from "./harness.mjs";
import { CORS, serve, serveFiles } from "./servers.mjs";

const REPOSITORY = "https://github.com/example/widget";
const mockWidget = (page, t, contents) => mockGitHub(page, t, "example/widget", contents);

async function fetchNotes(page, address) {
  await fetchAddress(page, address);
  await page.waitForSelector("[data-kind]");
  return notes(page);
}

async function assertRefused(page, address, message) {
  await fetchAddress(page, address);
  await page.getByRole("alert").getByText(message).waitFor();
}

pageTest("a GitHub file is fetched, links its bare numbers and goes into the link", async (page, t) => {
  await mockWidget(page, t, { files: { "CHANGELOG.md": release("1.0.0", `${CRASH} (#5)`) } });
  const address = `${REPOSITORY}/blob/main/CHANGELOG.md?plain=1`;
  await fetchAddress(page, address);
  assert.match(
    await page.getByRole("link", { name: "#5" }).getAttribute("href"),
    /^https:\/\/github\.com\/example\/widget\/\w+\/5$/,
  );
  assert.equal(new URL(page.url()).hash, `#v=1&url=${encodeURIComponent(address)}`);
});

pageTest("a repository gives its changelog, through a symbolic link", async (page, t) => {
  await mockWidget(page, t, {
    files: { "CHANGELOG.md": "docs/changes.md", "docs/changes.md": release("1.0.0", CRASH) },
  });
  for (const address of ["example/widget", `${REPOSITORY}/blob/main/CHANGELOG.md`]) {
    assert.deepEqual(await fetchNotes(page, address), [CRASH], address);
    await click(page, "Clear");
  }
});

pageTest("every page of the releases is read, with their dates and pre-release marks", async (page, t) => {
  const older = Array.from({ length: 120 }, (_, index) =>
    githubRelease(`v1.0.${119 - index}`, `* Fixed leak ${119 - index}.`),
  );
  const newest = githubRelease("v2.0.0", `# What's Changed\r\n* ${CRASH}`, { prerelease: true });
  await mockWidget(page, t, { releases: [newest, githubRelease("v1.1.0", null), ...older] });
  await fetchNotes(page, `${REPOSITORY}/releases?page=3`);
  await assertText(
    page.locator(".list"),
    /^2\.0\.0\s+Pre-release · 2025-03-04 · 1 note\n[^]*crash[^]*1\.1\.0\s+2025-03-04 · 0 notes/,
  );
  await assertText(page.locator(".list-head"), /121 notes/);
  assert.equal(await page.getByRole("alert").count(), 0);
  await click(page, "Upgrade");
  await page.getByLabel("To", { exact: true }).fill("1.0.0");
  assert.deepEqual(await notes(page), ["Fixed leak 0."]);
});

pageTest("each address of one release gives that release", async (page, t) => {
  await mockWidget(page, t, {
    releases: [githubRelease("v2.0.0", `- ${CRASH}`), githubRelease("v1.2.0", `- ${TYPO}`)],
  });
  for (const path of ["tag/v1.2.0", "v1.2.0", "download/v1.2.0/widget.tar.gz"]) {
    assert.deepEqual(await fetchNotes(page, `${REPOSITORY}/releases/${path}`), [TYPO], path);
    assert.deepEqual(await headings(page), ["1.2.0"]);
    await click(page, "Clear");
  }
});

pageTest("GitHub's refusals are explained", async (page, t) => {
  const repository = await mockWidget(page, t);
  await assertRefused(page, `${REPOSITORY}/blob/main/NEWS.md`, "has no NEWS.md (404), or it is private");
  await assertRefused(page, `${REPOSITORY}/releases`, "has no releases");
  await assertRefused(page, `${REPOSITORY}/pull/1`, "a file, a repository or its releases");
  repository.isLimited = true;
  await assertRefused(
    page,
    `${REPOSITORY}/releases`,
    "rate limit of api.github.com is reached. Try again in 10 min",
  );
});

pageTest("a link's address is fetched only when asked", async (page, t) => {
  let requests = 0;
  const origin = await serve(t, (_, response) => {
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
  await page.waitForURL(({ hash }) => hash === "");
});

pageTest("an address that never answers holds up no other, shows no zero, and times out", async (page, t) => {
  const origin = await serveFiles(t, { "/good.md": release("1.0.0", CRASH) });
  await page.clock.install();
  await page.goto(`${page.url()}#v=1&url=${origin}/silent.md&url=${origin}/good.md`);
  await button(page, "Fetch them").click();
  await page.waitForSelector("[data-kind]");
  await assertText(tile(page, "Breaking"), /\?\s+not all notes are read/);
  await page.clock.fastForward(21_000);
  await page.getByText("did not answer in time").waitFor();
  await button(page, "Fetch it").waitFor();
  await assertText(tile(page, "Breaking"), /\?/);
});

pageTest("fetches that overlap all arrive, and leave the next address as it is typed", async (page, t) => {
  const waiting = [];
  const origin = await serve(t, (_, response) => waiting.push(response));
  await fetchAddress(page, `${origin}/a.md`);
  await fetchAddress(page, `${origin}/b.md`);
  await page.getByLabel("GitHub or raw URL").fill("example/next");
  while (waiting.length < 2) await page.waitForTimeout(20);
  waiting[1].writeHead(200, CORS).end(release("1.0.0", TYPO));
  await button(page, "Remove b.md").waitFor();
  waiting[0].writeHead(200, CORS).end(release("2.0.0", CRASH));
  await button(page, "Remove a.md").waitFor();
  assert.deepEqual(await notes(page), [CRASH, TYPO]);
  assert.equal(await page.getByLabel("GitHub or raw URL").inputValue(), "example/next");
});

pageTest("a slow download shows progress and can be cancelled", async (page, t) => {
  const origin = await serve(t, (_, response) =>
    response.writeHead(200, { ...CORS, "content-type": "text/markdown" }).write("x".repeat(5000)),
  );
  await fetchAddress(page, `${origin}/slow.md`);
  await page.getByText("slow.md… 5 KB").waitFor();
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await page.locator(".notice, .documents").count(), 0);
  assert.equal(new URL(page.url()).hash, "");
});

pageTest("an empty reply or a web page does not replace a good copy", async (page, t) => {
  const files = { "/a.md": release("1.0.0", CRASH) };
  const address = `${await serveFiles(t, files)}/a.md`;
  await fetchNotes(page, address);
  for (const [reply, message] of [
    ["", "is empty"],
    ["<!DOCTYPE html><ul><li>Sign in</ul>", "is a web page"],
  ]) {
    files["/a.md"] = reply;
    await assertRefused(page, address, message);
    assert.deepEqual(await notes(page), [CRASH]);
  }
  files["/a.md"] = release("1.0.0", TYPO);
  await fetchAddress(page, address);
  await page.getByText(TYPO).waitFor();
  assert.deepEqual(await notes(page), [TYPO]);
});

pageTest("each failure to fetch names its cause", async (page, t) => {
  const origin = await serve(t, ({ url }, response) => {
    if (url === "/no-cors") response.end("- A note");
    else response.writeHead(Number(url.slice(1)), CORS).end();
  });
  await assertRefused(page, "widget", "not a web address");
  await assertRefused(page, `${origin}/404`, "has nothing at that address (404)");
  await assertRefused(page, `${origin}/403`, "refused the request (403)");
  await assertRefused(page, `${origin}/500`, "answered with an error (500)");
  await assertRefused(page, `${origin}/no-cors`, "does not let other sites read it (CORS)");
  await page.context().setOffline(true);
  await assertRefused(page, `${origin}/404`, "You are offline");
  assert.equal(await page.getByLabel("GitHub or raw URL").inputValue(), `${origin}/404`);
});
