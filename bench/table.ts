/** Prints the head of a Markdown table, and returns a function that prints a row as soon as it is known. */
export function startTable(title: string, labels: string[], columns: string[]): (...cells: string[]) => void {
  const widths = columns.map((column) => Math.max(column.length, 7));
  widths[0] = Math.max(widths[0] ?? 0, ...labels.map((label) => label.length));
  const row = (...cells: string[]): void => {
    const padded = widths.map((width, index) => (cells[index] ?? "")[index ? "padStart" : "padEnd"](width));
    console.log(`| ${padded.join(" | ")} |`);
  };
  console.log(`\n${title}\n`);
  row(...columns);
  row(...widths.map((width, index) => (index ? ":".padStart(width, "-") : "-".repeat(width))));
  return row;
}

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(2);
export const milliseconds = (ms: number): string => ms.toFixed(ms < 10 ? 2 : 1);
export const times = (ratio: number): string => `${ratio.toFixed(1)}x`;
