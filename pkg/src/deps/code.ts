/** Which of the user's files use a package. The matcher is given only those. */

import { baseName, folderOf, isWithin, resolvePath } from "../files/paths.js";
import { groupBy } from "../files/shape.js";
import { isDocument } from "../remote/changelog-files.js";
import type { SourceFile } from "../upgrade-types.js";
import type { LockedChange } from "./compare.js";
import type { Metadata } from "./metadata.js";
import type { Ecosystem } from "./types.js";

interface Language {
  files: RegExp;
  /** A pattern for importing the module that `name`, itself a pattern, matches. */
  imports(name: string): string;
}

const LANGUAGES: Record<Ecosystem, Language> = {
  npm: {
    files: /\.([cm]?[jt]sx?|vue|svelte|astro)$|(^|\/)package\.json$/,
    imports: (name) => String.raw`\b(from|import|require)[\s(]*["'\`]${name}["'\`/]`,
  },
  cargo: { files: /\.rs$|(^|\/)Cargo\.toml$/, imports: (name) => String.raw`(?<![\w:])${name}::` },
  pypi: { files: /\.pyi?$/, imports: (name) => String.raw`^[ \t]*(from|import) +([\w.]+, *)*${name}\b` },
  go: { files: /\.go$/, imports: (name) => `"${name}["/]` },
  rubygems: { files: /\.(rb|rake|erb|ru)$/, imports: (name) => String.raw`\brequire[ (]*["']${name}["'/]` },
  composer: { files: /\.php$/, imports: (name) => String.raw`\buse +\\?${name}\b` },
};

/** `./db` in JavaScript, and `.db` or `app.db` in Python. */
const LOCAL_IMPORT = /\b(?:from|import|require)[\s(]*["'](\.[^"'\n]*)["']|^[ \t]*(?:from|import) +([\w.]+)/gm;

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z\d]+/g) ?? [];
const languageOf = (path: string) => Object.values(LANGUAGES).find(({ files }) => files.test(path));
/** What a file's name says of the tool that it is for: `eslint` for `.eslintrc.json`. */
const stemOf = (path: string): string => baseName(path).replace(/(rc)?(\.\w{1,5})?$/, "");
/** A file's path as an import names it. */
const moduleOf = (path: string): string => path.replace(/(\/(index|__init__))?(\.[cm]?[jt]sx?|\.py)?$/, "");

/** Code spells `serde-json` as `serde_json`, and Ruby as `SerdeJson`. */
const spellings = (name: string): string => name.replace(/[^\w-]/g, "\\$&").replace(/[-_]/g, "[-_]?");

/** The files that use a package by one of its names. */
export interface Users {
  name: string;
  files: SourceFile[];
}

/** The user's files, read once so that each package's are found without reading them all again. */
export class Code {
  readonly #byWord = new Map<string, SourceFile[]>();
  readonly #importers: Map<string, { file: SourceFile }[]>;

