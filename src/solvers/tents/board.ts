import { cellOf, type Cell } from "../../engine/tents/position.ts";
import type { Puzzle, Rules } from "../../engine/tents/puzzle.ts";
import { Agenda } from "./agenda.ts";
import type { Change } from "./finding.ts";
import { Grid, isOpen, isTent, isTree, type Lane, type Square } from "./grid.ts";

/** A moment to come back to: the lengths of the board's two trails. */
export interface Checkpoint {
  marked: number;
  paired: number;
}

/** What is known so far about a puzzle. It remembers each change, so as to take it back. */
export class Board extends Grid {
  readonly rules: Rules;
  trees: Square[] = [];
  /** How many squares are undecided. */
  open = 0;
  readonly changedTents = new Agenda<Square>();
  readonly changedTrees = new Agenda<Square>();
  readonly changedLanes = new Agenda<Lane>();
  private readonly marked: Square[] = [];
  private readonly paired: Square[] = [];

  constructor(puzzle: Puzzle) {
    super(puzzle.rows, puzzle.cols);
    this.rules = puzzle.rules;
    this.load(puzzle);
  }

  /** Starts again, with a puzzle of the same size and rules. */
  load(puzzle: Puzzle): void {
    this.clearAgendas();
    this.marked.length = this.paired.length = 0;
    for (const square of this.squares) {
      square.state = "open";
      square.partner = undefined;
    }
    for (const cell of puzzle.trees) this.at(cell).state = "tree";
    this.trees = this.squares.filter(isTree);
    this.open = this.squares.length - this.trees.length;
    for (const tree of this.trees) this.changedTrees.add(tree);
    for (const lane of [...this.rows, ...this.cols]) {
      const counts = lane.line.axis === "row" ? puzzle.rowCounts : puzzle.colCounts;
      lane.count = this.rules === "classic" ? (counts[lane.line.index] ?? null) : null;
      lane.tents = 0;
      lane.open = lane.squares.filter(isOpen).length;
      this.changedLanes.add(lane);
    }
    this.apply({ tents: puzzle.tents.map((cell) => this.at(cell)) });
  }

  apply({ tents, grass, pairs }: Change): void {
    if (tents) for (const square of tents) this.mark(square, "tent");
    if (grass) for (const square of grass) this.mark(square, "grass");
    if (pairs) for (const [tree, tent] of pairs) this.pair(tree, tent);
  }

  /** Take one only when the rules have nothing left to find: `restore` counts on that. */
  checkpoint(): Checkpoint {
    return { marked: this.marked.length, paired: this.paired.length };
  }

  restore({ marked, paired }: Checkpoint): void {
    for (const square of this.paired.splice(paired)) square.partner = undefined;
    for (const square of this.marked.splice(marked)) {
      for (const lane of square.lanes) {
        lane.open++;
        if (isTent(square)) lane.tents--;
      }
      square.state = "open";
      this.open++;
    }
    this.clearAgendas();
  }

  /** Whether a tree is still waiting for a tent. */
  isWaiting(tree: Square): boolean {
    return this.rules === "classic" ? !tree.partner : !tree.sides.some(isTent);
  }

  /** In reading order. */
  tents(): Cell[] {
    return this.squares.filter(isTent).map(cellOf);
  }

  private mark(square: Square, state: "tent" | "grass"): void {
    square.state = state;
    this.open--;
    this.marked.push(square);
    if (state === "tent") this.changedTents.add(square);
    for (const lane of square.lanes) {
      lane.open--;
      if (state === "tent") lane.tents++;
      if (lane.count !== null) this.changedLanes.add(lane);
    }
    this.wakeTreesBeside(square);
  }

  private pair(tree: Square, tent: Square): void {
    tree.partner = tent;
    tent.partner = tree;
    this.paired.push(tree, tent);
    this.wakeTreesBeside(tent);
    for (const side of tree.sides) {
      if (isTent(side) && side !== tent) this.changedTents.add(side);
    }
  }

  private wakeTreesBeside(square: Square): void {
    for (const side of square.sides) {
      if (isTree(side)) this.changedTrees.add(side);
    }
  }

  private clearAgendas(): void {
    this.changedTents.clear();
    this.changedTrees.clear();
    this.changedLanes.clear();
  }
}
