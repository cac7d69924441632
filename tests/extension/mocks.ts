/** Pages in the shape of GitHub's, around notes of our own. */

import { readFileSync } from "node:fs";

const css = readFileSync(new URL("github.css", import.meta.url), "utf8");
const escape = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

export const REPO = "/acme/widget";
export const FILE = `${REPO}/blob/main/CHANGELOG.md`;

export const shell = (main: string, theme = "light") =>
  `<!doctype html><html lang="en" data-color-mode="${theme}"><meta charset="utf-8"><title>acme/widget</title>
  <style>${css}</style><body><main>${main}</main></body></html>`;

export const list = (...items: string[]) =>
  `<ul>\n${items.map((item) => `<li>${item}</li>\n`).join("")}</ul>\n`;
export const pull = (number: number) => `<a href="https://github.com${REPO}/pull/${number}">#${number}</a>`;
export const user = (name: string) =>
  `<a class="user-mention" href="https://github.com/${name}">@${name}</a>`;
export const heading = (level: number, html: string) =>
  `<div class="markdown-heading"><h${level} class="heading-element">${html}</h${level}>` +
  `<a class="anchor" href="#slug"><svg width="0" height="0" style="position:absolute"></svg></a></div>\n`;

export const renderedFile = (html: string) =>
  `<react-app><div class="Box"><div class="Box-header">CHANGELOG.md</div>
  <article class="markdown-body">${html}</article></div></react-app>`;

/** Nine notes, of which two are declared breaking and one is a security fix. */
export const CHANGELOG = [
  heading(1, "Changelog"),
  heading(2, "2.0.0 (2025-03-02)"),
  heading(3, "Features"),
  list(
    `<strong>BREAKING:</strong> Read settings from <code>widget.toml</code> only (${pull(41)})`,
    `<strong>cli:</strong> Add a <code>--watch</code> flag by ${user("user-a")} in ${pull(42)}`,
  ),
  heading(3, "Bug Fixes"),
  list(`Escape paths in archives, CVE-2025-12345 (${pull(43)})`, `Keep the cursor in place on resize`),
  heading(2, "1.10.0 (2025-01-20)"),
  list(`Fixed a crash when the cache folder is empty (${pull(30)})`, `docs: Describe the retry policy`),
  heading(2, "1.9.0 (2024-11-05)"),
  heading(3, "Removed"),
  list(`<strong>BREAKING:</strong> The <code>--legacy</code> flag`),
  heading(3, "Added"),
  list("Colour themes", "Shell completion"),
].join("");

export const embedded = (payload: object) =>
  `<script type="application/json" data-target="react-app.embeddedData">${JSON.stringify({ payload }).replaceAll("<", "\\u003c")}</script>`;

export const codeLine = (line: string, index: number) =>
  `<div class="react-file-line" id="LC${index + 1}" data-line-number="${index + 1}" style="top:${index * 20}px">${escape(line) || "\n"}</div>`;

export function codeView(text: string, { textarea = true, mounted = 80, file = "main/CHANGELOG.md" } = {}) {
  const lines = text.split("\n");
  return `<react-app><div class="Box"><div class="Box-header">CHANGELOG.md
    <a data-testid="raw-button" href="${REPO}/raw/refs/heads/${file}">Raw</a></div>
    <div class="code" style="height:${lines.length * 20 + 20}px">
    ${textarea ? `<textarea id="read-only-cursor-text-area" readonly>${escape(text)}</textarea>` : ""}
    <div id="lines">${lines.slice(0, mounted).map(codeLine).join("")}</div></div></div></react-app>`;
}

/** Runs in the page: as React does, it keeps only the lines near the viewport mounted. */
export function virtualise(lines: string[]) {
  const holder = document.querySelector("#lines") as Element;
  addEventListener("scroll", () => {
    const first = Math.max(0, Math.floor(-holder.getBoundingClientRect().top / 20) - 10);
    holder.innerHTML = lines.slice(first, first + 80).join("");
  });
}

const releaseBody = (html: string) =>
  `<div class="markdown-body" data-test-selector="body-content">${html}</div>`;

export const release = (tag: string, html: string) =>
  `<div class="Box"><div class="Box-body"><h1 class="d-inline">A fine release</h1>
  <svg class="octicon-tag" width="0" height="0"></svg><span>${tag}</span>${releaseBody(html)}</div></div>`;

export function listedRelease(tag: string, html: string, { isCut = false } = {}) {
  const href = `${REPO}/releases/tag/${encodeURIComponent(tag)}`;
  return `<section aria-labelledby="title"><h2 class="sr-only">Release 99.9</h2><div class="Box"><div class="Box-body">
    <h1><a href="${href}">Release 99.9</a></h1>${releaseBody(html)}
    ${isCut ? `<a href="${href}">Read more</a>` : ""}</div></div></section>`;
}

export const pullRequest = (author: string, html: string) =>
  `<div class="js-command-palette-pull-body Box"><div class="Box-header"><a class="author" href="${author}">${author.split("/").at(-1)}</a> commented</div>
  <div class="comment-body markdown-body js-comment-body">${html}</div></div>`;

/** `count` notes in releases of 20, as `[markdown, html]`. One in 100 is declared breaking. */
export function longChangelog(count: number) {
  const [markdown, html] = [["# Changelog"], [heading(1, "Changelog")]];
  for (let first = 0; first < count; first += 20) {
    const title = `1.${(count - first) / 20}.0 (2025-01-01)`;
    const notes = Array.from({ length: 20 }, (_, index) => {
      const number = first + index;
      const opening = number % 100 === 99 ? "BREAKING: Changed" : ["Fixed", "Added", "Improved"][number % 3];
      const words = (flag: string, ref: string, author: string) =>
        `${opening} how the scheduler treats ${flag} when a worker restarts during a rolling update (${ref}, ${author}) [SIG Node]`;
      return [
        `- ${words(`\`--limit-${number}\``, `[#${number + 1}](https://github.com${REPO}/pull/${number + 1})`, "[@user-a](https://github.com/user-a)")}`,
        words(
          `<code>--limit-${number}</code>`,
          pull(number + 1),
          '<a href="https://github.com/user-a">@user-a</a>',
        ),
      ] as const;
    });
    markdown.push("", `## ${title}`, "", ...notes.map(([line]) => line));
    html.push(heading(2, title), list(...notes.map(([, item]) => item)));
  }
  return [markdown.join("\n"), html.join("")];
}
