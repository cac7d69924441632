import assert from "node:assert/strict";
import { test } from "node:test";

import { compareVersions, filter, parse, releaseNotes, upgrade } from "changelens";

const OLD = "## 1.1.0\n- Deprecated the `--knob` flag in favor of `--dial`\n## 1.0.0\n- Start\n";
const NEW =
  "🎉 é\n\n## 2.0.0\n\nA tidy release, mostly of polish.\n\n- Bump cog from 1.0 to 2.0\n- Removed the `--knob` flag (#9)\n";

test("gives every part of an upgrade as plain data", () => {
  const sources = [OLD, { text: NEW, repository: "acme/widget" }];
  const result = upgrade(sources, { from: "v1.0", to: "2", uses: "widget --knob=é" });
  assert.deepEqual(JSON.parse(JSON.stringify(result)), result);
  const { entries, ...rest } = result;
  assert.deepEqual(rest, {
    from: "1.0.0",
    to: "2.0.0",
    versions: ["1.1.0", "2.0.0"],
    subjects: [
      {
        type: "flag",
        name: "--knob",
        used: true,
        history: [
          { version: "1.1.0", fate: "deprecated" },
          { version: "2.0.0", fate: "removed" },
        ],
        replacement: "--dial",
        removalVersion: null,
      },
    ],
    dependencies: [{ name: "cog", from: "1.0", to: "2.0" }],
    intros: [{ version: "2.0.0", text: "A tidy release, mostly of polish." }],
    packages: [],
    requirements: [],
    checked: { files: 1, plainFiles: 1, uncheckedNotes: 0 },
    diagnostics: [],
  });
  assert.deepEqual(entries[0], {
    ...parse(NEW, { repository: "acme/widget" }).releases.at(-1).entries[1],
    source: 1,
    package: null,
    version: "2.0.0",
    versions: ["2.0.0"],
    copies: [{ source: 1, span: entries[0].span }],
    touches: ["--knob"],
    places: [{ name: "--knob", path: "", line: 1 }],
    urgency: "touches",
    alreadyIn: null,
    notUntil: null,
  });
});

test("takes one source alone, and ties a diagnostic to its source", () => {
  assert.deepEqual(upgrade({ text: "- Oil it", version: "v3.0.0" }).versions, ["3.0.0"]);
  const broken = "## 1.2.0\n- é🎉\n\n```\nx";
  const [{ code, source, span }] = upgrade([OLD, broken]).diagnostics;
  assert.deepEqual([code, source, broken.slice(span.start, span.start + 3)], ["unclosed-fence", 1, "```"]);
  assert.equal(upgrade(OLD, { to: "9.0" }).diagnostics[0].source, null);
});

test("names the cause of a wrong argument, and works afterwards", () => {
  for (const [call, cause] of [
    [() => upgrade(OLD, { from: "1.1", to: "1.0" }), /1\.1\.0 is after 1\.0\.0/],
    [() => upgrade(OLD, { form: "1.0" }), /unknown key "form"/],
    [() => upgrade(OLD, { from: 1.1 }), /"from" must be a string, not a number/],
    [() => upgrade([OLD, Buffer.from(OLD)]), /a source must be .* not bytes/],
    [() => upgrade([{ version: "1.0" }]), /a source's text must be a string/],
    [() => upgrade(), /a source must be/],
    [() => releaseNotes(OLD, 1), /version must be a string/],
    [() => compareVersions("1", null), /must be a string, not null/],
    [() => filter([], { kind: "bug" }), /kind "bug" is not one of feature, fix/],
    [() => filter([], { sigs: ["node"] }), /unknown key "sigs"/],
  ]) {
    assert.throws(call, cause);
  }
  assert.equal(upgrade(OLD).entries.length, 2);
});

test("gives a release's notes, and orders versions", () => {
  assert.equal(releaseNotes(OLD, "v1.0.0"), "- Start\n");
  assert.match(releaseNotes(NEW), /^A tidy release/);
  assert.equal(releaseNotes(OLD, "1.2.0"), null);
  const ordered = ["1.2.0-rc.1", "v1.2.0", "1.2.9", "1.2.10", "Unreleased"];
  assert.deepEqual(ordered.toReversed().sort(compareVersions), ordered);
});

test("filters with OR within a field and AND between fields", () => {
  const { entries } = parse(
    [
      "- feat(dial)!: turn left (#1, @user-a) [SIG Node]",
      "- fix(dial): stop at zero (#2, @user-b) [SIG API Machinery]",
      "- fix(Knob): close CVE-2024-0001 at zero (#3, @User-A) [SIG Node and Storage]",
      "- Removed the `--cog` flag (#4)",
    ].join("\n"),
  ).releases[0];
  for (const [criteria, pulls] of [
    [{}, "1234"],
    [{ kind: [], sig: "", breaking: false, security: false, words: " " }, "1234"],
    [{ kind: ["feature", "removal"] }, "14"],
    [{ breaking: true }, "14"],
    [{ breaking: "declared" }, "1"],
    [{ security: true }, "3"],
    [{ sig: ["API Machinery", "sig/storage"] }, "23"],
    [{ scope: "knob" }, "3"],
    [{ author: "@user-a" }, "13"],
    [{ words: "ZERO stop" }, "2"],
    [{ words: ["left", "#4"] }, "14"],
    [{ sig: "node", scope: ["dial", "cog"] }, "1"],
  ]) {
    const found = filter(entries, criteria).map(({ refs }) => refs.find(({ own }) => own).id);
    assert.equal(found.join(""), pulls, JSON.stringify(criteria));
  }
});
