import assert from "node:assert/strict";
import { test } from "node:test";

import { classify, parse } from "changelens";

const entriesOf = (text, options) => parse(text, options).releases.flatMap((release) => release.entries);

test("every field crosses the boundary", () => {
  const note = "- **dial:** remove `--slow`; use `--calm` instead (#7, @user-a) [SIG Node]";
  const heading = "## [widget 2.0.0-rc.1, 1.9.1](https://example.com/c) - 2024-03-14 [YANKED]";
  const row = "[w.tgz](https://example.com/w.tgz) | 00ff";
  const text = [
    heading,
    "Hello.",
    "### Removed",
    note,
    "### Dependencies",
    "- gear: v1 → v2",
    `### Downloads\nfile | checksum\n--- | ---\n${row}`,
  ].join("\n\n");
  const spanOf = (part) => ({ start: text.indexOf(part), end: text.indexOf(part) + part.length });
  const [{ entries, ...release }] = parse(text, { repository: "acme/widget" }).releases;

  assert.deepEqual(release, {
    version: "2.0.0-rc.1",
    otherVersions: ["1.9.1"],
    package: "widget",
    date: "2024-03-14",
    prerelease: true,
    yanked: true,
    title: "widget 2.0.0-rc.1, 1.9.1 - 2024-03-14 [YANKED]",
    url: "https://example.com/c",
    intro: "Hello.",
    span: spanOf(text),
    heading: spanOf(heading),
    dependencies: [{ name: "gear", from: "v1", to: "v2" }],
    downloads: [
      {
        name: "w.tgz",
        url: "https://example.com/w.tgz",
        checksum: "00ff",
        algorithm: null,
        span: spanOf(row),
      },
    ],
  });
  const [{ breakingEvidence, breakingConfidence, ...entry }] = entries;
  assert.ok(breakingConfidence > 0 && breakingConfidence < 1);
  assert.match(breakingEvidence, /remove/);
  assert.deepEqual(entry, {
    text: "dial: remove --slow; use --calm instead",
    span: spanOf(note),
    section: ["Removed"],
    scope: "dial",
    refs: [{ type: "pull", id: "7", url: "https://github.com/acme/widget/pull/7", own: true }],
    links: [],
    codeLines: [],
    authors: ["user-a"],
    sigs: ["node"],
    advisory: null,
    kind: "removal",
    basis: "heading",
    confidence: 1,
    evidence: [],
    breaking: "likely",
    security: false,
    securityBasis: null,
    securityEvidence: null,
    subjects: [
      { type: "flag", name: "--slow", fate: "removed", replacement: "--calm", removalVersion: null },
      { type: "flag", name: "--calm", fate: null, replacement: null, removalVersion: null },
    ],
  });
});

test("an advisory's details and a diagnostic are plain data", () => {
  const text =
    "🎉\n\n### CVE-2024-0001: A leak\n\nFixed Versions: 1.2.1\n\nCVSS Rating: Low (2.7)\n\n## 1.0 (03/04/2024)";
  const { releases, diagnostics } = parse(text);
  const advisory = { affected: [], fixed: ["1.2.1"], rating: "low", score: 2.7, vector: null };
  assert.deepEqual(releases[0].entries[0].advisory, advisory);
  assert.equal(diagnostics[0].code, "ambiguous-date");
  assert.deepEqual(diagnostics[0].span, { start: text.indexOf("## 1.0"), end: text.length });
});

test("spans are exact UTF-16 offsets, wherever the wide characters fall", () => {
  const notes = [
    "- Party 🎉 time",
    "- 修复表格",
    "- Lone \ud83d and \udc00 halves",
    "- Zero\u200bwidth",
    "- Plain",
  ];
  for (const end of ["\n", "\r\n", "\r"]) {
    for (let padding = 0; padding < 70; padding++) {
      const text = `\ufeff## 1.0.0${end}${"a".repeat(padding)}é${end}${end}${notes.join(end)}`;
      const sources = entriesOf(text).map(({ span }) => text.slice(span.start, span.end));
      assert.deepEqual(sources, notes);
    }
  }
});

test("entries share no arrays", () => {
  const [first, second] = entriesOf("### Added\n- One\n- Two");
  first.section.push("changed");
  assert.deepEqual(second.section, ["Added"]);
});

test("the version option names only notes that have no heading", () => {
  const { releases } = parse("- Loose\n\n## 1.0.0\n- Held", { version: "v2.0.0-rc.1" });
  const named = releases.map(({ version, prerelease }) => [version, prerelease]);
  assert.deepEqual(named, [
    ["2.0.0-rc.1", true],
    ["1.0.0", false],
  ]);
});

