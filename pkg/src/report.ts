/** The wording that the Markdown and the terminal reports share. It is plain text, for each to escape. */

import type { Classification, Dependency, Entry, Ref, Release } from "./types.js";
import type { Upgrade, UpgradeEntry, UpgradeSubject, Urgency } from "./upgrade-types.js";

/** Most urgent first, as in the Rust enum. */
export const URGENCIES: readonly Urgency[] = [
  "touches",
  "breaking",
  "security",
  "likely-breaking",
  "deprecation",
  "other",
];

export const SECTION_TITLES: Record<Urgency, string> = {
  touches: "Touches your files",
  breaking: "Declared breaking",
  security: "Security",
  "likely-breaking": "Likely breaking, judging by the wording",
  deprecation: "Deprecations",
  other: "Other changes",
};

const TALLY_LABELS: Record<Urgency, string> = {
  touches: "touching your files",
  breaking: "declared breaking",
  security: "security",
  "likely-breaking": "likely breaking",
  deprecation: "deprecating",
  other: "other",
};

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export function title({ from, to }: Upgrade): string {
  if (from === null) return to === null ? "Changes" : `Changes up to ${to}`;
  return to === null ? `Changes after ${from}` : `Upgrading from ${from} to ${to}`;
}

export function releaseTitle({ package: name, version, otherVersions, date, yanked }: Release): string {
  const versions = [version ?? "No version", ...otherVersions].join(", ");
  return [name, versions, date && `(${date})`, yanked && "[yanked]"].filter(Boolean).join(" ");
}

/** The urgencies that have entries, most urgent first. */
export function byUrgency(entries: readonly UpgradeEntry[]): [Urgency, UpgradeEntry[]][] {
  return URGENCIES.map((urgency): [Urgency, UpgradeEntry[]] => [
    urgency,
    entries.filter((entry) => entry.urgency === urgency),
  ]).filter(([, group]) => group.length > 0);
}

/** `2 declared breaking, 40 other`. */
export function tally(entries: readonly UpgradeEntry[]): string {
  return byUrgency(entries)
    .map(([urgency, { length }]) => `${length} ${TALLY_LABELS[urgency]}`)
    .join(", ");
}

export function summary({ entries, versions }: Upgrade): string {
  const releases = versions.length > 0 ? ` in ${count(versions.length, "release")}` : "";
  if (entries.length === 0) return `No changes to list${releases}.`;
  return `${count(entries.length, "change")}${releases}: ${tally(entries)}.`;
}

export function kindLabel({ kind, basis }: Classification): string {
  return basis === "wording" ? `${kind} (inferred)` : kind;
}

/** Whether it is breaking or about security, and on whose word. */
export function alarms({ breaking, security, securityBasis, kind }: Classification): string[] {
  return [
    ...(breaking === null ? [] : [`${breaking} breaking`]),
    ...(security && kind !== "security"
      ? [`security${securityBasis === "wording" ? " (inferred)" : ""}`]
      : []),
  ];
}

/** When a change comes, and whether it matters to this range. */
export function timing(
  { package: name, version, alreadyIn, notUntil }: UpgradeEntry,
  upgrade: Upgrade,
): string[] {
  const isMixed = upgrade.diagnostics.some(({ code }) => code === "several-packages");
  return [
    `${isMixed && name !== null ? `${name} ` : ""}${version ?? "no version"}`,
    ...(alreadyIn === null ? [] : [`already in ${alreadyIn}`]),
    ...(notUntil === null ? [] : [`backport, not in ${upgrade.to} but in ${notUntil}`]),
  ];
}

/** The text, after the scope unless it names that itself. */
export function scopedText({ scope, text }: Entry): string {
  return scope === null || text.toLowerCase().includes(scope.toLowerCase()) ? text : `${scope}: ${text}`;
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
  if (type === "commit") return id.replace(/([0-9a-f]{7})[0-9a-f]+$/, "$1");
  return /^\d+$/.test(id) ? `#${id}` : id;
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

export function bump({ from, to }: Dependency): string {
  if (from === null) return `added at ${to}`;
  return to === null ? `removed, was ${from}` : `${from} → ${to}`;
}
