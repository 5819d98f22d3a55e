import type { Pair } from "../../../engine/hashing/pair.ts";
import type { TableStep } from "../../../engine/hashing/steps.ts";
import { boardOf } from "../../../engine/tents/check-puzzle.ts";
import type { Cell, Position } from "../../../engine/tents/position.ts";
import { DEFAULT_TENT, DEFAULT_TREE, type Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentStep } from "../../../engine/tents/steps.ts";
import { TentTree } from "../../../engine/tents/tent-tree.ts";
import { TableRecorder } from "../../replays/table/recorder.ts";
import type { NumberedStep } from "../../replays/table/steps.ts";
import type { KeyLook } from "../../views/chains/model.ts";
import { drawTent, drawTree } from "../../views/tents/pieces.ts";
import { perform, startsWith, type Move, type TentsScenario } from "./scenario.ts";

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

/** A real board and the steps that it has reported. It can carry on from its last move. */
class RecordedBoard {
  readonly moves: Move[] = [];
  readonly steps: GameStep[] = [];
  readonly operationEnds: number[] = [];
  readonly recorder = new TableRecorder(describeEntry);
  private readonly board: TentTree;

  constructor(puzzle: Puzzle) {
    let isSetOut = false;
    const onStep = (step: TentStep) => {
      if (!isBoardStep(step)) this.recorder.onStep(step);
      else if (isSetOut) this.addBoardStep(step);
    };
    this.board = boardOf(
      { ...puzzle, tentSymbol: DEFAULT_TENT, treeSymbol: DEFAULT_TREE },
      { onStep },
    );
    this.recorder.endSetup();
    isSetOut = true;
  }

  private get latest(): GameStep {
    return this.steps.at(-1) ?? BEFORE_ANY_STEP;
  }

  play(move: Move): void {
    perform(this.board, move);
    this.addTableSteps();
    // A note makes no step in the engine, but it is still a move that can be stepped back over.
    if ("cells" in move) this.add({});
    this.moves.push(move);
    this.operationEnds.push(this.steps.length);
  }

  private add(changes: Partial<GameStep>): void {
    this.steps.push({ ...this.latest, board: undefined, table: undefined, ...changes });
  }

  private addTableSteps(): void {
    const { steps } = this.recorder;
    for (let at = this.latest.tablePosition; at < steps.length; at++)
      this.add({ table: steps[at], tablePosition: at + 1, isTableAtWork: true });
  }

  private addBoardStep(board: BoardStep): void {
    if (board.kind === "board.lookup") {
      const lookups = [...this.latest.lookups, board];
      this.add({ board, lookups, tablePosition: this.recorder.steps.length, isTableAtWork: true });
      return;
    }
    this.addTableSteps();
    this.add({
      board,
      lookups: [],
      subject: "cell" in board ? board.cell : undefined,
      isTableAtWork: false,
    });
  }
}

const latestRecordings = new WeakMap<Puzzle, RecordedBoard>();

export function recordTents({ puzzle, moves }: TentsScenario) {
  const latest = latestRecordings.get(puzzle);
  const board = latest && startsWith(moves, latest.moves) ? latest : new RecordedBoard(puzzle);
  latestRecordings.set(puzzle, board);
  for (const move of moves.slice(board.moves.length)) board.play(move);

  const { setup, steps, items } = board.recorder;
  return {
    steps: [...board.steps],
    operationEnds: [...board.operationEnds],
    table: { setup, steps: [...steps], items: [...items], operationEnds: [] },
  };
}
