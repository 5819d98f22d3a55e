import * as fc from "fast-check";
import { expect } from "vitest";
import { replay } from "../../../src/engine/taxman/replay.ts";
import { Taxman } from "../../../src/engine/taxman/taxman.ts";

export function expectCompleteGame(n, after, solution) {
  const game = replay(n, [...after, ...solution.moves]);
  expect(game.isOver()).toBe(true);
  expect(game.incomeTotal()).toBe(solution.income);
}

/** The best final income, by trying every order of moves. It shares nothing with the solver. */
export function bruteForce(n, after = []) {
  const known = new Map();
  const bestFrom = (active) => {
    const key = active.join();
    if (!known.has(key)) {
      let best = 0;
      for (const k of active) {
        const rest = active.filter((other) => k % other !== 0);
        if (rest.length < active.length - 1) best = Math.max(best, k + bestFrom(rest));
      }
      known.set(key, best);
    }
    return known.get(key);
  };
  const game = replay(n, after);
  return game.incomeTotal() + bestFrom([...game.getActive()]);
}

/** Positions reached by random legal moves, played until `isFarEnough(legalChoices, moves)`. */
export function positions(least, most, isFarEnough) {
  const dice = fc.array(fc.nat(), { minLength: 20, maxLength: 20 });
  return fc.tuple(fc.integer({ min: least, max: most }), dice).map(([n, rolls]) => {
    const game = new Taxman(n);
    const after = [];
    for (;;) {
      const legal = [...game.legalChoices()];
      if (legal.length === 0 || isFarEnough(legal, after)) return { n, after };
      const move = legal[rolls[after.length % rolls.length] % legal.length];
      game.choose(move);
      after.push(move);
    }
  });
}
