import type { Cell } from "../../../engine/tents/position.ts";
import { find, onAction } from "../../browser/dom.ts";
import { LONGEST_WHOLE_SIDE } from "../../views/tents/layout.ts";
import { cellNamed } from "./choices.ts";
import type { TentsGame } from "./game.ts";

/** Lines that stay in view across a move, since a tent answers to its neighbours. */
const OVERLAP = 3;

/** Which part of the board is on show, when it is too large to show whole. */
export function connectPanning({ figure, display }: TentsGame): void {
  const pad = find(figure.root, ".pan", HTMLElement);
  onAction(pad, "pan", (button) => {
    const shown = [...figure.root.querySelectorAll<SVGElement>(".stage .cell[data-target]")];
    const [first, last] = [shown[0], shown.at(-1)].map((cell) =>
      cellNamed(cell?.dataset.target ?? ""),
    ) as [Cell, Cell];
    const way = cellNamed(button.dataset.way ?? "");
    const moved = (axis: keyof Cell) =>
      first[axis] + way[axis] * (last[axis] - first[axis] + 1 - OVERLAP);
    display.corner = { row: moved("row"), col: moved("col") };
    figure.stage.redraw();
  });
  figure.scenarios.onShow(
    ({ puzzle }) => (pad.hidden = Math.max(puzzle.rows, puzzle.cols) <= LONGEST_WHOLE_SIDE),
  );
}
