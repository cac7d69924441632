import { existsSync } from "node:fs";

import { classify } from "../../api.js";
import { plain } from "../../present/markdown-text.js";
import { percent } from "../../present/reasons.js";
import { defineCommand } from "../command.js";
import { json } from "../formats/json.js";
import { printable } from "../formats/printable.js";
import { line } from "../formats/terminal.js";
import { conditionsOf, gate, readConditions } from "../gate.js";
import { readText } from "../input.js";

type Row = [label: string, value: string];

export const classifyCommand = defineCommand({
  name: "classify",
  operands: "[FILE | NOTE]",
  about: "One note's kind, and whether it breaks something",
  details: "With no operand, or with -, it reads standard input.",
  options: {
    "fail-on": { value: "WHAT", many: "commas", help: "Exit with 1 if the note is: breaking, security" },
  },
  formats: ["text", "json", "markdown"],
  examples: ['changelens classify "Drop support for Node 18"'],

  async run({ operands, format, options }) {
    const failOn = readConditions(options["fail-on"]);
    const operand = operands.join(" ") || "-";
    const judgement = classify(
      /\s/.test(operand) && !existsSync(operand) ? operand : await readText(operand),
    );
    const write = ([label, value]: Row): string =>
      format === "markdown"
        ? printable(`- **${label}:** ${plain(value)}\n`)
        : line(`${label}:`.padEnd(10), [value]);
    return {
      output: format === "json" ? json(judgement) : rowsOf(judgement).map(write),
      ...gate([{ conditions: conditionsOf(judgement) }], [], failOn),
    };
  },
});

function rowsOf(judgement: ReturnType<typeof classify>): Row[] {
  const { kind, basis, confidence, evidence, breaking, security, securityBasis, subjects, content } =
    judgement;
  const because = (words: string | null): string => (words ? `, from "${words}"` : "");
  const mark = (isDeclared: boolean, words: string | null): string =>
    isDeclared ? `declared${because(words)}` : `likely${because(words) || ", from the wording as a whole"}`;
  const certainty = basis === "wording" ? `inferred, ${percent(confidence)} sure` : "declared";
  const rows: Row[] = [
    ["Kind", `${kind} (${certainty}${because(evidence.join('", "'))})`],
    [
      "Breaking",
      breaking === null ? "no sign of it" : mark(breaking === "declared", judgement.breakingEvidence),
    ],
    ["Security", security ? mark(securityBasis !== "wording", judgement.securityEvidence) : "no sign of it"],
    ...subjects.map(({ name, type, fate }): Row => ["Subject", `${name} (${type}, ${fate ?? "mentioned"})`]),
  ];
  if (content !== "change") rows.push(["Caution", `this reads as ${content}, not as a release note`]);
  return rows;
}
