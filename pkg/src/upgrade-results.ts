/** The wire message of `upgrade` to plain objects, field for field as pkg/wasm/src/upgrade.rs writes them. */

import { URGENCIES } from "./report.js";
import { FATES, readDependency, readDiagnostic, readEntry, SUBJECT_TYPES } from "./results.js";
import type { Upgrade, UpgradeDiagnostic, UpgradeEntry, UpgradeSubject } from "./upgrade-types.js";
import type { Wire } from "./wire.js";

export function readUpgrade(wire: Wire): Upgrade {
  return {
    from: wire.optional(),
    to: wire.optional(),
    versions: wire.strings(),
    entries: wire.list(readChange),
    subjects: wire.list(readSummary),
    dependencies: wire.list(readDependency),
    intros: wire.list(() => ({ version: wire.optional(), text: wire.string() })),
    diagnostics: wire.list(readWarning),
  };
}

function readChange(wire: Wire): UpgradeEntry {
  return Object.assign(readEntry(wire), {
    source: wire.number(),
    package: wire.optional(),
    version: wire.optional(),
    versions: wire.strings(),
    touches: wire.strings(),
    urgency: wire.choice(URGENCIES),
    alreadyIn: wire.optional(),
    notUntil: wire.optional(),
  });
}

function readSummary(wire: Wire): UpgradeSubject {
  type Step = UpgradeSubject["history"][number];
  return {
    type: wire.choice(SUBJECT_TYPES),
    name: wire.string(),
    used: wire.flag(),
    history: wire.list(() => ({ version: wire.optional(), fate: wire.choice(FATES) as Step["fate"] })),
    replacement: wire.optional(),
    removalVersion: wire.optional(),
  };
}

function readWarning(wire: Wire): UpgradeDiagnostic {
  const diagnostic = readDiagnostic(wire);
  const source = wire.number() - 1;
  return { ...diagnostic, source: source < 0 ? null : source };
}
