/** The source archive that Firefox's store asks for, from which a reviewer rebuilds the add-on. */

import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";

import { rustToolchain } from "./toolchain.js";

/** Named one by one, so that no stray file in the checkout is uploaded. Cargo wants its tests to exist. */
const INCLUDED = [
  ...["Cargo.lock", "Cargo.toml", "package-lock.json", "package.json", "tsconfig.json"],
  ...["LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs/extension.md"],
  ...["examples", "extension", "pkg", "src", "tests", "tools"],
];
const NOT_SOURCE = /^(?:\..*|dist|node_modules|target)$/;

function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => !NOT_SOURCE.test(name));
  return names.sort().flatMap((name) => filesUnder(`${path}/${name}`));
}

/** The compiler's version decides the binary's bytes, so the instructions name the one in use. */
function instructions(): string {
  const rustc = execFileSync("rustc", ["--version"], { encoding: "utf8", env: rustToolchain() }).trim();
  const rust = rustc.split(" ")[1];
  return `# Building the Firefox add-on

It was built on ${process.platform} ${process.arch} with Node.js ${process.version} and ${rustc}.

    rustup toolchain install ${rust} --target wasm32-unknown-unknown
    rustup override set ${rust}
    npm run build -- wasm package extension

The add-on is then \`extension/dist/changelens-firefox.zip\`. Its scripts are bundled from \`extension/src\` and
\`pkg/src\`. The base64 text in \`background.js\` is the WebAssembly that \`src\` and \`pkg/wasm\` compile to.
`;
}

export function sourceFiles(): Record<string, Uint8Array> {
  const paths = INCLUDED.filter((path) => existsSync(path)).flatMap(filesUnder);
  return {
    "BUILD.md": Buffer.from(instructions()),
    ...Object.fromEntries(paths.map((path) => [path, readFileSync(path)])),
  };
}
