/** Parses, filters and counts away from the page's thread. */

import { reasonOf } from "../format.js";
import { type Commands, type Reply, type Request, type Row } from "../model.js";
import { DEFAULT_QUERY, isFiltered } from "../query.js";
import { countAttention, countBars, countFacets, newestFirst } from "./counts.js";
import { Library, overview } from "./library.js";
import { listReleases, listUpgrade, type Listing } from "./listing.js";
import { toRows } from "./rows.js";
import { select } from "./select.js";
import { warmUp } from "./warm-up.js";
import { previewJson, writers, type Selection } from "./write.js";

const PAGE_ROWS = 30;

const library = new Library();
let listed: { key: string; listing: Listing } | undefined;
let selection: Selection = { listing: listReleases([]), notes: [], query: DEFAULT_QUERY };
let rows: Row[] = [];

const commands: Commands = {
  show(docs, query, uses) {
    const parsed = library.update(docs);
    const range = query.view === "upgrade" && {
      from: query.from,
      to: query.to,
      package: query.package,
      uses,
    };
    const key = JSON.stringify([library.revision, range]);
    if (listed?.key !== key)
      listed = { key, listing: range ? listUpgrade(parsed, range) : listReleases(parsed) };

    const { listing } = listed;
    const found = select(listing.notes, { words: query.words });
    const filters = { ...query, words: "" };
    selection = { listing, notes: select(found, filters), query };
    rows = toRows(listing, selection.notes, isFiltered(query));
    const { upgrade } = listing;
    const facets = countFacets(found, filters);
    if (upgrade) facets.release = newestFirst(facets.release, upgrade.versions);
    return {
      ...overview(parsed),
      total: listing.notes.length,
      matching: selection.notes.length,
      attention: countAttention(found, filters),
      bars: upgrade ? [] : countBars(found, filters),
      facets,
      rows: commands.rows(0),
      rowCount: rows.length,
      json: query.json ? previewJson(selection) : "",
      warnings: listing.warnings,
      range: upgrade && {
        from: upgrade.from,
        to: upgrade.to,
        versions: upgrade.versions,
        subjects: upgrade.subjects,
        dependencies: upgrade.dependencies,
        intros: upgrade.intros,
      },
      rangeError: listing.rangeError,
    };
  },
  rows: (start) => rows.slice(start, start + PAGE_ROWS),
  write: (format) => writers[format](selection),
};

function answer({ command, args }: Request): Reply {
  try {
    return { result: (commands[command] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    return { error: reasonOf(error) };
  }
}

onmessage = ({ data }: MessageEvent<Request>) => postMessage(answer(data));
addEventListener("message", () => setTimeout(warmUp), { once: true });
