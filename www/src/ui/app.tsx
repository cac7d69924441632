import { useState } from "preact/hooks";

import { plural } from "../format.js";
import { EXAMPLE, SAMPLES, type Sample } from "../input/samples.js";
import { DEFAULT_QUERY } from "../query.js";
import { useAddressBar } from "../state/address-bar.js";
import { useResults } from "../state/results.js";
import { useSources } from "../state/sources.js";
import { DropZone } from "./drop-zone.js";
import { FilterPanel } from "./filters.js";
import { Icon } from "./icons.js";
import { InputPanel } from "./input.js";
import { Notice } from "./parts.js";
import { RangeForm } from "./range-form.js";
import { Report } from "./report.js";
import { Toolbar } from "./toolbar.js";
import { Welcome } from "./welcome.js";

export function App() {
  const sources = useSources();
  const link = useAddressBar(sources.docs);
  const { query, change, offered } = link;
  const [uses, setUses] = useState("");
  const isEmpty = sources.docs.length === 0;
  const { latest, failure, busy, showMore } = useResults(
    isEmpty ? EXAMPLE : sources.docs,
    isEmpty ? DEFAULT_QUERY : query,
    uses,
  );
  const example = latest?.docs === EXAMPLE ? latest : null;
  const results = isEmpty || example ? null : latest;

  function loadSample(sample: Sample): void {
    sources.setText(sample.text);
    change({ ...DEFAULT_QUERY, ...sample.query });
    if (sample.uses) setUses(sample.uses);
    focusResults();
  }

  function clear(): void {
    sources.clear();
    change(DEFAULT_QUERY);
    // The reader's own manifests are kept for the next changelog.
    if (SAMPLES.some((sample) => sample.uses === uses)) setUses("");
  }

  return (
    <>
      <header class="masthead">
        <h1>
          <img src="icon.svg" alt="" width="26" height="26" />
          changelens
        </h1>
        <button class="button skip" onClick={focusResults}>
          Skip to results
        </button>
        <p>
          <Icon name="lock" />
          Nothing you paste leaves this browser
        </p>
      </header>
      <div class="columns">
        <aside aria-label="Changelogs and filters">
          <InputPanel sources={sources} unversioned={results?.view.unversioned ?? []} onClear={clear} />
          {results && results.view.total > 0 && (
            <FilterPanel facets={results.view.facets} query={query} change={change} />
          )}
        </aside>
        <main tabIndex={-1} aria-busy={busy}>
          {link.problem && (
            <Notice tone="warning" onDismiss={link.dismissProblem}>
              {link.problem}
            </Notice>
          )}
          {offered.length > 0 && (
            <Offer
              urls={offered}
              onAccept={() => void sources.fetchAll(offered).then(link.setOffered)}
              onDismiss={() => link.setOffered([])}
            />
          )}
          {failure && <Notice tone="warning">No results: {failure}.</Notice>}
          {isEmpty && <Welcome example={example} onSample={loadSample} />}
          {!isEmpty && !results && !failure && <p class="empty">Reading…</p>}
          {results && !failure && (
            <>
              <Toolbar query={query} change={change} href={link.href} canExport={!results.view.rangeError} />
              {query.view === "upgrade" && (
                <RangeForm view={results.view} query={query} change={change} uses={uses} setUses={setUses} />
              )}
              <Report results={results} query={query} change={change} busy={busy} showMore={showMore} />
            </>
          )}
        </main>
      </div>
      <DropZone onFiles={(files) => void sources.open(files)} />
    </>
  );
}

function focusResults(): void {
  const main = document.querySelector("main")!;
  main.focus({ preventScroll: true });
  main.scrollIntoView();
}

function Offer({
  urls,
  onAccept,
  onDismiss,
}: {
  urls: string[];
  onAccept: () => void;
  onDismiss: () => void;
}) {
  return (
    <Notice tone="info" onDismiss={onDismiss}>
      <p>This link names {plural(urls.length, "changelog")}. Nothing is fetched until you ask.</p>
      <ul class="addresses">
        {urls.map((url) => (
          <li key={url}>{url}</li>
        ))}
      </ul>
      <button class="button primary" onClick={onAccept}>
        Fetch {urls.length === 1 ? "it" : "them"}
      </button>
    </Notice>
  );
}
