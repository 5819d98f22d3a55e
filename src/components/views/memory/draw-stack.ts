import { shorten } from "../../../engine/wording.ts";
import { classes, group, monoWidth, rect, text, tooltip } from "../../drawing/marks.ts";
import type { Mark, Marks } from "../../drawing/marks.ts";
import { cornerOf, within, wordsWidth, type Cell } from "./card.ts";
import { drawCell, fitted } from "./draw-cell.ts";
import { NAME, type ScopeBox } from "./layout-stack.ts";
import type { MemoryLane } from "./model.ts";

/** The static fields, and the calls under way with their variables. */
export function drawStack(scopes: ScopeBox[], lane: MemoryLane): Mark[] {
  const boxes = scopes.map((scope) => {
    const { key, kind, title, width } = scope;
    const isRunning = scope === scopes.at(-1) && lane.snapshot.frames.length > 1;
    const letters = Math.floor((width - 12) / 6.4);
    // Where there is not room, `SimpleList.add` is `add`, and "900 more calls" is "900 more".
    const shown = title.length > letters ? title.replace(/.*\.| calls$/, "") : title;
    return group(`${kind} ${key}`, cornerOf(scope), [
      rect({ ...scope, x: 0, y: 0 }, classes("scope", kind, isRunning && "running"), 8),
      tooltip(title),
      text({ x: 8, y: 14 }, shorten(shown, letters), "caption"),
    ]);
  });
  const variables = scopes.flatMap((scope) =>
    scope.cells.map((cell) =>
      drawCell(
        within(scope, cell),
        { owner: scope.title, label: drawName(cell), dotRoom: 18 },
        lane,
      ),
    ),
  );
  return [...boxes, ...variables];
}

/** A variable's name, and as much of its type as there is room for. */
function drawName({ slot, labelBox }: Cell): Marks {
  if (!slot || !labelBox) return [];
  const { name, type, isFinal } = slot;
  const { x, y, width, height } = labelBox;
  const right = x + width - (x < 0 ? 3 : 1);
  const spare = right - x - monoWidth(name.length, NAME.font) - 4;
  const notes = isFinal ? [`final ${type}`, "final"] : [type, type.replace(/<.*/, "")];
  const note = notes.find((candidate) => wordsWidth(candidate) <= spare);
  const middle = y + height / 2;
  return [
    fitted({ x: x + 1, y: middle }, name, right - x - 1, "strong toned", NAME.font),
    note !== undefined && text({ x: right, y: middle }, note, "muted end", 11),
  ];
}
