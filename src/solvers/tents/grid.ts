import { EIGHT_WAYS, FOUR_WAYS, type Ways } from "../../engine/tents/neighbours.ts";
import type { Cell } from "../../engine/tents/position.ts";
import type { Line } from "../../engine/tents/problems.ts";

/** A cell that knows its neighbours, so that no rule has to mind the board's edges. */
export class Square implements Cell {
  readonly row: number;
  readonly col: number;
  state: "open" | "tree" | "tent" | "grass" = "open";
  /** A tree's own tent, or a tent's own tree, once that is certain. */
  partner: Square | undefined = undefined;
  /** The neighbours that share a side. */
  sides: Square[] = [];
  /** The neighbours that share a side or a corner. */
  around: Square[] = [];
  /** Its row and its column. */
  readonly lanes: Lane[] = [];
  queuedAt = -1;

  constructor(row: number, col: number) {
    this.row = row;
    this.col = col;
  }

  toString(): string {
    return `<${this.row},${this.col}>`;
  }
}

/** A row or a column, with running totals. */
export class Lane {
  readonly line: Line;
  readonly squares: Square[];
  /** The lanes that run alongside. */
  neighbours: Lane[] = [];
  count: number | null = null;
  tents = 0;
  open = 0;
  queuedAt = -1;

  constructor(line: Line, squares: Square[]) {
    this.line = line;
    this.squares = squares;
    for (const square of squares) square.lanes.push(this);
  }

  toString(): string {
    return `${this.line.axis === "row" ? "Row" : "Column"} ${this.line.index}`;
  }
}

/** The squares and lanes of a board, linked to each other. */
export class Grid {
  /** In reading order. */
  readonly squares: Square[] = [];
  readonly rows: Lane[];
  readonly cols: Lane[];

  constructor(rows: number, cols: number) {
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) this.squares.push(new Square(row, col));
    }
    this.rows = this.makeLanes("row", rows);
    this.cols = this.makeLanes("col", cols);
    for (const square of this.squares) {
      square.sides = this.neighboursOf(square, FOUR_WAYS);
      square.around = this.neighboursOf(square, EIGHT_WAYS);
    }
  }

  at({ row, col }: Cell): Square {
    const square = this.rows[row]?.squares[col];
    if (!square) throw new RangeError(`The cell <${row},${col}> is outside the board.`);
    return square;
  }

  private makeLanes(axis: Line["axis"], length: number): Lane[] {
    const members = Array.from({ length }, (): Square[] => []);
    for (const square of this.squares) members[square[axis]]?.push(square);
    const lanes = members.map((squares, index) => new Lane({ axis, index }, squares));
    lanes.forEach((lane, index) => {
      lane.neighbours = [lanes[index - 1], lanes[index + 1]].filter((next) => next !== undefined);
    });
    return lanes;
  }

  private neighboursOf({ row, col }: Cell, ways: Ways): Square[] {
    return ways
      .map((way) => this.rows[row + way[0]]?.squares[col + way[1]])
      .filter((square) => square !== undefined);
  }
}

export const isOpen = (square: Square): boolean => square.state === "open";
export const isTent = (square: Square): boolean => square.state === "tent";
export const isTree = (square: Square): boolean => square.state === "tree";
export const isUnpairedTree = (square: Square): boolean => isTree(square) && !square.partner;
export const isUnpairedTent = (square: Square): boolean => isTent(square) && !square.partner;

/** Whether a tree beside this square could still have its tent here. */
export const isFree = (square: Square): boolean => isOpen(square) || isUnpairedTent(square);
