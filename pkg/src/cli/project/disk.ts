/** The project and this machine's stores of packages, as folders to look for installed copies in. */

import { readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve, sep } from "node:path";

import type { Project } from "../../deps/installed/index.js";
import { sitePackages } from "../../deps/installed/pypi.js";
import { decodeLoosely } from "../../files/decode.js";
import type { Folder } from "../../remote/types.js";
import { MAX_BYTES } from "../input.js";

/** `roots` are relative to the working directory. */
export function projectOnDisk(roots: string[]): Project {
  const { CARGO_HOME, GOMODCACHE, GOPATH, GEM_HOME, VIRTUAL_ENV, CONDA_PREFIX } = process.env;
  const goPath = GOPATH?.split(delimiter)[0] || join(homedir(), "go");
  const sharedStores = {
    cargo: [`${CARGO_HOME || join(homedir(), ".cargo")}/registry/src/*`],
    go: [GOMODCACHE || join(goPath, "pkg/mod")],
    pypi: [VIRTUAL_ENV, CONDA_PREFIX].flatMap((environment) =>
      environment ? sitePackages(environment) : [],
    ),
    rubygems: GEM_HOME ? [GEM_HOME] : [],
  };
  return { roots, sharedStores, open: folderAt };
}

/** What cannot be read is missing, and the report then says that the package lacks notes. */
function orElse<T>(missing: T, read: () => T): Promise<T> {
  try {
    return Promise.resolve(read());
  } catch {
    return Promise.resolve(missing);
  }
}

function folderAt(root: string): Folder {
  return {
    list: (path) => orElse([], () => readdirSync(resolve(root, path)).sort()),
    read: (path) =>
      orElse(undefined, () => {
        const file = realpathSync.native(resolve(root, path));
        // A link in a package must not bring another of the user's files into a report.
        const isInside = file.startsWith(realpathSync.native(resolve(root)) + sep);
        const stats = statSync(file);
        if (!isInside || !stats.isFile() || stats.size > MAX_BYTES) return undefined;
        return decodeLoosely(readFileSync(file)) ?? undefined;
      }),
  };
}
