import { useState } from "preact/hooks";

import { numeral } from "../../../pkg/src/present/numbers.js";
import type { Count, NotesView } from "../model.js";
import { FACETS, isFiltered, NO_FILTERS, toggled, type Facet, type Filters } from "../query.js";
import { changeQuery } from "../tab/store.js";
import { FACET_NAMES, VALUE_NAMES } from "../vocabulary.js";
import { Icon } from "./icons.js";
import { Fold, useSome } from "./parts.js";

interface Props {
  query: Filters;
}
type Choice = Count & { facet: Facet };

const FINDABLE = 20;

const nameOf = (facet: Facet, value: string): string => VALUE_NAMES[facet]?.[value] ?? value;

export function FilterPanel({ facets, ...props }: Props & { facets: NotesView["facets"] }) {
  const choices = (...names: Facet[]): Choice[] =>
    names.flatMap((facet) => facets[facet].map((count) => ({ ...count, facet })));
  // On a phone the panel stands above the results, so it starts closed.
  return (
    <section class="filters" aria-label="Filters">
      <Fold title="Filters" open={matchMedia("(min-width: 56rem)").matches}>
        <Group
          title="Attention"
          choices={choices("touches", "breaking", "security", "deprecated")}
          first={5}
          {...props}
        />
        <Group title="Kind" choices={choices("kind")} first={10} {...props} />
        {(["sig", "scope", "release", "author"] as const).map((facet) => (
          <Group key={facet} title={FACET_NAMES[facet]} choices={choices(facet)} first={5} {...props} />
        ))}
      </Fold>
    </section>
  );
}

function Group({
  title,
  choices,
  first,
  query,
}: Props & { title: string; choices: Choice[]; first: number }) {
  const [sought, setSought] = useState("");
  const isChosen = ({ facet, value }: Choice): boolean => query[facet].includes(value);
  const found = choices.filter(({ value }) => value.toLowerCase().includes(sought.trim().toLowerCase()));
  const [some, more] = useSome(found, first);
  if (choices.length === 0) return null;
  return (
    <fieldset>
      <legend>{title}</legend>
      {(choices.length > FINDABLE || sought) && (
        <input
          aria-label={`Find in ${title}`}
          placeholder="Find…"
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      {[...new Set([...some, ...choices.filter(isChosen)])].map((choice) => {
        const { facet, value, count, isAdded } = choice;
        return (
          <label key={`${facet} ${value}`} class="choice">
            <input
              type="checkbox"
              checked={isChosen(choice)}
              onChange={() => changeQuery(toggled(query, facet, value))}
            />
            <span class="name">{nameOf(facet, value)}</span>{" "}
            <span class="hint">{`${isAdded ? "+" : ""}${numeral(count)}`}</span>
          </label>
        );
      })}
      {more}
    </fieldset>
  );
}

export function Search({ words }: { words: string }) {
  return (
    <div class="search">
      <Icon name="search" />
      <input
        type="search"
        aria-label="Search notes"
        placeholder="Search words, flags, people or #123"
        autocapitalize="off"
        spellcheck={false}
        value={words}
        onInput={(event) => changeQuery({ words: event.currentTarget.value })}
      />
    </div>
  );
}

/** Filters are repeated above the list, so that none can hide notes unseen. */
export function ActiveFilters({ query }: Props) {
  if (!isFiltered(query)) return null;
  return (
    <div class="active-filters">
      {FACETS.flatMap((facet) =>
        query[facet].map((value) => {
          const name = VALUE_NAMES[facet] ? nameOf(facet, value) : `${FACET_NAMES[facet]}: ${value}`;
          return (
            <button
              key={`${facet} ${value}`}
              class="pill"
              aria-label={`Remove filter ${name}`}
              onClick={() => changeQuery(toggled(query, facet, value))}
            >
              {name}
              <Icon name="close" />
            </button>
          );
        }),
      )}
      <button class="text-button" onClick={() => changeQuery(NO_FILTERS)}>
        Clear filters
      </button>
    </div>
  );
}
