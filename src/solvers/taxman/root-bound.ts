import { Claims } from "./claims.ts";
import { Position } from "./position.ts";
import { Relaxation } from "./relaxation.ts";

/** The solver's bound on the final income, before any branching. It counts the moves in `after`. */
export function rootBound(n: number, after: readonly number[] = []): number {
  const position = new Position(n, after);
  return position.income + new Relaxation(new Claims(position)).rootValue;
}
