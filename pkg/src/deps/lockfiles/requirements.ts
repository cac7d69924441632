/** requirements.txt, as people, `pip freeze`, `pip-compile` and `uv export` write it. */

import { gitSource, rootIf, type Locked, type LockfileFormat } from "./format.js";
import { normalName, requiredName } from "./python.js";

export const requirements: LockfileFormat = {
  title: "requirements.txt",
  ecosystem: "pypi",
  path: /(^|\/)([\w.-]*(requirements|constraints)[\w.-]*|requirements\/[\w.-]+)\.txt$/i,
  signature: /^[a-z\d][\w.-]*(\[[\w, -]*\])? ?===? ?\d/im,
  read(text) {
    const listed: { locked: Locked; comments: string[] }[] = [];
    for (const line of text.replace(/\\\n/g, " ").split("\n")) {
      const hash = line.search(/(?<!\S)#/);
      const locked = readRequirement((hash < 0 ? line : line.slice(0, hash)).trim());
      if (locked) listed.push({ locked, comments: [] });
      // A comment at the margin is a heading, and belongs to no requirement.
      if (hash > 0) listed.at(-1)?.comments.push(line.slice(hash + 1).trim());
    }

    // The compilers say why each is there: `via` a file or the project, or only via other packages.
    const names = new Set(listed.map(({ locked }) => locked.name));
    return listed.map(({ locked, comments }) => {
      const via = /(?:^|,)via\b(.*)/.exec(comments.join(","))?.[1]?.split(",");
      const reasons = via
        ?.map((reason) => reason.trim())
        .filter((reason) => !/^(-c|--override|$)/.test(reason));
      const isDirect = reasons?.some((reason) => !names.has(requiredName(reason)));
      return { ...locked, dependents: isDirect === undefined ? null : rootIf(isDirect, locked.name) };
    });
  },
};

function readRequirement(line: string): Locked | null {
  const requirement = line.replace(/^(-e|--editable)[ =]/, "").replace(/(\s--|;).*/, "");
  if (requirement === "" || requirement.startsWith("-")) return null;
  const egg = /^(\S+)[#&]egg=([\w.-]+)/.exec(requirement.trim());
  if (egg) return fromAddress(egg[2] ?? "", egg[1] ?? "");
  // A folder or an archive with no name.
  if (/^([.~/]|[\w+]+:|[\w.-]+\/)/.test(requirement.trim())) return null;

  const [, name, rest] = /^([a-z\d][\w.-]*)\s*(?:\[[^\]]*\]\s*)?($|[@(<>=!~].*)/i.exec(requirement) ?? [];
  if (name === undefined || rest === undefined) throw new Error(`"${line.slice(0, 60)}" is no requirement`);
  if (rest.startsWith("@")) return fromAddress(name, rest.slice(1).trim());
  const range = rest.replace(/[\s()]/g, "");
  const pinned = /(?:^|,)===?([^,*]+)(?:$|,)/.exec(range)?.[1];
  const origin = pinned === undefined ? "unpinned" : "registry";
  return { name: normalName(name), version: pinned ?? (range || "*"), origin, dependents: null };
}

function fromAddress(name: string, address: string): Locked {
  const named = { name: normalName(name), dependents: null };
  if (address.startsWith("git+")) {
    const [, repository = address, reference = "HEAD"] =
      /^(.*:\/\/[^/]+\/[^@#]+)@([^#]+)/.exec(address) ?? [];
    const source = gitSource(`${repository}#${reference}`);
    return { ...named, ...source, version: source.commit?.slice(0, 7) ?? reference };
  }
  const version = /-(\d[^-/]*?)(-[^/]*\.whl|\.tar\.gz|\.zip)($|#)/.exec(address)?.[1];
  if (version !== undefined) return { ...named, version, origin: "archive" };
  // Only the file's name, since an address may hold a password.
  const file = address.replace(/[?#].*/, "").replace(/.*\//, "");
  return { ...named, version: file, origin: /^https?:/.test(address) ? "archive" : "path" };
}
