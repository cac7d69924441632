/** Strokes on a 16 by 16 grid. */
const PATHS = {
  lens: "M7 2a5 5 0 1 0 0 10A5 5 0 0 0 7 2m3.7 8.7L14 14M5 5.8h4M5 8.2h2.5",
  filter: "M2 4h12M4.5 8h7M6.5 12h3",
  previous: "m4 10 4-4 4 4",
  next: "m4 6 4 4 4-4",
  copy: "M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1",
};

export function icon(name: keyof typeof PATHS): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, path] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 16 16");
  svg.setAttribute("aria-hidden", "true");
  path.setAttribute("d", PATHS[name]);
  svg.append(path);
  return svg;
}
