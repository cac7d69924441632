const INSERTED = '[data-changelens-ui="summary"], [data-changelens-ui="verdict"]';

/** Leaves exactly the wanted elements on the page, each just before its key. One that is up to date stays. */
export function insertAbove(wanted: ReadonlyMap<Element, Element>): void {
  const unwanted = new Set(document.querySelectorAll(INSERTED));
  for (const [anchor, insert] of wanted) {
    const present = anchor.previousElementSibling;
    if (present?.isEqualNode(insert)) unwanted.delete(present);
    else anchor.before(insert);
  }
  for (const insert of unwanted) insert.remove();
}
