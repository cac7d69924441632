/** Numbers and addresses as the page writes them. */

const NUMBERS = new Intl.NumberFormat("en");

export const number = (count: number): string => NUMBERS.format(count);

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${number(count)} ${count === 1 ? one : many}`;
}

export function size(bytes: number): string {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} KB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

export function isWebAddress(url: string | null | undefined): url is string {
  return /^https?:\/\//i.test(url ?? "") && URL.canParse(url ?? "");
}

/** The package's errors open with its name, which says nothing here. */
export function reasonOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/^changelens: /, "");
}
