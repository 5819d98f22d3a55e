import type { SetOfInt } from "../sets/set-of-int.ts";
import { Taxman } from "./taxman.ts";

/** Makes a move and gives its tax. Throws a RangeError if it is illegal. */
export function playMove(game: Taxman, k: number): SetOfInt {
  const choice = game.choose(k);
  if (!choice.legal) throw new RangeError(choice.message);
  return choice.tax;
}

/** Makes the moves in a game, new unless one is given. Throws a RangeError at an illegal one. */
export function replay(n: number, moves: readonly number[], game = new Taxman(n)): Taxman {
  for (const k of moves) playMove(game, k);
  return game;
}
