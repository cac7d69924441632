import { nextVersion, type NextVersion } from "../../api.js";
import { shorten } from "../../present/note-text.js";
import { count } from "../../present/numbers.js";
import { defineCommand } from "../command.js";
import { json } from "../formats/json.js";
import { readChangelog, type Changelog } from "../input.js";
import { lineFinder } from "../locate.js";
import { Failure, misuse, STATUS } from "../status.js";

const MAX_NOTES = 5;
const MAX_NOTE_LENGTH = 100;

export const nextCommand = defineCommand({
  name: "next",
  operands: "[FILE]",
  about: "The version that the Unreleased notes call for, and why",
  details:
    "With no FILE, or with -, it reads standard input. The version goes to standard output and the reason to standard error, so a script can take the one and show the other. Before 1.0, a break raises the minor version, and anything else the patch.",
  options: {},
  formats: ["text", "json"],
  examples: ["changelens next CHANGELOG.md"],

  async run({ operands, format }) {
    if (operands.length > 1) throw misuse("next takes one file");
    const changelog = await readChangelog(operands[0] ?? "-");
    const next = nextVersion(changelog.text);
    if (next.version === null) throw new Failure(STATUS.input, `${changelog.name}: ${next.reason}`);
    return format === "json"
      ? { output: json(next), status: STATUS.ok, remarks: [] }
      : { output: [`${next.version}\n`], status: STATUS.ok, remarks: reasons(next, changelog) };
  },
});

function reasons({ reason, entries, declaredVersion }: NextVersion, { name, text }: Changelog): string[] {
  const lineAt = lineFinder(text);
  const notes = entries
    .slice(0, MAX_NOTES)
    .map(
      (note) =>
        `${name}:${lineAt(note.span.start)}: ${shorten(note.text.replace(/\s+/g, " "), MAX_NOTE_LENGTH)}`,
    );
  if (entries.length > MAX_NOTES) notes.push(`and ${count(entries.length - MAX_NOTES, "more note")}`);
  const declared =
    declaredVersion === null ? [] : [`Headings and markers alone call for ${declaredVersion}.`];
  return [reason, ...notes, ...declared];
}
