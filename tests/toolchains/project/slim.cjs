const { readFileSync } = require("node:fs");

const changelens = require("changelens/slim");

changelens
  .init(readFileSync(require.resolve("changelens/changelens.wasm")))
  .then(() => import("./use.mjs"))
  .then(({ use }) => console.log(use(changelens)));
