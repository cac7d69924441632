/** The warnings above the bar. */

import { element } from "../element.js";

/** More than this many are folded under the first, so that they do not cover the page. */
const MAX_UNFOLDED = 2;

export class Notices {
  readonly root = element("div", { class: "notices", "aria-live": "polite" });
  private readonly retry = element("button", { class: "link" }, "Try again");
  private said = "";

  constructor(tryAgain: () => void) {
    this.retry.addEventListener("click", tryAgain);
  }

  show(warnings: string[], remark: string | undefined, hasFailed: boolean): void {
    const said = JSON.stringify([warnings, remark, hasFailed]);
    if (said === this.said) return;
    this.said = said;
    const lines: HTMLElement[] = warnings.map((text) => element("p", { class: "warning" }, text));
    if (hasFailed) lines[0]?.append(" ", this.retry);
    if (lines.length > MAX_UNFOLDED) {
      const rest = lines.splice(1);
      lines.push(element("details", {}, element("summary", {}, `${rest.length} more warnings`), ...rest));
    }
    this.root.replaceChildren(...lines, ...(remark ? [element("p", {}, remark)] : []));
  }
}
