import assert from "node:assert/strict";

import { CHANGELOG, CRASH, manyNotes, release, TYPO, writeFiles } from "./fixtures.mjs";
import {
  assertText,
  button,
  click,
  copy,
  drop,
  headings,
  notes,
  openFiles,
  pageTest,
  paste,
  settled,
  type,
} from "./harness.mjs";

pageTest("results follow the typing, and an empty box brings back the welcome", async (page) => {
  await page.getByLabel("Changelog", { exact: true }).pressSequentially(`- ${CRASH}`);
  assert.deepEqual(await notes(page), [CRASH]);
  await type(page, " \n");
  assert.deepEqual(await notes(page), []);
  await assertText(page.locator("main"), /Paste release notes/);
  // The notes stand in the file's order, so the welcome promises no other.
  assert.doesNotMatch(await page.locator(".lead").first().innerText(), /first/);
  await assertText(page.locator(".example"), /Breaking[^]*--legacy-scheduler/);
});

pageTest("each sample shows notes and raises no warning", async (page) => {
  const names = await page.locator(".samples strong").allTextContents();
  assert.equal(names.length, 5);
  for (const name of names.filter((name) => name !== "Dependency update")) {
    await click(page, name);
    assert.ok((await notes(page)).length >= 9, name);
    assert.deepEqual(await page.getByRole("alert").allTextContents(), [], name);
    await click(page, "Clear");
  }
});

pageTest("several files are opened, dropped and removed", async (page) => {
  await openFiles(page, {
    "a.md": release("2.0.0", CRASH),
    "b.md": `\uFEFF${release("1.0.0", TYPO)}`.replaceAll("\n", "\r\n"),
  });
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "c.md"));
      return transfer;
    },
    release("0.9.0", "Fixed a hang."),
  );
  await page.dispatchEvent("main", "dragover", { dataTransfer });
  await page.getByText("Drop changelogs").waitFor();
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await button(page, "Remove c.md").waitFor();
  assert.deepEqual(await notes(page), [CRASH, TYPO, "Fixed a hang."]);
  await click(page, "Remove a.md");
  assert.deepEqual(await headings(page), ["1.0.0", "0.9.0"]);
});

pageTest("a changelog that is pasted and also dropped is counted once", async (page, t) => {
  await type(page, CHANGELOG);
  await drop(page, writeFiles(t, { "CHANGELOG.md": CHANGELOG.replaceAll("\n", "\r\n") }));
  await page.getByText("7 notes are also in Text box, and counted once").waitFor();
  for (const view of ["All notes", "Upgrade"]) {
    await click(page, view);
    assert.equal((await notes(page)).length, 7, view);
    assert.deepEqual(await page.locator(".tile strong").allTextContents(), ["1", "1", "1"], view);
  }
});

pageTest("the reader's own file replaces a sample, with its range and its code", async (page) => {
  await click(page, "Upgrade check");
  await openFiles(page, { "mine.md": release("1.0.0", CRASH) });
  assert.deepEqual(await notes(page), [CRASH]);
  assert.equal(await page.inputValue("#text"), "");
  await click(page, "Upgrade");
  assert.deepEqual(
    [await page.inputValue("#uses"), await page.getByLabel("From", { exact: true }).inputValue()],
    ["", ""],
  );
});

pageTest("filters end with the text that they were chosen for, but outlast an edit", async (page) => {
  await type(page, CHANGELOG);
  await page.getByRole("checkbox", { name: "Removal" }).check();
  await page.locator("#text").press("Enter");
  assert.equal((await notes(page)).length, 1);
  await type(page, release("9.0.0", CRASH));
  assert.deepEqual(await notes(page), [CRASH]);
  await page.getByLabel("Search notes").fill("crash");
  await openFiles(page, { "other.md": release("8.0.0", TYPO) });
  assert.deepEqual(await notes(page), [CRASH, TYPO]);
});

pageTest("a Latin-1 file gets a warning, UTF-16 is read, and an archive is named", async (page) => {
  const text = release("1.0.0", "Fixed the café menu.");
  await openFiles(page, { "wide.md": Buffer.from(`\uFEFF${text}`, "utf16le") });
  assert.deepEqual(await notes(page), ["Fixed the café menu."]);
  await click(page, "Clear");
  await openFiles(page, { "old.md": Buffer.from(text, "latin1") });
  await assertText(page.getByRole("alert"), /line 5 is not valid UTF-8; save the file as UTF-8/);
  await click(page, "Clear");
  await openFiles(page, { "notes.gz": Buffer.from([0x1f, 0x8b, 8, 0]) });
  await assertText(page.getByRole("alert"), /notes\.gz cannot be read: it is compressed with gzip/);
});

pageTest("a file with no version heading can be given its version", async (page) => {
  await openFiles(page, { "notes.md": `- ${CRASH}\n` });
  assert.deepEqual(await headings(page), ["No version"]);
  await page.getByLabel("Version of notes.md").fill("v4.2.0");
  await settled(page);
  assert.deepEqual(await headings(page), ["4.2.0"]);
});

