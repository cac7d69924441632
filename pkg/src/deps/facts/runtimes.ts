/** A higher minimum version of Node.js, Rust, Python and the like. */

import { compareVersions } from "changelens";

import type { Fact } from "../../present/packages.js";
import type { Project } from "../installed/index.js";
import type { Metadata } from "../metadata.js";
import type { Ecosystem } from "../types.js";

/** The oldest version of each runtime that the user's project says that it runs on. */
export type Floors = Partial<Record<string, string>>;

const DECLARATIONS: Record<Ecosystem, [runtime: string, file: string, range: RegExp]> = {
  npm: ["Node.js", "package.json", /"engines"\s*:\s*\{[^}]*"node"\s*:\s*"([^"]+)/],
  cargo: ["Rust", "Cargo.toml", /^rust-version *= *["']([^"']+)/m],
  pypi: ["Python", "pyproject.toml", /^(?:requires-)?python *= *["']([^"']+)/m],
  // Not the `go` line, which `go get` raises to what the packages need.
  go: ["Go", ".go-version", /^(\S+)/],
  rubygems: ["Ruby", "Gemfile", /^ruby +["']([^"']+)/m],
  composer: ["PHP", "composer.json", /"php"\s*:\s*"([^"]+)/],
};

export async function floorsOf(project: Project | undefined, ecosystem: Ecosystem): Promise<Floors> {
  const [runtime, file, pattern] = DECLARATIONS[ecosystem];
  for (const root of project?.roots ?? [""]) {
    const range = pattern.exec((await project?.open(root).read(file)) ?? "")?.[1];
    if (range !== undefined) return { [runtime]: minimumOf(range) };
  }
  return {};
}

/** Whether the project already asks for that much itself. */
export function isMet({ name, minimum }: Pick<Fact, "name" | "minimum">, floors: Floors): boolean {
  const floor = floors[name ?? ""];
  return floor !== undefined && minimum !== null && compareVersions(minimum, floor) <= 0;
}

/** The lowest version that a range allows, in the syntax of any ecosystem. */
function minimumOf(range: string): string {
  const lowest = range
    .split(/\|+/)
    .map((choice) => /(?:^\s*|>=?|\^|~[>=]?|==)\s*v?(\d+(?:\.\d+)*)/.exec(choice)?.[1] ?? "0");
  return lowest.sort(compareVersions)[0] ?? "0";
}

/** Where the old version's needs are unknown, the project's own stand in for them. */
export function runtimeFacts(
  { runtimes: old }: Metadata,
  { runtimes: now = {} }: Metadata,
  floors: Floors,
): Fact[] {
  return Object.entries(now).flatMap(([name, range]): Fact[] => {
    const minimum = minimumOf(range);
    const was = old ? minimumOf(old[name] ?? "0") : floors[name];
    if (was === undefined || compareVersions(minimum, was) <= 0 || isMet({ name, minimum }, floors))
      return [];
    const exactly = range.includes("|") ? ` (${range})` : "";
    const earlier = !old
      ? `your project allows ${was}`
      : was === "0"
        ? "it named no minimum"
        : `it was ${was}`;
    const text = `Needs ${name} ${minimum} or later${exactly}; ${earlier}.`;
    return [{ type: "runtime", text, name, minimum, places: [] }];
  });
}
