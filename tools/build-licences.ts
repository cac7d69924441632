/** The licences of the libraries that esbuild put into a bundle, which must ship with it. */

import { readdirSync, readFileSync } from "node:fs";

import type { Metafile } from "esbuild";

export function bundledLicences(bundles: Metafile[]): string {
  const inputs = bundles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = inputs.flatMap((path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []);
  return [...new Set(folders)]
    .sort()
    .map(licenceOf)
    .join(`\n${"-".repeat(80)}\n\n`);
}

/** A library that publishes no licence file has its text in tools/licences/, under its own name. */
function licenceOf(folder: string): string {
  const manifest = readFileSync(`${folder}/package.json`, "utf8");
  const { name, version, license } = JSON.parse(manifest) as {
    name: string;
    version: string;
    license: string;
  };
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const path = file ? `${folder}/${file}` : `tools/licences/${name.replace("@", "").replace("/", "-")}.txt`;
  return `${name} ${version} (${license})\n\n${readFileSync(path, "utf8").trim()}\n`;
}
