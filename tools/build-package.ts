/** The binary and pkg/src to pkg/dist. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { build, type BuildOptions, type Metafile, type Plugin } from "esbuild";

import { bundledLicences } from "./build-licences.js";
import { readersModule } from "./build-readers.js";
import { wasmFiles } from "./build-wasm.js";
import { digest } from "./digest.js";
import { fail } from "./toolchain.js";

export const DIST = "pkg/dist";

const fingerprint = (): string => `changelens-${digest(wasmFiles.binary)}`;

/** The binary, followed by an empty custom section that is named for its contents. */
function fingerprinted(): Buffer {
  const name = Buffer.from(fingerprint());
  return Buffer.concat([readFileSync(wasmFiles.binary), Buffer.of(0, name.length + 1, name.length), name]);
}

/** Supplies the modules that pkg/src/generated/ declares, and the entry point's way to the binary. */
function generated(moduleFile: string): Plugin {
  return {
    name: "generated",
    setup(plugin) {
      plugin.onResolve({ filter: /^#module$/ }, () => ({
        path: resolve(`pkg/src/modules/${moduleFile}.ts`),
      }));
      plugin.onResolve({ filter: /^#wasm-module$/ }, () => ({ path: "./changelens.wasm", external: true }));
      plugin.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "generated" }));
      plugin.onLoad({ filter: /^#readers$/, namespace: "generated" }, () => ({
        contents: readersModule(readFileSync(wasmFiles.binary)),
      }));
      plugin.onLoad({ filter: /^#wasm-base64$/, namespace: "generated" }, () => ({
        contents: readFileSync(wasmFiles.binary),
        loader: "base64",
      }));
      plugin.onLoad({ filter: /^#wasm-fingerprint$/, namespace: "generated" }, () => ({
        contents: fingerprint(),
        loader: "text",
      }));
    },
  };
}

/** The CLI imports the built package, so that the binary is not shipped twice. */
const builtPackage: Plugin = {
  name: "built-package",
  setup: (plugin) =>
    plugin.onResolve({ filter: /\/api\.js$|^changelens$/ }, () => ({ path: "./index.js", external: true })),
};

/** Bundled CommonJS libraries load Node's own modules with `require`, which an ES module lacks. */
const REQUIRE = 'const require = (await import("node:module")).createRequire(import.meta.url);';

async function bundle(
  entry: string,
  outfile: string,
  moduleFile: string,
  options: BuildOptions = {},
): Promise<Metafile> {
  const { metafile } = await build({
    entryPoints: [`pkg/src/${entry}.ts`],
    outfile: `${DIST}/${outfile}`,
    bundle: true,
    format: "esm",
    platform: "neutral",
    target: "es2022",
    plugins: [generated(moduleFile)],
    ...options,
    metafile: true,
  });
  return metafile;
}

export async function buildPackage(): Promise<void> {
  if (!existsSync(wasmFiles.binary)) fail("The WebAssembly has not been built. Run `npm run build`.");
  mkdirSync(DIST, { recursive: true });
  writeFileSync(`${DIST}/changelens.wasm`, fingerprinted());
  await bundle("api", "index.js", "embedded");
  await bundle("api", "index.cjs", "embedded", { format: "cjs", platform: "node" });
  await bundle("api", "workerd.js", "imported");
  await bundle("slim", "slim.js", "supplied");
  await bundle("slim", "slim.cjs", "supplied", { format: "cjs", platform: "node" });
  await bundle("deps/index", "deps.cjs", "embedded", { format: "cjs", platform: "node" });
  const withLibraries = [
    await bundle("deps/index", "deps.js", "embedded"),
    await bundle("cli/main", "cli.js", "embedded", {
      platform: "node",
      plugins: [builtPackage],
      banner: { js: REQUIRE },
    }),
  ];
  writeFileSync(`${DIST}/THIRD-PARTY-LICENSES.txt`, bundledLicences(withLibraries));
}
