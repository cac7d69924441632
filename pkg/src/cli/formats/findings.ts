/** A list of findings in any format, for a command whose result is no more than that list. */

import { code, plain } from "../../present/markdown-text.js";
import { placeLabel } from "../../present/places.js";
import type { Format } from "../command.js";
import type { Finding } from "../finding.js";
import { annotations } from "./github.js";
import { json } from "./json.js";
import { printable } from "./printable.js";
import { sarif } from "./sarif.js";
import { unwrapped } from "./terminal.js";

const LEVEL_STYLES = { error: "red", warning: "yellow", note: "dim" } as const;

export function findingsOutput(findings: readonly Finding[], format: Format): Iterable<string> {
  if (format === "github") return annotations(findings);
  if (format === "sarif") return sarif(findings);
  const rows = findings.flatMap(({ rule, level, message, locations }) =>
    locations.map(({ path, line }) => ({ path, line, level, code: rule, message })),
  );
  if (format === "json") return json({ findings: rows });
  return rows.map(({ level, message, ...row }) =>
    format === "markdown"
      ? printable(`- ${code(placeLabel(row))} **${level}:** ${plain(message)} (${code(row.code)})\n`)
      : unwrapped(
          "",
          [`${placeLabel(row)}: `],
          [`${level}: `, LEVEL_STYLES[level]],
          [message],
          [` [${row.code}]`, "dim"],
        ),
  );
}
