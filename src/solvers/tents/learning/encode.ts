import { inReadingOrder } from "../../../engine/tents/position.ts";
import type { Board } from "../board.ts";
import { isFree, isTent, type Lane, type Square } from "../grid.ts";
import { runsOf } from "../rules/lane-rules.ts";
import type { ClauseSolver } from "./clause-solver.ts";
import { requireCrossings, type Link } from "./crossings.ts";
import type { Literal } from "./variables.ts";

/** Puts what is still undecided on a settled board to a clause solver. */
export class Encoding {
  /** "There is a tent here", for each square that is open or holds an unpaired tent. */
  readonly tentAt = new Map<Square, Literal>();
  private readonly solver: ClauseSolver;
  private readonly waiting: Square[];

  constructor(board: Board, solver: ClauseSolver) {
    this.solver = solver;
    this.waiting = board.trees.filter((tree) => board.isWaiting(tree));
    for (const square of board.squares.filter(isFree)) this.tentAt.set(square, solver.ask());
    this.requireSpacing();
    if (board.rules === "simple") {
      for (const tree of this.waiting) solver.requireAny(this.tentsOn(tree.sides));
      return;
    }
    const links = this.requirePairing();
    for (const lanes of [board.rows, board.cols]) {
      this.requireCounts(lanes);
      requireCrossings(solver, lanes, links);
    }
  }

  private tentsOn(squares: readonly Square[]): Literal[] {
    return squares.flatMap((square) => this.tentAt.get(square) ?? []);
  }

  private requireSpacing(): void {
    for (const [square, tent] of this.tentAt) {
      if (isTent(square)) this.solver.requireAny([tent]);
      const later = square.around.filter((other) => inReadingOrder(other, square) > 0);
      for (const other of this.tentsOn(later)) this.solver.requireAny([tent.not, other.not]);
    }
  }

  /** Each waiting tree has one link, and a square has one exactly when it holds a tent. */
  private requirePairing(): Link[] {
    const links: Link[] = [];
    const linksTo = new Map([...this.tentAt.keys()].map((square) => [square, [] as Literal[]]));
    for (const tree of this.waiting) {
      const own = tree.sides.filter(isFree).map((tent) => {
        const literal = this.solver.ask();
        links.push({ tree, tent, literal });
        linksTo.get(tent)?.push(literal);
        return literal;
      });
      this.solver.requireExactly(1, own);
    }
    for (const [square, tent] of this.tentAt) {
      this.solver.requireExactly(1, [tent.not, ...(linksTo.get(square) ?? [])]);
    }
    return links;
  }

  private requireCounts(lanes: readonly Lane[]): void {
    for (const lane of lanes) {
      if (lane.count === null) continue;
      this.solver.requireExactly(lane.count - lane.tents, this.slotsOf(lane));
    }
  }

  /** Two cells side by side hold one tent at most. Counted as one slot, they show the real room. */
  private slotsOf(lane: Lane): Literal[] {
    const slots: Literal[] = [];
    for (const run of runsOf(lane)) {
      for (let place = 0; place < run.length; place += 2) {
        const tents = this.tentsOn(run.slice(place, place + 2));
        slots.push(...(tents.length === 1 ? tents : [this.anyOf(tents)]));
      }
    }
    return slots;
  }

  private anyOf(literals: readonly Literal[]): Literal {
    const any = this.solver.ask();
    this.solver.requireAny([any.not, ...literals]);
    for (const literal of literals) this.solver.requireAny([literal.not, any]);
    return any;
  }
}
