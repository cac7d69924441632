import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { project } from "./harness.mjs";

const { run } = project();
const manual = ["cli", "deps"].map((page) => readFileSync(`docs/${page}.md`, "utf8")).join("\n");

test("each command has help, and the manual has each of its options", async () => {
  const listed = /expected (.*)\. See/.exec((await run("absent")).stderr)[1].split(", ");
  assert.ok(["deps", "upgrade", "check"].every((name) => listed.includes(name)));
  const general = (await run("--help")).stdout;
  for (const name of listed) {
    const { stdout } = await run(`${name} --help`);
    assert.ok(
      general.includes(`  changelens ${name} `) && stdout.startsWith(`Usage: changelens ${name}`),
      name,
    );
    assert.ok(manual.includes(`\`${name}`), name);
    for (const [option] of stdout.matchAll(/(?<=^ {2})--[a-z-]+/gm))
      assert.ok(manual.includes(`\`${option}`), option);
  }
});
