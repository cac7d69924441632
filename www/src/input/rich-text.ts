/** Text copied from a rendered page, as Markdown, so that its headings, lists and links survive the paste. */

import { isWebAddress } from "../format.js";

const HIDDEN = "script, style, template, svg, button, nav, [hidden], a.headerlink, a.anchor";
const BLOCKS = /^(P|DIV|SECTION|ARTICLE|MAIN|HEADER|FOOTER|ASIDE|BLOCKQUOTE|DETAILS|SUMMARY|DL|DT|DD)$/;

/** Undefined where the plain text is the better copy, as it is from an editor or a raw file. */
export function richTextToMarkdown(html: string, plain: string): string | undefined {
  if (!html) return undefined;
  // A parsed document is inert: it runs no script and loads nothing.
  const { body } = new DOMParser().parseFromString(html, "text/html");
  const isSource = /^(#{1,6}|[-*]) /m.test(plain);
  if (!body.querySelector(isSource ? "h1, h2, h3, h4, h5, h6, li" : "h1, h2, h3, h4, h5, h6, li, a[href]"))
    return undefined;
  for (const element of body.querySelectorAll(HIDDEN)) element.remove();
  return `${children(body).trim()}\n`;
}

/** Joins the children, with no space at the start of a line and at most one blank line between blocks. */
function children(parent: Node): string {
  const parts: string[] = [];
  let breaks = 0;
  for (const child of parent.childNodes) {
    const text = convert(child);
    const [before, after] = [leadingBreaks(text), text.endsWith("\n\n") ? 2 : Number(text.endsWith("\n"))];
    breaks = Math.max(breaks, before);
    const inner = text.slice(before, text.length - after);
    const words = breaks > 0 ? inner.trimStart() : inner;
    if (!words) continue;
    parts.push("\n".repeat(breaks), words);
    breaks = after;
  }
  return parts.join("") + "\n".repeat(breaks);
}

const leadingBreaks = (text: string): number => (text.startsWith("\n\n") ? 2 : Number(text.startsWith("\n")));
const block = (text: string): string => (text.trim() ? `\n\n${text.trim()}\n\n` : "");
const oneLine = (node: Node): string => children(node).replace(/\s+/g, " ").trim();

function convert(node: Node): string {
  if (node instanceof Text) return node.data.replace(/\s+/g, " ").replace(/[<*`\\]/g, "\\$&");
  if (!(node instanceof Element)) return "";
  const tag = node.tagName;
  if (/^H[1-6]$/.test(tag)) return block(`${"#".repeat(Number(tag[1]))} ${oneLine(node)}`);
  switch (tag) {
    case "UL":
    case "OL":
      return node.parentElement?.tagName === "LI" ? `\n${children(node).trim()}\n` : block(children(node));
    case "LI":
      return `\n- ${children(node).trim().replaceAll("\n", "\n  ")}\n`;
    case "PRE":
      return block(`~~~~\n${node.textContent.trimEnd()}\n~~~~`);
    case "CODE":
    case "TT":
      return node.textContent.includes("`") ? `\`\` ${node.textContent} \`\`` : `\`${node.textContent}\``;
    case "STRONG":
    case "B":
      return bold(children(node));
    case "A":
      return link(node);
    case "TABLE":
      return table(node as HTMLTableElement);
    case "BR":
      return "\n";
    default:
      return BLOCKS.test(tag) ? block(children(node)) : children(node);
  }
}

/** Some editors wrap a whole document in one `<b>`. */
function bold(text: string): string {
  return text.includes("\n") || !text.trim() ? text : text.replace(text.trim(), (words) => `**${words}**`);
}

function link(anchor: Element): string {
  const [text, href] = [children(anchor), anchor.getAttribute("href")];
  if (!isWebAddress(href) || !text.trim() || text.includes("\n")) return text;
  return `[${text}](${new URL(href).href.replaceAll("(", "%28").replaceAll(")", "%29")})`;
}

function table({ rows }: HTMLTableElement): string {
  const lines = [...rows].map(
    ({ cells }) => `| ${[...cells].map((cell) => oneLine(cell).replaceAll("|", "\\|")).join(" | ")} |`,
  );
  lines.splice(1, 0, `|${" --- |".repeat(rows[0]?.cells.length ?? 0)}`);
  return block(lines.join("\n"));
}
