/** Findings as a SARIF 2.1.0 log, with one result for each line. */

import { identifier, repositoryPath, type Finding, type Location } from "../finding.js";
import { ownVersion } from "../version.js";
import { json } from "./json.js";

const DESCRIPTIONS: Record<string, string> = {
  affected: "A release note changes something that this line uses",
  requirement: "An update has a new requirement",
  breaking: "The maintainers declare a breaking change",
  "likely-breaking": "A change is likely breaking, judging by its wording",
  security: "A release fixes or discloses a vulnerability",
};
const HELP = "Read the message, and act on it or accept it with --baseline FILE --update-baseline.";

export function sarif(findings: readonly Finding[]): Iterable<string> {
  const ruleIds = [...new Set(findings.map(({ rule }) => rule))].sort();
  const rules = ruleIds.map((id) => {
    const text = DESCRIPTIONS[id] ?? `Release notes: ${id.replaceAll("-", " ")}`;
    return { id, shortDescription: { text }, fullDescription: { text: `${text}.` }, help: { text: HELP } };
  });
  const identify = identifier();
  const results = findings.flatMap(({ id, rule, level, locations, ...words }) =>
    locations.map((location) => {
      const hash = location.text ? identify(id, repositoryPath(location.path), location.text) : identify(id);
      return {
        ruleId: rule,
        ruleIndex: ruleIds.indexOf(rule),
        level,
        message: messageOf(words),
        locations: [physical(location)],
        // GitHub reads only the second. Its own hash, of the line alone, would merge two notes on one line.
        partialFingerprints: { "changelens/v1": hash, primaryLocationLineHash: hash },
      };
    }),
  );
  // GitHub refuses a whole log for one result that has no location.
  const toolExecutionNotifications = findings
    .filter(({ locations }) => locations.length === 0)
    .map((finding) => ({ level: finding.level, message: messageOf(finding) }));
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications }];
  return json({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [{ tool: { driver: { name: "changelens", version: ownVersion(), rules } }, invocations, results }],
  });
}

function physical({ path, line }: Location) {
  const uri = repositoryPath(path).split("/").map(encodeURIComponent).join("/");
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line } } };
}

/** Even in a plain message, SARIF reads `{0}` as a placeholder and `[text](target)` as a link. */
function messageOf({ title, message }: Pick<Finding, "title" | "message">): { text: string } {
  const text = `${title}: ${message}`;
  return { text: (text.includes("](") ? text.replace(/[\\[\]]/g, "\\$&") : text).replace(/[{}]/g, "$&$&") };
}