test("the repository option gives bare references their address", () => {
  const urls = (repository) =>
    entriesOf("- Undo #1 and acme/gear#2 (!3)", { repository })[0].refs.map(({ url }) => url);
  assert.deepEqual(urls(undefined), [null, "https://github.com/acme/gear/issues/2", null]);
  assert.deepEqual(urls("https://gitlab.example.com/acme/widget.git"), [
    "https://gitlab.example.com/acme/widget/issues/1",
    "https://gitlab.example.com/acme/gear/issues/2",
    "https://gitlab.example.com/acme/widget/-/merge_requests/3",
  ]);
});

test("a house style adds releases, references and section names", () => {
  const text =
    "Sprint Otter shipped on 2024-03-14\n\nPolish\n- Oil the dial, WID-12\n\n## Heads up\n- Move the knob";
  const [release] = parse(text, {
    releasePattern: /^sprint (?<version>\w+) shipped on (?<date>.+)/i,
    refPatterns: [{ pattern: "WID-(\\d+)", url: "https://tracker.example.com/$0?n=$1" }],
    sectionPatterns: [
      { pattern: "polish", kind: "chore" },
      { pattern: /Heads.up/, breaking: true },
    ],
  }).releases;
  const [oil, move] = release.entries;
  assert.deepEqual([release.version, release.date], ["Otter", "2024-03-14"]);
  assert.deepEqual([oil.kind, oil.basis, move.breaking], ["chore", "heading", "declared"]);
  assert.deepEqual(oil.refs, [
    { type: "other", id: "WID-12", url: "https://tracker.example.com/WID-12?n=12", own: false },
  ]);
  assert.equal(parse(text).releases[0].version, null);
});

test("a mistake throws an Error that names its cause, and the next call works", () => {
  const withOptions = (options) => () => parse("- Note", options);
  for (const [call, message] of [
    [() => parse(), /text must be a string, not undefined/],
    [() => parse(Buffer.from("- Note")), /not bytes/],
    [() => classify(7), /text must be a string, not a number/],
    [withOptions("1.0.0"), /options must be an object/],
    [withOptions({ verison: "1" }), /unknown key "verison"/],
    [withOptions({ version: 1 }), /"version" must be a string/],
    [withOptions({ repository: "javascript:alert(1)" }), /"repository": expected owner\/name or an http/],
    [withOptions({ releasePattern: "(" }), /"releasePattern": bad pattern .*\(.*: .*group/],
    [withOptions({ releasePattern: "(".repeat(400) }), /"releasePattern": bad pattern [^]*nest/],
    [withOptions({ releasePattern: "v1" }), /"releasePattern": the pattern needs a group/],
    [
      withOptions({ refPatterns: [{ pattern: "A(?=B)", url: "https://example.com" }] }),
      /"refPatterns".*look-around/,
    ],
    [
      withOptions({ refPatterns: [{ pattern: "A", url: "javascript:$0" }] }),
      /"refPatterns": url must be an http/,
    ],
    [
      withOptions({ sectionPatterns: [{ pattern: "A", kind: "bug" }] }),
      /kind "bug" in option "sectionPatterns"/,
    ],
    [() => parse("a".repeat((32 << 20) + 1)), /limit of 32 MiB/],
    [() => parse("é".repeat((16 << 20) + 1)), /limit of 32 MiB/],
    [() => classify("a".repeat((32 << 20) + 1)), /limit of 32 MiB/],
  ]) {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(message));
    assert.equal(entriesOf("- Note").length, 1);
  }
});

test("text at the limit, and empty text, give a result", () => {
  assert.equal(entriesOf("- Note".padEnd(32 << 20)).length, 1);
  assert.deepEqual(parse(""), { releases: [], skipped: [], diagnostics: [] });
});

test("a text that is odd on every line gives a bounded list of diagnostics", () => {
  const { diagnostics } = parse("## 1.0.0\n- Note\n".repeat(151));
  assert.equal(diagnostics.length, 101);
  assert.deepEqual(diagnostics.at(-1), {
    code: "duplicate-version",
    message: "50 more of these are not listed.",
    span: null,
  });
});

test("classify reads markers, and says what a fragment is", () => {
  const { kind, basis, breaking, evidence, content } = classify("feat(dial)!: count from one");
  assert.deepEqual(
    [kind, basis, breaking, evidence, content],
    ["feature", "marker", "declared", ["feat(dial)!:"], "change"],
  );
  assert.equal(classify(".dial { margin: 0; }").content, "code");
});
