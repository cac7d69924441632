import { check } from "../../api.js";
import { count } from "../../present/numbers.js";
import { applyBaseline, BASELINE_OPTIONS } from "../baseline.js";
import { defineCommand } from "../command.js";
import { identifier, type Finding } from "../finding.js";
import { findingsOutput } from "../formats/findings.js";
import { readChangelogs, type Changelog } from "../input.js";
import { lineFinder } from "../locate.js";
import { STATUS } from "../status.js";

export const checkCommand = defineCommand({
  name: "check",
  operands: "[FILE…]",
  about: "What the readers of your changelog will trip on",
  details:
    "With no FILE, or with -, it reads standard input. It exits with 1 if there are errors. What it only infers is a warning.",
  options: BASELINE_OPTIONS,
  formats: ["text", "json", "markdown", "github", "sarif"],
  examples: ["changelens check CHANGELOG.md", "changelens check CHANGELOG.md --format github"],

  async run({ operands, format, options }) {
    const changelogs = await readChangelogs(operands);
    const { fresh, accepted, remarks } = await applyBaseline(changelogs.flatMap(findingsIn), options);
    const errors = fresh.filter(({ level }) => level === "error").length;
    const counts = [count(errors, "error"), count(fresh.length - errors, "warning")];
    if (accepted.length > 0) counts.push(`${count(accepted.length, "finding")} accepted`);
    return {
      output: findingsOutput(fresh, format),
      status: errors > 0 ? STATUS.found : STATUS.ok,
      remarks: [...remarks, `${counts.join(", ")}.`],
    };
  },
});

function findingsIn({ name, text, version }: Changelog): Finding[] {
  const [lineAt, idOf] = [lineFinder(text), identifier()];
  return check(text, { version }).map(({ code, severity, message, span }) => ({
    rule: code,
    level: severity,
    title: code,
    message,
    locations: [{ path: name, line: lineAt(span?.start ?? 0) }],
    id: idOf(name, code, message),
    about: { text: message },
  }));
}