  constructor(files: readonly SourceFile[]) {
    const searched = files.filter(({ path }) => !isDocument(path));
    for (const file of searched) {
      for (const word of new Set(wordsOf(`${stemOf(file.path)} ${file.text}`)))
        if (this.#byWord.get(word)?.push(file) === undefined) this.#byWord.set(word, [file]);
    }
    const imports = searched.flatMap((file) => localImports(file).map((module) => ({ module, file })));
    this.#importers = groupBy(imports, ({ module }) => module);
  }

  /** Never empty. `fromLockfile` gives a file's path from the lockfile's folder. */
  users(
    change: LockedChange,
    { modules = [], commands = [] }: Metadata,
    fromLockfile?: (path: string) => string,
  ): Users[] {
    const aliases = change.ecosystem === "npm" ? change.dependents.map(({ alias }) => alias) : [];
    const own = aliases.length > 0 ? aliases : modules.length > 0 ? modules : [change.name];
    const names = new Set([...own, ...this.#renamed(change)]);
    // Go code that has not yet moved to `/v2` is the code to check.
    if (change.ecosystem === "go" && change.before) names.add(change.before.name);
    const all = [...names].map((name) => {
      const words = new Set([
        name,
        ...(change.direct === false ? [] : [...commands, ...shortName(name, change)]),
      ]);
      const named = [...words].flatMap((word) => this.#naming(word, change));
      // An object that one file makes is often used in the files that import it.
      const importers = named.flatMap(({ path }) => this.#importersOf(path));
      const files = [...new Set([...named, ...importers])].filter(({ path }) =>
        serves(change, path, fromLockfile),
      );
      return { name, files: files.sort((a, b) => (a.path < b.path ? -1 : 1)) };
    });
    const used = all.filter(({ files }) => files.length > 0);
    return used.length > 0 ? used : all.slice(0, 1);
  }

  /** A package that the project does not ask for is used only where it is imported. */
  #naming(name: string, { ecosystem, direct }: LockedChange): SourceFile[] {
    const language = LANGUAGES[ecosystem];
    const pattern =
      direct === false
        ? new RegExp(language.imports(spellings(name)), "m")
        : new RegExp(`(?<![a-z\\d-])${spellings(name)}(?![a-z\\d-])`, "i");
    return this.#having(name).filter(
      ({ path, text }) =>
        (languageOf(path) ?? (direct !== false && language)) === language &&
        (pattern.test(text) || pattern.test(stemOf(path))),
    );
  }

  /** A few files, among which are all that have the name. */
  #having(name: string): SourceFile[] {
    const words = wordsOf(name);
    const lists = words.map((word) => this.#byWord.get(word) ?? []).sort((a, b) => a.length - b.length);
    return [...new Set([...(lists[0] ?? []), ...(this.#byWord.get(words.join("")) ?? [])])];
  }

  #importersOf(path: string): SourceFile[] {
    const parts = moduleOf(path).split("/");
    // Python imports from a root that is not known here.
    const modules = path.endsWith(".py") ? parts.map((_, start) => parts.slice(start)) : [parts];
    return modules
      .flatMap((module) => this.#importers.get(module.join("/")) ?? [])
      .map(({ file }) => file)
      .filter((file) => languageOf(file.path) === languageOf(path));
  }

  /** The other names that a Cargo.toml gives a crate, which its lockfile does not show. */
  #renamed({ ecosystem, name }: LockedChange): string[] {
    if (ecosystem !== "cargo") return [];
    const pattern = new RegExp(
      `^(?:([\\w-]+) *= *\\{.*|\\[.*\\.([\\w-]+)\\]\\s+)package *= *"${spellings(name)}"`,
      "gm",
    );
    return this.#having(name)
      .filter(({ path }) => baseName(path) === "Cargo.toml")
      .flatMap(({ text }) =>
        Array.from(text.matchAll(pattern), ([, inline, table]) => inline ?? table ?? name),
      );
  }
}

/** Python's and Ruby's packages are often loaded without a part of their name: `dateutil` for `python-dateutil`. */
function shortName(name: string, { ecosystem }: LockedChange): string[] {
  if (ecosystem !== "pypi" && ecosystem !== "rubygems") return [];
  return [name.replace(/^(python-|ruby-|py(?=\w{3}))|-(python|py|ruby|rb|core|rails)$/g, "")];
}

function localImports({ path, text }: SourceFile): string[] {
  return Array.from(text.matchAll(LOCAL_IMPORT), ([, relative, dotted = ""]) => {
    const link =
      relative ??
      dotted.replace(/(?<=\w)\./g, "/").replace(/^\.+/, (dots) => `./${"../".repeat(dots.length - 1)}`);
    return moduleOf(link.startsWith(".") ? (resolvePath(folderOf(path), link) ?? "") : link);
  });
}

/** Whether a file gets this version of the package, and not one that another workspace member has. */
function serves(
  { dependents, bystanders }: LockedChange,
  file: string,
  fromLockfile?: (path: string) => string,
): boolean {
  const path = fromLockfile?.(file) ?? file;
  if (fromLockfile && path.startsWith("../")) return false;
  const depth = (members: typeof dependents): number =>
    Math.max(-1, ...members.map(({ folder = "" }) => (isWithin(folder, path) ? folder.length : -1)));
  return depth(dependents) >= depth(bystanders);
}
