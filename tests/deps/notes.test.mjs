import assert from "node:assert/strict";
import { test } from "node:test";

import { upgrade } from "changelens";

import { github, gitlab } from "./services.mjs";
import { bump, changelog, installed, npmLock, REMOVAL, review } from "./world.mjs";

const REPOSITORY = { repository: "git+https://github.com/acme/widget.git" };
const release = (tag_name, body = `- Fix the dial of ${tag_name}`) => ({ tag_name, body });
const namesOf = ({ sources }) => sources.map(({ name }) => name);
const textsOf = ({ upgrade }) => upgrade.entries.map(({ text }) => text).sort();

/** widget from 1.0.0 to 2.0.0, installed with `shipped`, and with this repository on GitHub. */
const widget = (repository, shipped = {}, more = {}) =>
  bump("widget", "1.0.0", "2.0.0", {
    files: installed("widget", { version: "2.0.0", ...REPOSITORY }, shipped),
    service: github({ "acme/widget": repository }),
    ...more,
  });

/** @acme/ui from 1.0.0 to 2.0.0, in the monorepo acme/kit. */
const ui = (repository, directory) =>
  bump("@acme/ui", "1.0.0", "2.0.0", {
    files: installed("@acme/ui", { version: "2.0.0", repository: { url: "github:acme/kit", directory } }),
    service: github({ "acme/kit": repository }),
  });

test("an installed changelog that covers the range costs no request", async () => {
  const { first, urls, asked } = await widget({}, { "History.md": REMOVAL }, { registry: {} });
  assert.deepEqual(
    [first.notes, namesOf(first), urls, asked],
    ["found", ["node_modules/widget/History.md"], [], []],
  );
  assert.deepEqual(first.caveats, []);
});

test("the repository's changelog replaces one that does not reach back", async () => {
  const { first } = await widget(
    { files: { "CHANGELOG.md": changelog("2.0.0", "1.1.0", "1.0.0") } },
    { "CHANGELOG.md": changelog("2.0.0") },
  );
  assert.deepEqual([first.notes, namesOf(first)], ["found", ["acme/widget CHANGELOG.md"]]);
  assert.deepEqual(first.upgrade.versions, ["1.1.0", "2.0.0"]);
});

test("an archive of older notes is read with the changelog", async () => {
  const { first } = await widget(
    {},
    { "CHANGELOG.md": changelog("2.0.0"), "CHANGELOG-1.x.md": changelog("1.1.0", "1.0.0") },
  );
  assert.deepEqual([first.notes, first.upgrade.versions], ["found", ["1.1.0", "2.0.0"]]);
});

test("a changelog that only points elsewhere is followed", async () => {
  for (const pointer of [
    "notes/all.md",
    "The notes have moved to [the changelog](notes/changes.md).",
    "See https://widget.example/changes or https://github.com/acme/widget/blob/main/notes/changes.md",
  ]) {
    const { first } = await widget({
      files: { "CHANGELOG.md": pointer, "notes/all.md": REMOVAL, "notes/changes.md": REMOVAL },
    });
    assert.deepEqual(textsOf(first), ["Removed spin()."], pointer);
  }
});

test("releases fill in what the changelog lacks, and no more", async () => {
  const { first } = await widget({
    files: { "CHANGELOG.md": changelog("1.1.0", "1.0.0") },
    releases: ["v2.1.0", "v2.0.0", "v1.1.0"].map((tag) => release(tag)),
  });
  assert.deepEqual(
    [first.notes, namesOf(first)],
    ["found", ["acme/widget CHANGELOG.md", "acme/widget v2.0.0"]],
  );
});

test("two sources that word one release differently are still of one package", async () => {
  const { first } = await widget(
    { files: { "CHANGELOG.md": "## 2.0.0\n- Add a crank\n## 1.0.0\n- Hello, world\n" } },
    { "CHANGELOG.md": changelog("1.1.0", "1.0.0") },
  );
  const alone = upgrade(
    first.sources.map(({ text }) => text),
    { from: "1.0.0" },
  );
  assert.deepEqual(
    alone.diagnostics.map(({ code }) => code),
    ["unrelated-sources"],
  );
  assert.deepEqual([first.notes, first.upgrade.diagnostics], ["found", []]);
});

