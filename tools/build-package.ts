/** The binary and pkg/src to pkg/dist. */

import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { generateDtsBundle } from "dts-bundle-generator";
import { build, transform, type BuildOptions, type Plugin } from "esbuild";

import { wasmFiles } from "./build-wasm.js";

const DIST = "pkg/dist";

/** wasm-bindgen's glue keeps its instance in module variables; inside a function, it can be started afresh. */
async function bindingFactory(): Promise<string> {
  const { code } = await transform(readFileSync(wasmFiles.glue, "utf8"), {
    format: "iife",
    globalName: "binding",
  });
  return `export default function createBinding() {\n${code}\nreturn binding;\n}`;
}

/** Supplies the modules that pkg/src/generated/ declares, and the entry point's way to the binary. */
function generated(moduleFile: string): Plugin {
  return {
    name: "generated",
    setup(plugin) {
      plugin.onResolve({ filter: /^#module$/ }, () => ({
        path: resolve(`pkg/src/modules/${moduleFile}.ts`),
      }));
      plugin.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "generated" }));
      plugin.onLoad({ filter: /^#binding$/, namespace: "generated" }, async () => ({
        contents: await bindingFactory(),
      }));
      plugin.onLoad({ filter: /^#wasm-base64$/, namespace: "generated" }, () => ({
        contents: readFileSync(wasmFiles.binary),
        loader: "base64",
      }));
    },
  };
}

/** The CLI imports the built package, so that the binary is not shipped twice. */
const builtPackage: Plugin = {
  name: "built-package",
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/api\.js$/ }, () => ({ path: "./index.js", external: true })),
};

async function bundle(
  entry: string,
  outfile: string,
  moduleFile: string,
  options: BuildOptions = {},
): Promise<void> {
  await build({
    entryPoints: [`pkg/src/${entry}.ts`],
    outfile: `${DIST}/${outfile}`,
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
    plugins: [generated(moduleFile)],
    ...options,
  });
}

export async function buildPackage(): Promise<void> {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  copyFileSync(wasmFiles.binary, `${DIST}/changelens.wasm`);
  await bundle("api", "index.js", "embedded");
  await bundle("api", "index.cjs", "embedded", { format: "cjs", platform: "node" });
  await bundle("cli/main", "cli.js", "embedded", { platform: "node", plugins: [builtPackage] });

  const output = { noBanner: true, exportReferencedTypes: false };
  const [types = ""] = generateDtsBundle([{ filePath: "pkg/src/api.ts", output }], {
    preferredConfigPath: "tsconfig.json",
  });
  for (const file of ["index.d.ts", "index.d.cts"]) writeFileSync(`${DIST}/${file}`, types);
}
