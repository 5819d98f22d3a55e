import { cellOf, type Cell } from "../../../engine/tents/position.ts";
import type { Board } from "../board.ts";
import type { Deadline } from "../deadline.ts";
import { Deducer } from "../deducer.ts";
import { isTent, type Square } from "../grid.ts";
import { ClauseSolver } from "./clause-solver.ts";
import { Encoding } from "./encode.ts";

/** Up to two solutions, starting with those already `known`. Fast, but it cannot explain itself. */
export function searchByLearning(
  board: Board,
  known: readonly Cell[][],
  deadline: Deadline,
): Cell[][] {
  if (!new Deducer(board).settle()) return [];
  const solver = new ClauseSolver();
  const { tentAt } = new Encoding(board, solver);
  const holdsTent = (square: Square): boolean => tentAt.get(square)?.isTrue ?? isTent(square);
  const findOne = (): Cell[] | undefined =>
    solver.solve(deadline) ? board.squares.filter(holdsTent).map(cellOf) : undefined;

  const first = known[0] ?? findOne();
  if (!first) return [];
  const used = new Set(first.map((cell) => board.at(cell)));
  // Classic solutions all have as many tents, so another must leave out one of these.
  const differences = [...tentAt].flatMap(([square, tent]) => {
    if (used.has(square)) return [tent.not];
    return board.rules === "simple" ? [tent] : [];
  });
  solver.requireAny(differences);
  const second = findOne();
  return second ? [first, second] : [first];
}
