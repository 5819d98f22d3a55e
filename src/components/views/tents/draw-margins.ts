import type { Line } from "../../../engine/tents/problems.ts";
import { centred, classes, group, ORIGIN, path, rect, target, text } from "../../drawing/marks.ts";
import type { Mark, Marks } from "../../drawing/marks.ts";
import { MARGIN, type BoardLayout } from "./layout.ts";
import type { BoardModel } from "./model.ts";

/** Row and column numbers above and to the left, and counts below and to the right. */
export function drawMargins(
  { puzzle, report }: BoardModel,
  layout: BoardLayout,
  editing: boolean,
): Mark {
  function drawLine({ axis, index }: Line): Marks {
    const { x, y } = layout.centreOf({ row: index, col: index });
    // A line that is half outside the window has no room for its number.
    const [middle, length] = axis === "row" ? [y, layout.height] : [x, layout.width];
    if (middle < 0 || middle > length - layout.size / 4) return [];
    const at = (offset: number) => (axis === "row" ? { x: offset, y } : { x, y: offset });
    const number = group(`number ${axis} ${index}`, at(-MARGIN / 2 - 1), [
      text(ORIGIN, String(index), "mono middle muted", index < 100 ? 11 : 9),
    ]);
    const wanted = puzzle[`${axis}Counts`][index] ?? null;
    if (layout.countsMargin === 0 || (wanted === null && !editing)) return [number];

    const rule = report.problems.find(
      ({ line }) => line?.axis === axis && line.index === index,
    )?.rule;
    const state =
      wanted === null
        ? "unset"
        : rule === undefined
          ? "met"
          : rule === "count-exceeded"
            ? "exceeded"
            : "open";
    const side = Math.min(24, layout.size - 1);
    const parts = [
      rect(centred(side, side), "", side / 2),
      text(ORIGIN, String(wanted ?? "?"), "middle strong", 0.72 * side),
      state === "met" &&
        path(
          "",
        )`M${0.27 * side},${-0.4 * side}l${0.12 * side},${0.12 * side}l${0.2 * side},${-0.26 * side}`,
      editing && rect(centred(side, side), "focus-ring", 4),
    ];
    const label = `${axis === "row" ? "Row" : "Column"} ${index} needs ${wanted ?? "any number"}${state === "met" || state === "exceeded" ? `: ${state}` : ""}`;
    const count = group(
      `count ${axis} ${index}`,
      at((axis === "row" ? layout.width : layout.height) + 14),
      parts,
      {
        ...(editing ? target(`${axis} ${index}`, label) : { role: "img", "aria-label": label }),
        class: classes("count", state),
      },
    );
    return [number, count];
  }
  return group("margins", ORIGIN, [
    ...layout.rows.flatMap((index) => drawLine({ axis: "row", index })),
    ...layout.cols.flatMap((index) => drawLine({ axis: "col", index })),
  ]);
}
