/** What became of the reader's latest input, where that is not plain to see. */

import { Cell } from "../cell.js";

interface InputNotice {
  tone: "info" | "warning";
  text: string;
}

export const notices = new Cell<InputNotice[]>([]);

export const notify = (tone: InputNotice["tone"], text: string): void =>
  notices.set([...notices.value.filter((notice) => notice.text !== text), { tone, text }]);

export const dismissNotices = (): void => notices.set([]);
