/** `1,234`. `toLocaleString` would first load locale data, which delays a page's first paint. */
export const numeral = (number: number): string => String(number).replace(/\B(?=(?:\d{3})+$)/g, ",");

/** `1 note`, `1,234 notes`. */
export function count(number: number, one: string, many = `${one}s`): string {
  return `${numeral(number)} ${number === 1 ? one : many}`;
}

/** `33.5 MiB`, rounded up so that a size over a limit never reads as the limit itself. */
export const mebibytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 10) / 10} MiB`;

/** `a, b, c, d, e and 3 more`. */
export function firstFew(names: readonly string[], most = 5): string {
  const more = names.length > most ? ` and ${numeral(names.length - most)} more` : "";
  return names.slice(0, most).join(", ") + more;
}
