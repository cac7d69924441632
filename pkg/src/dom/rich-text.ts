/** Text copied from a rendered page, as Markdown, so that its headings, lists and links survive the paste. */

import { DomReader } from "./blocks.js";

const STRUCTURE = "h1, h2, h3, h4, h5, h6, li";

/** Undefined where the plain text is the better copy, as it is from an editor or a raw file. */
export function richTextToMarkdown(html: string, plain: string): string | undefined {
  // A parsed document is inert: it runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const isSource = /^(#{1,6}|[-*]) /m.test(plain);
  if (!body.querySelector(isSource ? STRUCTURE : `${STRUCTURE}, a[href]`)) return undefined;
  const reader = new DomReader();
  Array.from(reader.read(body.childNodes));
  return `${reader.text}\n`;
}
