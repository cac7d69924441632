/** The binary and pkg/src to pkg/dist. */

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";

import { build, transform, type BuildOptions, type Plugin } from "esbuild";

import { wasmFiles } from "./build-wasm.js";
import { digest } from "./digest.js";
import { fail } from "./toolchain.js";

const DIST = "pkg/dist";
const STAMP = "target/package.sha256";
const INPUTS = [
  wasmFiles.binary,
  wasmFiles.glue,
  "pkg/src",
  "tools/build-package.ts",
  "tools/build-schema.ts",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
];

const fingerprint = (): string => `changelens-${digest(wasmFiles.binary)}`;

/** The binary, followed by an empty custom section that is named for its contents. */
function fingerprinted(): Buffer {
  const name = Buffer.from(fingerprint());
  return Buffer.concat([readFileSync(wasmFiles.binary), Buffer.of(0, name.length + 1, name.length), name]);
}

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
      plugin.onResolve({ filter: /^#wasm-module$/ }, () => ({ path: "./changelens.wasm", external: true }));
      plugin.onResolve({ filter: /^#/ }, ({ path }) => ({ path, namespace: "generated" }));
      plugin.onLoad({ filter: /^#binding$/, namespace: "generated" }, async () => ({
        contents: await bindingFactory(),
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

/** TypeScript is imported here, not above, since loading it takes longer than a build that is up to date. */
async function writeTypesAndSchema(): Promise<void> {
  const { generateDtsBundle } = await import("dts-bundle-generator");
  const { resultSchema } = await import("./build-schema.js");
  const output = { noBanner: true, exportReferencedTypes: false };
  const entries = ["api", "slim"].map((entry) => ({ filePath: `pkg/src/${entry}.ts`, output }));
  const [index = "", slim = ""] = generateDtsBundle(entries, { preferredConfigPath: "tsconfig.json" });
  for (const extension of ["d.ts", "d.cts"]) {
    writeFileSync(`${DIST}/index.${extension}`, index);
    writeFileSync(`${DIST}/slim.${extension}`, slim);
  }
  writeFileSync(`${DIST}/schema.json`, `${JSON.stringify(resultSchema(), null, 2)}\n`);
}

export async function buildPackage(): Promise<void> {
  if (!existsSync(wasmFiles.binary)) fail("The WebAssembly has not been built. Run `npm run build`.");
  // npm runs `prepare` on every install and pack, and twice for a git URL.
  const inputs = digest(...INPUTS);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === inputs + digest(DIST)) return;

  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  writeFileSync(`${DIST}/changelens.wasm`, fingerprinted());
  await bundle("api", "index.js", "embedded");
  await bundle("api", "index.cjs", "embedded", { format: "cjs", platform: "node" });
  await bundle("api", "workerd.js", "imported");
  await bundle("slim", "slim.js", "supplied");
  await bundle("slim", "slim.cjs", "supplied", { format: "cjs", platform: "node" });
  await bundle("cli/main", "cli.js", "embedded", { platform: "node", plugins: [builtPackage] });

  await writeTypesAndSchema();
  writeFileSync(STAMP, inputs + digest(DIST));
}
