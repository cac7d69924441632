import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { github, serve } from "../deps/services.mjs";
import { CHANGELOG, project } from "./harness.mjs";

const release = (version) => `# v${version}\n### Added\n- Add dial number ${version}\n`;

/** A project, and a server that has `/notes.md` and stands in for GitHub with the repository acme/widget. */
async function withRepository(context, repository, failingPage) {
  const service = github({ "acme/widget": repository });
  const requests = [];
  const { url: origin } = await serve(context, (request) => {
    const { pathname, searchParams } = new URL(request.url);
    requests.push(pathname);
    if (pathname === "/notes.md") return new Response(CHANGELOG);
    return searchParams.get("page") === failingPage ? new Response("", { status: 500 }) : service(request);
  });
  const folder = project({ "docs/guide.md": "" });
  const options = { env: { GITHUB_API_URL: origin, CHANGELENS_CACHE: join(folder.cwd, "cache") } };
  return { ...folder, origin, requests, options };
}

test("a URL is a source, and --offline reads it from the cache", async (context) => {
  const { json, origin, options, requests } = await withRepository(context, {});
  const args = `upgrade ${origin}/notes.md --from 1.1 --json`;
  assert.deepEqual((await json(args, options)).versions, ["1.2.0"]);
  assert.deepEqual((await json(`${args} --offline`, options)).versions, ["1.2.0"]);
  assert.equal(requests.length, 1);
});

test("owner/name reads the changelog, whose numbers then link to the repository", async (context) => {
  const { json, options, requests } = await withRepository(context, { files: { "CHANGELOG.md": CHANGELOG } });
  const { entries } = await json("upgrade acme/widget --from 1.1 --json", options);
  assert.equal(entries[0].refs[0].url, "https://github.com/acme/widget/pull/9");
  assert.ok(!requests.some((path) => path.includes("releases")));
});

test("of a changelog with a file for each series, only those in the range are read", async (context) => {
  const series = ["1.8", "1.9", "1.10", "1.11", "1.12"];
  const files = Object.fromEntries(
    series.map((each) => [`CHANGELOG/CHANGELOG-${each}.md`, release(`${each}.0`)]),
  );
  files["CHANGELOG.md"] = "# Changelogs\n\nEach series has a file of its own.\n";
  const { json, options, requests } = await withRepository(context, { files });
  const { versions, entries } = await json("upgrade acme/widget --from v1.9.0 --to 1.11 --json", options);
  assert.deepEqual([versions, entries.length], [["1.10.0", "1.11.0"], 2]);
  assert.equal(requests.filter((path) => /CHANGELOG-/.test(path)).length, 3);
  assert.equal((await json("upgrade acme/widget --from 1.9 --json", options)).to, "1.12.0");
});

/** Three pages, from 1.249.0 down. */
const releases = Array.from({ length: 250 }, (_, age) => ({
  tag_name: `v1.${249 - age}.0`,
  body: `- Oil cog ${age}`,
}));

test("releases are read page by page, until the range is covered", async (context) => {
  const { json, options, requests } = await withRepository(context, { releases });
  const { versions } = await json("upgrade acme/widget --from 1.140 --to 1.142 --json", options);
  assert.deepEqual(versions, ["1.141.0", "1.142.0"]);
  assert.equal(requests.filter((path) => path.includes("releases")).length, 2);
});

test("a page that fails is a warning, and no pass", async (context) => {
  const { run, options } = await withRepository(context, { releases }, "2");
  for (const format of ["text", "json", "markdown", "github", "sarif"]) {
    const { status, stdout } = await run(
      `upgrade acme/widget --fail-on breaking --format ${format}`,
      options,
    );
    assert.equal(status, 5);
    assert.match(stdout, /answered with an error \(500\)/, format);
  }
});

test("what cannot be fetched gets one line, with no secret in it", async (context) => {
  const { refuses, origin, options, requests } = await withRepository(context, {});
  await refuses([["upgrade docs/CHANGELOG", 3, /docs\/CHANGELOG: no such file\n/]], options);
  assert.deepEqual(requests, []);
  await refuses(
    [
      [`upgrade ${origin}/absent.md?token=secret`, 3, /absent\.md: .* has nothing at that address \(404\)/],
      ["upgrade acme/other", 3, /acme\/other: no such file\. As a repository: /],
    ],
    options,
  );
});
