/** The counts at the top. A zero says only what was found, never that an upgrade is safe. */

import type { Urgency } from "changelens";

import { numeral } from "../../../pkg/src/present/numbers.js";
import { NO_BREAKING } from "../../../pkg/src/present/verdict.js";
import type { NotesView } from "../model.js";
import { isFiltered, NO_ATTENTION, type Filters } from "../query.js";
import { changeQuery } from "../tab/store.js";
import { Icon, type IconName } from "./icons.js";

interface Tile {
  tone: IconName;
  name: string;
  count: number;
  detail: string;
  filters: Partial<Filters>;
}

function tilesOf(marks: Record<Urgency, number>): Tile[] {
  const { touches, breaking, "likely-breaking": likely, security, deprecation } = marks;
  return [
    {
      tone: "touches",
      name: "Affect your code",
      count: touches,
      detail: "change what you use",
      filters: { touches: ["yes"] },
    },
    {
      tone: "breaking",
      name: "Breaking",
      count: breaking + likely,
      detail: `${numeral(breaking)}\u00a0declared, ${numeral(likely)}\u00a0likely`,
      filters: { breaking: ["declared", "likely"] },
    },
    {
      tone: "security",
      name: "Security",
      count: security,
      detail: "fixes and advisories",
      filters: { security: ["yes"] },
    },
    {
      tone: "deprecation",
      name: "Deprecated",
      count: deprecation,
      detail: "due to go later",
      filters: { deprecated: ["yes"] },
    },
  ];
}

function isChosen({ filters }: Tile, current: Filters): boolean {
  const wanted: Partial<Filters> = { ...NO_ATTENTION, ...filters };
  const facets = Object.keys(NO_ATTENTION) as (keyof typeof NO_ATTENTION)[];
  return facets.every((facet) => current[facet].toSorted().join() === wanted[facet]?.join());
}

/** An upgrade has its verdict for this. */
function caveatOf({ marks, range, query }: NotesView): string | null {
  if (isFiltered({ ...query, ...NO_ATTENTION }))
    return "These counts leave out the notes that your search and filters hide.";
  return !range && marks.breaking + marks["likely-breaking"] === 0 ? NO_BREAKING : null;
}

export function Tiles({ notes, filters }: { notes: NotesView; filters: Filters }) {
  const shown = tilesOf(notes.marks).filter(({ tone }) => tone !== "touches" || notes.range?.notChecked);
  const caveat = caveatOf(notes);
  return (
    <section class="attention" aria-label="Needs attention">
      <div class={`tiles tiles-${shown.length}`}>
        {shown.map((tile) => {
          const chosen = isChosen(tile, filters);
          const isUnknown = tile.count === 0 && notes.isPartial;
          return (
            <button
              key={tile.tone}
              class={`tile tone-${tile.count > 0 ? tile.tone : "none"}`}
              aria-pressed={chosen}
              onClick={() => changeQuery({ ...NO_ATTENTION, ...(!chosen && tile.filters) })}
            >
              <span class="tile-name">
                <Icon name={tile.tone} />
                {tile.name}
              </span>{" "}
              <strong>{isUnknown ? "?" : numeral(tile.count)}</strong>{" "}
              <span class="hint">
                {isUnknown ? "not all notes are read" : tile.count > 0 ? tile.detail : "none in these notes"}
              </span>
            </button>
          );
        })}
      </div>
      {caveat && <p class="caveat">{caveat}</p>}
    </section>
  );
}
