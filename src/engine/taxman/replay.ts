import { Taxman } from "./taxman.ts";

/** Makes the moves in a game, new unless one is given. Throws a RangeError at an illegal one. */
export function replay(n: number, moves: readonly number[], game = new Taxman(n)): Taxman {
  for (const k of moves) {
    const choice = game.choose(k);
    if (!choice.legal) throw new RangeError(choice.message);
  }
  return game;
}
