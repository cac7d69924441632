/** Small helpers for the toolbar's controls. */

/** Sets the options of a select or a datalist; if they are the same, an open list is left open. */
export function offer(
  list: HTMLSelectElement | HTMLDataListElement,
  values: string[],
  label: (value: string) => string,
): void {
  const present = [...list.options];
  if (present.length === values.length && present.every(({ value }, index) => value === values[index]))
    return;
  const chosen = "value" in list ? list.value : undefined;
  list.replaceChildren(...values.map((value) => new Option(label(value), value, false, value === chosen)));
}

/** A screen reader says a live region again whenever it is written to. */
export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}
