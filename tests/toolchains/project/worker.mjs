import { classify, parse, upgrade } from "changelens";

import { use } from "./use.mjs";

postMessage(use({ parse, classify, upgrade }));
