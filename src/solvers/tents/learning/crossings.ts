import { isTent, isUnpairedTree, type Lane, type Square } from "../grid.ts";
import type { ClauseSolver } from "./clause-solver.ts";
import type { Literal } from "./variables.ts";

/** "This tree's own tent is on that square." */
export interface Link {
  tree: Square;
  tent: Square;
  literal: Literal;
}

/**
 * If the first few rows hold more tents than trees, that many more pairs must reach into them than
 * out of them. This follows from the other rules, but clauses are very slow to add things up.
 */
export function requireCrossings(
  solver: ClauseSolver,
  lanes: readonly Lane[],
  links: readonly Link[],
): void {
  const crossing = (from: Lane, to: Lane): Literal[] =>
    links
      .filter(({ tree, tent }) => tree.lanes.includes(from) && tent.lanes.includes(to))
      .map(({ literal }) => literal);

  // A missing count stops the sum, and then the far edge is the other place to start from.
  const hasGap = lanes.some(({ count }) => count === null);
  for (const order of hasGap ? [lanes, lanes.toReversed()] : [lanes]) {
    let surplus = 0;
    for (const [place, lane] of order.entries()) {
      const next = order[place + 1];
      if (lane.count === null || !next) break;
      const paired = lane.squares.filter((square) => isTent(square) && square.partner);
      surplus += lane.count - paired.length - lane.squares.filter(isUnpairedTree).length;
      // inward − outward = surplus, with each "− outward" written as "+ not outward − 1".
      const notOutward = crossing(lane, next).map((literal) => literal.not);
      solver.requireExactly(surplus + notOutward.length, [...crossing(next, lane), ...notOutward]);
    }
  }
}
