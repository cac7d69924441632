/** `make`, run again only when an argument changes. The items of arrays are compared, not the arrays. */
export function latest<A extends unknown[], R>(make: (...args: A) => R): (...args: A) => R {
  let last: { args: A; result: R } | undefined;
  return (...args) => {
    if (!last || !areSame(last.args, args)) last = { args, result: make(...args) };
    return last.result;
  };
}

function areSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  return (
    Array.isArray(a) &&
    Array.isArray(b) &&
    a.length === b.length &&
    a.every((item, at) => areSame(item, b[at]))
  );
}
