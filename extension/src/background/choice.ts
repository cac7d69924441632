/** A changelog or a page of releases, for the package and versions that the user has chosen. */

import { ChangelensError, type Upgrade } from "changelens";

import { mixesPackages } from "../../../pkg/src/present/diagnostics.js";
import type { Choice, Review } from "../messages.js";
import { leftOut, upgradeOf, type Numbered } from "./results.js";

export function reviewChoice(notes: Numbered[], { from, to, package: picked }: Choice): Review {
  const all = everything(notes);
  const packages = all.diagnostics.some(mixesPackages) ? [...ownPackage(notes, all), ...all.packages] : [];
  const dependency = packages.length > 0 ? picked : undefined;
  const whole = dependency ? everything(notes, dependency) : all;

  let [upgrade, refusal] = [whole, ""];
  try {
    if (from || to) upgrade = upgradeOf(notes, { from, to, dependency });
  } catch (error) {
    if (!(error instanceof ChangelensError) || error.code !== "invalid-option") throw error;
    refusal = `“${error.option === "to" ? to : from}” was not used, so all notes are counted: ${error.reason}.`;
  }
  return {
    results: [{ name: dependency ?? null, upgrade }],
    leftOut: upgrade === all ? [] : leftOut(notes, upgrade),
    packages,
    versions: whole.versions.filter((version) => /\d/.test(version)),
    refusal,
  };
}

/** All the notes, released or not. No range was asked for, so the warnings about its gaps are dropped. */
function everything(notes: Numbered[], dependency?: string): Upgrade {
  const result = upgradeOf(notes, { to: "Unreleased", dependency });
  const diagnostics = result.diagnostics.filter((each) => each.source !== null || mixesPackages(each));
  return { ...result, to: result.versions.at(-1) ?? null, diagnostics };
}

/** Releases that name no package go by the repository's name, where they are a history of their own. */
function ownPackage(notes: Numbered[], all: Upgrade): string[] {
  const name = notes[0]?.repository?.split("/")[1];
  if (!name || all.packages.includes(name) || all.entries.every((entry) => entry.package)) return [];
  return everything(notes, name).diagnostics.some(mixesPackages) ? [] : [name];
}
