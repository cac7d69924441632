/** The release notes that Dependabot and Renovate fold into a pull request's description. */

import { plainText } from "../../../pkg/src/dom/inline.js";
import { readRendered } from "../reading/rendered.js";
import type { Page, Source } from "./types.js";

const DESCRIPTION = ".js-command-palette-pull-body .js-comment-body";
const AUTHOR = ".js-command-palette-pull-body a.author";

const DEPENDABOT = {
  notes: /^(?:Release notes|Changelog)$/i,
  uncounted: /^(?:Upgrade guide|Vulnerabilities fixed)$/i,
  source: /^Sourced from /,
  update: /^(?:Bumps|Updates) (?:the requirements on )?(\S+) (?:from|to) /,
  cut: /^(?:\.\.\.|…) \(truncated\)$/,
  descriptionCut: /^Description has been truncated$/,
};
const RENOVATE = {
  heading: /^Release Notes$/,
  version: "h3 > a > code",
  /** `owner/repository (package)`. */
  package: /\(([^()]+)\)$/,
  descriptionCut: /PR body was truncated/,
};

const textOf = (node: Node | null | undefined) => (node ? plainText(node).trim() : "");
const titleOf = (details: Element) => textOf(details.querySelector(":scope > summary"));
const says = (elements: Iterable<Element>, words: RegExp) =>
  [...elements].some((element) => words.test(textOf(element)));

export function pullRequest(): Page | undefined {
  const description = document.querySelector(DESCRIPTION);
  if (!description) return undefined;
  const author = document.querySelector(AUTHOR)?.getAttribute("href") ?? "";
  return renovate(description, author) ?? dependabot(description, author);
}

function dependabot(description: Element, author: string): Page {
  const sources: Source[] = [];
  const warnings: string[] = [];
  let name: string | undefined;
  for (const child of description.children) {
    if (child.matches("p")) name = DEPENDABOT.update.exec(textOf(child))?.[1] ?? name;
    const root = child.matches("details") && child.querySelector(":scope > blockquote");
    if (!root) continue;
    const asides = child.querySelectorAll(":scope > p");
    if (!author.startsWith("/apps/dependabot") && !says(asides, DEPENDABOT.source)) continue;

    const title = titleOf(child);
    if (DEPENDABOT.uncounted.test(title)) warnings.push(`The “${title}” block is not counted; read it too.`);
    if (!DEPENDABOT.notes.test(title)) continue;
    const isCut = says(child.querySelectorAll("p"), DEPENDABOT.cut);
    const read = () => readRendered(root, (block) => DEPENDABOT.cut.test(textOf(block)));
    sources.push({
      root,
      read,
      package: name,
      summaryAbove: child,
      cutShortBy: isCut ? "Dependabot" : undefined,
    });
  }
  const isCut = says(description.querySelectorAll("em"), DEPENDABOT.descriptionCut);
  return isCut ? cutAtEnd({ sources, warnings }, "Dependabot") : { sources, warnings };
}

/** A self-hosted Renovate can have any author, so its layout is enough. */
function renovate(description: Element, author: string): Page | undefined {
  const children = [...description.children];
  const start = children.findIndex((child) => child.matches("h3") && RENOVATE.heading.test(textOf(child)));
  const isRenovate = /renovate/i.test(author) || description.querySelector(`details ${RENOVATE.version}`);
  if (start < 0 || !isRenovate) return undefined;

  const end = children.findIndex((child, index) => index > start && child.matches("h1, h2, h3"));
  const sources = children
    .slice(start, end < 0 ? undefined : end)
    .filter((child) => child.matches("details"))
    .map((root): Source => {
      const summary = root.querySelector(":scope > summary");
      const isBots = (block: Element) => block === summary || RENOVATE.descriptionCut.test(textOf(block));
      const name = RENOVATE.package.exec(textOf(summary))?.[1] ?? textOf(summary);
      return { root, read: () => readRendered(root, isBots), package: name, summaryAbove: root };
    });
  const isCut = RENOVATE.descriptionCut.test(textOf(description));
  return isCut ? cutAtEnd({ sources }, "Renovate") : { sources };
}

/** A description that is too long loses the end of its last block, and any blocks after that. */
function cutAtEnd({ sources, warnings = [] }: Page, bot: string): Page {
  return {
    sources: sources.map((source) => (source === sources.at(-1) ? { ...source, cutShortBy: bot } : source)),
    warnings: [...warnings, `${bot} cut the description short, so whole packages may be missing.`],
  };
}
