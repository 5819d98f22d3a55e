import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ForgetfulTaxman } from "../../../src/engine/taxman/forgetful-taxman.ts";
import { Taxman } from "../../../src/index.ts";

const state = (game) =>
  [game.getActive(), game.getIncome(), game.getTaxes()].map((set) => [...set]);

function played(n, moves) {
  const game = new Taxman(n);
  for (const k of moves) expect(game.choose(k).legal).toBe(true);
  return game;
}

test("any game follows the rules, as a table of owners plays them", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 40 }), fc.gen(), (n, draw) => {
      const game = new Taxman(n);
      const owner = ["nobody", ...Array(n).fill("active")];
      const ownedBy = (who) => [...owner.keys()].filter((k) => owner[k] === who);
      const taxOn = (k) => ownedBy("active").filter((d) => d < k && k % d === 0);
      for (;;) {
        const legal = ownedBy("active").filter((k) => taxOn(k).length > 0);
        expect([[...game.legalChoices()], game.isOver()]).toEqual([legal, legal.length === 0]);
        if (legal.length === 0) break;
        const k = draw(fc.constantFrom, ...legal);
        expect([...game.choose(k).tax]).toEqual(taxOn(k));
        for (const d of taxOn(k)) owner[d] = "tax";
        owner[k] = "income";
      }
      expect([...game.getResidual()]).toEqual(ownedBy("active"));
      for (const k of ownedBy("active")) owner[k] = "tax";
      expect(state(game)).toEqual([[], ownedBy("income"), ownedBy("tax")]);
    }),
  );
});

test.each([
  [2.5, "not-whole"],
  [0, "out-of-range"],
  [11, "out-of-range"],
  [9, "already-earned"],
  [3, "already-taxed"],
  [7, "no-divisor"],
])("choosing %d is refused as %s, and changes nothing", (k, reason) => {
  const game = played(10, [9]);
  const before = state(game);
  expect(game.choose(k)).toMatchObject({ legal: false, reason });
  expect(state(game)).toEqual(before);
});

test.each([
  [18, [17, 15, 14, 12, 18, 16], 92, 79, "won"],
  [3, [3], 3, 3, "tied"],
  [1, [], 0, 1, "lost"],
])("N = %d with %j ends %d to %d", (n, moves, ...result) => {
  const game = played(n, moves);
  expect([game.incomeTotal(), game.taxTotal(), game.verdict()]).toEqual(result);
});

test("a game in progress has no verdict, and its sets cannot be changed from outside", () => {
  const game = new Taxman(4);
  game.getActive().remove(1);
  expect([game.verdict(), game.getActive().size()]).toEqual([undefined, 4]);
});

test.each([0, 10_001, 1.5])("N = %d is refused with the limits", (n) => {
  expect(() => new Taxman(n)).toThrow("from 1 to 10,000");
});

test("a pick strands exactly the numbers that it leaves active but unplayable", () => {
  expect([...played(18, []).strandedBy(15)]).toEqual([2, 7, 9, 11, 13, 17]);
  for (const k of played(30, [29]).legalChoices()) {
    const [before, after] = [played(30, [29]), played(30, [29, k])];
    const unplayable = after.getActive().union(after.getResidual()).minus(after.legalChoices());
    expect([...before.strandedBy(k)]).toEqual([...unplayable.intersection(before.legalChoices())]);
  }
});

test("the game with the bug goes on for as long as a pick is legal", () => {
  const game = new ForgetfulTaxman(18);
  for (const k of [17, 2, 13]) expect(game.choose(k).legal).toBe(true);
  for (let k = 3; k <= 18; k++) game.choose(k);
  expect(game.isOver()).toBe(true);
});
