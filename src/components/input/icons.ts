const OVER = "M3 11a7 7 0 0 1 13.5-1.5M17 5v5h-5M10 14.5v.5";

/** Outlines on a 20 × 20 grid. */
export const ICONS = {
  first: "M5 5v10M15 5l-6 5 6 5",
  back: "M12.5 5l-6 5 6 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 5v10M13 5v10",
  next: "M7.5 5l6 5-6 5",
  over: OVER,
  last: "M15 5v10M5 5l6 5-6 5",
  undo: "M7 4L3.5 7.5 7 11M4 7.5h8a4.25 4.25 0 0 1 0 8.5H8",
  redo: "M13 4l3.5 3.5L13 11M16 7.5H8a4.25 4.25 0 0 0 0 8.5h4",
  restart: "M4 10a6 6 0 1 0 2-4.5L4 7.5M3.75 3.5v4.25H8",
  continue: "M3 10h9M12 4v12M15 8l3 4M18 8l-3 4",
  more: "M4.5 10h.1M10 10h.1M15.5 10h.1",
  "zoom-in": "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M13 13l4 4M6.5 9h5M9 6.5v5",
  "zoom-out": "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M13 13l4 4M6.5 9h5",
  tent: "M10 4.5L17 16H3zM10 10l-2.5 6M10 10l2.5 6",
  grass: "M5 16q0-4-2-6M9 16q0-7 1-11M13 16q0-5 4-8",
  tie: "M4 5q1 10 12 10M4 3.5a1.5 1.5 0 1 0 .1 0M16 13.5a1.5 1.5 0 1 0 .1 0",
  tree: "M10 3l5.5 10h-11zM10 13v4",
  theme: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14v14M10 7h6M10 10h7M10 13h6",
  search: "M9 3.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11M13 13l4 4",
  close: "M5 5l10 10M15 5L5 15",
  share:
    "M8.5 11.5a3 3 0 0 0 4.5.3l3-3a3 3 0 0 0-4.3-4.3l-.9.9M11.5 8.5a3 3 0 0 0-4.5-.3l-3 3a3 3 0 0 0 4.3 4.3l.9-.9",
  project: "M3.5 7.5v-4h4M12.5 3.5h4v4M16.5 12.5v4h-4M7.5 16.5h-4v-4",
  edit: "M4 16l1-4 8-8 3 3-8 8zM11.5 5.5l3 3",
  run: "M4 5v10l6-5zM11 5v10l6-5z",
  stop: "M5.5 5.5h9v9h-9z",
  "step-into": "M10 3v8.5M6.5 8l3.5 3.5L13.5 8M10 16v.5",
  "step-over": OVER,
  "step-out": "M10 12V3.5M6.5 7L10 3.5 13.5 7M10 16v.5",
  add: "M10 4.5v11M4.5 10h11",
  rename: "M5 3h6l4 4v10H5zM11 3v4h4M8 11h4M8 14h4",
  breakpoint: "M10 5.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9",
} as const;

export type IconName = keyof typeof ICONS;
