/** The description of a pull request that Dependabot or Renovate opened. */

import type { Page } from "../types.js";
import { dependabot } from "./dependabot.js";
import { renovate } from "./renovate.js";

const DESCRIPTION = ".js-command-palette-pull-body .js-comment-body";
const AUTHOR = ".js-command-palette-pull-body a.author";

export function pullRequest(): Page | undefined {
  const description = document.querySelector(DESCRIPTION);
  if (!description) return undefined;
  const author = document.querySelector(AUTHOR)?.getAttribute("href") ?? "";
  return renovate(description, author) ?? dependabot(description, author);
}
