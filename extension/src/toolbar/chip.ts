import { numeral } from "../../../pkg/src/present/numbers.js";
import { element } from "../element.js";

/** A count that is also a filter. */
export class Chip {
  private readonly count = element("b");
  readonly button: HTMLButtonElement;

  constructor(tone: string, label: string, changed: () => void) {
    this.button = element("button", { class: "chip", "data-changelens-chip": tone }, this.count, ` ${label}`);
    this.isOn = false;
    this.button.addEventListener("click", () => {
      this.isOn = !this.isOn;
      changed();
    });
  }

  get isOn(): boolean {
    return this.button.getAttribute("aria-pressed") === "true";
  }

  set isOn(on: boolean) {
    this.button.setAttribute("aria-pressed", String(on));
  }

  show(count: number): void {
    this.count.textContent = numeral(count);
    this.button.disabled = count === 0 && !this.isOn;
  }
}
