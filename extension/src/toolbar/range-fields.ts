/** The package to follow, and the versions between which its notes are counted. */

import { element } from "../element.js";
import type { Choice, Review } from "../messages.js";
import { offer } from "./fields.js";

/** A field grows with its text, between these numbers of characters. */
const WIDTH = { least: 9, most: 36 };
const ALL = "";

const field = (value = "") =>
  Object.assign(element("input", { list: "versions", placeholder: "version", spellcheck: "false" }), {
    value,
  });

export class RangeFields {
  readonly root = element("div", { class: "group range" });
  private readonly packages = element("select", { "aria-label": "Package", hidden: "" });
  private readonly versions = element("datalist", { id: "versions" });
  private readonly from: HTMLInputElement;
  private readonly to: HTMLInputElement;
  private package: string | undefined;

  /** The upper bound has a field only where a link has set it. */
  constructor(linked: Choice | undefined, changed: () => void) {
    [this.from, this.to, this.package] = [field(linked?.from), field(linked?.to), linked?.package];
    this.root.append(this.packages, element("label", {}, "I am on", this.from), this.versions);
    if (linked?.to) this.root.append(element("label", {}, "going to", this.to));
    this.root.addEventListener("input", ({ target }) => {
      if (target === this.packages) {
        this.package = this.packages.value || undefined;
        // One package's versions say nothing of another's.
        this.from.value = this.to.value = "";
      }
      this.fit();
      changed();
    });
    this.fit();
  }

  choice(): Choice {
    return { from: this.from.value.trim(), to: this.to.value.trim(), package: this.package };
  }

  show({ packages, versions, results: [result] }: Review): void {
    const picked = result?.name ?? ALL;
    this.packages.hidden = packages.length === 0;
    offer(this.packages, [...new Set([ALL, ...packages, picked])], (name) => name || "All packages");
    this.packages.value = picked;
    offer(this.versions, versions.toReversed(), () => "");
    // Where every release is some package's, a version alone has no meaning.
    const mustPick =
      packages.length > 1 && picked === ALL && !!result?.upgrade.entries.every((entry) => entry.package);
    this.from.disabled = mustPick && this.from.value === "";
    this.from.placeholder = mustPick ? "pick a package" : "version";
    this.fit();
  }

  private fit(): void {
    for (const input of [this.from, this.to]) {
      const length = Math.max(WIDTH.least, (input.value || input.placeholder).length);
      input.style.setProperty("--characters", String(Math.min(length, WIDTH.most)));
    }
  }
}