test("releases are paged until they reach the old version, and drafts are left out", async () => {
  const later = Array.from({ length: 150 }, (_, index) => release(`v3.0.${150 - index}`));
  const earlier = Array.from({ length: 150 }, (_, index) => release(`v0.0.${150 - index}`));
  const draft = { ...release("v1.5.0"), draft: true };
  const { first, urls } = await widget({
    releases: [...later, release("v2.0.0"), draft, release("v1.0.0"), ...earlier],
  });
  assert.deepEqual([first.notes, first.upgrade.versions], ["found", ["2.0.0"]]);
  assert.equal(urls.filter((url) => url.includes("/releases")).length, 2);
});

test("a release with no notes of its own is a gap", async () => {
  for (const body of ["", "Read https://widget.example/blog for details."]) {
    const { first } = await widget({
      releases: [release("v2.0.0"), release("v1.1.0", body), release("v1.0.0")],
    });
    assert.equal(first.notes, "partial");
    assert.match(first.caveats[0], /^No notes for 1\.1\.0\. Looked in the installed copy/);
  }
});

test("a changelog is found inside the documentation, but not among the code", async () => {
  for (const path of ["docs/source/changes.rst", "doc/build/changelog.rst", "docs/about/release-notes.md"])
    assert.deepEqual(namesOf((await widget({ files: { [path]: REMOVAL } })).first), [`acme/widget ${path}`]);
  assert.equal((await widget({ files: { "src/docs/CHANGELOG.md": REMOVAL } })).first.notes, "none");

  const files = {
    "doc/build/changelog/changelog_20.rst": changelog("2.0.0"),
    "doc/build/changelog/changelog_11.rst": changelog("1.1.0", "1.0.0"),
  };
  const { first } = await widget({ files });
  assert.deepEqual([first.notes, first.upgrade.versions], ["found", ["1.1.0", "2.0.0"]]);
});

test("notes that are kept one file to a release are read", async () => {
  const files = Object.fromEntries(
    ["1.0", "1.1", "2.0", "3.0"].map((each) => [`docs/releases/${each}.txt`, `- Fix dial ${each}`]),
  );
  const { first } = await widget({ files });
  assert.deepEqual([first.notes, textsOf(first)], ["found", ["Fix dial 1.1", "Fix dial 2.0"]]);
});

test("in a monorepo, the package's own changelog is read, whether or not its folder is given", async () => {
  const files = { "CHANGELOG.md": changelog("2.0.0", "1.0.0"), "packages/ui/CHANGELOG.md": REMOVAL };
  for (const directory of ["packages/ui", undefined])
    assert.deepEqual(namesOf((await ui({ files }, directory)).first), ["acme/kit packages/ui/CHANGELOG.md"]);
});

test("a monorepo's top changelog counts only if its versions are the package's", async () => {
  const withTop = async (text) => (await ui({ files: { "CHANGELOG.md": text } }, "packages/ui")).first.notes;
  assert.equal(await withTop(changelog("2.0.0", "1.0.0")), "found");
  assert.equal(await withTop(changelog("1.7.0", "1.6.0")), "none");
  assert.equal(
    await withTop(changelog("@acme/a@2.0.0", "@acme/b@2.0.0", "@acme/a@1.0.0", "@acme/b@1.0.0")),
    "none",
  );
});

test("only the package's own tags are read", async () => {
  for (const own of ["@acme/ui@", "ui-v", "packages/ui/v"]) {
    const tags = ["v2.0.0", "@other/ui@2.0.0", "ui-kit@1.5.0", `${own}2.0.0`, "v1.5.0", `${own}1.0.0`];
    const { first } = await ui({ releases: tags.map((tag) => release(tag)) }, "packages/ui");
    assert.deepEqual([first.notes, textsOf(first)], ["found", [`Fix the dial of ${own}2.0.0`]]);
  }
  assert.equal(
    (await ui({ releases: [release("v1.5.0"), release("v1.0.0")] }, "packages/ui")).first.notes,
    "none",
  );
});

