import { Icon } from "./icons.js";
import type { Mark } from "./reasons.js";

/** Filled where the maintainers said so, dashed where we inferred it. */
export function Badge({ tone, name, declared, reason }: Omit<Mark, "reason"> & { reason?: string }) {
  return (
    <span class={`badge tone-${tone} ${declared ? "declared" : "inferred"}`} title={reason}>
      <Icon name={tone} />
      {name}
      {!declared && <span class="unseen"> (inferred)</span>}
    </span>
  );
}
