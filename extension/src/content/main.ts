/** The content script. It runs on all of github.com, since GitHub changes page without loading one. */

import { loadSettings, watchSettings, type Settings } from "../settings.js";
import { Lens } from "./lens.js";
import { watchPage } from "./watch.js";

let lens: Lens | undefined;
let stopWatching: (() => void) | undefined;

function apply(settings: Settings): void {
  const running = (lens ??= new Lens(settings));
  running.settings = settings;
  stopWatching?.();
  stopWatching = settings.enabled ? watchPage((node) => running.reader.changed(node), settled) : undefined;
  running.refresh();

  function settled(): void {
    // This script outlives an extension that is removed or updated, and then takes its marks away.
    if (chrome.runtime?.id) running.refresh();
    else apply({ ...settings, enabled: false });
  }
}

watchSettings(apply);
void loadSettings().then(apply);
