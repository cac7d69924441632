/** go.mod, by the grammar in the Go modules reference. */

import { rootIf, type Locked, type LockfileFormat } from "./format.js";

export const go: LockfileFormat = {
  title: "go.mod",
  ecosystem: "go",
  path: /(^|\/)go\.mod$/i,
  signature: /^module\s+\S+ *(\/\/.*)?$/m,
  read(text) {
    const all = directives(text);
    if (!all.some(({ verb }) => verb === "module")) throw new Error("it names no module");
    const replacements = new Map(
      all
        .filter(({ verb }) => verb === "replace")
        .map(({ words }) => [
          words.slice(0, words.indexOf("=>")).join(" "),
          words.slice(words.indexOf("=>") + 1),
        ]),
    );
    return all
      .filter(({ verb }) => verb === "require")
      .map(({ words: [name = "", required], comment }): Locked => {
        if (required === undefined) throw new Error(`${name} has no version`);
        // A replacement with no version is a folder.
        const [source = name, version] = replacements.get(`${name} ${required}`) ??
          replacements.get(name) ?? [name, required];
        const family = name.replace(/\/v\d+$|(?<=^gopkg\.in\/.*)\.v\d+$/, "");
        return {
          name,
          family,
          version: version ?? source,
          origin: version === undefined ? "path" : "registry",
          dependents: rootIf(!/^indirect(;|$)/.test(comment), family),
          metadata: version === undefined ? {} : moduleRepository(source),
        };
      });
  },
};

/** Each directive, with those of a block taken one by one. */
function directives(text: string): { verb: string; words: string[]; comment: string }[] {
  let block: string | null = null;
  const all = text.split("\n").flatMap((line) => {
    const [code = "", comment = ""] = line.split("//");
    const words = (code.match(/[()]|=>|[^\s()"`]+/g) ?? []).map(String);
    if (words.at(-1) === "(") block = words[0] ?? null;
    else if (words[0] === ")") block = null;
    else if (words.length > 0 && words.at(-1) !== ")")
      return { verb: block ?? words.shift() ?? "", words, comment: comment.trim() };
    return [];
  });
  if (block !== null) throw new Error("a block is never closed");
  return all;
}

/** On the well-known hosts, a module's path spells its repository and its folder there. */
function moduleRepository(path: string): { repository?: string; directory?: string } {
  const [, repository, directory = ""] =
    /^((?:github|gitlab)\.com\/[^/]+\/[^/]+)(?:\/(.*))?$/.exec(path.replace(/\/v\d+$/, "")) ?? [];
  return repository === undefined ? {} : { repository: `https://${repository}`, directory };
}
