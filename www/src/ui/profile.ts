import type { Entry } from "changelens";

/** A GitHub profile, unless the credit is a plain name or the change lives on another host. */
export function profileUrl(author: string, { refs }: Entry, source: string): string | null {
  const elsewhere = refs.some(({ own, url }) => own && url && !/^https?:\/\/(www\.)?github\.com\//.test(url));
  const isHandle =
    /^[a-z\d-]+$/i.test(author) &&
    [`@${author}`, `github.com/${author}`].some((form) => source.includes(form));
  return isHandle && !elsewhere ? `https://github.com/${author}` : null;
}
