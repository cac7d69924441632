/** The page, from www to www/dist. */

import { rmSync } from "node:fs";

import { build } from "esbuild";

export const SITE = "www/dist";

export async function buildWww(): Promise<void> {
  rmSync(SITE, { recursive: true, force: true });
  await build({
    entryPoints: {
      index: "www/index.html",
      icon: "www/icon.svg",
      page: "www/src/main.tsx",
      worker: "www/src/worker/main.ts",
      style: "www/styles/index.css",
    },
    outdir: SITE,
    loader: { ".html": "copy", ".svg": "copy", ".md": "text", ".txt": "text" },
    bundle: true,
    minify: true,
    target: "es2022",
  });
}
