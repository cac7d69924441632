// Generated versions, against each ecosystem's own order.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import pep440 from "@renovatebot/pep440";
import { create as rubyVersion } from "@renovatebot/ruby-semver/dist/ruby/version.js";
import { compareVersions, upgrade } from "changelens";
import semver from "semver";

let state = 11;
const pick = (...items) => items[(state = (state * 48271) % 2147483647) % items.length];
const number = () => pick(0, 1, 2, 10);
const numbers = (count) => ["1", ...Array.from({ length: count - 1 }, () => pick(0, 0, 1))].join(".");

const dpkg = (a, relation, b) => spawnSync("dpkg", ["--compare-versions", a, relation, b]).status === 0;

/** `usual` makes spellings that leave no doubt of their ecosystem; `any` also those that two order differently. */
const ECOSYSTEMS = {
  SemVer: {
    compare: semver.compare,
    usual: () =>
      numbers(3) +
      pick(
        "",
        `-${number()}`,
        `-${pick("alpha", "beta", "canary", "dev", "rc")}${pick("", `.${number()}`, ".x")}`,
      ) +
      pick("", "", "+a", "+5.b"),
    any: () => numbers(3) + pick("", `-${pick("RC", "rc", "patch", "beta")}${pick("", 9, 10, ".1")}`),
  },
  "PEP 440": {
    compare: pep440.compare,
    usual: () =>
      pick("", "", "1!") +
      numbers(2) +
      pick("", `${pick("a", "b", "c", "rc")}${number()}`) +
      pick("", `.post${number()}`) +
      pick("", `.dev${number()}`) +
      pick("", "", `+abc.${number()}`, `+${number()}`),
    any: () => numbers(3) + pick("", `-${number()}`, `pre${number()}`, `rc${number()}`, `+${number()}`),
  },
  RubyGems: {
    compare: (a, b) => rubyVersion(a).compare(rubyVersion(b)),
    usual: () => numbers(pick(2, 3, 4)) + pick("", `.${pick("a", "b", "pre", "rc")}${pick("", 1, ".2", 10)}`),
    any: () => numbers(3) + pick("", `.${pick("beta", "dev", "post", "rc")}${pick("", ".1", ".rc")}`),
  },
  dpkg: {
    compare: (a, b) => (dpkg(a, "lt", b) ? -1 : dpkg(a, "gt", b) ? 1 : 0),
    size: 14,
    skip: !dpkg("1", "lt", "2") && "dpkg is not installed",
    usual: () =>
      `${pick("", "1:")}${numbers(2)}${pick("", "~rc1", "+dfsg")}-${pick(1, 2, 10)}${pick("", "+deb12u1", "+b1", "~bpo1", "ubuntu1", ".1")}`,
    any: () => `${numbers(3)}${pick("", "a1", "~rc1")}-${pick(1, 2)}${pick("", "+deb12u1")}`,
  },
};

function ascending({ compare, size = 60 }, make) {
  const sorted = [...new Set(Array.from({ length: size }, make))].sort(compare);
  return sorted.map((version, index) => ({
    version,
    isTie: index > 0 && !compare(sorted[index - 1], version),
  }));
}

for (const [name, ecosystem] of Object.entries(ECOSYSTEMS)) {
  const options = { skip: ecosystem.skip };

  test(`compareVersions agrees with ${name}`, options, () => {
    const sorted = ascending(ecosystem, ecosystem.usual);
    for (const [index, { version, isTie }] of sorted.slice(1).entries()) {
      const previous = sorted[index].version;
      assert.equal(compareVersions(previous, version), isTie ? 0 : -1, `${previous} against ${version}`);
    }
  });

  test(`upgrade follows a changelog that is in the order of ${name}`, options, () => {
    const versions = ascending(ecosystem, ecosystem.any).flatMap(({ version, isTie }) =>
      isTie ? [] : [version],
    );
    const text = versions.map((version) => `## ${version}\n- Oil the dial\n`).reverse();
    assert.deepEqual(upgrade(text.join("\n"), { to: "Unreleased" }).versions, versions);
  });
}
