import type { Puzzle } from "../../../../engine/tents/puzzle.ts";
import { withCells } from "../../../figures/tents/narrate.ts";
import { runTents } from "../../../figures/tents/run.ts";
import type { Solution } from "../question.ts";
import { replayOf } from "../runs.ts";

/** The referee's finding, and its check replayed on the board's map. Fetched at the first answer. */
export function showCheck(puzzle: Puzzle, finding: string): Pick<Solution, "working" | "replay"> {
  const run = runTents({ puzzle, moves: [{ action: "check" }] }, { view: "map", pairings: false });
  return { working: withCells(finding), replay: replayOf(run) };
}
