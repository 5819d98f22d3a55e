import type { Random } from "../../../engine/random.ts";
import type { Difficulty } from "../deducer.ts";
import type { Pair } from "../finding.ts";
import { isTree } from "../grid.ts";
import type { Layout } from "./layout.ts";
import { Trial } from "./trial.ts";

interface Move {
  from: Pair;
  to: Pair;
}

/** The most pairs considered for one move. */
const MOST_SAMPLES = 40;
/** How far chance may outweigh a move's merit, so that a move that failed is not tried for ever. */
const NOISE = 1.5;
/** After this many moves with no gain, one is kept even if it does harm. */
const STALL = 30;

/** Moves the pairs that a solver cannot settle, one at a time, until it can settle them all. */
export class Repair {
  private readonly layout: Layout;
  private readonly random: Random;
  /** The trial of the layout as it stands, and a spare for trying a move. */
  private current: Trial;
  private spare: Trial;

  constructor(layout: Layout, difficulty: Difficulty, random: Random) {
    const puzzle = layout.toPuzzle("classic");
    this.layout = layout;
    this.random = random;
    this.current = new Trial(puzzle, difficulty);
    this.spare = new Trial(puzzle, difficulty);
  }

  /** True once deductions solve the layout; false if they still don't after `mostMoves`. */
  finish(mostMoves: number): boolean {
    let idle = 0;
    for (let moves = 0; moves < mostMoves && this.current.doubt > 0; moves++) {
      const before = this.current.doubt;
      this.attempt(this.promisingMove(), idle < STALL ? before : Infinity);
      idle = this.current.doubt === before ? idle + 1 : 0;
    }
    return this.current.doubt === 0;
  }

  /** Moves any pair anywhere, provided that the puzzle gets no further from being solved. */
  wander(): void {
    const from = this.random.pick([...this.layout.pairs]) as Pair;
    this.layout.remove(from);
    const to = this.random.pick(this.layout.placesAmong(this.layout.squares)) ?? from;
    this.layout.add(from);
    this.attempt({ from, to }, this.current.doubt);
  }

  /** Makes a move, and takes it back if it leaves more than `mostDoubt`. */
  private attempt({ from, to }: Move, mostDoubt: number): void {
    this.layout.remove(from);
    this.layout.add(to);
    if (this.spare.run(this.layout.toPuzzle("classic")).doubt <= mostDoubt) {
      [this.current, this.spare] = [this.spare, this.current];
    } else {
      this.layout.remove(to);
      this.layout.add(from);
    }
  }

  /** Of a few nearby moves of unsettled pairs, the one that leaves its tree the fewest choices. */
  private promisingMove(): Move {
    const unsettled = [...this.layout.pairs].filter(([tree]) => !this.current.isSettled(tree));
    let best: Move | undefined;
    let fewest = Infinity;
    const samples = Math.ceil(this.random.fraction() * Math.min(MOST_SAMPLES, unsettled.length));
    for (let sample = 0; sample < samples; sample++) {
      const from = this.random.pick(unsettled) as Pair;
      this.layout.remove(from);
      for (const to of this.layout.placesAmong([from[1], ...from[1].around])) {
        if (to[0] === from[0] && to[1] === from[1]) continue;
        const choices = this.rivalsOf(to) + NOISE * this.random.fraction();
        if (choices < fewest) [best, fewest] = [{ from, to }, choices];
      }
      this.layout.add(from);
    }
    const any = unsettled[0] as Pair;
    return best ?? { from: any, to: any };
  }

  /** The other sides of a tree on which a solver might look for its tent. */
  private rivalsOf([tree, tent]: Pair): number {
    const others = tree.sides.filter((side) => side !== tent && !isTree(side));
    return others.filter((side) => this.current.couldHoldTent(side)).length;
  }
}
