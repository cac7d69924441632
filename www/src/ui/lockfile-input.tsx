/** The two lockfiles of an update. */

import { openFiles } from "../input/files.js";
import { withLockfilesSwapped } from "../tab/changes.js";
import { update } from "../tab/store.js";
import { hasLockfile, type Work } from "../work.js";
import { dropTarget } from "./drop-zone.js";
import { ClearButton, DocumentItem, FileButton } from "./input-parts.js";

const SIDES = [
  ["before", "Old"],
  ["after", "New"],
] as const;

export function LockfileInput({ work, ownLockfile }: { work: Work; ownLockfile: string | null }) {
  return (
    <section class="lockfiles" aria-label="Lockfiles">
      <div class="panel-head">
        <span>Lockfiles</span>
        {hasLockfile(work) && (
          <>
            <button class="text-button" onClick={() => update(withLockfilesSwapped)}>
              Swap
            </button>
            <ClearButton />
          </>
        )}
      </div>
      {SIDES.map(([role, title]) => {
        const doc = work.docs.find((one) => one.role === role);
        return (
          <div
            key={role}
            class="side"
            role="group"
            aria-label={`${title} lockfile`}
            {...dropTarget({ role })}
          >
            <span class="hint">{title}</span>
            {doc ? (
              <ul class="documents">
                <DocumentItem doc={doc} />
              </ul>
            ) : (
              <FileButton onFiles={(files) => void openFiles(files, { role })}>
                {role === "after" && ownLockfile
                  ? `Your folder's ${ownLockfile}`
                  : `Choose the ${title.toLowerCase()} lockfile…`}
              </FileButton>
            )}
          </div>
        );
      })}
    </section>
  );
}
