/** Every number on the page equals what choosing it lists. */

import assert from "node:assert/strict";
import { test } from "node:test";

import { DEFAULT_QUERY, FACETS, NO_ATTENTION, toggled } from "../../www/src/query.ts";
import { answer } from "../../www/src/worker/answer.ts";
import { pageTest, settled, type } from "./harness.mjs";

function chooser(seed) {
  return (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
}

/** It has notes that recur, people who are credited twice, and names in two spellings. */
function changelog(pick) {
  const wordings = [
    "Removed the `--old-port` flag",
    "Deprecated the `--zone` flag",
    "Fixed a crash",
    "BREAKING: Renamed a key",
    "Fixed CVE-2099-0001",
    "Bumped zlib to 1.3",
  ];
  const credits = ["@ann", "@ann, @ann", "@Ann, @bo", "@bo"];
  const note = () =>
    `- ${pick(["", "cli: ", "CLI: ", "api: "])}${pick(wordings)} on ${pick(["exit", "start", "load"])}. (#${pick([1, 12, 123])}, ${pick(credits)}) [SIG ${pick(["Node", "CLI", "Node and CLI"])}]\n`;
  const section = () =>
    `## ${pick(["Fixed", "Security", "Removed", "Notes"])}\n\n${Array.from({ length: 4 }, note).join("")}\n`;
  return ["1.3.0", "1.2.1", "1.2.0", "1.1.0"]
    .map((version) => `# ${version}\n\n${section()}${section()}`)
    .join("");
}

for (const view of ["notes", "upgrade"]) {
  test(`under any filters, each count is what choosing it lists: ${view}`, async () => {
    for (let seed = 1; seed <= 12; seed++) {
      const pick = chooser(seed);
      const docs = [
        { id: 1, role: "changelog", name: "a.md", text: changelog(pick) },
        { id: 2, role: "code", name: "run.sh", text: "widgetd --old-port=80" },
      ];
      let query = { ...DEFAULT_QUERY, view, words: pick(["", "", "exit", "#12"]) };
      const ask = (change) => answer({ docs, project: null, query: { ...query, ...change } }, () => {});
      const listed = async (change) => (await ask(change)).rows.filter(({ type }) => type === "note").length;
      const expect = async (count, change) =>
        assert.equal(await listed(change), count, JSON.stringify([seed, query, change]));

      for (let step = 0; step < 4; step++) {
        const { matching, facets, bars, marks } = (await ask()).view.notes;
        await expect(matching, {});
        const choices = FACETS.flatMap((facet) => facets[facet].map((choice) => ({ facet, ...choice })));
        for (const { facet, value, count, isAdded } of choices)
          await (isAdded
            ? expect(matching + count, toggled(query, facet, value))
            : expect(count, { [facet]: [value] }));
        for (const { release, total, kinds } of bars) {
          await expect(total, { release: [release] });
          for (const [kind, count] of Object.entries(kinds))
            await expect(count, { release: [release], kind: [kind] });
        }
        await expect(marks.breaking + marks["likely-breaking"], {
          ...NO_ATTENTION,
          breaking: ["declared", "likely"],
        });
        await expect(marks.security, { ...NO_ATTENTION, security: ["yes"] });
        await expect(marks.deprecation, { ...NO_ATTENTION, deprecated: ["yes"] });
        if (view === "upgrade") await expect(marks.touches, { ...NO_ATTENTION, touches: ["yes"] });
        assert.ok(marks.security >= (await listed({ ...NO_ATTENTION, kind: ["security"] })));

        const { facet, value } = pick(choices);
        query = { ...query, ...toggled(query, facet, value) };
      }
    }
  });
}

pageTest("clicking a number lists that many notes, whatever was clicked before", async (page) => {
  const pick = chooser(7);
  await type(page, changelog(pick));
  const controls = {
    ".tile[aria-pressed=false]": (tile) => tile.querySelector("strong").textContent,
    ".bar-name[aria-pressed=false]": (name) => name.nextSibling.nextSibling.textContent,
    ".segment.dimmed": (segment) => segment.title.split(": ")[1],
    ".choice:has(:not(:checked)[type=checkbox])": (choice) => choice.querySelector(".hint").textContent,
  };
  const listed = async () => Number.parseInt(await page.textContent(".list-head p"));
  for (const [selector, numberOn] of Array(5).fill(Object.entries(controls)).flat()) {
    const control = pick(await page.locator(selector).all());
    if (!control) continue;
    const [number, before] = [await control.evaluate(numberOn), await listed()];
    await control.click();
    await settled(page);
    assert.equal(await listed(), Number(number) + (number.startsWith("+") ? before : 0), selector);
  }
});
