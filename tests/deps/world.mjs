/** A project, a network and a package manager in memory, to review an update in. */

import { Code } from "../../pkg/src/deps/code.ts";
import { compare } from "../../pkg/src/deps/compare.ts";
import { reviewUpdate } from "../../pkg/src/deps/review.ts";
import { joinPath } from "../../pkg/src/files/paths.ts";
import { fetchFrom, namesIn } from "./services.mjs";

/** A package-lock.json. A value is a version, or an entry that may have `transitive`. */
export function npmLock(packages) {
  const entries = Object.entries(packages).map(([name, value]) => [
    name,
    value.version ? value : { version: value },
  ]);
  const direct = entries.filter(([, { transitive }]) => !transitive).map(([name]) => [name, "*"]);
  const folders = entries.map(([name, entry]) => [`node_modules/${name}`, entry]);
  const all = { "": { dependencies: Object.fromEntries(direct) }, ...Object.fromEntries(folders) };
  return JSON.stringify({ lockfileVersion: 3, packages: all }, null, 2);
}

/** The files of an npm package in node_modules. */
export function installed(name, manifest, files = {}) {
  const all = { "package.json": JSON.stringify({ name, ...manifest }), ...files };
  return Object.fromEntries(
    Object.entries(all).map(([path, text]) => [`node_modules/${name}/${path}`, text]),
  );
}

/** A changelog with one harmless note for each version. */
export const changelog = (...versions) =>
  versions
    .map((version, index) => `## ${version}\n- Fix a stall in mode ${"abcdefgh"[index]}${version}\n`)
    .join("");

export const REMOVAL = "## 2.0.0\n### Breaking changes\n- Removed `spin()`.\n## 1.0.0\n- First release\n";

/** Reviews two lockfiles. `service` stands for the network, and `registry` has the metadata of `name@version`. */
export async function review({
  path = "package-lock.json",
  before,
  after,
  files = {},
  code,
  service,
  registry,
  ...more
}) {
  const [opened, asked] = [[], []];
  const open = (root) => {
    opened.push(root);
    return {
      read: async (file) => files[joinPath(root, file)],
      list: async (at) => namesIn(files, joinPath(root, at)),
    };
  };
  const ask = async (_, name, version) => {
    asked.push(`${name}@${version}`);
    return registry[`${name}@${version}`] ?? Promise.reject(new Error("no such package"));
  };
  const fetch = service && fetchFrom(service);
  const packages = await reviewUpdate(compare({ path, text: before }, { path, text: after }).changes, {
    project: { open },
    code: code && new Code(Object.entries(code).map(([path, text]) => ({ path, text }))),
    remote: fetch && { fetch, timeout: 200 },
    ask: registry && ask,
    ...more,
  });
  return { packages, first: packages[0], opened, asked, urls: fetch?.requests.map(({ url }) => url) };
}

/** Reviews the update of one npm package. */
export const bump = (name, from, to, world = {}) =>
  review({ before: npmLock({ [name]: from }), after: npmLock({ [name]: to }), ...world });

/** `path:line` for each line that a package's notes or facts affect. */
export const placesOf = ({ upgrade, facts }) =>
  [...facts, ...(upgrade?.entries ?? [])].flatMap(({ places }) =>
    places.map(({ path, line }) => `${path}:${line}`),
  );
