import { withCommas } from "../../../engine/integers.ts";
import { shorten } from "../../../engine/wording.ts";
import { classes, group, monoWidth, rect, target, text, tooltip } from "../../drawing/marks.ts";
import type { Box, Mark, Marks, Point } from "../../drawing/marks.ts";
import { CELL, cornerOf, LABEL, VALUE_FONT, type Cell } from "./card.ts";
import { describeSlot } from "./describe.ts";
import { type MemoryLane } from "./model.ts";
import { writeValue } from "./values.ts";

const LEAST_FONT = 9.5;
const MOST_TOOLTIP_LETTERS = 300;

interface CellLook {
  /** What it belongs to, for a screen reader: `main` or `Node #3`. */
  owner: string;
  isGarbage?: boolean;
  /** In place of the small label of a field. */
  label?: Marks;
  /** How much of the right end is kept for the start of an arrow. */
  dotRoom?: number;
}

/** A variable, a field or an element: a label, and a box with a value in it. */
export function drawCell(cell: Cell, look: CellLook, lane: MemoryLane): Mark {
  const { key, slot, value, width, height, labelBox, omitted } = cell;
  const middle = { x: width / 2, y: height / 2 };
  if (omitted !== undefined) {
    return group(`gap ${key}`, cornerOf(cell), [
      tooltip(`${withCommas(omitted)} more`),
      fitted(middle, omitted < 1000 ? `+${omitted}` : "…", width, "middle muted", 11),
    ]);
  }

  const written = value ? writeValue(value) : "no value";
  const isPlain = value?.kind === "primitive" || value?.kind === "inline";
  const dotRoom = value?.kind === "reference" ? (look.dotRoom ?? 0) : 0;
  const isTarget = slot !== undefined && lane.hasTargets === true;
  const declaration = slot ? `${slot.isFinal ? "final " : ""}${slot.type} ${slot.name}: ` : "";
  const parts = [
    rect({ x: 1, y: 1, width: width - 2, height: height - 2 }, "", 4),
    tooltip(shorten(declaration + written, MOST_TOOLTIP_LETTERS)),
    ...(look.label ?? [labelBox && drawLabel(cell.label, labelBox)]),
    value?.kind === "null" && width < CELL + 6
      ? drawSlash(width, height)
      : fitted(
          { ...middle, x: (width - dotRoom / 2) / 2 },
          written,
          width - 5 - dotRoom,
          classes("middle", !isPlain && "muted"),
          isPlain || look.dotRoom ? VALUE_FONT : 10.5,
        ),
    isTarget && rect({ x: 0, y: 0, width, height }, "focus-ring", 5),
  ];
  const tone = look.isGarbage ? "tone-garbage" : slot ? "tone-variable" : "tone-object";
  return group(`${slot ? "slot" : "content"} ${key}`, cornerOf(cell), parts, {
    class: classes(
      slot ? "variable" : "content",
      tone,
      lane.snapshot.changed.includes(key) && "lit",
      lane.highlight?.chosen === key && "chosen",
    ),
    ...(isTarget && target(`slot ${key}`, `In ${look.owner}, ${describeSlot(slot, 60)}`)),
  });
}

/** A label stands over the middle of its cell, or to the left of it. */
function drawLabel(label: string, { x, y, width, height }: Box): Mark {
  const isBeside = x < 0;
  const at = { x: isBeside ? -3 : width / 2, y: y + height / 2 - (isBeside ? 0 : 1) };
  return fitted(at, label, width - 3, `toned ${isBeside ? "end" : "middle"}`, LABEL.font);
}

/** The usual sign for null, where the word has no room. */
function drawSlash(width: number, height: number): Mark {
  return { tag: "path", attributes: { class: "divider", d: `M6,${height - 6}L${width - 6},6` } };
}

/** Code that fits `room`: a little smaller if that is enough, and otherwise cut short. */
export function fitted(at: Point, code: string, room: number, look: string, font: number): Mark {
  const fitting = room / monoWidth(code.length, 1);
  const size = fitting >= LEAST_FONT ? Math.min(font, fitting) : Math.min(font, 11);
  const letters = Math.max(2, Math.floor(room / monoWidth(1, size) + 0.01));
  return text(at, shorten(code, letters), `mono ${look}`, size);
}
