import { classify, init, parse, upgrade } from "changelens/slim";

import { use } from "./use.mjs";

init(fetch(new URL("changelens/changelens.wasm", import.meta.url))).then(() =>
  console.log(use({ parse, classify, upgrade })),
);
