/** What Python's lockfiles share. */

/** The one spelling of a distribution's name, by PEP 503. */
export const normalName = (name: string): string => name.toLowerCase().replace(/[-_.]+/g, "-");

/** The name at the start of a requirement such as `Flask[async]>=3`. */
export const requiredName = (requirement: string): string =>
  normalName(/^[\w.-]*/.exec(requirement)?.[0] ?? "");
