/** "I am on version …": which of the page's releases the user already has. */

import { ask, type Installed, type ReadRelease } from "../messages.js";

export interface Since {
  installed: Installed | null;
  older: ReadonlySet<ReadRelease>;
  warning?: string | undefined;
}

const NOT_GIVEN: Since = { installed: null, older: new Set() };

const versionsOf = ({ version, otherVersions }: ReadRelease) => (version ? [version, ...otherVersions] : []);
const isNumbered = ({ version }: ReadRelease) => /\d/.test(version ?? "");
const packagesOf = (releases: ReadRelease[]) => [...new Set(releases.map((release) => release.package))];

/** What to offer in the version field. */
export function versionChoices(releases: ReadRelease[]): string[] {
  const numbered = releases.filter(isNumbered);
  const isShared = packagesOf(numbered).length > 1;
  const labels = numbered.map((release) => [isShared && release.package, release.version].filter(Boolean));
  return [...new Set(labels.map((label) => label.join(" ")))];
}

export async function since(typed: string, all: ReadRelease[]): Promise<Since> {
  const [, name, version] = /^(?:(.+)[\s@])?(\S+)$/.exec(typed.trim()) ?? [];
  if (!version) return NOT_GIVEN;
  if (!/\d/.test(version)) return { ...NOT_GIVEN, warning: `“${typed.trim()}” is not a version.` };
  const releases = all.filter(isNumbered);
  const versions = releases.flatMap(versionsOf);
  const orders = await ask("compare", { versions, base: version });
  const order = new Map(versions.map((each, index) => [each, orders[index]]));

  const listing = releases.filter((release) => versionsOf(release).some((each) => order.get(each) === 0));
  const owner = choosePackage(name?.trim(), packagesOf(releases), packagesOf(listing));
  if (owner === undefined) {
    return { ...NOT_GIVEN, warning: "Choose one of this page’s packages and versions from the list." };
  }
  const own = releases.filter((release) => release.package === owner);
  const older = own.filter((release) => versionsOf(release).every((each) => (order.get(each) ?? 1) <= 0));
  let warning: string | undefined;
  if (older.length === 0) warning = `This page does not go back to ${version}, so notes may be missing.`;
  else if (older.length === releases.length) warning = `No release on this page is newer than ${version}.`;
  return { installed: { version, package: owner }, older: new Set(older), warning };
}

/** One package's version says nothing of another's, so there is no guessing among several. */
function choosePackage(
  name: string | undefined,
  packages: (string | null)[],
  listing: (string | null)[],
): string | null | undefined {
  if (packages.length <= 1 && !(name && packages[0])) return packages[0] ?? null;
  if (name) return packages.find((each) => each?.toLowerCase() === name.toLowerCase());
  if (listing.length === 1) return listing[0];
  return packages.includes(null) ? null : undefined;
}
