/** The changed packages, worst first. */

import type { ComponentChildren } from "preact";

import { bump } from "../../../pkg/src/present/labels.js";
import { count, numeral } from "../../../pkg/src/present/numbers.js";
import { useCell } from "../cell.js";
import { searching, searchRepositories } from "../input/repositories.js";
import type { PackageRow, UpdateView } from "../model.js";
import { NO_FILTERS } from "../query.js";
import { changeQuery } from "../tab/store.js";
import { Icon } from "./icons.js";
import { Notice, useSome } from "./parts.js";

const COLUMNS = [
  { mark: "touches", title: "Affects your code", tone: "touches" },
  { mark: "breaking", title: "Declared breaking", tone: "breaking" },
  { mark: "likely-breaking", title: "Likely breaking", tone: "breaking" },
  { mark: "requirements", title: "New requirements", tone: "change" },
  { mark: "security", title: "Security", tone: "security" },
] as const;
type Column = (typeof COLUMNS)[number];

/** `""` goes back to the table. */
export const openPackage = (opened: string): void => changeQuery({ ...NO_FILTERS, json: false, opened });

export function PackageTable({ update, hasProject }: { update: UpdateView; hasProject: boolean }) {
  const { packages, summary, caveats, isChecked } = update;
  const [shown, more] = useSome(packages, 100);
  const columns = COLUMNS.filter(({ mark }) => isChecked || mark !== "touches");
  const fetchable = packages.filter(({ lacksNotes, repository }) => lacksNotes && repository);
  if (packages.length + caveats.length === 0)
    return (
      <div class="empty">
        <h2>No package changed</h2>
        <p>The two lockfiles hold the same versions.</p>
      </div>
    );
  return (
    <>
      <div class="package-head">
        <h2>Changed packages</h2>
        <p role="status">{summary}</p>
      </div>
      {caveats.length > 0 && <Notice tone="warning">{caveats.join(" ")}</Notice>}
      {!hasProject && (
        <Notice tone="info">
          Add your project's folder to read the notes of its installed packages
          {!isChecked && ", and to see the lines that they affect"}.
        </Notice>
      )}
      {fetchable.length > 0 && (
        <Notice tone="info">
          <p>
            Notes that are not installed may be in the repositories. Fetching tells GitHub or GitLab which
            ones you ask for.
          </p>
          <FetchButton keys={fetchable.map(({ key }) => key)}>
            Fetch notes for {count(fetchable.length, "package")}
          </FetchButton>
        </Notice>
      )}
      <div class="table packages">
        <table aria-label="Changed packages">
          <thead>
            <tr>
              {["Package", ...columns.map(({ title }) => title), "Notes"].map((title) => (
                <th scope="col">{title}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <Package key={row.key} row={row} columns={columns} />
            ))}
          </tbody>
        </table>
        {more}
      </div>
      <p class="hint">
        A zero says that nothing was found, not that an update is safe. A question mark says that notes are
        missing.
      </p>
    </>
  );
}

export function FetchButton({ keys, children }: { keys: string[]; children: ComponentChildren }) {
  const isBusy = useCell(searching) !== null;
  return (
    <button
      class="button primary"
      aria-disabled={isBusy}
      onClick={() => isBusy || void searchRepositories(keys)}
    >
      {children}
    </button>
  );
}

function Package({ row, columns }: { row: PackageRow; columns: Column[] }) {
  const { key, name, direct, counts, notes, lacksNotes, hasNotes } = row;
  // The whole row takes a click. Its button takes the keyboard, and its click comes here too.
  return (
    <tr data-package={key} onClick={() => openPackage(key)}>
      <th scope="row">
        <button class="text-button">{name}</button>{" "}
        <span class="hint">
          {bump(row)}
          {direct === false && " · indirect"}
        </span>
      </th>
      {columns.map(({ mark, title, tone }) =>
        counts[mark] > 0 ? (
          <td data-column={title} class={`flagged tone-${tone}`}>
            <Icon name={tone} />
            {numeral(counts[mark])}
          </td>
        ) : (
          <td class="nothing">{lacksNotes ? "?" : hasNotes && "0"}</td>
        ),
      )}
      <td data-column="Notes" class={lacksNotes ? "flagged lacking" : "nothing"}>
        {lacksNotes && <Icon name="breaking" />}
        {notes}
      </td>
    </tr>
  );
}