test("GitLab's files and releases are read too", async () => {
  const releases = ["v2.0.0", "v1.1.0"].map((tag_name) => ({ tag_name, description: "- Oil the dial" }));
  const { first } = await bump("widget", "1.0.0", "2.0.0", {
    files: installed("widget", { version: "2.0.0", repository: "git@gitlab.com:acme/tools/widget.git" }),
    service: gitlab({ "acme/tools/widget": { files: { "NEWS.md": changelog("1.1.0", "1.0.0") }, releases } }),
  });
  assert.deepEqual([first.notes, first.upgrade.versions], ["found", ["1.1.0", "2.0.0"]]);
});

test("the guides of the range are read: those in the repository, and those that a note links to", async () => {
  const guide = "# Guide\n## The `twirl()` function is removed\nCall `turn()`.\n";
  const link =
    "- Drop things. See the [migration guide](notes/moving.md), and https://widget.example/upgrading.\n";
  const files = { "CHANGELOG.md": `## 2.0.0\n${link}## 1.0.0\n- Start\n`, "notes/moving.md": `${guide}\n` };
  const { first } = await widget({
    files: {
      ...files,
      "docs/migrate-v1-to-v2.md": guide,
      "UPGRADE-1.0.md": guide,
      "docs/migrations.md": guide,
    },
  });
  assert.deepEqual(namesOf(first).slice(1), [
    "acme/widget docs/migrate-v1-to-v2.md",
    "acme/widget notes/moving.md",
  ]);
  assert.deepEqual(first.caveats, [
    "Read its migration guide yourself: https://widget.example/upgrading (a web page).",
  ]);
});

test("a link to a guide counts only in the notes of the range, wherever it is defined", async () => {
  const text = `## 2.0.0\n- See the [upgrade guide].\n## 1.0.0\n- See [this](https://widget.example/migrating).\n\n[upgrade guide]: https://widget.example/two\n`;
  assert.deepEqual((await widget({}, { "CHANGELOG.md": text })).first.caveats, [
    "Read its migration guide yourself: https://widget.example/two (a web page).",
  ]);
});

test("a guide with no version is read only if it speaks of one in the range", async () => {
  const sources = async (text) =>
    (await widget({}, { "CHANGELOG.md": REMOVAL, "UPGRADING.md": text })).first.sources.length;
  assert.equal(await sources("What v2 needs:\n\n- `twirl()` is gone.\n"), 2);
  assert.equal(await sources("What v1 needs:\n\n- `twirl()` is gone.\n"), 1);
});

test("the package manager tells the repository of a package that is not installed", async () => {
  const { first } = await widget(
    { files: { "CHANGELOG.md": REMOVAL } },
    {},
    { files: {}, registry: { "widget@2.0.0": REPOSITORY } },
  );
  assert.deepEqual([first.notes, first.repository], ["found", "https://github.com/acme/widget"]);
});

test("the published versions tell a skipped number, and a backport, from a gap", async () => {
  const notesWith = async (...published) =>
    (
      await widget(
        {},
        { "CHANGELOG.md": changelog("2.0.0", "1.5.0") },
        { registry: { "widget@2.0.0": { published } } },
      )
    ).first;
  const skipped = await notesWith("1.0.0", "1.5.0", "2.0.0-rc.1", "2.0.0", "1.6.0");
  assert.deepEqual([skipped.notes, skipped.upgrade.diagnostics], ["found", []]);
  assert.equal((await notesWith("0.1.0")).notes, "partial");
  assert.match((await notesWith("1.0.0", "1.4.0", "1.5.0", "2.0.0")).caveats[0], /^No notes for 1\.4\.0\./);
});

test("a package without notes says where they were looked for", async () => {
  const files = installed(
    "widget",
    { version: "1.0.0", ...REPOSITORY },
    { "CHANGELOG.md": changelog("1.0.0") },
  );
  const { first } = await widget({}, {}, { files, registry: {} });
  assert.deepEqual([first.notes, first.upgrade], ["none", null]);
  assert.deepEqual(first.looked, [
    "node_modules/widget/CHANGELOG.md (nothing on these versions)",
    "the installed copy (it is of 1.0.0)",
    "acme/widget (no changelog)",
    "the releases of acme/widget (none in the range)",
  ]);
});

