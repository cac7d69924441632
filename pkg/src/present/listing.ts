/** Which packages of an update get a row. The quiet ones that only other packages use are counted. */

import { count, numeral } from "./numbers.js";
import { lacksNotes, packageCounts, worstFirst, type PackageUpdate } from "./packages.js";

const byNumbers = /* @__PURE__ */ new Intl.Collator("en", { numeric: true });

/** `listed` is worst first. `isWanted` asks for a row that a package would not get. */
export function listing<T extends PackageUpdate>(
  updates: readonly T[],
  isWanted: (update: T) => boolean = () => false,
): { listed: T[]; remarks: string[] } {
  const isNear = (update: T): boolean => update.direct !== false || packageCounts(update).touches > 0;
  const isLoud = (update: T): boolean => {
    const { breaking, security } = packageCounts(update);
    return breaking + security > 0 || isWanted(update);
  };
  const far = updates.filter((update) => !isNear(update));
  const quiet = far.filter((update) => !isLoud(update));
  // A break in a package that your code does not use is first of all for the package that does.
  const listed = [...worstFirst(updates.filter(isNear)), ...worstFirst(far.filter(isLoud))];
  return {
    listed,
    remarks: quiet.length > 0 ? [tally(quiet), ...highestDemands([...listed, ...quiet], quiet)] : [],
  };
}

function tally(quiet: readonly PackageUpdate[]): string {
  const updated = quiet.filter(({ from, to }) => from !== null && to !== null);
  const lacking = updated.filter(lacksNotes).length;
  const parts: [number, string][] = [
    [updated.length - lacking, "quiet"],
    [lacking, "with notes missing"],
    [quiet.filter(({ from }) => from === null).length, "added"],
    [quiet.filter(({ to }) => to === null).length, "removed"],
  ];
  const counts = parts.filter(([number]) => number > 0).map(([number, what]) => `${numeral(number)} ${what}`);
  return `Not listed: ${count(quiet.length, "transitive package")} (${counts.join(", ")}).`;
}

/** A runtime that is too old fails whichever package needs it. */
function highestDemands(all: readonly PackageUpdate[], quiet: readonly PackageUpdate[]): string[] {
  const highest = new Map<string | null, { update: PackageUpdate; minimum: string }>();
  for (const update of all) {
    for (const { type, name, minimum } of [
      ...(update.facts ?? []),
      ...(update.upgrade?.requirements ?? []),
    ]) {
      const known = highest.get(name)?.minimum.replace(/(\.0)*$/, ".0.0") ?? "";
      if (type === "runtime" && minimum !== null && byNumbers.compare(minimum, known) > 0)
        highest.set(name, { update, minimum });
    }
  }
  return [...highest]
    .filter(([, { update }]) => quiet.includes(update))
    .map(
      ([runtime, { update, minimum }]) => `Among them, ${update.name} needs ${runtime} ${minimum} or later.`,
    );
}
