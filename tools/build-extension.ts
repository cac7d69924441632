/** extension/ to extension/dist, which either browser loads as it is, and the zips for the stores. */

import { cpSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

import { build, type Plugin } from "esbuild";
import { zipSync } from "fflate";

import { sourceFiles } from "./extension-source.js";

const DIST = "extension/dist";
const TARGET = ["chrome123", "firefox140"];
/** With a fixed date, the same source gives the same bytes. */
const ZIP = { mtime: new Date(2025, 0, 1) };

interface Manifest {
  background: { service_worker: string; scripts: string[] };
}

/** Each store complains of the other's keys; `undefined` leaves one out. */
const STORES: Record<string, (manifest: Manifest) => object> = {
  chrome: (manifest) => ({
    ...manifest,
    background: { service_worker: manifest.background.service_worker },
    browser_specific_settings: undefined,
  }),
  firefox: (manifest) => ({
    ...manifest,
    background: { scripts: manifest.background.scripts },
    minimum_chrome_version: undefined,
  }),
};

/** A style sheet that a script imports becomes a string, for a shadow root. */
const cssAsText: Plugin = {
  name: "css-as-text",
  setup(plugin) {
    plugin.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { outputFiles } = await build({
        entryPoints: [path],
        bundle: true,
        write: false,
        target: TARGET,
      });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};

const readJson = (path: string): unknown => JSON.parse(readFileSync(path, "utf8"));
const toJson = (value: object) => Buffer.from(`${JSON.stringify(value, null, 2)}\n`);

export async function buildExtension(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  // Nothing is minified, so that the stores' reviewers can read it.
  const common = { bundle: true, outdir: DIST, target: TARGET };
  const scripts = ["background", "content", "popup"].map((out) => ({
    in: `extension/src/${out}/main.ts`,
    out,
  }));
  await build({ ...common, entryPoints: scripts, format: "iife", plugins: [cssAsText] });
  await build({ ...common, entryPoints: ["extension/styles/page.css", "extension/styles/popup.css"] });
  cpSync("extension/icons", `${DIST}/icons`, { recursive: true, filter: (path) => !path.endsWith(".svg") });
  cpSync("extension/popup.html", `${DIST}/popup.html`);
  for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"]) cpSync(licence, join(DIST, licence));

  const { version } = readJson("package.json") as { version: string };
  const manifest = { ...(readJson("extension/manifest.json") as Manifest), version };
  writeFileSync(`${DIST}/manifest.json`, toJson(manifest));

  const files = readdirSync(DIST, { recursive: true, encoding: "utf8" })
    .sort()
    .filter((file) => statSync(join(DIST, file)).isFile())
    .map((file) => [file.replaceAll(sep, "/"), readFileSync(join(DIST, file))] as const);
  for (const [store, adapt] of Object.entries(STORES)) {
    const zip = zipSync({ ...Object.fromEntries(files), "manifest.json": toJson(adapt(manifest)) }, ZIP);
    writeFileSync(`${DIST}/changelens-${store}.zip`, zip);
  }
  writeFileSync(`${DIST}/changelens-source.zip`, zipSync(sourceFiles(), ZIP));
}
