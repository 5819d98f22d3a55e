import { HashMap } from "../hashing/hash-map.ts";
import { requireBetween } from "../integers.ts";
import { LIMITS } from "../limits.ts";
import type { Observed, Observer } from "../observer.ts";
import { around, EIGHT_WAYS, FOUR_WAYS, type Ways } from "./neighbours.ts";
import { inReadingOrder, Position } from "./position.ts";
import { STATUSES, statusOf, type Problem } from "./problems.ts";
import { DEFAULT_TENT, DEFAULT_TREE, EMPTY_CELL, type Counts, type Rules } from "./puzzle.ts";
import { Referee } from "./referee.ts";
import type { TentStep } from "./steps.ts";

export interface BoardOptions extends Observed<TentStep> {
  /** `simple` unless given. */
  rules?: Rules;
  rowCounts?: Counts;
  colCounts?: Counts;
}

const CELL_WIDTH = 5;

/** A Tents board. Only the cells that hold something are stored. */
export class TentTree {
  readonly rules: Rules;
  readonly rowCounts: Counts;
  readonly colCounts: Counts;
  private readonly grid: HashMap<Position, string>;
  private readonly rows: number;
  private readonly cols: number;
  private readonly tent: string;
  private readonly tree: string;
  private readonly observer: Observer<TentStep> | undefined;

  constructor(
    rows: number,
    cols: number,
    tent = DEFAULT_TENT,
    tree = DEFAULT_TREE,
    options: BoardOptions = {},
  ) {
    requireBetween("The number of rows", rows, 1, LIMITS.boardSide);
    requireBetween("The number of columns", cols, 1, LIMITS.boardSide);
    if (tent === tree) throw new RangeError(`Tents and trees cannot both be "${tent}".`);
    this.rows = rows;
    this.cols = cols;
    this.tent = tent;
    this.tree = tree;
    this.rules = options.rules ?? "simple";
    this.rowCounts = options.rowCounts ?? [];
    this.colCounts = options.colCounts ?? [];
    this.observer = options.observer;
    this.grid = new HashMap({ observer: options.observer });
  }

  numRows(): number {
    return this.rows;
  }

  numCols(): number {
    return this.cols;
  }

  getTentSymbol(): string {
    return this.tent;
  }

  getTreeSymbol(): string {
    return this.tree;
  }

  isValidPosition({ row, col }: Position): boolean {
    const isBelow = (index: number, end: number) =>
      Number.isInteger(index) && index >= 0 && index < end;
    return isBelow(row, this.rows) && isBelow(col, this.cols);
  }

  isValidSymbol(symbol: string): boolean {
    return symbol === this.tent || symbol === this.tree;
  }

  /** Fills an empty cell. O(1) on average. */
  set(pos: Position, symbol: string): boolean {
    if (!this.isValidPosition(pos)) return false;
    if (!this.isValidSymbol(symbol)) return false;
    this.observer?.({ kind: "board.set", cell: pos });
    return this.grid.add(pos, symbol);
  }

  /** The cell's symbol, if it has one. O(1) on average. */
  get(pos: Position): string | undefined {
    return this.grid.getValue(pos);
  }

  /** Any empty cell will do: the rules come later. */
  addTent(pos: Position): boolean {
    return this.set(pos, this.tent);
  }

  addTree(pos: Position): boolean {
    return this.set(pos, this.tree);
  }

  /** Trees cannot be removed. O(1) on average. */
  removeTent(pos: Position): boolean {
    if (!this.hasTent(pos)) return false;
    this.observer?.({ kind: "board.remove", cell: pos });
    return this.grid.remove(pos);
  }

  hasTent(pos: Position): boolean {
    return this.holds(pos, this.tent);
  }

  /** Is the symbol on one of the four sides? */
  posHasNbr(pos: Position, symbol: string): boolean {
    const cells = around(pos, FOUR_WAYS);
    return cells.some((cell) => this.holds(cell, symbol));
  }

  /** Is the symbol at a side or a corner? */
  posTouching(pos: Position, symbol: string): boolean {
    const cells = around(pos, EIGHT_WAYS);
    return cells.some((cell) => this.holds(cell, symbol));
  }

  /** @internal */
  neighboursWith(pos: Position, symbol: string, ways: Ways): Position[] {
    return around(pos, ways).filter((cell) => this.holds(cell, symbol));
  }

  /** One probe of the map. O(1) on average. */
  private holds(pos: Position, symbol: string): boolean {
    if (!this.isValidPosition(pos)) return false;
    const found = this.grid.has(pos, symbol);
    this.observer?.({ kind: "board.probe", cell: pos, symbol, found });
    return found;
  }

  /** The cells that hold the symbol, in reading order. O(n log n) for n filled cells. */
  positionsOf(symbol: string): Position[] {
    const pairs = this.grid.pairsToArray().filter(({ value }) => value === symbol);
    return pairs.map(({ key }) => key).sort(inReadingOrder);
  }

  /** Every rule that the board breaks or has yet to meet. */
  findProblems(): Problem[] {
    return new Referee(this, this.observer).findProblems();
  }

  /** 0 for no trees, 1 for solved, 2 for unfinished, 3 for invalid. */
  checkStatus(): number {
    return STATUSES.indexOf(statusOf(this.findProblems()));
  }

  /** The board as the console prints it. O(rows × cols). */
  toString(): string {
    let text = "";
    for (let row = 0; row < this.rows; row++) {
      for (let col = 0; col < this.cols; col++) {
        const symbol = this.get(new Position(row, col)) ?? EMPTY_CELL;
        text += `${symbol.padStart(CELL_WIDTH)} `;
      }
      text += "\n";
    }
    return text;
  }
}
