import assert from "node:assert/strict";

import { openPull, renovate } from "./bots.mjs";
import {
  copySummary,
  ENTRY,
  eventually,
  hasCount,
  hasText,
  ROW,
  SUMMARY,
  texts,
  useBrowser,
  VERDICT,
} from "./helpers.mjs";

const { browser, test } = useBrowser();
const open = (...description) => openPull(browser, renovate(...description));
const DECLARED = '[data-changelens-breaking="declared"]';

const WIDGET = {
  name: "widget",
  from: "1.9.0",
  to: "2.1.0",
  shown: ["^1.9.0", "^2.0.0"],
  releases: {
    "2.1.0": "### Bug Fixes\n\n- Keep the cursor in place",
    "2.0.0":
      "### Features\n\n- BREAKING: Read TOML only, see the [guide](https://example.com/guide) ([#41](https://redirect.github.com/acme/widget/pull/41))",
  },
};
const GADGET = {
  name: "gadget",
  from: "0.2.0",
  to: "0.3.0",
  releases: { "0.3.0": "- feat: Add colour themes" },
};

test("each package has its row and its line, with the installed versions and no false alarm", async () => {
  const page = await open([GADGET, { name: "bare", from: "1.0.0", to: "1.1.0" }, WIDGET]);
  await eventually(
    () => texts(page, ROW),
    [
      "widget 1.9.0 → 2.1.0 1 breaking 2 notes",
      "bare 1.0.0 → 1.1.0 no notes Look for them",
      "gadget 0.2.0 → 0.3.0 1 note",
    ],
  );
  assert.deepEqual(await texts(page, SUMMARY), [
    "1 note No note is marked as breaking, which does not make it safe.",
    "2 notes 1 breaking",
  ]);
  await hasCount(page, ENTRY, 3);
  assert.deepEqual(await texts(page, ".warning"), ["bare: The description has no release notes for it."]);
  const summary = await copySummary(page);
  assert.match(summary, /`widget`[^]*\[guide\]\(https:\/\/example\.com\/guide\)[^]*`gadget`/);
  assert.match(summary, /github\.com\/acme\/widget\/\w+\/41/);
  assert.doesNotMatch(summary, /\u200b|Compare Source|rebase/);
});

test("a new requirement is in the package's row", async () => {
  const releases = { "0.3.0": "- feat!: Node.js 18 or later is now required" };
  await hasText(await open([{ ...GADGET, releases }]), ROW, /Needs Node\.js 18 or later/);
});

test("a package whose repository is quoted for another one leads to those notes", async () => {
  const page = await open([GADGET, { name: "gadget-cli", from: "0.2.0", to: "0.3.0", repository: "gadget" }]);
  await page.getByRole("button", { name: "See those of its repository" }).click();
  await hasText(page, `${ENTRY}:visible`, "feat: Add colour themes");
});

test("a range with no link to its diff loses no release", async () => {
  const page = await open([{ ...WIDGET, from: "^1.9.0", to: "^2.0.0", shown: undefined }]);
  await hasText(page, ROW, /1 breaking\s+2 notes/);
});

test("a breaking heading still covers the sections that Renovate has lowered to its level", async () => {
  const body = `# Widget 2

### ⚠ BREAKING CHANGES

Read these before you upgrade.

#### core

- Settings now live in one file

#### Removed features

- The output is no longer sorted

### Features

- Add colour themes

## Python 3.8

- feat!: Drop it`;
  const page = await open([{ ...WIDGET, to: "2.0.0", releases: { "2.0.0": body } }]);
  await eventually(
    () => texts(page, `li${DECLARED}`),
    ["Settings now live in one file", "The output is no longer sorted", "feat!: Drop it"],
  );
  await hasText(page, ROW, new RegExp(`${await page.locator(DECLARED).count()} breaking`));
});

const ALERTS = `### GitHub Vulnerability Alerts

#### [CVE-2025-11111](https://redirect.github.com/acme/gadget/security/advisories/GHSA-2222-3333-4444)

### Summary

Paths in an archive can escape its folder.

#### Steps

- Make an archive
- Open it

#### [GHSA-5555-6666-7777](https://redirect.github.com/advisories/GHSA-5555-6666-7777)

A long header makes the server hang.

---

### Tokens are written to the log
[CVE-2025-22222](https://example.com/CVE-2025-22222) / [GHSA-8888-9999-cccc](https://example.com/GHSA-8888-9999-cccc)

<details>
<summary>More information</summary>

#### Details
At the debug level.
</details>`;

test("each vulnerability alert is one security note, in either form, with or without release notes", async () => {
  const page = await open([{ ...GADGET, releases: undefined }], { alerts: ALERTS });
  await hasText(page, ROW, /^gadget[^]*3 security\s+3 notes\s+no release notes/);
  await page.locator(VERDICT).getByRole("button", { name: "3 security" }).click();
  await hasText(page, "[data-changelens-current]", "CVE-2025-11111");
  assert.match(await copySummary(page), /escape its folder[^]*server hang[^]*written to the log/);

  const group = await open([GADGET, WIDGET], { alerts: ALERTS });
  await eventually(async () => (await texts(group, ROW))[1], "Vulnerability alerts 3 security 3 notes");
  await hasText(group, VERDICT, /^2 packages:/);
  assert.doesNotMatch(await copySummary(group), /Warning|\? →/);
});

test("a release whose notes the bot did not find is no all-clear", async () => {
  const page = await open([{ ...WIDGET, releases: { ...WIDGET.releases, "2.0.0": "" } }]);
  await hasText(page, ROW, /1 note\s+some may be missing/);
  await hasText(page, ".warning", /2\.0\.0/);
});

test("a narrow window keeps each package's name on one line", async () => {
  const page = await open([{ name: "@acme/eslint-plugin-widget", from: "1.0.0", to: "1.1.0" }, WIDGET]);
  await page.setViewportSize({ width: 400, height: 720 });
  const { height } = await page.getByRole("button", { name: "@acme/eslint-plugin-widget" }).boundingBox();
  assert.ok(height < 30, `${height}`);
});

test("a description that is cut short says where, and links to the releases with the range", async () => {
  const page = await open([WIDGET, GADGET], { cutAt: "- BREAKING" });
  await hasText(page, SUMMARY, /^1 note Cut short by Renovate/);
  assert.equal(
    await page.locator(`${SUMMARY} a`).getAttribute("href"),
    "https://github.com/acme/widget/releases#changelens=1&from=1.9.0&to=2.1.0&package=widget",
  );
  await hasText(page, VERDICT, /gadget[^]*no notes[^]*whole packages may be missing/);
});
