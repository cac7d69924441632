/** The counts at the top. A zero says only what was found, never that an upgrade is safe. */

import { number } from "../format.js";
import type { Attention } from "../model.js";
import { isFiltered, NO_ATTENTION, type Filters } from "../query.js";
import type { Change } from "../state/address-bar.js";
import { Icon, type IconName } from "./icons.js";

const CAVEATS = {
  filtered: "These counts leave out the notes that your search and filters hide.",
  noBreaking:
    "No note here is marked or worded as breaking. That is no promise: changelogs leave things out, and wording can mislead. Read the notes before you upgrade.",
  noTouches:
    "No note here names anything in your files, but a note can affect you without naming what you use.",
};

interface Tile {
  tone: IconName;
  name: string;
  count: number;
  detail: string;
  filters: Partial<Filters>;
}

function tiles({ declared, likely, security, deprecated, touches }: Attention): Tile[] {
  return [
    {
      tone: "touches",
      name: "Touch your files",
      count: touches,
      detail: "name what you use",
      filters: { touches: ["yes"] },
    },
    {
      tone: "breaking",
      name: "Breaking",
      count: declared + likely,
      detail: `${number(declared)}\u00a0declared, ${number(likely)}\u00a0likely`,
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
      count: deprecated,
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

interface Props {
  attention: Attention;
  withTouches: boolean;
  filters: Filters;
  change: Change;
}

export function AttentionTiles({ attention, withTouches, filters, change }: Props) {
  const shown = tiles(attention).filter(({ tone }) => withTouches || tone !== "touches");
  return (
    <section class="attention" aria-label="Needs attention">
      <div class={`tiles tiles-${shown.length}`}>
        {shown.map((tile) => {
          const chosen = isChosen(tile, filters);
          return (
            <button
              key={tile.tone}
              class={`tile tone-${tile.count > 0 ? tile.tone : "none"}`}
              aria-pressed={chosen}
              onClick={() => change({ ...NO_ATTENTION, ...(!chosen && tile.filters) })}
            >
              <span class="tile-name">
                <Icon name={tile.tone} />
                {tile.name}
              </span>{" "}
              <strong>{number(tile.count)}</strong>{" "}
              <span class="hint">{tile.count > 0 ? tile.detail : "none found"}</span>
            </button>
          );
        })}
      </div>
      {caveats(attention, withTouches, filters).map((caveat) => (
        <p class="caveat">{caveat}</p>
      ))}
    </section>
  );
}

function caveats({ declared, likely, touches }: Attention, withTouches: boolean, filters: Filters): string[] {
  if (isFiltered({ ...filters, ...NO_ATTENTION })) return [CAVEATS.filtered];
  return [
    declared + likely === 0 && CAVEATS.noBreaking,
    withTouches && touches === 0 && CAVEATS.noTouches,
  ].filter((caveat) => caveat !== false);
}
