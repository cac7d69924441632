import assert from "node:assert/strict";

import {
  CHANGELOG,
  GADGET_NOTES,
  lockfile,
  NEW_LOCKFILE,
  OLD_LOCKFILE,
  PROJECT,
  REMOVAL,
  writeFiles,
  writeFolder,
} from "./fixtures.mjs";
import { githubRelease, mockGitHub } from "./github.mjs";
import {
  assertText,
  button,
  click,
  copyMarkdown,
  download,
  drop,
  notes,
  pageTest,
  settled,
  type,
} from "./harness.mjs";
import { serveFiles } from "./servers.mjs";

const SPIN = "src/spin.js:3 spinFast(3);";

/** Each row's name, versions, counts and notes. */
async function rows(page) {
  await page.waitForSelector("[data-package]");
  await settled(page);
  return page.$$eval("[data-package]", (all) =>
    all.map(({ cells }) =>
      Array.from(cells, (cell) => cell.textContent.replace(" (inferred)", ""))
        .join(" ")
        .trim(),
    ),
  );
}

async function lines(page) {
  await page.waitForSelector(".places");
  return page.locator(".places li").allTextContents();
}

async function openUpdate(page, t, files = PROJECT) {
  await drop(page, [writeFolder(t, files), ...writeFiles(t, { "old.lock": OLD_LOCKFILE })]);
  await page.getByText("Your folder's package-lock.json").waitFor();
  return rows(page);
}

pageTest("the sample shows packages, worst first, and the affected lines, in two clicks", async (page) => {
  await click(page, "Dependency update");
  const names = (await rows(page)).map((row) => /\w+(?= )/.exec(row)[0]);
  assert.deepEqual(
    [names.slice(0, 2).sort(), names.slice(2)],
    [
      ["courier", "tabby"],
      ["stencil", "tally", "tint"],
    ],
  );
  await click(page, "@acme/tabby");
  assert.ok(
    (await lines(page)).includes("src/import.js:4 return readSheetSync(path).filter((row) => row.email);"),
  );
  await page.reload();
  assert.ok((await lines(page)).length > 1);
  await page.goBack();
  assert.equal((await rows(page)).length, 5);
  assert.equal(await page.textContent(":focus"), "@acme/tabby");
});

pageTest(
  "two lockfiles are recognised in either order, and no package without notes looks clean",
  async (page, t) => {
    await drop(
      page,
      writeFiles(t, { "a/package-lock.json": NEW_LOCKFILE, "b/package-lock.json": OLD_LOCKFILE }),
    );
    assert.deepEqual(await rows(page), [
      "gadget 2.0.0 → 3.0.0 ? ? ? ? no notes",
      "quiet 1.0.0 → 1.0.1 ? ? ? ? no notes",
      "widget 1.1.0 → 1.3.0 ? ? ? ? no notes",
      "gone removed, was 1.0.0",
    ]);
    await click(page, "Swap");
    assert.match((await rows(page))[0], /^gadget 3\.0\.0 → 2\.0\.0/);
    assert.equal(new URL(page.url()).hash, "");
  },
);

pageTest(
  "a lockfile dropped beside a changelog waits for the other, and the changelog stays",
  async (page, t) => {
    await type(page, CHANGELOG);
    await drop(page, writeFiles(t, { "package-lock.json": NEW_LOCKFILE }));
    await page.getByText("Now add the other lockfile").waitFor();
    await drop(page, writeFiles(t, { "package-lock.json": OLD_LOCKFILE }));
    assert.match((await rows(page))[0], /^gadget 2\.0\.0 → 3\.0\.0/);
    await click(page, "All notes");
    assert.equal((await notes(page)).length, 7);
  },
);

pageTest("a folder gives its lockfile, its installed notes and its lines", async (page, t) => {
  assert.deepEqual(await openUpdate(page, t), [
    "widget 1.1.0 → 1.3.0 2 1 0 0 1 found",
    "gadget 2.0.0 → 3.0.0 ? ? ? ? ? no notes",
    "gone removed, was 1.0.0",
    "quiet 1.0.0 → 1.0.1 0 0 0 0 0 found",
  ]);
  await click(page, "widget");
  assert.equal((await notes(page))[0], REMOVAL);
  assert.equal((await lines(page))[0], "scripts/start.sh:2 widget --old-port=80");
  assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["2", "1", "1", "1"]);
});

pageTest(
  "a line that only a package's metadata affects is shown, with no word that nothing matched",
  async (page, t) => {
    await openUpdate(page, t, {
      ...PROJECT,
      "node_modules/quiet/package.json": '{ "name": "quiet", "version": "1.0.1", "exports": "./index.js" }',
      "src/hush.js": 'import hush from "quiet/lib/hush.js";\n',
    });
    await click(page, "quiet");
    await assertText(page.locator(".metadata"), /Affects your code[^]*src\/hush\.js:1/);
    assert.doesNotMatch(await page.innerText("main"), /Nothing matched/);
    assert.doesNotMatch(await copyMarkdown(page), /Nothing matched/);
  },
);

