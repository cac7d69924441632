import { classify, parse, upgrade } from "changelens";

import { use } from "./use.mjs";

export default { test: () => console.log(use({ parse, classify, upgrade })) };
