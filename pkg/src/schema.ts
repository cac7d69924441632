/** The results that `changelens/schema.json` describes. Each name here is a definition there. */

import type { Classification, Content } from "./types.js";

export type { Changelog } from "./types.js";
export type { Upgrade } from "./upgrade-types.js";

/** The result of `classify`. */
export interface ClassifyResult extends Classification {
  content: Content;
}
