import sample from "../../samples/platform.md";
import { NO_FILTERS } from "../query.js";
import { TEXT_BOX } from "../work.js";
import { countFacets } from "./counts.js";
import { parsedOf } from "./library.js";
import { listReleases } from "./listing.js";

/** A browser optimises code only once it has run for a while, which would otherwise be during the first paste. */
export function warmUp(): void {
  countFacets(listReleases(parsedOf({ ...TEXT_BOX, text: sample.repeat(60) })).notes, NO_FILTERS);
}
