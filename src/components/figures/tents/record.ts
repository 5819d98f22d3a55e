import type { Pair } from "../../../engine/hashing/pair.ts";
import type { TableStep } from "../../../engine/hashing/steps.ts";
import { boardOf } from "../../../engine/tents/check-puzzle.ts";
import type { Position } from "../../../engine/tents/position.ts";
import { DEFAULT_TENT, DEFAULT_TREE } from "../../../engine/tents/puzzle.ts";
import type { TentStep } from "../../../engine/tents/steps.ts";
import { Recorder, type Item, type NumberedStep } from "../../replays/table/recorder.ts";
import { perform, type TentsScenario } from "./scenario.ts";
import { drawTent, drawTree } from "../../views/tents/pieces.ts";

type Entry = Pair<Position, string>;
export type BoardStep = Exclude<TentStep, TableStep<Entry>>;

/** One step of the figure. A probe is one beat, with the table's work for it folded in. */
export interface Beat {
  table: NumberedStep[];
  board?: BoardStep;
}

const LOOKS: Record<string, Pick<Item, "tone" | "emblem">> = {
  [DEFAULT_TENT]: { tone: "tent", emblem: drawTent },
  [DEFAULT_TREE]: { tone: "tree", emblem: drawTree },
};

function describeEntry({ key, value }: Entry): Item {
  const look = LOOKS[value] ?? { tone: "key" };
  return { name: key.toString(), label: `${key.row},${key.col}`, ...look };
}

function isBoardStep(step: TentStep): step is BoardStep {
  return /^(board|check)\./.test(step.kind);
}

export function recordTents({ puzzle, moves }: TentsScenario) {
  const recorder = new Recorder(describeEntry);
  const beats: Beat[] = [];

  /** Turns the table's steps since the last beat into beats: one for a probe, else one each. */
  function gather(board?: BoardStep): void {
    const table = recorder.steps.splice(0);
    const lookup = board?.kind === "board.probe" ? table.splice(0) : [];
    beats.push(...table.map((step) => ({ table: [step] })));
    if (board) beats.push({ table: lookup, board });
  }
  const observer = (step: TentStep) => (isBoardStep(step) ? gather(step) : recorder.observe(step));

  const board = boardOf(
    { ...puzzle, tentSymbol: DEFAULT_TENT, treeSymbol: DEFAULT_TREE },
    { observer },
  );
  gather();
  const setup = beats.splice(0).flatMap(({ table }) => table);
  const rests = moves.map((move) => {
    perform(board, move);
    gather();
    // Grass makes no step in the engine, but it is still a move that can be stepped back over.
    if ("cells" in move) beats.push({ table: [] });
    return beats.length;
  });
  return { setup, beats, rests, items: recorder.items };
}
