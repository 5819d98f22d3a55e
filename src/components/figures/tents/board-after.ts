// What a game's moves leave on its board.
import { boardOf, type Report } from "../../../engine/tents/check-puzzle.ts";
import { cellOf, type Cell } from "../../../engine/tents/position.ts";
import { statusOf } from "../../../engine/tents/problems.ts";
import type { Puzzle } from "../../../engine/tents/puzzle.ts";
import type { TentTree } from "../../../engine/tents/tent-tree.ts";
import { nameOf } from "../../views/tents/cells.ts";
import type { Pairs } from "../../views/tents/model.ts";
import { perform, startsWith, type Move, type TentsScenario } from "./scenario.ts";

/** A real board that carries on from its last move, since setting out a large one takes time. */
class PlayedBoard {
  readonly moves: Move[] = [];
  private readonly start: Puzzle;
  private readonly board: TentTree;
  private readonly grass: Map<string, Cell>;
  /** By the tent's name. */
  private readonly tied = new Map<string, Pairs[number]>();
  private known: { puzzle?: Puzzle; report?: Report } = {};

  constructor(puzzle: Puzzle) {
    this.start = puzzle;
    this.board = boardOf(puzzle);
    this.grass = new Map(puzzle.grass?.map((cell) => [nameOf(cell), cell]));
  }

  get puzzle(): Puzzle {
    const { start, board, grass } = this;
    return (this.known.puzzle ??= {
      ...start,
      tents: board.positionsOf(board.getTentSymbol()).map(cellOf),
      grass: [...grass.values()],
    });
  }

  get report(): Report {
    if (this.known.report) return this.known.report;
    const problems = this.board.findProblems();
    return (this.known.report = { status: statusOf(problems), problems });
  }

  get ties(): Pairs {
    return [...this.tied.values()];
  }

  play(move: Move): void {
    this.moves.push(move);
    if (move.action === "check") return;
    this.known = {};
    if (move.action === "tie") {
      this.tie(move.cells);
      return;
    }
    perform(this.board, move);
    for (const cell of "cell" in move ? [move.cell] : move.cells) {
      this.tied.delete(nameOf(cell));
      if (move.action === "grass") this.grass.set(nameOf(cell), cell);
      else this.grass.delete(nameOf(cell));
    }
  }

  /** A tree has one tent, so tying it to another lets the first go. */
  private tie([tent, tree]: Cell[]): void {
    if (!tent) return;
    this.tied.delete(nameOf(tent));
    if (!tree) return;
    for (const [name, [other]] of this.tied)
      if (nameOf(other) === nameOf(tree)) this.tied.delete(name);
    this.tied.set(nameOf(tent), [tree, tent]);
  }
}

const latestBoards = new WeakMap<Puzzle, PlayedBoard>();

/** Read what is needed at once: the same board goes on to later moves. Throws if the puzzle is unsound. */
export function boardAfter({
  puzzle,
  moves,
}: TentsScenario): Pick<PlayedBoard, "puzzle" | "report" | "ties"> {
  const latest = latestBoards.get(puzzle);
  const board = latest && startsWith(moves, latest.moves) ? latest : new PlayedBoard(puzzle);
  latestBoards.set(puzzle, board);
  for (const move of moves.slice(board.moves.length)) board.play(move);
  return board;
}

/** The puzzle with its tents and grass as these moves leave them. */
export function puzzleAfter(scenario: TentsScenario): Puzzle {
  return boardAfter(scenario).puzzle;
}
