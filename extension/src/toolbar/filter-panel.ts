/** The filters that do not fit in the bar. */

import type { Entry, Filter } from "changelens";

import { element } from "../element.js";
import { KINDS_GRAVEST_FIRST } from "../../../pkg/src/present/kinds.js";
import { Chip } from "./chip.js";
import { offer } from "./fields.js";

const FACETS = [
  { field: "sig", label: "SIG", of: (entry: Entry) => entry.sigs },
  { field: "scope", label: "Scope", of: (entry: Entry) => (entry.scope ? [entry.scope] : []) },
  { field: "author", label: "Author", of: (entry: Entry) => entry.authors },
] as const;

export class FilterPanel {
  readonly root = element("div", { class: "panel", hidden: "" });
  private readonly words = element("input", {
    type: "search",
    placeholder: "Search the notes",
    "aria-label": "Search the notes",
  });
  private readonly facets = FACETS.map((facet) => ({
    ...facet,
    select: element("select", { "aria-label": facet.label }),
  }));
  private readonly kinds;
  private entries: Entry[] = [];

  constructor(changed: () => void) {
    this.kinds = KINDS_GRAVEST_FIRST.map((kind) => ({ kind, chip: new Chip(kind, kind, changed) }));
    this.root.append(
      element("div", { class: "fields" }, this.words, ...this.facets.map(({ select }) => select)),
      element(
        "div",
        { class: "kinds", role: "group", "aria-label": "Kinds" },
        ...this.kinds.map(({ chip }) => chip.button),
      ),
    );
    this.root.addEventListener("input", changed);
  }

  /** Only the fields that are set. */
  criteria(): Filter {
    const kind = this.kinds.filter(({ chip }) => chip.isOn).map(({ kind }) => kind);
    const fields = this.facets.map(({ field, select }) => [field, select.value] as const);
    const all: (readonly [string, string | string[]])[] = [
      ["kind", kind],
      ["words", this.words.value.trim()],
      ...fields,
    ];
    return Object.fromEntries(all.filter(([, value]) => value.length > 0));
  }

  clear(): void {
    for (const { chip } of this.kinds) chip.isOn = false;
    for (const field of [this.words, ...this.facets.map(({ select }) => select)]) field.value = "";
  }

  toggle(open: boolean): void {
    this.root.hidden = !open;
    this.show(this.entries);
    if (open) this.words.focus();
  }

  show(entries: Entry[]): void {
    this.entries = entries;
    if (this.root.hidden) return;
    for (const { kind, chip } of this.kinds) chip.show(entries.filter((entry) => entry.kind === kind).length);
    for (const { select, label, of } of this.facets) {
      const values = [...new Set([select.value, ...entries.flatMap(of)])].filter(Boolean);
      values.sort((a, b) => a.localeCompare(b));
      select.hidden = values.length === 0;
      offer(select, ["", ...values], (value) => value || `${label}: any`);
    }
  }
}
