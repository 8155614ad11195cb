const PATHS = {
  bulb: "M9.3 16.5c0-2.5-3.3-3.5-3.3-7.3 0-7.6 12-7.6 12 0 0 3.8-3.3 4.8-3.3 7.3zM10 20.3h4",
  undo: "M8.5 4.5 4 9l4.5 4.5M4.5 9H14c7.5 0 7.5 10.5 0 10.5h-4",
  eye: "M2.5 12c4.5-8.5 14.5-8.5 19 0-4.5 8.5-14.5 8.5-19 0M12 9.5a2.5 2.5 0 1 0 .1 0",
  share: "M12 15V3.5M8 7l4-4 4 4M7.5 10.5H5V20h14v-9.5h-2.5",
  first: "M6.5 5.5v13M17.5 5.5 11 12l6.5 6.5",
  last: "M17.5 5.5v13M6.5 5.5 13 12l-6.5 6.5",
  next: "m9.5 5 7 7-7 7",
  back: "M14.5 5 7.5 12l7 7",
  close: "m6 6 12 12.5M18 5.5 6 18",
  menu: "M4.5 7q7-1 15-.3M4.5 12q8 .6 15 0M4.5 17.3q7-.8 15-.2",
  help: "M8.3 8.5c0-5 8-4.8 7.6 0-.2 2.8-4 2.8-3.9 6.3M12 19.2v.1",
  check: "m5 13 4.5 5Q13 10.5 19.5 6",
  download: "M12 4v11m-4.5-4L12 15.5l4.5-4.5M5 19.5h14",
  search: "M10.5 17a6.5 6.5 0 1 0-.1 0m5-1.6L20 20",
  plus: "M12 5.5v13M5.5 12h13",
  minus: "M5.5 12h13",
  turn: "M19 13a7 7 0 1 1-2.5-6.3L19 9m.5-5v5.3h-5.3",
  bot: "M5 8.5h14V19H5zm7 0V5m0-.8v.1M9.3 12.5v1m5.4-1v1M10 16.3h4M2.3 12.5v3m19.4-3v3",
  together: "M8 11a3 3 0 1 0-.1 0M16.5 11a3 3 0 1 0-.1 0M2.5 19.5c0-7 11-7 11 0m2-5.2c3.5-.6 6 1.5 6 5.2",
  apart: "M2.5 8h6.5v12H2.5zM15 4h6.5v12H15zM11.5 13l1-.7",
};

export type IconName = keyof typeof PATHS;

/** An icon from its SVG path, in a 24 × 24 box. */
export function PathIcon({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }) {
  return <PathIcon path={PATHS[name]} />;
}
