import type { Pair } from "../../../engine/hashing/pair.ts";
import type { TableStep } from "../../../engine/hashing/steps.ts";
import { boardOf } from "../../../engine/tents/check-puzzle.ts";
import type { Cell, Position } from "../../../engine/tents/position.ts";
import { DEFAULT_TENT, DEFAULT_TREE } from "../../../engine/tents/puzzle.ts";
import type { TentStep } from "../../../engine/tents/steps.ts";
import { TableRecorder } from "../../replays/table/recorder.ts";
import { TableReplay } from "../../replays/table/replay.ts";
import type { NumberedStep } from "../../replays/table/steps.ts";
import type { KeyLook } from "../../views/chains/model.ts";
import { drawTent, drawTree } from "../../views/tents/pieces.ts";
import { perform, type TentsScenario } from "./scenario.ts";

type Entry = Pair<Position, string>;
export type BoardStep = Exclude<TentStep, TableStep<Entry>>;

/** One step of the figure. A look-up is one step, with the table's work for it folded in. */
export interface GameStep {
  board?: BoardStep;
  table?: NumberedStep;
  /** How far the table's own replay has got. */
  tablePosition: number;
  /** Whether the table is at work on a key, which is then shown. */
  isTableAtWork: boolean;
  /** The cell that is being filled, emptied or checked. */
  subject?: Cell;
  /** The cells that have been looked up for it. */
  lookups: { cell: Cell; found: boolean }[];
}

export const BEFORE_ANY_STEP: GameStep = { tablePosition: 0, isTableAtWork: false, lookups: [] };

const LOOKS: Record<string, Pick<KeyLook, "tone" | "emblem">> = {
  [DEFAULT_TENT]: { tone: "tent", emblem: drawTent },
  [DEFAULT_TREE]: { tone: "tree", emblem: drawTree },
};

function describeEntry({ key, value }: Entry): KeyLook {
  const look = LOOKS[value] ?? { tone: "key" };
  return { name: key.toString(), label: `${key.row},${key.col}`, ...look };
}

function isBoardStep(step: TentStep): step is BoardStep {
  return /^(board|check)\./.test(step.kind);
}

export function recordTents({ puzzle, moves }: TentsScenario) {
  const recorder = new TableRecorder(describeEntry);
  const steps: GameStep[] = [];
  const latest = () => steps.at(-1) ?? BEFORE_ANY_STEP;

  function add(changes: Partial<GameStep>): void {
    steps.push({ ...latest(), board: undefined, table: undefined, ...changes });
  }

  function addTableSteps(): void {
    for (let at = latest().tablePosition; at < recorder.steps.length; at++)
      add({ table: recorder.steps[at], tablePosition: at + 1, isTableAtWork: true });
  }

  function addBoardStep(board: BoardStep): void {
    if (board.kind === "board.lookup") {
      const lookups = [...latest().lookups, board];
      add({ board, lookups, tablePosition: recorder.steps.length, isTableAtWork: true });
      return;
    }
    addTableSteps();
    add({
      board,
      lookups: [],
      subject: "cell" in board ? board.cell : undefined,
      isTableAtWork: false,
    });
  }

  const board = boardOf(
    { ...puzzle, tentSymbol: DEFAULT_TENT, treeSymbol: DEFAULT_TREE },
    { onStep: (step) => (isBoardStep(step) ? addBoardStep(step) : recorder.onStep(step)) },
  );
  recorder.endSetup();
  steps.length = 0;
  const operationEnds = moves.map((move) => {
    perform(board, move);
    addTableSteps();
    // Grass makes no step in the engine, but it is still a move that can be stepped back over.
    if ("cells" in move) add({});
    return steps.length;
  });
  return { steps, operationEnds, table: new TableReplay(recorder) };
}
