/** The package's type declarations and JSON Schema, in pkg/dist. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";

import { DIST } from "./build-package.js";
import { digest } from "./digest.js";

/** Each entry point's name in pkg/dist, and its source. */
const ENTRIES = { index: "api", slim: "slim", deps: "deps/index" };
const STAMP = "target/types.sha256";
const INPUTS = [
  "pkg/src",
  "tools/build-types.ts",
  "tools/build-schema.ts",
  "package-lock.json",
  "tsconfig.json",
];

export async function buildTypes(): Promise<void> {
  // npm runs `prepare` on every install and pack, and twice for a git URL.
  const inputs = digest(...INPUTS);
  const schemaFile = `${DIST}/schema.json`;
  if (existsSync(schemaFile) && existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs) return;

  // TypeScript is imported only now, since loading it takes longer than a build that is up to date.
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const { resultSchema } = await import("./build-schema.js");
  const output = { noBanner: true, exportReferencedTypes: false };
  const entries = Object.values(ENTRIES).map((entry) => ({ filePath: `pkg/src/${entry}.ts`, output }));
  const bundles = generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" });
  mkdirSync(DIST, { recursive: true });
  for (const [index, name] of Object.keys(ENTRIES).entries()) {
    for (const extension of ["d.ts", "d.cts"])
      writeFileSync(`${DIST}/${name}.${extension}`, bundles[index] ?? "");
  }
  writeFileSync(schemaFile, `${JSON.stringify(resultSchema(), null, 2)}\n`);
  writeFileSync(STAMP, inputs);
}
