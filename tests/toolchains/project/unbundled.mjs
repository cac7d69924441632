import * as changelens from "./node_modules/changelens/pkg/dist/index.js";
import { use } from "./use.mjs";

console.log(use(changelens));
