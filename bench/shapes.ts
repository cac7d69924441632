/** Inputs made to provoke quadratic time, deep recursion or huge results. Each is about `size` bytes. */

type Shape = (size: number) => string;
type Unit = string | ((index: number) => string);

const RELEASE = "## 1.0.0\n\n";
const NOTE = `${RELEASE}- Removed `;

function fill(unit: Unit, size: number): string {
  if (typeof unit === "string") return unit.repeat(size / Buffer.byteLength(unit));
  const parts: string[] = [];
  for (let bytes = 0; bytes < size;) {
    const part = unit(parts.length);
    parts.push(part);
    bytes += Buffer.byteLength(part);
  }
  return parts.join("");
}

/** `before`, then an equal share of each unit, repeated. */
function after(before: string, ...units: Unit[]): Shape {
  return (size) => before + units.map((unit) => fill(unit, size / units.length)).join("");
}

const bare = (...units: Unit[]): Shape => after("", ...units);
const inRelease = (...units: Unit[]): Shape => after(RELEASE, ...units);
const inNote = (...units: Unit[]): Shape => after(NOTE, ...units);

/** One long thing, closed by `between`, and then many short things that might each copy it. */
function longThenMany(before: string, long: Unit, between: string, many: Unit): Shape {
  return (size) => before + fill(long, size / 2) + between + fill(many, size / 2);
}

const version = (index: number): string =>
  `${Math.floor(index / 1e4)}.${Math.floor(index / 100) % 100}.${index % 100}`;
const letters = (index: number): string =>
  index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[+digit] ?? "");

