import { expect, test } from "vitest";
import { runTaxman, TAXMAN_METHODS } from "../../../src/components/figures/taxman/run.ts";
import { expectSoundRun, storyOf } from "../../support/figures.js";

test.each([
  [1, [], "You lost, 0 to 1."],
  [3, [3], "You tied, 3 to 3."],
  [18, [17, 9, 15, 10, 14, 18, 12, 16], "You won, 111 to 60."],
  [100, [97, 100], "You earned 100"],
])("N = %d with %j is drawn soundly, and ends: %s", (n, moves, ending) => {
  const run = runTaxman({ n, moves });
  expect(storyOf(run).at(-1)).toContain(ending);
  expectSoundRun(run, TAXMAN_METHODS, /^tile /);
});

test("an illegal move is refused with its reason", () => {
  expect(() => runTaxman({ n: 6, moves: [5, 3] })).toThrow("3 has no active proper divisor");
});