test("one package's failure is its own, and the rest go on", async () => {
  const working = github({ "acme/good": { files: { "CHANGELOG.md": REMOVAL } } });
  const failures = {
    down: [() => new Response("", { status: 500 }), /error \(500\)/],
    garbled: [() => new Response("<html>"), /not the JSON/],
    huge: [() => new Response("", { headers: { "content-length": 40e6 } }), /over the limit/],
    silent: [({ signal }) => new Promise((_, reject) => signal.addEventListener("abort", reject)), /in time/],
  };
  const names = ["good", ...Object.keys(failures)];
  const lock = (version) => npmLock(Object.fromEntries(names.map((name) => [name, version])));
  const { packages } = await review({
    before: lock("1.0.0"),
    after: lock("2.0.0"),
    files: Object.assign(
      ...names.map((name) => installed(name, { version: "2.0.0", repository: `acme/${name}` })),
    ),
    service: (request) => (failures[/acme\/(\w+)/.exec(request.url)[1]]?.[0] ?? working)(request),
  });
  assert.equal(packages.length, names.length);
  for (const { name, notes, caveats } of packages) {
    assert.equal(notes, name === "good" ? "found" : "none");
    assert.match(caveats.join(), failures[name]?.[1] ?? /^$/);
  }
});

test("under GitHub's rate limit, a changelog of a usual name is still read", async () => {
  const raw = github({ "acme/widget": { files: { "CHANGES.md": REMOVAL } } });
  const limited = new Response("", { status: 403, headers: { "x-ratelimit-remaining": "0" } });
  const { first } = await widget(
    {},
    {},
    { service: (request) => (request.url.includes("//api.") ? limited : raw(request)) },
  );
  assert.equal(first.notes, "found");
  assert.match(first.caveats.join(), /^No migration guide was looked for in acme\/widget \(the rate limit/);
});

test("a downgrade lists what it undoes, with a warning", async () => {
  const files = installed("widget", { version: "2.0.0" }, { "CHANGELOG.md": REMOVAL });
  const { upgrade } = (await bump("widget", "2.0.0", "1.0.0", { files })).first;
  assert.deepEqual(
    [upgrade.versions, upgrade.diagnostics.map(({ code }) => code)],
    [["2.0.0"], ["downgrade"]],
  );
});

test("commits are not read as versions", async () => {
  const lock = (commit) => `dial @ git+https://git.example/dial@${commit}\n`;
  const supplied = () => [{ name: "a.md", text: REMOVAL }];
  const { first } = await review({
    path: "requirements.txt",
    before: lock("1a2b3c4"),
    after: lock("9a2b3c4"),
    supplied,
  });
  assert.equal(first.notes, "none");
  assert.match(first.caveats[0], /not two releases/);
});

test("notes that the user gives are used, with or without versions", async () => {
  const notesWith = async (text) =>
    (await bump("widget", "1.0.0", "2.0.0", { supplied: () => [{ name: "a.md", text }] })).first.notes;
  assert.equal(await notesWith(REMOVAL), "found");
  assert.equal(await notesWith("- Removed `spin()`.\n"), "found");
  assert.equal(await notesWith(changelog("1.1.0", "1.0.0")), "partial");
  assert.equal(await notesWith(changelog("0.1.0")), "none");
});

test("what a lockfile says never leads out of the project, or to the package manager as an option", async () => {
  for (const name of ["../../secrets", "--registry=x", "a b", "$(id)"]) {
    const { opened, asked } = await bump(name, "1.0.0", "2.0.0", { registry: {} });
    assert.deepEqual([opened, asked], [[""], []], name);
  }
  const lock = (version) =>
    JSON.stringify({ lockfileVersion: 3, packages: { "../node_modules/widget": { version } } });
  const files = {
    "../node_modules/widget/package.json": '{ "name": "widget" }',
    "../node_modules/widget/CHANGELOG.md": REMOVAL,
  };
  assert.equal((await review({ before: lock("1.0.0"), after: lock("2.0.0"), files })).first.notes, "none");
});
