import { compareVersions, parse, releaseNotes } from "../../api.js";
import { defineCommand } from "../command.js";
import { json } from "../formats/json.js";
import { printable } from "../formats/printable.js";
import { readChangelog } from "../input.js";
import { Failure, misuse, STATUS } from "../status.js";

export const notesCommand = defineCommand({
  name: "notes",
  operands: "[FILE] [VERSION]",
  about: "One release's Markdown; by default the latest",
  details: "With no FILE, or with -, it reads standard input. A release with no notes is an error.",
  options: {},
  formats: ["text", "json", "markdown"],
  examples: ["changelens notes CHANGELOG.md v2.1.0 | gh release create v2.1.0 --notes-file -"],

  async run({ operands, format }) {
    if (operands.length > 2) throw misuse("notes takes one file and one version");
    const isVersionAlone = operands.length === 1 && /^v?\d+\.\d[^/]*$(?<!\.md)/i.test(operands[0] ?? "");
    const [path = "-", version] = isVersionAlone ? ["-", ...operands] : operands;
    const { name, text } = await readChangelog(path);
    const notes = releaseNotes(text, version);
    if (notes === null && version !== undefined)
      throw new Failure(
        STATUS.unknownVersion,
        `${name} has no ${version} (nearest: ${nearest(text, version)})`,
      );
    if (notes === null) throw new Failure(STATUS.input, `${name}: no release notes found`);
    // A release script must not publish an empty page without noticing.
    if (notes.trim() === "")
      throw new Failure(STATUS.input, `${name}: ${version ?? "the latest release"} has no notes`);
    return {
      output: format === "json" ? json({ notes }) : [printable(notes)],
      status: STATUS.ok,
      remarks: [],
    };
  },
});

function nearest(text: string, wanted: string): string {
  const versions = parse(text)
    .releases.flatMap(({ version }) => version ?? [])
    .sort(compareVersions);
  const after = versions.filter((version) => compareVersions(version, wanted) < 0).length;
  return versions.slice(Math.max(after - 1, 0), after + 1).join(" and ") || "none";
}
