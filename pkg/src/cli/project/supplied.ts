/** `--notes NAME=FILE|URL`: the notes that the user has for a package. */

import { normalName } from "../../deps/lockfiles/python.js";
import type { PackageChange } from "../../deps/types.js";
import { RemoteError } from "../../remote/request.js";
import { fetchSources } from "../../remote/sources.js";
import type { NoteSource, Remote } from "../../remote/types.js";
import { readChangelogs } from "../input.js";
import { isAddress } from "../sources.js";
import { misuse } from "../status.js";

export interface Supply {
  name: string;
  source: string;
}

export function readSupply(value: string): Supply {
  const [, name, source] = /^([^=]+)=(.+)$/s.exec(value) ?? [];
  if (name === undefined || source === undefined)
    throw misuse(`--notes takes NAME=FILE or NAME=URL, not "${value}"`);
  return { name, source };
}

const isFor = ({ name }: Supply, change: PackageChange): boolean =>
  change.name === (change.ecosystem === "pypi" ? normalName(name) : name);

/** Reads only those of packages that changed, so that one list can serve every run. */
export async function loadSupplies(supplies: Supply[], changes: PackageChange[], remote: Remote) {
  const loaded: (Supply & { sources: NoteSource[] })[] = [];
  const caveats: string[] = [];
  const unused = supplies.filter((supply) => !changes.some((change) => isFor(supply, change)));
  for (const supply of supplies.filter((each) => !unused.includes(each))) {
    const { name, source } = supply;
    try {
      const sources = isAddress(source)
        ? (await fetchSources(source, remote)).sources
        : await readChangelogs([source]);
      loaded.push({ ...supply, sources });
    } catch (error) {
      if (!(error instanceof RemoteError)) throw error;
      caveats.push(`The notes given for ${name} were not read. ${error.message}`);
    }
  }
  return {
    supplied: (change: PackageChange) =>
      loaded.flatMap((supply) => (isFor(supply, change) ? supply.sources : [])),
    caveats,
    remarks: unused.map(({ name }) => `Notes were given for ${name}, which did not change.`),
  };
}
