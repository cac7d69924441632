/** Other people's text, made safe to put in Markdown on GitHub. */

/** What GitHub would turn into a ping, a link, an emoji or the closing of an issue, however it is escaped. */
const LIVE = /@\w|[#!]\d|\bgh-\d|:\/\/|www\.|mailto:|:[a-z_]{2,30}:/i;
// eslint-disable-next-line no-control-regex -- these are what it removes
const CONTROLS = /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;

const oneLine = (text: string): string => text.replace(CONTROLS, "\ufffd").replace(/\s+/g, " ").trim();
const escape = (text: string): string => text.replace(/[\\`*_[\]<>&|~$]/g, "\\$&");

/** A code span. Backticks become quotes and bars broken bars, since no escape holds in a table as well as out. */
export function code(text: string): string {
  return `\`${oneLine(text).replaceAll("`", "'").replaceAll("|", "¦")}\``;
}

/** One line that renders as `text` and nothing more, also at the start of a list item or in a table. */
export function plain(text: string): string {
  return oneLine(text)
    .replace(/\S+/g, (word) => (LIVE.test(word) ? code(word) : escape(word)))
    .replace(/^[-+#=]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}

export function link(label: string, url: string | null): string {
  if (url === null || !/^https?:\/\//i.test(url)) return plain(label);
  const address = oneLine(url).replace(/[ "'()<>\\`|]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${escape(oneLine(label))}](${address})`;
}
