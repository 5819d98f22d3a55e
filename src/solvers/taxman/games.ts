import { isTaxClaim, pickOf, type Claims } from "./claims.ts";
import { Peeler } from "./peeler.ts";
import type { Position } from "./position.ts";

/** Gives up the smallest stuck pick until the rest are playable. */
export function repair(claims: Claims, picks: readonly number[]): number[] {
  const peeler = new Peeler(claims);
  const rest = new Set(picks);
  let stuck = claims.madeBy(picks);
  for (;;) {
    peeler.load(stuck);
    if (peeler.isClear()) return [...rest];
    stuck = peeler.stuck();
    const smallest = pickOf(Math.min(...stuck));
    rest.delete(smallest);
    stuck = stuck.filter((claim) => pickOf(claim) !== smallest);
  }
}

/** Plays a playable set, then the largest legal numbers until the game ends. Returns the moves. */
export function playOut(position: Position, claims: Claims, picks: readonly number[]): number[] {
  const peeler = new Peeler(claims);
  peeler.load(claims.madeBy(picks));
  // Lower layers go first, before a multiple sweeps them up. Within a layer, each pick's tax is
  // untouched by the picks that peeled after it.
  const moves = peeler
    .peelOrder()
    .filter(isTaxClaim)
    .reverse()
    .sort((a, b) => (claims.layer[a] as number) - (claims.layer[b] as number))
    .map(pickOf);
  for (const move of moves) position.play(move);
  for (const pick of claims.picks) {
    if (!position.isLegal(pick)) continue;
    position.play(pick);
    moves.push(pick);
  }
  return moves;
}
