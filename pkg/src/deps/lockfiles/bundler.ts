/** Gemfile.lock. */

import { rootIf, type Locked, type LockfileFormat } from "./format.js";

const ORIGINS = new Map<string, Locked["origin"]>([
  ["GEM", "registry"],
  ["GIT", "git"],
  ["PATH", "path"],
]);

export const bundler: LockfileFormat = {
  title: "Gemfile.lock",
  ecosystem: "rubygems",
  path: /(^|\/)(Gemfile[\w.-]*\.lock|gems\.locked|[\w.-]+\.gemfile\.lock)$/i,
  signature: /^ {2}specs:$/m,
  read(text) {
    if (!/^DEPENDENCIES$/m.test(text)) throw new Error("it has no DEPENDENCIES section");
    const gems: Omit<Locked, "dependents">[] = [];
    const direct = new Set<string>();
    for (const section of text.split(/^(?=\S)/m)) {
      const title = section.slice(0, section.indexOf("\n"));
      const origin = ORIGINS.get(title);
      const setting = (name: string) => new RegExp(`^  ${name}: (.+)`, "m").exec(section)?.[1];
      const source = origin === "git" && {
        commit: setting("revision"),
        metadata: { repository: setting("remote") },
      };
      // A platform follows the version after a hyphen; a pre-release is spelt with a dot.
      for (const [, indent, name = "", version = ""] of section.matchAll(
        /^( +)([^\s!(]+)(?: \(([^-)\n]+))?/gm,
      )) {
        if (origin !== undefined && indent?.length === 4) gems.push({ name, version, origin, ...source });
        // What the project's own gemspec needs is direct too.
        else if (title === "DEPENDENCIES" || (origin === "path" && indent?.length === 6)) direct.add(name);
      }
    }
    return gems.map((gem) => ({ ...gem, dependents: rootIf(direct.has(gem.name), gem.name) }));
  },
};
