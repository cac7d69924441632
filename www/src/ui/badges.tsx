import type { Reason } from "../../../pkg/src/present/reasons.js";
import { Icon, type IconName } from "./icons.js";

type Props = Omit<Reason, "reason"> & { tone: IconName; reason?: string };

/** Filled where the maintainers said so, dashed where we inferred it. */
export function Badge({ tone, label, declared, reason }: Props) {
  return (
    <span class={`badge tone-${tone} ${declared ? "declared" : "inferred"}`} title={reason}>
      <Icon name={tone} />
      {label}
      {!declared && <span class="unseen"> (inferred)</span>}
    </span>
  );
}
