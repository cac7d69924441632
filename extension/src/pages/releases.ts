/** The list of releases, and a single release. */

import { readRendered } from "../reading/rendered.js";
import type { Address, Page, Source } from "./types.js";
import { decodePath } from "./url.js";

const BODY = '.markdown-body[data-test-selector="body-content"]';
const LISTED_RELEASE = "section[aria-labelledby]";
const TAG_LINK = 'a[href*="/releases/tag/"]';
const TAG_LABEL = ".Box-body .octicon-tag ~ span";
const OTHER_PAGES = 'a[rel="next"], a[rel="prev"]';
const READ_MORE = /^\s*Read more\s*$/;

export function releases({ repository, rest }: Address): Page {
  const sources = [...document.querySelectorAll(BODY)].map((root): Source => {
    const source = { root, read: () => readRendered(root.childNodes), repository };
    const section = rest.length === 0 ? root.closest(LISTED_RELEASE) : null;
    if (!section) {
      const label = document.querySelector(TAG_LABEL)?.textContent?.trim();
      return { ...source, version: rest.slice(1).join("/") || label };
    }
    // Titles are free text, and the notes may link to other releases.
    const links = [...section.querySelectorAll<HTMLAnchorElement>(TAG_LINK)];
    const own = links.find((link) => !root.contains(link));
    const isCut = links.some((link) => link.pathname === own?.pathname && READ_MORE.test(link.text));
    return {
      ...source,
      frame: [section],
      version: own && decodePath(own.pathname).slice(4).join("/"),
      ...(isCut && {
        read: () => readRendered(root.childNodes, (paragraph) => READ_MORE.test(paragraph.textContent ?? "")),
        cutShortBy: "GitHub",
        summaryAbove: root,
      }),
    };
  });
  const isPaged = rest.length === 0 && document.querySelector(OTHER_PAGES);
  return { sources, warnings: isPaged ? ["Only the releases on this page are counted."] : [] };
}
