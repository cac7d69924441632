/** Findings as GitHub's workflow commands, which it shows as annotations on the lines. */

import { existsSync } from "node:fs";

import { repositoryPath, type Finding, type Location } from "../finding.js";
import { printable } from "./printable.js";

/** The escapes that the runner undoes in a message, and in a property. */
const escape = (text: string, signs: RegExp): string => printable(text).replace(signs, encodeURIComponent);
const IN_MESSAGE = /[%\n]/g;
const IN_PROPERTY = /[%\n:,]/g;

/** GitHub shows only the first few of each level, so the order counts and mere notes are left out. */
export function* annotations(findings: readonly Finding[]): Iterable<string> {
  for (const finding of findings.filter(({ level }) => level !== "note")) {
    const inFiles = finding.locations.filter(isInRepository);
    for (const location of inFiles.length > 0 ? inFiles : [undefined]) yield annotation(finding, location);
  }
}

export function annotation(
  { level, title, message }: Pick<Finding, "level" | "title" | "message">,
  location?: Location,
): string {
  const place = location
    ? `file=${escape(repositoryPath(location.path), IN_PROPERTY)},line=${location.line},`
    : "";
  const name = level === "note" ? "notice" : level;
  return `::${name} ${place}title=${escape(title, IN_PROPERTY)}::${escape(message, IN_MESSAGE)}\n`;
}

const isInRepository = ({ path }: Location): boolean =>
  existsSync(path) && !repositoryPath(path).startsWith("../");
