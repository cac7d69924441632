import type { Changelog } from "changelens";
import { render } from "preact";

const worker = new Worker("worker.js");
worker.onmessage = ({ data }: MessageEvent<Changelog>) => show(data);

function show(changelog?: Changelog): void {
  render(
    <main>
      <h1>changelens</h1>
      <textarea
        aria-label="Changelog text"
        onInput={(event) => worker.postMessage(event.currentTarget.value)}
      />
      {changelog?.releases.map((release) => (
        <section class="release">
          <h2>{release.version ?? "Notes"}</h2>
          {release.entries.map((entry) => (
            <p data-kind={entry.kind}>
              <b>{entry.kind}</b> {entry.text}
            </p>
          ))}
        </section>
      ))}
    </main>,
    document.getElementById("app")!,
  );
}

show();
