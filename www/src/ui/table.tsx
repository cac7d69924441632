import type { Dependency } from "changelens";
import type { ComponentChildren } from "preact";

import { bump } from "../../../pkg/src/present/labels.js";
import { count } from "../../../pkg/src/present/numbers.js";
import { Fold, useSome } from "./parts.js";

interface Props<T> {
  label: string;
  columns: string[];
  items: T[];
  first?: number;
  cells: (item: T) => ComponentChildren[];
}

export function Table<T>({ label, columns, items, first = 20, cells }: Props<T>) {
  const [shown, more] = useSome(items, first);
  return (
    <div class="table">
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th scope="col">{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((item) => (
            <tr>
              {cells(item).map((cell, index) => (
                <td data-column={columns[index]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {more}
    </div>
  );
}

export function Dependencies({ dependencies }: { dependencies: Dependency[] }) {
  if (dependencies.length === 0) return null;
  return (
    <Fold title={count(dependencies.length, "dependency change")}>
      <Table
        label="Dependencies"
        columns={["Name", "Versions"]}
        items={dependencies}
        cells={(dependency) => [<code>{dependency.name}</code>, bump(dependency)]}
      />
    </Fold>
  );
}
