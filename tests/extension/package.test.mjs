import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { unzipSync } from "fflate";

import { isChangelogPath } from "../../extension/src/pages/file-names.ts";

const DIST = "extension/dist";
const read = (file) => readFileSync(`${DIST}/${file}`, "utf8");

test("web-ext lint finds no errors", () => {
  const flags = ["--source-dir", DIST, "--output", "json", "--no-config-discovery"];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  const args = ["node_modules/web-ext/bin/web-ext.js", "lint", ...flags];
  const { stdout } = spawnSync(process.execPath, args, { encoding: "utf8", env });
  assert.deepEqual(JSON.parse(stdout).errors, []);
});

test("it asks for storage and github.com, and nothing else", () => {
  const manifest = JSON.parse(read("manifest.json"));
  assert.deepEqual(manifest.permissions, ["storage"]);
  assert.deepEqual(
    manifest.content_scripts.flatMap(({ matches }) => matches),
    ["https://github.com/*"],
  );
  assert.deepEqual(
    Object.keys(manifest).filter((key) => /_permissions|accessible|connectable/.test(key)),
    [],
  );
});

test("the scripts that pages and the popup load hold no WebAssembly, and write no HTML", () => {
  assert.match(read("background.js"), /WebAssembly/);
  for (const file of ["content.js", "popup.js"]) {
    assert.ok(!/WebAssembly|AGFzbQ|innerHTML|outerHTML|insertAdjacentHTML/.test(read(file)), file);
  }
});

test("each store's zip has its own kind of background, and every file that the manifest names", () => {
  for (const [store, background] of [
    ["chrome", "service_worker"],
    ["firefox", "scripts"],
  ]) {
    const files = unzipSync(readFileSync(`${DIST}/changelens-${store}.zip`));
    const manifest = Buffer.from(files["manifest.json"]).toString();
    assert.deepEqual(Object.keys(JSON.parse(manifest).background), [background]);
    for (const name of manifest.match(/[\w/]+\.(?:js|css|png|html)\b/g)) assert.ok(files[name], name);
  }
});

test("changelogs are told from other files by name", () => {
  const changelogs = `CHANGELOG.md changelog ChangeLog.txt CHANGELOG/CHANGELOG-1.30.md docs/History.rst NEWS NEWS.md
    RELEASE.md RELEASES.md RELEASE_NOTES.md ReleaseNotes.adoc CHANGES CHANGES.rst CHANGES-2.x CHANGELOG_V20.md
    changelog.zh-CN.md HISTORY.en-US.md api-changelog.mdx debian/changelog NEWS-2.4 ChangeLog.old whatsnew.rst
    doc/whatsnew/3.12.rst docs/releases/v1.2.0.md changelogs/1.2.md CHANGES_OLD.md`;
  const others = `README.md changelog.go release.yml history.js RELEASING.md release-process.md newsletter.md
    bin/release scripts/changelog CHANGELOG/README.md docs/1.2.md changelog.config.js exchanges.md news.html
    history-of-the-project.md`;
  const names = (list) => list.split(/\s+/);
  assert.deepEqual(
    names(changelogs).filter((path) => !isChangelogPath(path.split("/"))),
    [],
  );
  assert.deepEqual(
    names(others).filter((path) => isChangelogPath(path.split("/"))),
    [],
  );
});
