import assert from "node:assert/strict";
import { test } from "node:test";

import { github } from "./services.mjs";
import { bump, installed, npmLock, placesOf, REMOVAL, review } from "./world.mjs";

const factsOf = ({ facts }) => facts.map(({ text }) => text);
const between = (path, lock, world) =>
  review({ path, before: lock("1.0.0"), after: lock("2.0.0"), ...world });
const WIDGET = installed("widget", { version: "2.0.0" }, { "CHANGELOG.md": REMOVAL });
const use = (name) => `import * as tool from "${name}";\ntool.spin();\n`;

test("a package's notes match only code that uses that package", async () => {
  const code = {
    "a.js": use("widget"),
    "b.js": use("widget-extra"),
    "c.js": "spin();\n",
    "d.py": "import widget\nwidget.spin()\n",
  };
  const { first } = await bump("widget", "1.0.0", "2.0.0", { files: WIDGET, code });
  assert.deepEqual([placesOf(first), first.upgrade.checked.files], [["a.js:2"], 1]);
});

test("a tool's settings, and the files that import a user of it, are searched too", async () => {
  const code = {
    ".widgetrc.json": "{}",
    "lib/tool.js": use("widget"),
    "main.js": use("./lib/tool.js"),
    "other.js": use("./main.js"),
  };
  assert.equal(
    (await bump("widget", "1.0.0", "2.0.0", { files: WIDGET, code })).first.upgrade.checked.files,
    3,
  );
});

test("a transitive package is used only where it is imported", async () => {
  const [from, to] = ["1.0.0", "2.0.0"].map((version) => ({ version, transitive: true }));
  const code = { "a.js": use("widget"), "b.js": "widget.spin();\n" };
  assert.deepEqual(placesOf((await bump("widget", from, to, { files: WIDGET, code })).first), ["a.js:2"]);
});

test("each alias is matched, and a member that keeps the old version is not", async () => {
  const lock = (version) =>
    JSON.stringify({
      lockfileVersion: 3,
      packages: {
        "": { dependencies: { widget: "*", dial: "npm:widget@*" } },
        legacy: { dependencies: { widget: "0.1.0" } },
        "node_modules/widget": { version },
        "node_modules/dial": { name: "widget", version },
        "legacy/node_modules/widget": { version: "0.1.0" },
      },
    });
  const code = { "a.js": use("widget"), "b.js": use("dial"), "legacy/c.js": use("widget") };
  assert.deepEqual(placesOf((await between("package-lock.json", lock, { files: WIDGET, code })).first), [
    "a.js:2",
    "b.js:2",
  ]);
});

test("pnpm's copy of a transitive package is found", async () => {
  const lock = (version) => `lockfileVersion: '9.0'\npackages:\n  '@acme/ui@${version}': {}\n`;
  const folder = "node_modules/.pnpm/@acme+ui@2.0.0_react@19.0.0/node_modules/@acme/ui";
  const files = {
    [`${folder}/package.json`]: '{ "name": "@acme/ui", "version": "2.0.0" }',
    [`${folder}/CHANGELOG.md`]: REMOVAL,
  };
  assert.equal((await between("pnpm-lock.yaml", lock, { files })).first.notes, "found");
});

test("npm: a lockfile tells of engines, peers and deprecation", async () => {
  const { first } = await bump(
    "widget",
    { version: "1.0.0", engines: { node: ">=14" }, peerDependencies: { react: "^17", vue: "^2" } },
    {
      version: "2.0.0",
      engines: { node: "^18.17 || >=20" },
      peerDependencies: { react: "^18", vue: "^2 || ^3", sass: "*" },
      peerDependenciesMeta: { sass: { optional: true } },
      deprecated: "Use dial.",
    },
  );
  assert.deepEqual(factsOf(first), [
    "Needs Node.js 18.17 or later (^18.17 || >=20); it was 14.",
    "Needs react ^18 as a peer; it was ^17.",
    "Is deprecated: Use dial.",
  ]);
});

