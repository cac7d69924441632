/** A bot's pull request, for the versions that the bot names. */

import { ChangelensError, type Upgrade, type UpgradeOptions } from "changelens";

import { doubtsOneProject } from "../../../pkg/src/present/diagnostics.js";
import type { Review, Update } from "../messages.js";
import { leftOut, upgradeOf, type Numbered } from "./results.js";

export function reviewUpdates(notes: Numbered[], updates: Update[]): Review {
  const reviews = updates.map((update, index) => {
    const own = notes.filter((each) => each.update === index);
    const dated = own.map((each) => (each.isAlert ? { ...each, version: update.to, isInRange: true } : each));
    const upgrade = withoutFalseAlarms(narrowest(dated, update), own);
    return { name: update.name, upgrade, leftOut: leftOut(dated, upgrade) };
  });
  return {
    results: reviews.map(({ name, upgrade }) => ({ name, upgrade })),
    leftOut: reviews.flatMap((each) => each.leftOut),
    packages: [],
    versions: [],
  };
}

/** The bot vouches that the notes are of one project. Where it quotes no release, the page says so itself. */
function withoutFalseAlarms(upgrade: Upgrade, notes: Numbered[]): Upgrade {
  const quotesRelease = notes.some(({ isAlert }) => !isAlert);
  const diagnostics = upgrade.diagnostics.filter((each) => quotesRelease && !doubtsOneProject(each));
  return { ...upgrade, diagnostics };
}

/**
 * A bot may name a range (`^2.0.0`) or a commit, and its name for the package may not be that of the headings.
 * So what it says is used only as far as that loses none of the notes that it picked.
 */
function narrowest(notes: Numbered[], { name: dependency, from, to }: Update): Upgrade {
  const picked = notes.filter(({ isInRange }) => isInRange);
  // The bots leave out the installed release, which would otherwise be reported as missing.
  const withInstalled = from ? [...notes, { text: "", version: from, index: -1 }] : notes;
  const tries: UpgradeOptions[] = [{ from, to, dependency }, { from, dependency }, { from, to }, { from }];
  for (const options of tries) {
    try {
      const result = upgradeOf(withInstalled, options);
      if (!leftOut(picked, result).some(({ hasNotes }) => hasNotes)) return result;
    } catch (error) {
      if (!(error instanceof ChangelensError) || error.code !== "invalid-option") throw error;
    }
  }
  return upgradeOf(notes, { to: "Unreleased" });
}
