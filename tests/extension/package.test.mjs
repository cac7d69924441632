import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { test } from "node:test";

import { buildSync } from "esbuild";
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

test("the source archive rebuilds the Firefox zip byte for byte, given the compiled core", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "changelens-source-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const files = unzipSync(readFileSync(`${DIST}/changelens-source.zip`));
  for (const [path, bytes] of Object.entries(files)) {
    assert.doesNotMatch(path, /(?:^|\/)(?:\.|(?:dist|target|node_modules)\/)/);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  assert.match(readFileSync(join(folder, "BUILD.md"), "utf8"), /toolchain install 1\.\d+[^]*npm run build/);
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  cpSync("target/changelens.wasm", join(folder, "target/changelens.wasm"));
  for (const [command, ...args] of [
    ["cargo", "metadata", "--no-deps", "--offline", "--format-version=1"],
    [process.execPath, "--import", "tsx", "tools/build.ts", "package", "extension"],
  ]) {
    const { status, stderr } = spawnSync(command, args, { cwd: folder, encoding: "utf8" });
    assert.equal(status, 0, stderr);
  }
  const zip = `${DIST}/changelens-firefox.zip`;
  assert.ok(readFileSync(join(folder, zip)).equals(readFileSync(zip)));
});

test("no files or folders of the extension import each other in a circle", () => {
  const entryPoints = ["background", "content", "popup"].map((name) => `extension/src/${name}/main.ts`);
  const options = { entryPoints, bundle: true, write: false, metafile: true, outdir: "unused" };
  const { inputs } = buildSync({ ...options, external: ["changelens", "*.css"] }).metafile;
  for (const unitOf of [(path) => path, (path) => path.split("/", 3).join("/")]) {
    let edges = Object.entries(inputs)
      .flatMap(([from, { imports }]) => imports.map(({ path }) => [unitOf(from), unitOf(path)]))
      .filter(([from, to]) => from !== to && to.startsWith("extension/"));
    assert.ok(edges.length > 10);
    // Imports of what imports nothing are taken away, until only circles are left.
    for (let before; edges.length !== before;) {
      before = edges.length;
      edges = edges.filter(([, to]) => edges.some(([from]) => from === to));
    }
    assert.deepEqual(edges, []);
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
