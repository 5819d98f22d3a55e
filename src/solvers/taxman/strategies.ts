import { sumOf } from "../../engine/taxman/arithmetic.ts";
import { Taxman } from "../../engine/taxman/taxman.ts";

/** Rates a legal pick, looking no further than this turn. */
type Rating = (game: Taxman, k: number) => number;

const STRATEGIES = {
  largest: (_, k) => k,
  profit: (game, k) => k - sumOf(game.taxOn(k)),
  /** The fewest divisors, which is one whenever the game goes on. */
  thrifty: (game, k) => -game.taxOn(k).size(),
} satisfies Record<string, Rating>;

export type StrategyName = keyof typeof STRATEGIES;

/** A whole game of always taking the best-rated pick, and the largest of those that tie. */
export function playGreedily(n: number, strategy: StrategyName): number[] {
  const game = new Taxman(n);
  const moves: number[] = [];
  while (!game.isOver()) {
    let best = { k: 0, rating: -Infinity };
    for (const k of game.legalChoices()) {
      const rating = STRATEGIES[strategy](game, k);
      if (rating >= best.rating) best = { k, rating };
    }
    game.choose(best.k);
    moves.push(best.k);
  }
  return moves;
}
