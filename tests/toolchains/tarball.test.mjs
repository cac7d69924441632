import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

import { chromiumOptions, noChromium } from "../../tools/browsers.ts";
import { firstLogAt, firstLogIn, pageWith } from "./browser.mjs";
import { bundlersFor } from "./bundlers.mjs";
import { assertReviewsUpdate, expected, installTools, tarballProject, temporaryFolder } from "./harness.mjs";

const [project, tools] = await Promise.all([tarballProject(), installTools()]);
const bundlers = bundlersFor(project, tools);
const inProject = (...path) => join(project.folder, ...path);

/** The bytes of all the scripts of a site. */
function scriptBytes(site) {
  const scripts = readdirSync(site, { recursive: true }).filter((file) => file.endsWith(".js"));
  return scripts.reduce((sum, file) => sum + statSync(join(site, file)).size, 0);
}

test("the results that every tool chain must give are real ones", () => {
  const [changelog, refusal, judgement, view] = JSON.parse(expected);
  assert.deepEqual(
    changelog.releases.map(({ version }) => version),
    ["2.0.0", "1.0.0"],
  );
  assert.equal(changelog.releases[1].entries[0].text, "Fixed a crash when the café’s name is empty");
  assert.match(refusal, /releasePattern/);
  assert.equal(judgement.kind, "feature");
  assert.deepEqual(view.entries[0].touches, ["--legacy-port"]);
});

describe("the tarball", () => {
  test("holds only the built package, its manifest, the README, the changelog and the licences", () => {
    assert.deepEqual(
      project.files.filter((file) => !/^pkg\/dist\/[a-z]+\.(c?js|d\.c?ts|wasm|json)$/.test(file)).sort(),
      [
        "CHANGELOG.md",
        "LICENSE-APACHE",
        "LICENSE-MIT",
        "README.md",
        "package.json",
        "pkg/dist/THIRD-PARTY-LICENSES.txt",
      ],
    );
  });

  test("brings no other package, and runs no script when installed", () => {
    const { packages } = JSON.parse(readFileSync(inProject("package-lock.json"), "utf8"));
    assert.deepEqual(Object.keys(packages), ["", "node_modules/changelens"]);
    assert.equal(packages["node_modules/changelens"].hasInstallScript, undefined);
  });

  test("passes publint", async () => {
    assert.match(await project.run(tools.bin("publint"), "run", project.tarball, "--strict"), /All good/);
  });

  test("passes Are the Types Wrong", async () => {
    const args = [
      project.tarball,
      "--no-definitely-typed",
      "--exclude-entrypoints",
      "changelens.wasm",
      "schema.json",
    ];
    assert.match(await project.run(tools.bin("attw"), ...args), /No problems found/);
  });
});

describe("runtimes", { concurrency: 2 }, () => {
  const runtimes = {
    Node: ["node"],
    Deno: [tools.native("@deno", "deno"), "run", "--allow-read"],
    Bun: [tools.native("@oven", "bin/bun"), "--no-install"],
  };
  for (const [name, command] of Object.entries(runtimes)) {
    for (const script of ["import.mjs", "require.cjs", "slim.mjs", "slim.cjs"]) {
      test(`${name} runs ${script}`, async () =>
        assert.equal(await project.run(...command, script), expected));
    }
  }

  test("Deno needs no permission", async () => {
    assert.equal(await project.run(tools.native("@deno", "deno"), "run", "import.mjs"), expected);
  });

  test("workerd runs a bundle made under Wrangler's conditions", async () => {
    const flags = ["--bundle", "--format=esm", "--conditions=workerd,worker,browser", "--outdir=out/workerd"];
    await project.run(
      tools.bin("esbuild"),
      "workerd.mjs",
      ...flags,
      "--loader:.wasm=copy",
      "--asset-names=[name]",
    );
    assert.equal(await project.run(tools.bin("workerd"), "test", "workerd.capnp"), expected);
  });

  test("Node runs an esbuild bundle away from node_modules", async () => {
    const bundle = join(temporaryFolder(), "bundle.cjs");
    await project.run(
      tools.bin("esbuild"),
      "import.mjs",
      "--bundle",
      "--platform=node",
      `--outfile=${bundle}`,
    );
    assert.equal(await project.run("node", bundle), expected);
  });

  test("the command line runs from node_modules/.bin", async () => {
    writeFileSync(inProject("CHANGELOG.md"), "## 1.0.0\n\n- Fixed a crash on start\n");
    assert.match(
      await project.run("node_modules/.bin/changelens", "parse", "CHANGELOG.md"),
      /Fixed a crash on start/,
    );
    await assertReviewsUpdate(project.folder);
  });

  test("Jest", async () => {
    const report = JSON.parse(await project.run(tools.bin("jest"), "--json", "--no-cache", "--no-watchman"));
    assert.deepEqual([report.numPassedTests, report.numFailedTests], [4, 0]);
  });
});