test("a runtime that the project already requires is no news", async () => {
  const factsWith = async (node) => {
    const files = { "package.json": JSON.stringify({ engines: { node } }) };
    return (await bump("widget", "1.0.0", { version: "2.0.0", engines: { node: ">=20.0.0" } }, { files }))
      .first.facts;
  };
  assert.deepEqual([(await factsWith(">=20")).length, (await factsWith(">=18")).length], [0, 1]);
});

test("npm: ESM only and removed exports name the lines that they break", async () => {
  const { first, asked } = await bump("widget", "1.0.0", "2.0.0", {
    files: installed("widget", {
      version: "2.0.0",
      type: "module",
      exports: { ".": "./a.js", "./icons/*": "./i/*.js" },
    }),
    registry: { "widget@1.0.0": { requirable: true, exports: [".", "./fp", "./old", "./icons/*"] } },
    code: {
      "a.js": 'require("widget");\n// require("widget");\nimport("widget/fp");\nimport "widget/icons/x";\n',
    },
  });
  assert.deepEqual(
    first.facts.map(({ type }) => type),
    ["esm-only", "exports"],
  );
  assert.deepEqual(
    [placesOf(first), factsOf(first)[1]],
    [["a.js:1", "a.js:3"], "No longer exports ./fp, ./old."],
  );
  assert.equal(asked[0], "widget@1.0.0");
});

test("npm: a package that can still be required is not called ESM only", async () => {
  for (const manifest of [
    { type: "module", exports: { import: "./a.js", require: "./cjs/a.js" } },
    { type: "module", main: "a.cjs" },
    { exports: { ".": { import: "./a.mjs", default: "./a.js" } } },
  ]) {
    const files = installed("widget", { version: "2.0.0", ...manifest });
    const { first } = await bump("widget", "1.0.0", "2.0.0", {
      files,
      code: { "a.js": 'require("widget");' },
    });
    assert.deepEqual(first.facts, []);
  }
});

test("a requirement that both a note and the metadata state is listed once", async () => {
  const files = installed(
    "widget",
    { version: "2.0.0", engines: { node: ">=20" } },
    { "CHANGELOG.md": "## 2.0.0\n- Requires Node.js 20 or later.\n## 1.0.0\n- Start\n" },
  );
  const { first } = await review({
    before: npmLock({ widget: "1.0.0" }),
    after: npmLock({ widget: "2.0.0" }),
    files,
  });
  assert.deepEqual([first.facts.length, first.upgrade.requirements], [1, []]);
});

test("Cargo: both versions' manifests, the crate's folder in its repository, and a renamed crate", async () => {
  const lock = (version) =>
    `version = 3\n[[package]]\nname = "app"\nversion = "0.1.0"\ndependencies = ["dial-kit"]\n[[package]]\nname = "dial-kit"\nversion = "${version}"\nsource = "registry+https://registry.example/"\n`;
  const manifest = (version, rust) =>
    `[package]\nname = "dial-kit"\nversion = "${version}"\nrust-version = "${rust}"\nrepository = "https://github.com/acme/kit"\n`;
  const { first } = await between("Cargo.lock", lock, {
    files: {
      "vendor/dial-kit-1.0.0/Cargo.toml": manifest("1.0.0", "1.60"),
      "vendor/dial-kit/Cargo.toml": manifest("2.0.0", "1.75"),
      "vendor/dial-kit/.cargo_vcs_info.json": '{ "path_in_vcs": "parts/dial" }',
    },
    service: github({ "acme/kit": { files: { "parts/dial/CHANGELOG.md": REMOVAL } } }),
    code: {
      "Cargo.toml": 'knob = { package = "dial-kit", version = "2" }\n',
      "a.rs": "fn a() { knob::spin(); }\n",
    },
  });
  assert.deepEqual(
    [factsOf(first), placesOf(first)],
    [["Needs Rust 1.75 or later; it was 1.60."], ["a.rs:1"]],
  );
});

