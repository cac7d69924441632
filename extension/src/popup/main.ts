/** The popup. Each switch is saved as it is flipped, and open pages follow at once. */

import { element } from "../element.js";
import { KINDS_GRAVEST_FIRST } from "../../../pkg/src/present/kinds.js";
import { loadSettings, saveSwitch, type Settings, type Switch } from "../settings.js";

const HIGHLIGHTS: [name: keyof Settings["highlight"], label: string, hint: string][] = [
  ["breaking", "Breaking", "as declared by the maintainers"],
  ["likelyBreaking", "Likely breaking", "inferred from the wording"],
  ["security", "Security", "fixes and advisories"],
  ["inferredKinds", "Inferred kinds", "dashed, with a question mark"],
];

/** Each save reads what the one before it wrote. */
let saving = Promise.resolve();

function checkbox(path: Switch, checked: boolean): HTMLInputElement {
  const input = Object.assign(element("input", { type: "checkbox", name: path.join(".") }), { checked });
  input.addEventListener("change", () => {
    const on = input.checked;
    saving = saving.then(() => saveSwitch(path, on)).catch(() => void (input.checked = !on));
  });
  return input;
}

function show(settings: Settings): void {
  const enabled = checkbox(["enabled"], settings.enabled);
  enabled.setAttribute("role", "switch");
  enabled.setAttribute("aria-label", "Highlight changelogs");
  document.querySelector("header")?.append(enabled);

  document
    .querySelector("#highlight")
    ?.append(
      ...HIGHLIGHTS.map(([name, label, hint]) =>
        element(
          "label",
          {},
          checkbox(["highlight", name], settings.highlight[name]),
          label,
          element("small", {}, hint),
        ),
      ),
    );
  // Security has its switch above.
  document
    .querySelector("#kinds")
    ?.append(
      ...KINDS_GRAVEST_FIRST.filter((kind) => kind !== "security").map((kind) =>
        element(
          "label",
          {},
          checkbox(["kinds", kind], settings.kinds[kind]),
          element("span", { "data-changelens-chip": kind }, kind),
        ),
      ),
    );

  const follow = () => {
    for (const group of document.querySelectorAll("fieldset")) group.disabled = !enabled.checked;
  };
  enabled.addEventListener("change", follow);
  follow();
}

void loadSettings().then(show);
