/** Kinds by release. A name, a segment or a key filters the list; a second click undoes it. */

import { useState } from "preact/hooks";

import { KIND_LABELS, KINDS_GRAVEST_FIRST } from "../../../pkg/src/present/kinds.js";
import { numeral } from "../../../pkg/src/present/numbers.js";
import type { Bar } from "../model.js";
import { toggled, type Filters } from "../query.js";
import { changeQuery } from "../tab/store.js";
import { Icon } from "./icons.js";

const NEWEST = 3;
const LARGEST = 3;
const RECENT = 30;
const STEP = 100;

const lengthOf = ({ kinds }: Bar): number => Object.values(kinds).reduce((sum, count) => sum + count, 0);

/** The newest releases are often small patches, so the largest recent ones stand beside them. */
function notable(bars: Bar[], chosen: string[]): Bar[] {
  const largest = bars
    .slice(NEWEST, RECENT)
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .slice(0, LARGEST);
  return bars.filter((bar, index) => index < NEWEST || largest.includes(bar) || chosen.includes(bar.release));
}

export function Chart({ bars, filters }: { bars: Bar[]; filters: Filters }) {
  const [limit, setLimit] = useState(0);
  const shown = limit > 0 ? bars.slice(0, limit) : notable(bars, filters.release);
  if (bars.length === 0) return null;
  const longest = Math.max(...shown.map(lengthOf));
  const hasMore = shown.length < bars.length;
  return (
    <section class="chart" aria-label="Kinds by release">
      <div class="bars">
        {shown.map((bar) => (
          <BarRow key={bar.release} bar={bar} longest={longest} filters={filters} />
        ))}
      </div>
      <div class="legend">
        {KINDS_GRAVEST_FIRST.filter((kind) => shown.some(({ kinds }) => kinds[kind])).map((kind) => (
          <button
            key={kind}
            class={`tone-${kind}`}
            aria-pressed={filters.kind.includes(kind)}
            onClick={() => changeQuery(toggled(filters, "kind", kind))}
          >
            <span class="swatch">
              <Icon name={kind} />
            </span>
            {KIND_LABELS[kind]}
          </button>
        ))}
        {bars.length > NEWEST + LARGEST && (
          <span class="hint">
            {numeral(shown.length)} of {numeral(bars.length)} releases ·{" "}
            <button class="text-button" onClick={() => setLimit(hasMore ? limit + STEP : 0)}>
              {hasMore ? "Show more" : "Show fewer"}
            </button>
          </span>
        )}
      </div>
    </section>
  );
}

function BarRow({ bar, longest, filters }: { bar: Bar; longest: number; filters: Filters }) {
  const { release, total, kinds } = bar;
  const isOnly = (facet: "kind" | "release", value: string): boolean => filters[facet].join("\n") === value;
  const allows = (facet: "kind" | "release", value: string): boolean =>
    filters[facet].length === 0 || filters[facet].includes(value);
  return (
    <>
      <button
        class="bar-name"
        aria-pressed={filters.release.includes(release)}
        onClick={() => changeQuery({ release: isOnly("release", release) ? [] : [release] })}
      >
        {release}
      </button>
      <div class="bar" style={{ width: `${(100 * lengthOf(bar)) / longest}%` }}>
        {KINDS_GRAVEST_FIRST.filter((kind) => kinds[kind]).map((kind) => {
          const label = `${KIND_LABELS[kind]} in ${release}: ${numeral(kinds[kind] ?? 0)}`;
          const isChosen = isOnly("release", release) && isOnly("kind", kind);
          // The keyboard reaches the same filter by the release's name and the key, in far fewer stops.
          return (
            <button
              key={kind}
              class={`segment tone-${kind} ${allows("kind", kind) && allows("release", release) ? "" : "dimmed"}`}
              style={{ flexGrow: kinds[kind] }}
              tabIndex={-1}
              title={label}
              aria-label={label}
              onClick={() =>
                changeQuery(isChosen ? { release: [], kind: [] } : { release: [release], kind: [kind] })
              }
            >
              <Icon name={kind} />
            </button>
          );
        })}
      </div>
      <span class="hint bar-total">{numeral(total)}</span>
    </>
  );
}
