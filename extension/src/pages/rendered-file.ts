/** A changelog file's Preview. */

import { readRendered } from "../reading/rendered.js";
import { embeddedFile } from "./embedded-file.js";
import type { Address, Page } from "./types.js";

const ARTICLE = "article.markdown-body";

export function renderedFile(address: Address): Page | undefined {
  const root = document.querySelector(ARTICLE);
  if (!root) return undefined;
  const cutShortBy = embeddedFile(address)?.isPreviewCut ? "GitHub" : undefined;
  return {
    sources: [
      { root, read: () => readRendered(root.childNodes), repository: address.repository, cutShortBy },
    ],
  };
}
