/** What the parts of a result are called. All of it is plain text, for each front end to escape. */

import type { Dependency, Entry, Ref, Release, Subject } from "../types.js";
import type { Requirement, Upgrade, UpgradeEntry, UpgradeSubject } from "../upgrade-types.js";
import { mixesPackages } from "./diagnostics.js";

export const NO_VERSION = "No version";
export const SUBJECTS_TITLE = "Flags, APIs and other names, judging by the wording";
export const REQUIREMENTS_TITLE = "Affects everyone";

export const SUBJECT_TYPE_LABELS: Record<Subject["type"], string> = {
  flag: "Flag",
  "feature-gate": "Feature gate",
  api: "API",
  metric: "Metric",
  env: "Variable",
  symbol: "Symbol",
};

/** `Upgrading widget from 1.0.0 to 2.0.0`. */
export function upgradeTitle({ from, to }: Pick<Upgrade, "from" | "to">, name?: string | null): string {
  if (from !== null && to !== null) return `Upgrading ${name ? `${name} ` : ""}from ${from} to ${to}`;
  const changes = name ? `Changes in ${name}` : "Changes";
  if (from !== null) return `${changes} after ${from}`;
  return to === null ? changes : `${changes} up to ${to}`;
}

export type ReleaseHeading = Pick<Release, "package" | "version" | "otherVersions" | "date" | "yanked">;

export function releaseTitle({
  package: name,
  version,
  otherVersions,
  date,
  yanked,
}: ReleaseHeading): string {
  const versions = [version ?? NO_VERSION, ...otherVersions].join(", ");
  return [name, versions, date && `(${date})`, yanked && "[yanked]"].filter(Boolean).join(" ");
}

/** When a change comes, and whether it matters to this range. */
export function timing(
  { package: name, version, alreadyIn, notUntil }: UpgradeEntry,
  upgrade: Upgrade,
): string[] {
  const isMixed = upgrade.diagnostics.some(mixesPackages);
  return [
    `${isMixed && name !== null ? `${name} ` : ""}${version ?? "no version"}`,
    ...(alreadyIn === null ? [] : [`already in ${alreadyIn}`]),
    ...(notUntil === null ? [] : [`backport, not in ${upgrade.to} but in ${notUntil}`]),
  ];
}

/** A longer list of references is no trace of one change. */
const MAX_TRACES = 8;

/** The change's advisories and its own refs; if it has none of its own, those that its text does not name. */
export function citedRefs({ refs, text }: Entry): Ref[] {
  const isTraced = refs.some(({ own }) => own);
  const traces = refs.length <= MAX_TRACES && !isTraced ? refs.filter(({ id }) => !text.includes(id)) : [];
  return refs.filter((ref) => ref.own || ref.type === "cve" || ref.type === "ghsa" || traces.includes(ref));
}

export function refLabel({ type, id }: Ref): string {
  if (type === "commit") return id.replace(/([0-9a-f]{7})[0-9a-f]+$/i, "$1");
  if (!/^\d+$/.test(id)) return id;
  return type === "kep" ? `KEP-${id}` : `#${id}`;
}

/** `Needs Node.js 18 or later`. */
export function requirementLabel({ type, name, minimum }: Requirement): string {
  if (type === "esm-only") return "Is now ESM only";
  return minimum === null ? `Needs a newer ${name}` : `Needs ${name} ${minimum} or later`;
}

/** `deprecated in 1.30.0, removed in 1.32.0`. */
export function story({ history, removalVersion }: UpgradeSubject): string {
  const steps = history.map(({ version, fate }) => {
    const words = fate.replace("-", " ");
    return version === null ? words : `${words} in ${version}`;
  });
  if (removalVersion !== null && !history.some(({ fate }) => fate === "removed"))
    steps.push(`to be removed in ${removalVersion}`);
  return steps.join(", ") || "mentioned";
}

/** Used, or no longer what it was. The rest, such as new names, would bury these. */
export function isNoteworthy({ used, history }: UpgradeSubject): boolean {
  return used || history.some(({ fate }) => fate !== "added" && fate !== "alpha");
}

export function bump({ from, to }: Pick<Dependency, "from" | "to">): string {
  if (from === null) return to === null ? "" : `added at ${to}`;
  return to === null ? `removed, was ${from}` : `${from} → ${to}`;
}
