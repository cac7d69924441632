/** Asks the user's own package managers, which know their registries and credentials. None runs a package's code. */

import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

import type { AskManager } from "../../deps/edition.js";
import { npmMetadata } from "../../deps/installed/npm.js";
import { pypiMetadata } from "../../deps/installed/pypi.js";
import { gemAddresses } from "../../deps/installed/rubygems.js";
import type { Metadata } from "../../deps/metadata.js";
import type { Ecosystem } from "../../deps/types.js";
import { list, string, strings, table } from "../../files/shape.js";
import { Cache } from "../network/cache.js";
import { run } from "./run.js";

/** An answer is used again for this many milliseconds. Only a deprecation can change in it. */
const FRESH = 60 * 60_000;
const ONE_WORD = /^\w[\w.-]*$/;
/** The managers take what ends like this for a file. */
const ARCHIVE = /\.(tgz|tar|gz|bz2|xz|zip|whl|gem)$/i;

interface Manager {
  /** The names that it takes for a registry's, and not for a repository or a folder. */
  names: RegExp;
  /** `folder` is the lockfile's, where the project's own settings are. */
  command(name: string, version: string, folder: string): string[];
  read(output: string): Metadata;
  /** It would change the project's files if it ran among them. */
  runsElsewhere?: boolean;
}

/** On Windows, `npm` is a script for the shell, so Node is given its program. */
const NPM =
  process.platform === "win32"
    ? [process.execPath, join(dirname(process.execPath), "node_modules/npm/bin/npm-cli.js")]
    : ["npm"];
/** Only a wheel's metadata can be read without building the package. */
const PIP =
  "install --dry-run --no-deps --only-binary=:all: --ignore-installed --ignore-requires-python --quiet";

const MANAGERS: Partial<Record<Ecosystem, Manager>> = {
  npm: {
    names: /^(@[\w.~-]+\/)?[\w.~-]+$/,
    // pnpm and Yarn 1 keep their registries in npm's settings. Later Yarns have their own.
    command: (name, version, folder) => [
      ...(existsSync(join(folder, ".yarnrc.yml")) ? ["yarn", "npm", "info"] : [...NPM, "view"]),
      `${name}@${version}`,
      "--json",
    ],
    read: (output) => npmMetadata(table([JSON.parse(output)].flat().at(-1))),
  },
  cargo: {
    names: ONE_WORD,
    // This also unpacks the crate, whose own files then tell the rest.
    command: (name, version) => ["cargo", "info", "--color=never", `${name}@${version}`],
    read: (output) => ({ repository: /^repository: (\S+)/m.exec(output)?.[1] }),
  },
  pypi: {
    names: ONE_WORD,
    command: (name, version) => ["pip3", ...PIP.split(" "), "--report=-", `${name}==${version}`],
    read(output) {
      const found = table(list(table(JSON.parse(output)).install)[0]);
      const { project_url, home_page, requires_python, description } = table(found.metadata);
      const urls = [...strings(project_url), ...strings([home_page])];
      return {
        ...pypiMetadata({ urls, python: string(requires_python), description: string(description) }),
        deprecated: found.is_yanked === true ? "This version was yanked." : undefined,
      };
    },
  },
  go: {
    names: /^[\w-]+(\.[\w-]+)+(\/|$)/,
    command: (name, version) => ["go", "mod", "download", "-json", `${name}@${version}`],
    read(output) {
      const origin = table(table(JSON.parse(output)).Origin);
      return { repository: string(origin.URL), directory: string(origin.Subdir) };
    },
    runsElsewhere: true,
  },
  rubygems: {
    names: ONE_WORD,
    command: (name, version) => ["gem", "specification", name, "--remote", "--version", version],
    read: gemAddresses,
  },
};

export function packageManagers(folder: string, isOffline: boolean): AskManager {
  const cache = new Cache(process.env);
  // A pull request can change the project's settings, and they could send the token anywhere.
  const env = { ...process.env, GITHUB_TOKEN: undefined, GOTOOLCHAIN: "local", RUSTUP_AUTO_INSTALL: "0" };
  return async (ecosystem, name, version) => {
    const manager = MANAGERS[ecosystem];
    if (!manager?.names.test(name) || !/^v?\d/.test(version) || ARCHIVE.test(version) || ARCHIVE.test(name))
      return {};
    const key = JSON.stringify([resolve(folder), ecosystem, name, version]);
    const known = await cache.get(key);
    if (known && (isOffline || Date.now() - known.time < FRESH))
      return JSON.parse(new TextDecoder().decode(known.body)) as Metadata;
    if (isOffline) throw new Error("not asked, since this run is offline");

    const [program = "", ...args] = manager.command(name, version, folder);
    const output = await run(program, args, { cwd: manager.runsElsewhere ? tmpdir() : resolve(folder), env });
    if (output.trim() === "") throw new Error(`it knows no version ${version}`);
    const metadata = manager.read(output);
    await cache.set(key, { body: Buffer.from(JSON.stringify(metadata)) });
    return metadata;
  };
}
