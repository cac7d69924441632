/** A package's update, with what only the command line knows of it. */

import type { PackageUpdate } from "../present/packages.js";
import type { Location } from "./finding.js";
import { locator } from "./locate.js";

/** Its name may be empty. */
export interface Update extends PackageUpdate {
  /** What was passed to `upgrade`, in order, to put a file and line to its notes and warnings. */
  sources?: readonly { name: string; text: string }[] | undefined;
  /** Where to show what affects no line, such as the package's line in the lockfile. Default: in its source. */
  location?: Location | undefined;
}

/** The update with a file and line before each warning. */
export function located(update: Update, rename = (name: string) => name): Update {
  const { upgrade, sources = [] } = update;
  if (upgrade === null) return update;
  const locators = sources.map(({ name, text }) => locator(rename(name), text));
  const diagnostics = upgrade.diagnostics.map((found) => locators[found.source ?? -1]?.(found) ?? found);
  return { ...update, upgrade: { ...upgrade, diagnostics } };
}
