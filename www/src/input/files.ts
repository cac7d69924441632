import { size } from "../format.js";

/** The package's limit, checked here to refuse a file before it is read. */
const MAX_BYTES = 32 << 20;

export function checkSize(name: string, bytes: number): void {
  if (bytes > MAX_BYTES)
    throw new Error(
      `${name} is over the limit of 32 MiB (${size(MAX_BYTES)}). Split it, or keep only the releases that you need.`,
    );
}

export async function readFile(file: File): Promise<string> {
  checkSize(file.name, file.size);
  return file.text().catch(() => {
    throw new Error(`${file.name} could not be read. If it is a folder, choose the files in it.`);
  });
}
