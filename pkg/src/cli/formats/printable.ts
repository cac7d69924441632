/** Keeps other people's text from commanding a terminal or a CI runner. */

// eslint-disable-next-line no-control-regex -- these are what it spells out
const CONTROLS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
/** GitHub's runner obeys `::name::` at the start of a line, after any white space. */
const LINE_COMMAND = /^([^\S\n]*)(?=::(?:\w|.*::))/gm;
/** GitHub's and Azure's runners obey `##[name]` and `##vso[name]` anywhere in a line. */
const INLINE_COMMAND = /(##(?:vso)?)\[/gi;

/** In the form that JSON reads back as the same character. */
const spellOut = (sign: string): string => `\\u${sign.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const withoutControls = (text: string): string => text.replace(CONTROLS, spellOut);

/** Breaks each command with a backslash, which Markdown does not show. */
export function withoutCommands(lines: string): string {
  return lines.replace(LINE_COMMAND, "$1\\").replace(INLINE_COMMAND, "$1\\[");
}

export const printable = (lines: string): string => withoutCommands(withoutControls(lines));

/** The value stays the same. No line of JSON starts with a colon. */
export const printableJson = (json: string): string =>
  withoutControls(json).replace(INLINE_COMMAND, `$1${spellOut("[")}`);