pageTest(
  "a package with only some of its notes shows no zero, on the page or in its exports",
  async (page, t) => {
    await openUpdate(page, t, {
      ...PROJECT,
      "node_modules/widget/CHANGELOG.md": CHANGELOG.slice(CHANGELOG.indexOf("# v1.2.0")),
    });
    await click(page, "widget");
    assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["1", "?", "1", "1"]);
    assert.match(await copyMarkdown(page), /partial[^]*No notes for 1\.3\.0/);
    assert.equal(JSON.parse(await download(page, "Download JSON")).packages[0].notes, "partial");
  },
);

pageTest(
  "a package without notes says where we looked, and takes a paste, an address or a file",
  async (page, t) => {
    const origin = await serveFiles(t, { "/NEWS.md": GADGET_NOTES });
    const give = async (text) => {
      await page.getByLabel("This package's notes").fill(text);
      await button(page, "Use these notes").click();
    };
    await openUpdate(page, t);
    await click(page, "gadget");
    for (const add of [
      () => give(GADGET_NOTES),
      () => give(`${origin}/NEWS.md`),
      () => drop(page, writeFiles(t, { "NEWS.md": GADGET_NOTES })),
    ]) {
      await assertText(
        page.getByRole("alert"),
        /No notes were found\. Looked in the installed copy \(no changelog\)/,
      );
      await add();
      assert.ok((await lines(page)).includes(SPIN));
      assert.equal(await page.getByRole("alert").count(), 0);
      await page.locator("main .documents button").click();
      await settled(page);
    }
  },
);

pageTest(
  "repositories are searched only when asked, and a refusal is that package's alone",
  async (page, t) => {
    const releases = [
      githubRelease("v3.0.0", "- Removed `spinFast()`."),
      githubRelease("v2.0.0", "- Added a handle."),
    ];
    const repository = await mockGitHub(page, t, "example/gadget", { releases, isLimited: true });
    await openUpdate(page, t);
    assert.deepEqual(repository.requests, []);
    await click(page, "gadget");
    await button(page, "Fetch from its repository").click();
    await page.getByText("rate limit of api.github.com").waitFor();

    repository.isLimited = false;
    await click(page, "All packages");
    assert.match((await rows(page)).join("\n"), /^widget .* found\ngadget .* no notes\n/);
    await button(page, "Fetch notes for 1 package").click();
    await page.locator(".lacking").waitFor({ state: "detached" });
    await click(page, "gadget");
    assert.ok((await lines(page)).includes(SPIN));
    assert.equal(await page.getByRole("alert").count(), 0);
  },
);

pageTest("a search of repositories can be cancelled", async (page, t) => {
  await page.route("https://api.github.com/**", () => {});
  await openUpdate(page, t);
  await button(page, "Fetch notes for 1 package").click();
  await button(page, "Cancel").click();
  await page.getByRole("progressbar").waitFor({ state: "detached" });
  assert.equal(await page.getByRole("alert").count(), 0);
});

pageTest("a package's pointer to another host is not followed", async (page, t) => {
  await mockGitHub(page, t, "example/gadget");
  await openUpdate(page, t, {
    ...PROJECT,
    "node_modules/gadget/CHANGELOG.md": "Moved to https://notes.example/changes.md",
  });
  await click(page, "gadget");
  await button(page, "Fetch from its repository").click();
  await page.getByText("only from GitHub and GitLab").waitFor();
});

pageTest("an update is exported as Markdown, JSON and CSV", async (page, t) => {
  await openUpdate(page, t);
  assert.match(
    await copyMarkdown(page),
    /^## Dependency update[^]*`gadget`.*\*\*no notes\*\*[^]*scripts\/start\.sh:2/,
  );
  const { packages } = JSON.parse(await download(page, "Download JSON"));
  assert.deepEqual(
    packages.slice(0, 2).map(({ name, notes }) => `${name} ${notes}`),
    ["widget found", "gadget none"],
  );
  assert.match(
    await download(page, "Download CSV"),
    /\r\n"gadget","npm","v2\.0\.0","v3\.0\.0","yes","no notes","","",/,
  );
});

pageTest("a conflicted lockfile, and two that agree, each get one line", async (page, t) => {
  await drop(
    page,
    writeFiles(t, { "old.lock": OLD_LOCKFILE, "package-lock.json": `{\n<<<<<<< HEAD\n${NEW_LOCKFILE}` }),
  );
  await assertText(page.getByRole("alert"), /package-lock\.json has a merge conflict at line 2/);
  await drop(page, writeFiles(t, { "package-lock.json": OLD_LOCKFILE }), "[aria-label='New lockfile']");
  await page.getByText("No package changed").waitFor();
});

pageTest("each of 5,000 files is searched, and a long table is drawn in parts", async (page, t) => {
  const many = (count, entry) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => entry(index)));
  const files = many(5000, (index) => [`jobs/${index % 50}/${index}.sh`, `widget --old-port=${index}\n`]);
  const added = many(300, (index) => [`new-${index}`, "1.0.0"]);
  page.setDefaultTimeout(120_000);
  await openUpdate(page, t, {
    ...PROJECT,
    ...files,
    "package-lock.json": lockfile({ widget: "1.3.0", ...added }),
  });
  assert.equal((await rows(page)).length, 100);
  await click(page, "widget");
  await assertText(page.locator(".verdict"), /Searched 5,00\d files/);
  assert.ok((await lines(page)).length < 20);
});
