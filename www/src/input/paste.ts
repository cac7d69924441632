/** Reads a paste, and puts text into a box as the browser's own paste would. */

import { richTextToMarkdown } from "../../../pkg/src/dom/rich-text.js";
import { isWebAddress } from "../../../pkg/src/present/note-text.js";

/**
 * Copied HTML is full of inline styles. The parser would try each against the page's Content-Security-Policy
 * and log an error, so they are renamed first. Nothing here is a defence: the policy still is.
 */
function withoutStyles(html: string): string {
  return html
    .replace(/<(\/?)style\b/gi, "<$1template")
    .replace(/<base\b/gi, "<meta")
    .replace(/<[a-z][^<>]*/gi, (tag) => tag.replace(/\s(?=(style|on[a-z]+)\s*=)/gi, " data-"));
}

export const isLoneAddress = (text: string): boolean => isWebAddress(text.trim()) && !/\s/.test(text.trim());

/** The paste as Markdown, if it comes from a rendered page. */
export function pastedMarkdown(clipboard: DataTransfer): string | undefined {
  const html = clipboard.getData("text/html");
  return html ? richTextToMarkdown(withoutStyles(html), clipboard.getData("text/plain")) : undefined;
}

/**
 * Replaces the selection of the focused box. Only `execCommand` leaves a step that Undo can take back.
 * Chromium inserts text one slow line at a time, but takes escaped HTML at once; Firefox takes only text.
 */
export function insertUndoably(text: string): void {
  const escaped = Object.assign(document.createElement("p"), { textContent: text }).innerHTML;
  if (!document.execCommand("insertHTML", false, escaped)) document.execCommand("insertText", false, text);
}
