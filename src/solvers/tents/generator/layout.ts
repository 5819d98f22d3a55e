import type { Random } from "../../../engine/random.ts";
import { cellOf } from "../../../engine/tents/position.ts";
import { blankPuzzle, type Puzzle, type Rules } from "../../../engine/tents/puzzle.ts";
import type { Pair } from "../finding.ts";
import { Grid, isOpen, isTent, isTree, type Square } from "../grid.ts";

const MOST_JOSTLES = 100;

/** A finished board in the making. At all times its tents and trees obey the classic rules. */
export class Layout extends Grid {
  readonly pairs = new Set<Pair>();

  add(pair: Pair): void {
    const [tree, tent] = pair;
    tree.state = "tree";
    tent.state = "tent";
    for (const lane of tent.lanes) lane.tents++;
    this.pairs.add(pair);
  }

  remove(pair: Pair): void {
    const [tree, tent] = pair;
    tree.state = tent.state = "open";
    for (const lane of tent.lanes) lane.tents--;
    this.pairs.delete(pair);
  }

  /** Every pair that could be added with its tent on one of these squares. */
  placesAmong(squares: readonly Square[]): Pair[] {
    const places: Pair[] = [];
    for (const tent of squares) {
      if (!isOpen(tent) || tent.around.some(isTent)) continue;
      for (const tree of tent.sides) if (isOpen(tree)) places.push([tree, tent]);
    }
    return places;
  }

  /** Adds pairs at random until there are `wanted`, or it is clear that no more will fit. */
  fill(wanted: number, random: Random): void {
    const addAmong = (squares: readonly Square[]): void => {
      for (const square of random.shuffled(squares)) {
        const pair = random.pick(this.placesAmong([square]));
        if (pair && this.pairs.size < wanted) this.add(pair);
      }
    };
    addAmong(this.squares);
    // Tents dropped at random jam just short of one to five cells. Jostling them opens new gaps.
    for (let round = 0; round < MOST_JOSTLES && this.pairs.size < wanted; round++) {
      for (const pair of [...this.pairs]) {
        this.remove(pair);
        const nearby = [pair[1], ...pair[1].around];
        this.add(random.pick(this.placesAmong(nearby)) ?? pair);
        addAmong(nearby);
      }
    }
  }

  /** The trees and, under the classic rules, the counts. The tents stay secret. */
  toPuzzle(rules: Rules): Puzzle {
    const blank = blankPuzzle(this.rows.length, this.cols.length, rules);
    const puzzle = { ...blank, trees: this.squares.filter(isTree).map(cellOf) };
    if (rules === "simple") return puzzle;
    const rowCounts = this.rows.map((lane) => lane.tents);
    return { ...puzzle, rowCounts, colCounts: this.cols.map((lane) => lane.tents) };
  }
}
