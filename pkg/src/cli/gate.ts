/** `--fail-on`: the exit status that a list of findings comes to. */

import { count } from "../present/numbers.js";
import { affects, type Judged } from "../present/urgency.js";
import type { Outcome } from "./command.js";
import { CONDITIONS, type Condition, type Finding } from "./finding.js";
import { misuse, STATUS } from "./status.js";

/** Checks the values of `--fail-on`. A condition that nothing could meet would pass every run. */
export function readConditions(values: string[], { hasCode = false, hasRange = false } = {}): Condition[] {
  return values.map((value) => {
    const condition = CONDITIONS.find((known) => known === value.trim().toLowerCase());
    if (condition === undefined) throw misuse(`--fail-on takes ${CONDITIONS.join(", ")}, not "${value}"`);
    if ((condition === "affected" || condition === "touches") && !hasCode)
      throw misuse(`--fail-on ${condition} needs upgrade --uses`);
    if (condition === "requirements" && !hasRange)
      throw misuse("--fail-on requirements needs upgrade or deps");
    return condition;
  });
}

export function conditionsOf(note: Judged): Condition[] {
  return [
    ...(affects(note) ? (["affected", "touches"] as const) : []),
    ...(note.breaking === null ? [] : (["breaking"] as const)),
    ...(note.security ? (["security"] as const) : []),
  ];
}

/** `doubts` say why notes may be missing. With any, finding nothing is no pass. */
export function gate(
  findings: readonly Pick<Finding, "conditions">[],
  doubts: readonly string[],
  failOn: readonly Condition[],
): Pick<Outcome, "status" | "remarks"> {
  const remarks = failOn.flatMap((condition) => {
    const { length } = findings.filter(({ conditions }) => conditions?.includes(condition));
    return length > 0 ? [`--fail-on ${condition} matched ${count(length, "note")}.`] : [];
  });
  if (remarks.length > 0) return { status: STATUS.found, remarks };
  if (failOn.length === 0 || doubts.length === 0) return { status: STATUS.ok, remarks };
  const more = doubts.length > 1 ? ` (and ${count(doubts.length - 1, "more warning")})` : "";
  return { status: STATUS.incomplete, remarks: [`--fail-on cannot vouch for this: ${doubts[0]}${more}`] };
}
