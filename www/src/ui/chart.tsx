/** Kinds by release. A name, a segment or a key filters the list; a second click undoes it. */

import type { Kind } from "changelens";
import { useState } from "preact/hooks";

import { number } from "../format.js";
import type { Bar } from "../model.js";
import { toggled, type Filters } from "../query.js";
import type { Change } from "../state/address-bar.js";
import { KIND_NAMES, KINDS } from "../vocabulary.js";
import { Icon } from "./icons.js";

const NEWEST = 3;
const LARGEST = 3;
const RECENT = 30;
const MOST = 300;

/** The newest releases are often small patches, so the largest recent ones stand beside them. */
function notable(bars: Bar[], chosen: string[]): Bar[] {
  const largest = bars
    .slice(NEWEST, RECENT)
    .sort((a, b) => b.total - a.total)
    .slice(0, LARGEST);
  return bars.filter((bar, index) => index < NEWEST || largest.includes(bar) || chosen.includes(bar.release));
}

export function Chart({ bars, filters, change }: { bars: Bar[]; filters: Filters; change: Change }) {
  const [expanded, setExpanded] = useState(false);
  const shown = expanded ? bars.slice(0, MOST) : notable(bars, filters.release);
  if (bars.length === 0) return null;
  const longest = Math.max(...shown.map(({ total }) => total));
  const allows = (facet: "kind" | "release", value: string): boolean =>
    filters[facet].length === 0 || filters[facet].includes(value);

  function chooseSegment(release: string, kind: Kind): void {
    const isChosen = filters.release.join() === release && filters.kind.join() === kind;
    change(isChosen ? { release: [], kind: [] } : { release: [release], kind: [kind] });
  }

  return (
    <section class="chart" aria-label="Kinds by release">
      <div class="bars">
        {shown.map(({ release, total, kinds }) => (
          <>
            <button
              class="bar-name"
              aria-pressed={filters.release.includes(release)}
              onClick={() => change(toggled(filters, "release", release))}
            >
              {release}
            </button>
            <div class="bar" style={{ width: `${(100 * total) / longest}%` }}>
              {KINDS.filter((kind) => kinds[kind]).map((kind) => {
                const label = `${KIND_NAMES[kind]} in ${release}: ${number(kinds[kind] ?? 0)}`;
                // The keyboard reaches the same filter by the release's name and the key, in far fewer stops.
                return (
                  <button
                    class={`segment tone-${kind} ${allows("kind", kind) && allows("release", release) ? "" : "dimmed"}`}
                    style={{ flexGrow: kinds[kind] }}
                    tabIndex={-1}
                    title={label}
                    aria-label={label}
                    onClick={() => chooseSegment(release, kind)}
                  >
                    <Icon name={kind} />
                  </button>
                );
              })}
            </div>
            <span class="hint">{number(total)}</span>
          </>
        ))}
      </div>
      <div class="legend">
        {KINDS.filter((kind) => shown.some(({ kinds }) => kinds[kind])).map((kind) => (
          <button
            key={kind}
            class={`tone-${kind}`}
            aria-pressed={filters.kind.includes(kind)}
            onClick={() => change(toggled(filters, "kind", kind))}
          >
            <span class="swatch">
              <Icon name={kind} />
            </span>
            {KIND_NAMES[kind]}
          </button>
        ))}
        {bars.length > NEWEST + LARGEST && (
          <span class="hint">
            {number(shown.length)} of {number(bars.length)} releases ·{" "}
            <button class="text-button" onClick={() => setExpanded(!expanded)}>
              {expanded ? "Show fewer" : "Show more"}
            </button>
          </span>
        )}
      </div>
    </section>
  );
}