export const SHAPES: Record<string, Shape> = {
  "bare [": bare("["),
  "bare backticks": bare("`"),
  "bare <!--": bare("<!--"),
  "bare * * *": bare("* "),
  "lines of * * *": bare("* * *\n"),
  "lines of <!--": inRelease("<!--\n"),
  "unclosed callouts": inRelease(":::warning\na\n\n"),
  "callouts, ever deeper": inRelease((index) => `${" ".repeat(index % 500)}!!! warning\n`),
  "lines of <li>": after(`${RELEASE}<ul>\n`, "<li>Add a dial</li>\n", "<li>a\n"),
  "lines of ===": inRelease("a\n===\n"),
  "lines of ---": bare("---\n"),
  "blank lines": inRelease("\n"),
  "one line of words": bare("some more words "),
  "one word": inNote("a"),
  spaces: longThenMany(NOTE, " ", "a", " "),
  tabs: longThenMany(RELEASE, "\t", "- a", "\t"),

  "note of [": inNote("["),
  "note of ]": inNote("]"),
  "note of [a](": inNote("[a]("),
  "note of ![": inNote("!["),
  "note of [a][": inNote("[a]["),
  "note of nested []": inNote("[", "]"),
  "note of nested ()": inNote("(", ")"),
  "note of nested links": inNote("[", "a](b)"),
  "note of backtick runs": inNote((index) => `${"`".repeat(index + 1)} `),
  "note of code spans": inNote("`a` "),
  "note of *a _b": inNote("*a _b "),
  "note of nested **": inNote("**a ", " a**"),
  "note of <": inNote("<"),
  "note of <a": inNote("<a "),
  "note of <!--": inNote("<!-- "),
  "note of &#": inNote("&#"),
  "note of backslashes": inNote("\\"),
  "note of quotes": inNote("\"a 'b "),
  "note of roles": inNote(":issue:`"),
  "note of http://": inNote("http://"),
  "note of 1.1.1": inNote("1."),
  "note of refs": inNote((index) => `#${index + 1} `),
  "note of own refs": inNote((index) => `(#${index + 1}) `),
  "note of CVEs": inNote((index) => `CVE-2024-${index + 1000} `),
  "note of authors": inNote((index) => `by @user-${index} `),
  "note of SIGs": longThenMany(`${NOTE}[SIG `, (index) => `A${letters(index)}, `, "and B]", " [SIG C]"),
  "note of flags": inNote((index) => `--flag-${index}, `),
  "note of feature gates": inNote((index) => `the \`Gate${index}On\` feature gate and `),
  "note of API versions": inNote((index) => `g${letters(index)}.k8s.io/v1beta1 Widget, `),
  "note of sentences": inNote((index) => `--a${index} is deprecated, use --b${index} instead. `),
  "note of verbs": inNote("no longer removed not deprecated "),
  "note of scopes": after(`${RELEASE}- `, "fix(a): "),
  "note of markers": after(`${RELEASE}- `, "[BUGFIX] "),
  "note of sub-bullets": inNote("\n  - a"),
  "note of wrapped lines": inNote("\n  a"),
  "note of paragraphs": inNote("\n\n  a"),

  // Any shorter, and 10 MB of them would be over the limit on notes.
  "tiny notes": inRelease("- a b\n"),
  "empty bullets": inRelease("-\n"),
  "distinct notes": inRelease((index) => `- Removed --flag-${index} (#${index + 1})\n`),
  "bare paragraphs": inRelease("Fixed a bug.\n\n"),
  "lists 5,000 deep": inRelease((index) => `${" ".repeat((index % 5000) * 2)}- a\n`),
  "lists nested in one line": inRelease("- ", "1. "),
  "quotes nested in one line": inRelease("> "),
  "quoted lines": inRelease("> - a\n"),
  "nested <details>": inRelease("<details>\n", "</details>\n"),
  "unclosed <pre>": bare((index) => `## ${version(index)}\n<pre>\n- a\n`),
  "unclosed fences": bare((index) => `## ${version(index)}\n\`\`\`go\n- a\n`),
  "ever longer fences": inRelease((index) => `${"~".repeat(index + 3)}a\n`),
  "one unclosed fence": after(`${RELEASE}\`\`\`\n`, "let a = 1;\n"),
  "unclosed front matter": after("---\n", "a: b\n"),
  "stray code": bare("func a() {\n}\n\n- Fixed a bug (#1)\n\n"),

  "release headings": bare((index) => `## ${version(index)}\n`),
  "one release repeated": bare("## 1.0.0\n- a\n"),
  "ambiguous dates": bare((index) => `## ${version(index)} (03/04/2024)\n`),
  "section headings": inRelease((index) => `${"#".repeat(3 + (index % 4))} A${index}\n- a\n`),
  "Debian stanzas": bare(
    (index) =>
      `a (${version(index)}) unstable; urgency=low\n\n  * a\n\n -- user-a <a@example.com>  Mon, 01 Jan 2024 00:00:00 +0000\n\n`,
  ),
  "one heading of words": after("## 1.0.0 ", "word "),
  "one heading of versions": after("## ", (index) => `${version(index)}, `),
  "one heading of [(": after("## ", "[("),
  "long section, many notes": longThenMany(`${RELEASE}### Breaking `, "word ", "\n", "- a\n"),
  "long section, many subsections": longThenMany(`${RELEASE}### `, "word ", "\n", "#### b\n- a\n"),
  "long release, many tags": longThenMany("## 1.0.0 ", "< ", "\n\n- a\n\n", "<b>\n\n"),
  "long version, many notes": longThenMany("## 1.0.0-", "a", "\n", "- a\n"),
  "long category, many notes": longThenMany(`${RELEASE}- Fixed `, "a", ":\n", "  - a\n"),
  "long link, used everywhere": longThenMany("[#1]: https://example.com/", "a", `\n${RELEASE}`, "- a [#1]\n"),
  "long link, in every heading": longThenMany("[1.0.0]: https://example.com/", "a", "\n", "## [1.0.0]\n"),
  "link definitions": inRelease(
    (index) => `- a [l${index}]\n`,
    (index) => `[l${index}]: https://example.com/${index}\n`,
  ),
  "one advisory": after(`${RELEASE}### CVE-2024-0001: a\n\n**Affected Versions**:\n`, "  - a v1.0.0\n"),

  "one label, defined in each release": bare(
    (index) => `## ${version(index)}\n- a [1]\n\n[1]: https://example.com/${index}\n`,
  ),
  footnotes: inRelease(
    (index) => `- a[^${index}]\n`,
    (index) => `[^${index}]: b\n`,
  ),
  "long footnote, cited everywhere": longThenMany("[^1]: ", "a ", `\n\n${RELEASE}`, "- a[^1]\n"),
  "comments, one closed": longThenMany(RELEASE, "<!--\n", "-->\n", "- a\n"),
  "marks in one line of code": after(`${RELEASE}\`\`\`c\n`, "BREAKING: "),
  "marks in skipped code": inRelease("```c\nBREAKING: a\n```\n"),
  "breaking headings": inRelease("### Breaking changes\n"),
  "releases in a fence": longThenMany(`${RELEASE}\`\`\`\n`, "## 2.0.0\n", "\n```\n\n", "- a\n"),
  "a package in each heading": bare((index) => `## p${letters(index)} 1.0\n- a\n`),
  "a title above each release": bare((index) => `# p${letters(index)}\n## 1.0.0\n- a\n`),
  "versions out of order": bare((index) => `## ${index % 7}.0.0\n`),
  "one section of a guide": after("# Upgrade to 2.0\n\n## The dial\n\n", "Before:\n\n```\na\n```\n\n- b\n\n"),
  "long lead-in, many items": longThenMany(
    "# Upgrade to 2.0\n\n## The dial\n\nIt has ",
    "a ",
    ":\n",
    "- b #1\n",
  ),
  "a quoted changelog": bare((index) => `> ## ${version(index)}\n> - a\n`),
  "a fenced changelog": after("```md\n", (index) => `## ${version(index)}\n- a\n\`\`\`\n`),
  "minified HTML": bare((index) => `<h2>${version(index)}</h2><ul><li>a</li></ul>`),
  "HTML lists, ever deeper": after("<h2>1.0.0</h2>", "<ul><li>a"),
  "unclosed HTML": after("<h2>1.0.0</h2><li>a", "<nav>", "<", "&"),
  "MDX tags": after('<Update label="1.0.0">\n', "<Update ", '<Update label="1.0.0">- a</Update>'),
  "Sphinx directives": after(
    ".. changelog::\n  :version: 1.0.0\n",
    "  .. change::\n    :tags: a, b\n\n    a\n",
  ),
  "Sphinx options": after(".. change::\n", "  :tags: a\n"),
  "YAML notes": after("releases:\n", (index) => `- version: ${version(index)}\n  notes:\n  - title: a\n`),
  "one YAML text": after("fixes:\n- |\n", "  a\n", "\n"),

  "breaking column": after(`${RELEASE}a | Breaking\n--- | ---\n`, "a b | yes\n"),
  "table rows": after(`${RELEASE}a | b\n--- | ---\n`, "a | b\n"),
  "one row of kinds": after(`${RELEASE}| Type | Change |\n|---|---|\n`, "| fix "),
  "table columns": longThenMany(RELEASE, "| a ", "\n", "|---"),
  "wide table, many rows": longThenMany(`${RELEASE}### Downloads\n\n`, "| a ", "\n|---|\n", "| a |\n"),
  "download rows": after(
    `${RELEASE}## Downloads for v1.0.0\n\nfilename | sha256 hash\n--- | ---\n`,
    `[a.tar.gz](https://example.com/a.tar.gz) | ${"0f".repeat(32)}\n`,
  ),
  "dependency rows": after(
    `${RELEASE}## Dependencies\n\n### Changed\n`,
    (index) => `- example.com/m${index}: v1.0.0 → v1.1.0\n`,
  ),

  "CR-only ends": inRelease("- Fixed a bug\r"),
  "CRs alone": inRelease("\r"),
  "zero-width spaces": inNote("\u200b"),
  "zero-width indents": inRelease("\u200b\u00a0- a\u200b\n"),
  "note of CJK": inNote("修复错误"),
  "note of emoji": inNote("🐛"),
  "non-ASCII notes": inRelease("- é 修复 🐛\n"),
  NULs: inNote("\0"),
};
