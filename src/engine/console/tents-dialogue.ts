import { parseWholeNumber } from "../integers.ts";
import { boardOf } from "../tents/check-puzzle.ts";
import { Position } from "../tents/position.ts";
import { statusOf, type Status } from "../tents/problems.ts";
import { hasCounts, type Counts, type Puzzle } from "../tents/puzzle.ts";
import type { TentTree } from "../tents/tent-tree.ts";
import type { Dialogue, Print } from "./dialogue.ts";

const MENU = `Please select what you'd like to do:
1) Exit
2) Add a tent
3) Remove a tent
4) Check whether the puzzle has been solved
`;
const [EXIT, ADD, REMOVE, CHECK] = [1, 2, 3, 4];

const INVALID = "Invalid puzzle! Double check your tent numbers and locations!";
const VERDICTS: Record<Status, string> = {
  solved: "Puzzle solved!\nCongratulations!!!",
  unfinished: "unfinished puzzle: tree missing tent!",
  invalid: INVALID,
  "no-trees": INVALID,
};

/** The course's Tents program. */
export function* tentsDialogue(print: Print, puzzle: Puzzle): Dialogue {
  const board = boardOf(puzzle);
  const tent = board.getTentSymbol();
  for (;;) {
    print(`\n${board.toString()}${describeCounts(puzzle)}\n`);
    const action = yield* askForAction(print);
    if (action === EXIT) return;

    if (action === ADD) {
      const pos = yield* askForCell(print, board, `add the tent (${tent})`);
      if (!board.addTent(pos)) print(`Cannot add a tent (${tent}) at ${describeCell(pos)}!\n`);
    } else if (action === REMOVE) {
      const pos = yield* askForCell(print, board, `remove a tent (${tent})`);
      if (!board.removeTent(pos)) print(`Cannot remove tent(${tent}) at ${describeCell(pos)}!\n`);
    } else {
      const status = statusOf(board.findProblems());
      print(`${VERDICTS[status]}\n`);
      if (status === "solved") return;
    }
  }
}

function* askForAction(print: Print): Dialogue<number> {
  for (;;) {
    print(MENU);
    const action = parseWholeNumber(yield);
    if (action !== undefined && action >= EXIT && action <= CHECK) return action;
    print("Invalid selection!\n");
  }
}

function* askForCell(print: Print, board: TentTree, purpose: string): Dialogue<Position> {
  for (;;) {
    print(`Please select where you'd like to ${purpose}:\n`);
    print(`which row (0-${board.numRows() - 1}):\n`);
    const row = parseWholeNumber(yield);
    if (row !== undefined) {
      print(`which col (0-${board.numCols() - 1}):\n`);
      const pos = new Position(row, parseWholeNumber(yield) ?? NaN);
      if (board.isValidPosition(pos)) return pos;
    }
    print("Invalid row/col selection!\n");
  }
}

function describeCell({ row, col }: Position): string {
  return `row ${row} col ${col}`;
}

/** The course's boards have no counts, but a puzzle with them cannot be solved unseen. */
function describeCounts(puzzle: Puzzle): string {
  if (puzzle.rules === "simple" || !hasCounts(puzzle)) return "";
  const list = (counts: Counts) => counts.map((count) => count ?? "?").join(" ");
  return `Tents per row: ${list(puzzle.rowCounts)}\nTents per col: ${list(puzzle.colCounts)}\n`;
}
