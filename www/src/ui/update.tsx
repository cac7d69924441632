/** The view of two lockfiles: what it needs, the table of packages, or one package. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { UPDATE_SAMPLE, type Sample } from "../input/samples.js";
import type { Results } from "../results.js";
import { hasLockfile, type Work } from "../work.js";
import { revealPackage } from "./focus.js";
import { PackageNotes } from "./package-notes.js";
import { PackageTable } from "./package-table.js";
import { Notice } from "./parts.js";
import { SampleButton } from "./welcome.js";

interface Props {
  results: Results;
  work: Work;
  onSample: (sample: Sample) => void;
  /** The notes of the opened package. */
  children: ComponentChildren;
}

export function Update({ results: { update, updateError }, work, onSample, children }: Props) {
  const key = update?.opened?.key;
  const lastKey = useRef(key);
  // A package is read from its top, and the table is taken up again at the row that was left.
  useLayoutEffect(() => {
    const rows = [...document.querySelectorAll<HTMLElement>("[data-package]")];
    if (key) revealPackage();
    else
      rows
        .find(({ dataset }) => dataset["package"] === lastKey.current)
        ?.querySelector("button")
        ?.focus();
    lastKey.current = key;
  }, [key]);

  if (updateError) return <Notice tone="warning">These lockfiles cannot be compared: {updateError}.</Notice>;
  if (!update) return <Steps isStarted={hasLockfile(work)} onSample={onSample} />;
  if (!update.opened) return <PackageTable update={update} hasProject={work.project !== null} />;
  return (
    <>
      <PackageNotes key={key} opened={update.opened} docs={work.docs.filter((doc) => doc.package === key)} />
      {children}
    </>
  );
}

function Steps({ isStarted, onSample }: { isStarted: boolean; onSample: Props["onSample"] }) {
  return (
    <div class="welcome">
      <h2>{isStarted ? "Now add the other lockfile" : "Review a dependency update"}</h2>
      <p class="lead">See which of the changed packages affect your code, and on which lines.</p>
      <ol class="steps">
        <li>
          <strong>Drop the old and the new lockfile.</strong> It can be that of npm, pnpm, Yarn, Cargo, uv,
          Poetry, pip, Go, Bundler or Composer. Git gives you the old one:{" "}
          <code>git show HEAD:package-lock.json &gt; old.lock</code>
        </li>
        <li>
          <strong>Drop your project's folder.</strong> Its code is searched and its installed packages give
          their notes. Its own lockfile can stand for the new one.
        </li>
        <li>
          <strong>Fill the gaps.</strong> Fetch missing notes from a package's repository, or paste them.
        </li>
      </ol>
      <h3>Try a sample</h3>
      <div class="samples">
        <SampleButton sample={UPDATE_SAMPLE} onSample={onSample} />
      </div>
    </div>
  );
}
