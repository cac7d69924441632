import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { parse, releaseNotes, upgrade } from "changelens";

const FOLDER = "../shared/corpus/kubernetes";
const skip = !existsSync(FOLDER) && `${FOLDER} is absent`;
const read = (minor) => readFileSync(`${FOLDER}/CHANGELOG-1.${minor}.md`, "utf8");

const USES = `
apiVersion: storage.k8s.io/v1beta1
kind: CSIStorageCapacity
---
apiVersion: v1
kind: Pod
spec:
  containers:
    - command:
        - kube-controller-manager
        - --enable-taint-manager=true
        - --feature-gates=DynamicKubeletConfig=false
`;

test("from 1.24.0 to 1.27.0, the removed flag, gate and API lead, and no pull is lost", { skip }, () => {
  const sources = [27, 24, 26, 25].map(read);
  const { entries, versions, subjects } = upgrade(sources, { from: "1.24.0", to: "1.27.0", uses: USES });
  const used = ["--enable-taint-manager", "DynamicKubeletConfig", "storage.k8s.io/v1beta1"];
  assert.deepEqual(
    entries
      .slice(0, 3)
      .flatMap(({ touches }) => touches)
      .sort(),
    used,
  );
  assert.deepEqual(subjects[0].history, [
    { version: "1.25.0", fate: "deprecated" },
    { version: "1.27.0", fate: "removed" },
  ]);
  const notes = sources
    .flatMap((text) => parse(text).releases)
    .filter(({ version }) => versions.includes(version))
    .flatMap((release) => release.entries);
  const listed = new Set(entries.flatMap(({ refs }) => refs.map(({ id }) => id)));
  assert.deepEqual(
    notes.flatMap(({ refs }) => refs).filter(({ id }) => !listed.has(id)),
    [],
  );
  assert.ok(entries.length < notes.length * 0.6);
  assert.equal(entries.find(({ text }) => text.startsWith("CVE-2023-5528")).notUntil, "1.27.8");
});

test("a missing file and a file that stops early are both reported", { skip }, () => {
  const { diagnostics } = upgrade([27, 29, 30].map(read), { from: "1.27", to: "1.30" });
  assert.deepEqual(
    diagnostics.slice(0, 2).map(({ code }) => code),
    ["version-gap", "no-final-release"],
  );
  assert.match(diagnostics[0].message, /for 1\.28\./);
});

test("a release's notes keep every entry and no download", { skip }, () => {
  const text = read(27);
  const notes = releaseNotes(text, "v1.27.0");
  assert.doesNotMatch(notes, /sha512|Downloads for/);
  const texts = ({ entries }) => entries.map((entry) => entry.text);
  const release = parse(text).releases.find(({ version }) => version === "1.27.0");
  assert.deepEqual(parse(`# v1.27.0\n${notes}`).releases.flatMap(texts), texts(release));
});
