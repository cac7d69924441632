import { parse } from "changelens";

import sample from "../../samples/platform.md";
import { NO_FILTERS } from "../query.js";
import { countFacets } from "./counts.js";
import { listReleases } from "./listing.js";

/** A browser optimises code only once it has run for a while, which would otherwise be during the first paste. */
export function warmUp(): void {
  const doc = { id: 0, name: "", text: sample.repeat(60) };
  countFacets(listReleases([{ doc, changelog: parse(doc.text), refused: false }]).notes, NO_FILTERS);
}
