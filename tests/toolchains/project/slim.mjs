import { readFileSync } from "node:fs";

import { classify, init, parse, upgrade } from "changelens/slim";

import { use } from "./use.mjs";

await init(readFileSync(new URL(import.meta.resolve("changelens/changelens.wasm"))));
console.log(use({ parse, classify, upgrade }));