pageTest("a paste from a rendered page keeps headings, nesting, code and links", async (page) => {
  await paste(page, {
    "text/plain": "v2.0.0\nFixed\nFixed --port <name> (#7)\non Linux\nFixed a hang",
    "text/html": `<div><h2>v2.0.0<a class="headerlink" href="#x">¶</a></h2></div> <h3>Fixed</h3>
      <ul> <li><p>Fixed <code>--port</code> &lt;name&gt; (<a href="https://github.com/example/widget/pull/7">#7</a>)</p>
      <ul><li>on <b>Linux</b></li></ul></li> <li>Fixed <a href="javascript:void 0">a</a> <i>hang</i></li> </ul>`,
  });
  assert.deepEqual(await headings(page), ["2.0.0"]);
  assert.deepEqual(await notes(page), ["Fixed --port <name>\n- on Linux", "Fixed a hang"]);
  assert.equal(
    await page.getByRole("link", { name: "#7" }).getAttribute("href"),
    "https://github.com/example/widget/pull/7",
  );
});

pageTest("a rich paste keeps its signs, raises no policy error, and can be undone", async (page) => {
  const text = "Fixed __init__ and a_b_c in list[0] under ~/.cache and ~tmp~ *.log";
  // Copying styled text would itself breach the page's policy.
  await page.goto(`${page.url()}icon.svg`);
  await copy(page, {
    "text/plain": text,
    "text/html": `<style>li { margin: 0 }</style><h2 style="color: red">1.0.0</h2><ul><li style="margin: 0">${text}</li></ul>`,
  });
  await page.goBack();
  await type(page, "Before\n\n");
  await paste(page);
  assert.equal((await notes(page)).at(-1), text);
  await page.keyboard.press("ControlOrMeta+z");
  assert.equal(await page.inputValue("#text"), "Before\n\n");
  assert.ok(!(await notes(page)).includes(text));
});

pageTest("Markdown copied from an editor is pasted as it is", async (page) => {
  await paste(page, {
    "text/plain": CHANGELOG,
    "text/html": '<div># v1.3.0 <a href="https://example.com/">x</a></div>',
  });
  assert.equal(await page.inputValue("#text"), CHANGELOG);
});

pageTest("an address pasted into the empty box goes to the URL field, unfetched", async (page) => {
  await paste(page, { "text/plain": "https://example.com/CHANGES.md\n" });
  assert.equal(await page.inputValue(":focus"), "https://example.com/CHANGES.md");
  assert.equal(await page.inputValue("#text"), "");
});

pageTest("a long paste stays out of the text box, and its list is drawn as it is scrolled", async (page) => {
  await paste(page, { "text/plain": manyNotes(5000) });
  assert.equal(await page.inputValue("#text"), "");
  await assertText(page.locator(".list-head"), /5,000 notes/);
  assert.ok((await notes(page)).length < 200);
  while ((await notes(page)).length < 200) await page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  const drawn = await notes(page);
  assert.deepEqual(
    drawn,
    drawn.map((_, index) => `Fixed crash number ${index} on exit.`),
  );
  await page.getByRole("checkbox", { name: "Fix" }).check();
  await settled(page);
  assert.ok((await page.locator("[data-kind]").first().boundingBox()).y > 0, "a new list starts at its top");
  await page.getByLabel("Search notes").fill("4999");
  assert.deepEqual(await notes(page), ["Fixed crash number 4999 on exit."]);
});

pageTest("text with no notes gets advice, and shows what was skipped", async (page) => {
  await type(page, "func main() {\n\tfmt.Println(x)\n}\n");
  await assertText(page.locator("main"), /No release notes found[^]*taken for code[^]*func main/);
  assert.equal(await page.locator(".tile").count(), 0);
});

pageTest("an oversized file is refused by name, and the others are still read", async (page) => {
  await page.evaluate(
    (text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array((32 << 20) + 1)], "huge.md"));
      dataTransfer.items.add(new File([text], "small.md"));
      const input = document.querySelector("input[type=file]");
      input.files = dataTransfer.files;
      input.dispatchEvent(new Event("change"));
    },
    release("1.0.0", CRASH),
  );
  await button(page, "Remove small.md").waitFor();
  await assertText(page.getByRole("alert"), /huge\.md is 32\.1 MiB, over the limit of 32 MiB/);
  assert.deepEqual(await notes(page), [CRASH]);
});

pageTest("an oversized paste is refused in both views", async (page) => {
  await page.locator("#text").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "x".repeat((32 << 20) + 1));
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  });
  await settled(page);
  await assertText(page.getByRole("alert"), /over the limit of 32 MiB/);
  await click(page, "Upgrade");
  await assertText(page.getByRole("alert"), /over the limit of 32 MiB/);
});

pageTest("a parser that cannot load is reported", async (page) => {
  await page.route("**/worker.js", (route) => route.abort());
  await page.reload();
  await assertText(page.getByRole("alert"), /parser could not start/);
});
