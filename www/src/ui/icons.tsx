/** Every kind and mark has a shape as well as a colour. */

const PATHS = {
  feature: "M8 3v10M3 8h10",
  fix: "m3 8.5 3.5 3.5L13 4.5",
  change: "M2.5 5.5h11L11 3M13.5 10.5h-11L5 13",
  deprecation: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2M8 5v3.3l2 1.2",
  removal: "M3 8h10",
  security: "M8 1.8 3 3.7v4c0 3.2 2 5.3 5 6.5 3-1.2 5-3.3 5-6.5v-4z",
  performance: "M9 1.8 3.5 9H8l-1 5.2L12.5 7H8z",
  docs: "M3 4h10M3 8h10M3 12h6",
  dependency: "M8 1.8 2.5 4.8v6.4l5.5 3 5.5-3V4.8zM2.7 5 8 8l5.3-3M8 8v6",
  chore: "M8 5.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5",
  breaking: "M8 2.2 1.6 13.5h12.8zM8 6.5v3M8 11.5v.1",
  touches: "M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M8 1v4M8 11v4M1 8h4M11 8h4",
  info: "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M8 7.5V11M8 5v.1",
  file: "M4 1.8h5l3.5 3.5v8.9H4zM9 2v3.5h3.3",
  folder: "M1.8 3.5h4.5l1.5 1.8h6.4v7.7H1.8z",
  back: "M10 3 5 8l5 5",
  lock: "M3.5 7h9v7h-9zM5.5 7V4.5a2.5 2.5 0 0 1 5 0V7",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M10.5 10.5 14 14",
  close: "m4 4 8 8M12 4l-8 8",
  down: "m4 6 4 4 4-4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
