/** A changelog file's Code view, where a long file keeps only the lines near the viewport mounted. */

import { isShownBy, readLines, type Line } from "../reading/lines.js";
import { embeddedFile } from "./embedded-file.js";
import { rawText } from "./raw-text.js";
import type { Address, Page } from "./types.js";
import { decodePath } from "./url.js";

const LINES = '.react-file-line[id^="LC"], .react-code-line-contents-no-virtualization[id^="LC"]';
const FULL_TEXT = "textarea#read-only-cursor-text-area";
const RAW_LINK = 'a[data-testid="raw-button"]';

export function codeView(address: Address): Page | undefined {
  if (!document.querySelector(LINES)) return undefined;
  const read = (retry: () => void) => {
    const lines = mountedLines();
    const embedded = embeddedFile(address);
    const onPage = [document.querySelector<HTMLTextAreaElement>(FULL_TEXT)?.value, embedded?.text];
    const text =
      onPage.find((text) => text && !embedded?.isTextCut && isShownBy(text, lines)) ??
      rawText(rawUrl(address), retry);
    // Until GitHub has swapped the lines, they are those of the file viewed before.
    return text !== null && isShownBy(text, lines) ? readLines(text, lines) : null;
  };
  // The lines, the text and the link share no ancestor that has a lasting name.
  return { sources: [{ root: document.body, read, repository: address.repository }] };
}

function mountedLines(): Line[] {
  return [...document.querySelectorAll(LINES)]
    .map((element) => ({ element, number: Number(element.id.slice("LC".length)) }))
    .filter(({ number }) => number > 0)
    .sort((a, b) => a.number - b.number);
}

/** The page's own raw link if it is to the file being viewed, or else the address that GitHub redirects. */
function rawUrl({ repository, rest }: Address): string {
  const link = document.querySelector<HTMLAnchorElement>(RAW_LINK);
  const linked = decodePath(link?.pathname ?? "").join("/");
  const isThisFile =
    linked.replace(/\/raw\/refs\/(?:heads|tags)\//, "/raw/") === `${repository}/raw/${rest.join("/")}`;
  if (link?.origin === location.origin && isThisFile) return link.href;
  return location.origin + location.pathname.replace(/^(\/[^/]+\/[^/]+)\/blob\//, "$1/raw/");
}
