/**
 * Descriptions as the bots write them, around notes of our own. They are Markdown, rendered as GitHub renders
 * a comment. The layouts are those of Dependabot's `message_builder.rb` and `metadata_presenter.rb`, and of
 * Renovate's `pr/body/` and `pr/changelog/`.
 */

import { existsSync, readFileSync } from "node:fs";

import { marked } from "marked";

import { pullRequest, REPO, shell } from "./mocks.ts";

export const PULL = `${REPO}/pull/7`;
const SAVED = "../shared/github/pr-human-author.html";

const render = (markdown) =>
  marked
    .parse(markdown, { breaks: true })
    .replace(/<table>[^]*?<\/table>/g, "<markdown-accessiblity-table>$&</markdown-accessiblity-table>");

export const mockPull = ({ author, markdown }) => pullRequest(author, render(markdown));

/** Puts the description in the page that was saved from GitHub, or without that page, in a likeness of it. */
export async function openPull(browser, description, { theme, isSaved = existsSync(SAVED) } = {}) {
  if (!isSaved) return browser.open(PULL, "", { html: shell(mockPull(description), theme) });
  const page = await browser.open(PULL, "", { html: readFileSync(SAVED, "utf8") });
  await page.evaluate(
    ([author, html]) => {
      const body = document.querySelector(".js-command-palette-pull-body");
      body.querySelector("a.author").setAttribute("href", author);
      body.querySelector(".js-comment-body").innerHTML = html;
    },
    [description.author, render(description.markdown)],
  );
  return page;
}

const home = (name) => `https://github.com/acme/${name}`;
const folded = (title, body) => `<details>\n<summary>${title}</summary>\n\n${body}\n</details>\n`;

/** Dependabot quotes 50 lines. */
function quoted(text) {
  const lines = text.split("\n");
  const quote = lines.slice(0, 50).map((line) => `> ${line}\n`);
  return quote.join("") + (lines.length > 50 ? "\n... (truncated)\n" : "");
}

function dependabotBlocks({ name, vulnerabilities, releases, changelog, guide }) {
  const sourced = (what, path) => `*Sourced from [${name}'s ${what}](${home(name)}/${path}).*\n\n`;
  const advisory = (title) =>
    `*Sourced from [The Advisory Database](https://example.com/advisories).*\n\n> **${title}**\n> More on it.\n> \n> Patched versions: 2.0.0\n`;
  const blocks = [
    vulnerabilities && folded("Vulnerabilities fixed", vulnerabilities.map(advisory).join("\n")),
    releases && folded("Release notes", sourced("releases", "releases") + quoted(releases)),
    changelog && folded("Changelog", sourced("changelog", "blob/main/CHANGELOG.md") + quoted(changelog)),
    guide && folded("Upgrade guide", sourced("upgrade guide", "blob/main/UPGRADE.md") + quoted(guide)),
    (releases || changelog) && folded("Commits", `- [\`abc1234\`](${home(name)}) fix!: Tidy the tests\n`),
  ].filter(Boolean);
  return blocks.length > 0 ? `\n${blocks.join("")}<br />\n` : "\n";
}

/** With `cutAt`, the description ends where that text would start. */
export function dependabot(packages, { cutAt } = {}) {
  const linked = ({ name }) => `[${name}](${home(name)})`;
  const change = ({ from, to }) => `${from ? `from ${from} ` : ""}to ${to}`;
  const claim = ({ vulnerabilities }) => (vulnerabilities ? " **This update includes a security fix.**" : "");
  const rows = packages.map((each) => `| ${linked(each)} | \`${each.from}\` | \`${each.to}\` |\n`);
  const listed =
    packages.length >= 5
      ? `\n\n| Package | From | To |\n| --- | --- | --- |\n${rows.join("")}`
      : ` ${packages.slice(0, -1).map(linked).join(", ")} and ${linked(packages.at(-1))}.\n`;
  const [first] = packages;
  let markdown =
    packages.length === 1
      ? `Bumps ${linked(first)} ${change(first)}.${claim(first)}${dependabotBlocks(first)}`
      : `Bumps the tools group with ${packages.length} updates:${listed}` +
        packages
          .map((each) =>
            each.to
              ? `\nUpdates \`${each.name}\` ${change(each)}${claim(each)}${dependabotBlocks(each)}`
              : `\nRemoves \`${each.name}\`\n`,
          )
          .join("");
  if (cutAt)
    markdown = `${markdown.slice(0, markdown.indexOf(cutAt))}...\n\n_Description has been truncated_`;
  return { author: "/apps/dependabot", markdown };
}

/** Renovate lowers headings, which gives those of the third and fourth levels the same one. */
const LOWERED = { "#": "###", "##": "####", "###": "#####", "####": "#####" };

function renovateBlock({ name, releases }) {
  const address = `https://redirect.github.com/acme/${name}`;
  const bodies = Object.entries(releases).map(([version, body]) => {
    const lowered = body
      .replace(/^#{1,4}(?= )/gm, (hashes) => LOWERED[hashes])
      .replace(/#(?=\d)|@/g, "$&&#8203;");
    return `### [\`v${version}\`](${address}/releases/tag/v${version})\n\n[Compare Source](${address}/compare/a...b)\n\n${lowered}\n`;
  });
  return folded(`acme/${name} (${name})`, bodies.join("\n"));
}

/** `alerts` is Markdown. With `cutAt`, the notes end where that text would start. */
export function renovate(packages, { alerts = "", cutAt } = {}) {
  const rows = packages.map(({ name, from, to, shown, repository = name }) => {
    const change = shown
      ? `[\`${shown[0]}\` → \`${shown[1]}\`](https://renovatebot.com/diffs/npm/${name}/${from}/${to})`
      : `\`${from}\` -> \`${to}\``;
    return `| [${name}](https://example.com/${name}) ([source](https://redirect.github.com/acme/${repository})) | ${change} |\n`;
  });
  const blocks = packages.filter(({ releases }) => releases).map(renovateBlock);
  let notes = blocks.length > 0 ? `---\n\n### Release Notes\n\n${blocks.join("\n")}` : "";
  if (cutAt)
    notes = `${notes.slice(0, notes.indexOf(cutAt))}\n\n> ✂ **Note**\n> \n> PR body was truncated to here.\n\n</details>\n`;
  const markdown = `${cutAt ? "> **Note**\n> \n> This PR body was truncated due to platform limits.\n\n" : ""}This PR contains the following updates:

| Package | Change |
|---|---|
${rows.join("")}
${alerts}

${notes}
---

### Configuration

- [ ] If you want to rebase/retry this PR, check this box`;
  // A self-hosted Renovate can have any author.
  return { author: "/user-a", markdown };
}

/** Three notes, of which one is breaking and one a security fix. Two are in both blocks. */
export const WIDGET = {
  name: "widget",
  from: "1.9.0",
  to: "2.0.0",
  releases:
    "## v2.0.0\n- feat!: Read settings from TOML only\n- fix: Escape paths in archives, CVE-2025-12345",
  changelog: `## 2.0.0
- feat!: Read settings from TOML only
- fix: Escape paths in archives, CVE-2025-12345
- feat: Add colour themes

## 1.9.0
- feat!: Drop the legacy flag`,
};