describe("strict TypeScript", { concurrency: 2 }, () => {
  const compilers = { 5: resolve("node_modules/.bin/tsc"), 7: tools.bin("tsc") };
  const strict = [
    "--noEmit",
    "--strict",
    "--exactOptionalPropertyTypes",
    "--skipDefaultLibCheck",
    "--target",
    "es2022",
  ];
  const bundler = ["--module", "preserve", "--moduleResolution", "bundler"];
  for (const file of ["types", "types-slim"]) cpSync(inProject(`${file}.mts`), inProject(`${file}.cts`));

  for (const [major, tsc] of Object.entries(compilers)) {
    const compiles = async (...args) => assert.equal(await project.run(tsc, ...strict, ...args), "");
    test(`${major}, nodenext, by import and require, with no DOM types`, () =>
      compiles("--module", "nodenext", "--lib", "es2022", "types.mts", "types.cts"));
    test(`${major}, nodenext, slim`, () =>
      compiles("--module", "nodenext", "types-slim.mts", "types-slim.cts"));
    test(`${major}, bundler`, () => compiles(...bundler, "types.mts", "types-slim.mts"));
  }
});

describe("in Chromium", { skip: noChromium }, () => {
  let browser;
  before(async () => (browser = await chromium.launch(chromiumOptions)));
  after(() => browser.close());

  test('a plain <script type="module">', async () => {
    writeFileSync(inProject("index.html"), pageWith("./unbundled.mjs"));
    assert.equal(await firstLogIn(browser, project.folder), expected);
  });

  for (const [name, bundle] of Object.entries(bundlers)) {
    test(`${name}`, async () =>
      assert.equal(await firstLogIn(browser, await bundle("import.mjs")), expected));

    test(`${name} leaves the binary out where nothing starts it`, async () => {
      writeFileSync(inProject("results.json"), expected);
      const site = await bundle("no-wasm.mjs");
      assert.match(await firstLogIn(browser, site), /Removed the .*legacy-port/);
      assert.ok(
        scriptBytes(site) < statSync("pkg/dist/changelens.wasm").size / 10,
        `${scriptBytes(site)} bytes`,
      );
    });
  }

  // esbuild does not follow `new URL(…, import.meta.url)`.
  for (const name of ["Vite", "webpack"]) {
    test(`${name} with a Web Worker`, async () => {
      assert.equal(await firstLogIn(browser, await bundlers[name]("spawn-worker.mjs")), expected);
    });

    test(`${name} with the binary streamed from a file`, async () => {
      const site = await bundlers[name]("streaming.mjs");
      assert.equal(await firstLogIn(browser, site), expected);
      assert.ok(scriptBytes(site) < 40_000, `${scriptBytes(site)} bytes`);
    });
  }

  for (const script of ["import.mjs", "streaming.mjs"]) {
    test(`Vite's development server with ${script}`, async (t) => {
      writeFileSync(inProject("index.html"), pageWith(`./${script}`));
      const { createServer } = await import(pathToFileURL(tools.require.resolve("vite")).href);
      const options = { root: project.folder, logLevel: "silent", server: { host: "127.0.0.1", port: 0 } };
      const server = await (await createServer(options)).listen();
      t.after(() => server.close());
      assert.equal(await firstLogAt(browser, server.resolvedUrls.local[0]), expected);
    });
  }
});
