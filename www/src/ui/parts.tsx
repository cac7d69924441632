/** Small pieces that several views share. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

import { isWebAddress } from "../../../pkg/src/present/note-text.js";
import { numeral } from "../../../pkg/src/present/numbers.js";
import { MAX_SHOWN } from "../model.js";
import { Icon } from "./icons.js";

interface Parent {
  children: ComponentChildren;
}

/** The one place where a changelog's address becomes a link. */
export function OutLink({ url, children }: Parent & { url: string | null }) {
  if (!isWebAddress(url)) return <span>{children}</span>;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

export function IconButton({ label, onClick }: { label: string; onClick: () => void }) {
  return (
    <button class="icon-button" aria-label={label} title={label} onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

export function Notice({
  tone,
  onDismiss,
  children,
}: Parent & { tone: "info" | "warning"; onDismiss?: () => void }) {
  return (
    <div class={`notice ${tone}`} role={tone === "warning" ? "alert" : "note"}>
      <Icon name={tone === "warning" ? "breaking" : "info"} />
      <div class="notice-body">{children}</div>
      {onDismiss && <IconButton label="Dismiss" onClick={onDismiss} />}
    </div>
  );
}

/** Its content is not drawn until it is opened. */
export function Fold({
  title,
  open = false,
  children,
}: Parent & { title: ComponentChildren; open?: boolean }) {
  const [isOpen, setOpen] = useState(open);
  return (
    <details class="fold" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <Icon name="down" />
        {title}
      </summary>
      {isOpen && children}
    </details>
  );
}

const STEP = 200;

/** The first few of a list that may be very long, and a button for more. */
export function useSome<T>(items: T[], first: number): [T[], ComponentChildren] {
  const [limit, setLimit] = useState(first);
  const left = items.length - limit;
  const button = (left > 0 || (limit > first && items.length > first)) && (
    <button class="text-button" onClick={() => setLimit(left > 0 ? limit + STEP : first)}>
      {left > 0 ? `Show ${numeral(Math.min(left, STEP))} more` : "Show fewer"}
      {left > STEP && ` of ${numeral(left)}`}
    </button>
  );
  return [items.slice(0, limit), button];
}

export function Cut({ length }: { length: number }) {
  if (length <= MAX_SHOWN) return null;
  return (
    <p class="hint">
      Only the first {numeral(MAX_SHOWN)} characters are shown here. Downloads hold the whole text.
    </p>
  );
}

export function Code({ text, label }: { text: string; label: string }) {
  return (
    <>
      <pre class="code" tabIndex={0} role="group" aria-label={label}>
        {text.slice(0, MAX_SHOWN)}
      </pre>
      <Cut length={text.length} />
    </>
  );
}