test("Python: Project-URL, Requires-Python, and a module of another name", async () => {
  const folder = ".venv/lib/python3.12/site-packages/Dial_Kit-2.0.0.dist-info";
  const urls =
    "Project-URL: Funding, https://github.com/sponsors/acme\nProject-URL: Homepage, https://github.com/acme/dial";
  const { first } = await between("requirements.txt", (version) => `dial.kit==${version}\n`, {
    files: {
      "pyproject.toml": '[project]\nrequires-python = ">=3.9"\n',
      [`${folder}/METADATA`]: `Name: Dial_Kit\n${urls}\nRequires-Python: !=3.0.*,>=3.10\n\nA dial.\n`,
      [`${folder}/RECORD`]: "knob/__init__.py,sha256=x,1\n",
    },
    service: github({ "acme/dial": { files: { "CHANGELOG.md": REMOVAL } } }),
    code: { "a.py": "import knob\nknob.spin()\n" },
  });
  assert.deepEqual(
    [factsOf(first), placesOf(first)],
    [["Needs Python 3.10 or later; your project allows 3.9."], ["a.py:2"]],
  );
});

test("Python: notes at the end of a description are read, and an unknown module is admitted", async () => {
  const lock = (version) => `dial==${version}\n`;
  const files = {
    "venv/Lib/site-packages/dial-2.0.0.dist-info/METADATA": `Name: dial\n\n- Fast\n\n# Changelog\n${REMOVAL}`,
  };
  assert.equal((await between("requirements.txt", lock, { files })).first.upgrade.entries.length, 1);
  const supplied = () => [{ name: "a.md", text: REMOVAL }];
  const { first } = await between("requirements.txt", lock, { supplied, code: { "a.py": "import knob\n" } });
  assert.match(first.caveats[0], /^No file imports it by this name/);
});

test("Go: the repository is in the module's path, and code on the old major version is matched", async () => {
  const { first } = await review({
    path: "go.mod",
    before: "module app\nrequire github.com/acme/dial v1.0.0\n",
    after: "module app\nrequire github.com/acme/dial/v2 v2.0.0\n",
    service: github({ "acme/dial": { files: { "CHANGELOG.md": REMOVAL.replace("spin", "Spin") } } }),
    code: { "a.go": 'package app\nimport "github.com/acme/dial"\nfunc a() { dial.Spin() }\n' },
  });
  assert.deepEqual([first.notes, placesOf(first)], ["found", ["a.go:3"]]);
});

test("Ruby: a gem's specification tells where its changelog is", async () => {
  const lock = (version) => `GEM\n  specs:\n    dial (${version})\n\nDEPENDENCIES\n  dial\n`;
  const { first } = await between("Gemfile.lock", lock, {
    files: {
      "vendor/bundle/ruby/3.3.0/gems/dial-2.0.0/README.md": "",
      "vendor/bundle/ruby/3.3.0/specifications/dial-2.0.0.gemspec":
        's.metadata = { "changelog_uri" => "https://github.com/acme/dial/blob/main/notes.md" }',
    },
    service: github({ "acme/dial": { files: { "notes.md": REMOVAL } } }),
    code: { "a.rb": "Dial.spin()\n" },
  });
  assert.deepEqual([first.notes, placesOf(first)], ["found", ["a.rb:1"]]);
});

test("Composer: the lockfile has the facts, and vendor the notes", async () => {
  const lock = (version) =>
    JSON.stringify({
      packages: [{ name: "acme/dial", version: `v${version}`, require: { php: `^8.${version[0]}` } }],
    });
  const { first } = await between("composer.lock", lock, {
    files: { "vendor/acme/dial/CHANGELOG.md": REMOVAL },
  });
  assert.deepEqual([first.notes, factsOf(first)], ["found", ["Needs PHP 8.2 or later; it was 8.1."]]);
});
