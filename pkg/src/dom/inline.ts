/** Rendered inline content back to Markdown that reads as the same text. */

const EMPHASIS: Record<string, string> = { STRONG: "**", B: "**", EM: "*", I: "*", DEL: "~~", S: "~~" };
const CODE = new Set(["CODE", "TT", "KBD", "SAMP"]);
const UNREAD = new Set(["svg", "SCRIPT", "STYLE", "TEMPLATE", "INPUT", "BUTTON", "NAV", "CLIPBOARD-COPY"]);

/** What would be taken for markup. The rest is left alone, so that the text stays legible. */
const MARKUP = /[\\`<]|&(?=#?\w+;)|(?<=\S)\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])|(?<=~)~|~(?=~|$)/gi;
/** `[BUGFIX]` needs no escape, but `[i](x)` and `[i][j]` would become links. */
const LINK_TAIL = /(?<=\])[([]/g;
/** Most addresses need no parsing, which is slow for the thousands on a long page. */
const PLAIN_ADDRESS = /^https:\/\/[\w./#%-]+$/;
/** The sign that documentation sites put beside a heading, as a link to it. */
const PERMALINK = /^[¶#§🔗]?$/u;

/** Bots put a zero-width space after `@` and `#`, so as not to notify anyone. */
export const plainText = (node: Node): string => (node.textContent ?? "").replaceAll("\u200b", "");

export const isUnread = (element: Element): boolean =>
  UNREAD.has(element.nodeName) ||
  element.hasAttribute("hidden") ||
  element.hasAttribute("data-changelens-ui");

/** Several times as fast as iterating `childNodes`. */
export function childrenOf(parent: Node): Node[] {
  const children = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** The Markdown of neighbouring nodes. */
export function inlineMarkdown(nodes: Iterable<Node>, isInLink = false): string {
  let [done, last] = ["", ""];
  for (const node of nodes) {
    const next = nodeMarkdown(node, isInLink);
    if (!next) continue;
    // Two harmless neighbours can spell a link or an image together.
    if (last.endsWith("]") && next.startsWith("(")) last += "\\";
    if (last.endsWith("!") && next.startsWith("[")) last = `${last.slice(0, -1)}\\!`;
    [done, last] = [done + last, next];
  }
  return done + last;
}

function nodeMarkdown(node: Node, isInLink: boolean): string {
  if (node.nodeType === Node.TEXT_NODE) return escape(plainText(node), isInLink);
  if (!(node instanceof Element) || isUnread(node)) return "";
  const name = node.nodeName;
  if (name === "BR") return "\n";
  if (name === "IMG") return image(node);
  if (CODE.has(name)) return code(plainText(node));
  if (name === "A") return link(node);
  const [inner, mark] = [inlineMarkdown(childrenOf(node), isInLink), EMPHASIS[name]];
  if (!mark || !canEmphasise(node, mark)) return inner;
  return inner.replace(/\S(?:.*\S)?/s, (text) => mark + text + mark);
}

/** Line ends are kept: a list that its author indented wrongly is rendered as the lines of one paragraph. */
function escape(text: string, isInLink: boolean): string {
  return text
    .replace(/\s+/g, (space) => (space.includes("\n") ? "\n" : " "))
    .replace(MARKUP, "\\$&")
    .replace(isInLink ? /[[\]]/g : LINK_TAIL, "\\$&");
}

/** Where its stars would be read as part of a name or a glob, emphasis is dropped and the words are kept. */
function canEmphasise(element: Element, mark: string): boolean {
  const [before, after] = [element.previousSibling?.textContent, element.nextSibling?.textContent];
  const isInWord = /[\w/=.]/.test(before?.at(-1) ?? "") || /^[\w/=]/.test(after ?? "");
  return !/^\s*[./,)]/.test(plainText(element)) && !(mark === "*" && isInWord);
}

/** A run of backticks that is longer than any in `text`. */
export function backticksAround(text: string, atLeast: number): string {
  const runs: string[] = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), atLeast));
}

function code(text: string): string {
  const oneLine = text.replace(/\s+/g, " ");
  const ticks = backticksAround(oneLine, 1);
  return oneLine && ticks + (ticks.length > 1 ? ` ${oneLine} ` : oneLine) + ticks;
}

function image(element: Element): string {
  const [alt, source] = [escape(element.getAttribute("alt") ?? "", true), webAddress(element, "src")];
  return source && !element.classList.contains("emoji") ? `![${alt}](${source})` : alt;
}

function link(element: Element): string {
  const shown = plainText(element).trim();
  const href = ownAnchor(element) ?? webAddress(element, "href");
  if (PERMALINK.test(shown) && element.getAttribute("href")?.includes("#")) return "";
  if (!href || shown === href || element.classList.contains("user-mention"))
    return inlineMarkdown(childrenOf(element));
  // GitHub and the bots set hashes and handles as code, which their authors did not.
  const label = /^(@[\w-]+|[\da-f]{7,40})$/.test(shown) ? shown : inlineMarkdown(childrenOf(element), true);
  if (!label.trim()) return label;
  // GitHub links to a pull request as an issue, and says what it really is beside the link.
  const isPull = element.getAttribute("data-hovercard-type") === "pull_request";
  return `[${label.replaceAll("\n", " ")}](${isPull ? href.replace(/\/issues\/(?=\d+$)/, "/pull/") : href})`;
}

/** A table of contents is known by its links to `#anchors`, which a browser makes absolute when it copies. */
function ownAnchor(element: Element): string | undefined {
  const [, page, id = ""] = /^([^#]*)#([^\s()]+)$/.exec(element.getAttribute("href") ?? "") ?? [];
  if (page === undefined) return undefined;
  const isHere = (name: string) => element.ownerDocument.getElementById(name) !== null;
  const isPasted = element.ownerDocument.location === null;
  return page === "" || (isPasted && (isHere(id) || isHere(`user-content-${id}`))) ? `#${id}` : undefined;
}

/** A pasted document has no location to resolve a relative address against. */
function resolve(written: string, { location }: Document): string | undefined {
  return URL.canParse(written, location?.href) ? new URL(written, location?.href).href : undefined;
}

/** The http(s) address in an attribute. */
export function webAddress(element: Element, attribute: string): string | undefined {
  const written = element.getAttribute(attribute);
  const href = written && (PLAIN_ADDRESS.test(written) ? written : resolve(written, element.ownerDocument));
  if (!href || !/^https?:/.test(href)) return undefined;
  return href
    .replace(/^https:\/\/(?:redirect|www)\.github\.com\//, "https://github.com/")
    .replaceAll("(", "%28")
    .replaceAll(")", "%29");
}
