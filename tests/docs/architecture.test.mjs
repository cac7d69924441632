/** The sources keep to what docs/architecture.md says of them. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { test } from "node:test";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder, ending) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(ending))
    .map((path) => `${folder}/${path.replaceAll("\\", "/")}`);

/** Each Rust module, as `src/a/b`, with the modules that its code outside tests names. */
function rustImports() {
  const modules = new Map(filesIn("src", ".rs").map((path) => [path.replace(/(\/mod)?\.rs$/, ""), path]));
  const nearest = (path) => (modules.has(path) || path === "." ? path : nearest(posix.dirname(path)));
  return new Map(
    [...modules].map(([module, path]) => {
      const code = read(path)
        .split("#[cfg(test)]")[0]
        .replace(/^\s*\/\/.*/gm, "");
      const named = Array.from(
        code.matchAll(/(?:\buse |(?<![$\w]|in )(?=crate::))(\w+(?:::\w+)+)/g),
        ([, name]) => {
          const relative = name.replaceAll("::", "/").replaceAll("super/", "../");
          return nearest(
            name.startsWith("crate") ? relative.replace("crate", "src") : posix.join(module, relative),
          );
        },
      );
      return [module, named.filter((other) => other !== module && other !== ".")];
    }),
  );
}

function typeScriptImports() {
  const files = ["pkg/src", "www/src", "extension/src"].flatMap((folder) => filesIn(folder, ".ts"));
  const importsOf = (path) =>
    Array.from(read(path).matchAll(/from "(\.[^"]*)\.js"/g), ([, to]) => posix.join(path, "..", `${to}.ts`));
  return new Map(files.map((path) => [path, importsOf(path)]));
}

/** The files that import themselves by way of others. */
function inCircles(imports) {
  const returnsTo = (start) => {
    const reached = new Set(imports.get(start));
    for (const file of reached) imports.get(file)?.forEach((next) => reached.add(next));
    return reached.has(start);
  };
  return [...imports.keys()].filter(returnsTo).sort();
}

test("a stage imports only earlier stages", () => {
  const table = read("docs/architecture.md").split("## The core")[1].split("## Around it")[0];
  const stages = Array.from(table.matchAll(/^\| `(\w+)/gm), ([, name]) => name);
  assert.ok(stages.length > 5);
  const rank = (module) => stages.indexOf(module.split("/")[1]);
  const backward = [...rustImports()].flatMap(([module, imports]) =>
    imports
      .filter((other) => rank(module) >= 0 && rank(other) > rank(module))
      .map((other) => [module, other]),
  );
  assert.deepEqual(backward, []);
});

test("no Rust files import in a circle, but for the grammar of code, which is recursive", () => {
  const grammar = ["assignments", "definitions", "expressions"].map((name) => `src/usage/scan/code/${name}`);
  assert.deepEqual(inCircles(rustImports()), grammar);
});

test("no TypeScript files import in a circle", () => {
  const imports = typeScriptImports();
  assert.ok(imports.get("pkg/src/upgrade.ts").includes("pkg/src/runtime.ts"));
  assert.deepEqual(inCircles(imports), []);
});
