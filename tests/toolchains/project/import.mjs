import { classify, parse, upgrade } from "changelens";

import { use } from "./use.mjs";

console.log(use({ parse, classify, upgrade }));
