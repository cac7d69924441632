/** Other people's text, made safe to put in Markdown on GitHub. */

import { isWebAddress } from "./note-text.js";

/** What GitHub would turn into a ping, a link, an emoji or the closing of an issue, however it is escaped. */
const LIVE = /@\w|[#!]\d|\bgh-\d|:\/\/|www\.|mailto:|:[a-z_]{2,30}:/i;
// eslint-disable-next-line no-control-regex -- these are what it removes
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
/** Posting a link to one of these leaves a backlink on it, unless the link goes through GitHub's redirect. */
const GITHUB_THREAD = /^https?:\/\/(?:www\.)?github\.com(?=\/[^/]+\/[^/]+\/(?:pull|issues|discussions)\/\d)/i;

const spaced = (text: string): string => text.replace(/\s+/g, " ").replace(CONTROLS, "\ufffd");
const escape = (text: string): string => text.replace(/[\\`*_[\]<>&|~$]/g, "\\$&");

/** More backticks than any run of them in `text`. */
function fenceFor(text: string, least: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((most, run) => Math.max(most, run.length + 1), least));
}

/** A code span. */
export function code(text: string): string {
  const content = spaced(text).trim();
  const fence = fenceFor(content, 1);
  const padding = /^`|`$|^$/.test(content) ? " " : "";
  return fence + padding + content + padding + fence;
}

/** A fenced block, with every line after `indent`. */
export function codeBlock(lines: readonly string[], indent = ""): string {
  const fence = fenceFor(lines.join("\n"), 3);
  return [fence, ...lines, fence].map((line) => `${indent}${line.replace(CONTROLS, "\ufffd")}\n`).join("");
}

/** Part of a line that renders as `text` and nothing more. */
export function inline(text: string): string {
  return spaced(text)
    .replace(/\S+/g, (word) => (LIVE.test(word) ? code(word) : escape(word)))
    .replace(/!$/, "\\!"); // Before a link, it would make an image of it.
}

/** Keeps the start of a line of `inline` text from opening a heading or a list. */
export function lineStart(markdown: string): string {
  return markdown
    .trim()
    .replace(/^[-+#=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

/** One line that renders as `text` and nothing more. */
export const plain = (text: string): string => lineStart(inline(text));

export function link(label: string, url: string | null): string {
  if (!isWebAddress(url)) return inline(label);
  const address = spaced(url)
    .replace(GITHUB_THREAD, "https://redirect.github.com")
    .replace(/[ "'()<>\\`|]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${escape(spaced(label))}](${address})`;
}

/** A table's row. There, unlike anywhere else, a bar in a code span needs an escape too. */
export function row(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replace(/\\?\|/g, "\\|")).join(" | ")} |\n`;
}

export const tableHead = (titles: readonly string[]): string =>
  `${row(titles)}|${"---|".repeat(titles.length)}\n`;
