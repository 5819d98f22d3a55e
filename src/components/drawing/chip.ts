import type { Tone } from "../../engine/tone.ts";
import { shorten } from "../../engine/wording.ts";
import { centred, classes, group, monoWidth, ORIGIN, rect, text, tooltip } from "./marks.ts";
import type { Mark, Marks, Point } from "./marks.ts";

export interface ChipStyle {
  width: number;
  height: number;
  font: number;
  tone: Tone;
  state?: "lit" | "spent" | false;
}

/** A labelled box, centred on a point. A label that is too long is cut, and kept as a tooltip. */
export function chip(
  key: string,
  at: Point,
  label: string,
  style: ChipStyle,
  extras: Marks = [],
): Mark {
  const { width, height, font, tone, state } = style;
  const shown = shorten(label, Math.max(2, Math.floor((width - 3) / monoWidth(1, font))));
  const children = [
    rect(centred(width, height), "", height / 4),
    text(ORIGIN, shown, "mono middle strong", font),
    shown !== label && tooltip(label),
    ...extras,
  ];
  return group(key, at, children, { class: classes("chip", `tone-${tone}`, state) });
}
