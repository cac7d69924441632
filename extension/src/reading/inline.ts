/** Rendered inline content back to Markdown. */

const WRAPPERS: Record<string, string> = { STRONG: "**", B: "**", EM: "*", I: "*", DEL: "~~", S: "~~" };
const CODE = new Set(["CODE", "TT", "KBD", "SAMP"]);
const UNREAD = new Set(["svg", "SCRIPT", "STYLE", "TEMPLATE", "INPUT", "BUTTON", "CLIPBOARD-COPY"]);

/** Bots put a zero-width space after `@` and `#`, so as not to notify anyone. */
export const plainText = (node: Node): string => (node.textContent ?? "").replaceAll("\u200b", "");

export const isUnread = (element: Element): boolean =>
  UNREAD.has(element.nodeName) || element.hasAttribute("data-changelens-ui");

export function inlineMarkdown(node: Node): string {
  // Only what could swallow the text after it is escaped; `[BUGFIX]` must stay a marker.
  if (node.nodeType === Node.TEXT_NODE) return plainText(node).replace(/[\\`<]|&(?=#?\w+;)/g, "\\$&");
  if (!(node instanceof Element) || isUnread(node)) return "";
  const name = node.nodeName;
  if (name === "BR") return "\n";
  if (name === "IMG") return image(node);
  if (CODE.has(name)) return code(plainText(node));
  if (name === "A") return link(node);
  const [inner, mark] = [childrenMarkdown(node), WRAPPERS[name]];
  return mark ? inner.replace(/\S(?:.*\S)?/s, (text) => mark + text + mark) : inner;
}

export function childrenMarkdown(parent: Node): string {
  let text = "";
  for (let child = parent.firstChild; child; child = child.nextSibling) text += inlineMarkdown(child);
  return text;
}

function code(text: string): string {
  const oneLine = text.replace(/\s+/g, " ");
  return oneLine.includes("`") ? `\`\` ${oneLine} \`\`` : oneLine && `\`${oneLine}\``;
}

function image(element: Element): string {
  const alt = element.getAttribute("alt") ?? "";
  return element.classList.contains("emoji") ? alt : `![${alt}](${address(element.getAttribute("src"))})`;
}

function link(element: Element): string {
  const shown = plainText(element).trim();
  if (element.classList.contains("user-mention")) return shown;
  // GitHub and the bots set hashes and handles as code, which their authors did not.
  const label = /^(@[\w-]+|[\da-f]{7,40})$/.test(shown) ? shown : childrenMarkdown(element);
  const href = element.getAttribute("href");
  if (!href || !label.trim() || label === href) return label;
  // GitHub links to a pull request as an issue, and says what it really is beside the link.
  const isPull = element.getAttribute("data-hovercard-type") === "pull_request";
  return `[${label}](${address(isPull ? href.replace(/\/issues\/(?=\d+$)/, "/pull/") : href)})`;
}

function address(url: string | null): string {
  return (url ?? "")
    .replace(/^(?:https:\/\/(?:redirect|www)\.github\.com\/|\/(?!\/))/, "https://github.com/")
    .replace(/[\s()]/g, (character) => ({ "(": "%28", ")": "%29" })[character] ?? "%20");
}
