import { expect, test } from "vitest";
import { holdContest } from "../../../src/components/figures/taxman-strategies/contest.ts";
import { runStrategies } from "../../../src/components/figures/taxman-strategies/run.ts";
import { bestIncomes, LEVELS } from "../../../src/components/figures/taxman/levels/levels.ts";
import { insideOf } from "../../../src/components/figures/taxman/inside.ts";
import {
  FORGETFUL_METHODS,
  runTaxman,
  TAXMAN_METHODS,
} from "../../../src/components/figures/taxman/run.ts";
import { starsFor } from "../../../src/components/views/taxman/stars.ts";
import { solveTaxman } from "../../../src/index.ts";
import { expectSoundRun, flatten, storyOf } from "../../support/figures.js";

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

test("inside the engine, a turn moves the fields' arrows and leaves the old sets as garbage", () => {
  const run = runTaxman({ n: 6, moves: [5, 4, 6] }, { view: "inside" }, { insideOf });
  const heap = run.view(run.operationEnds[0]).scene(660).description;
  const membersOf = (name) =>
    new RegExp(
      `${/#\d+/.exec(heap.slice(heap.indexOf(`${name} refers`)))} holds (\\[.*?\\])\\.`,
    ).exec(heap)[1];
  expect(["active", "income", "taxes", "tax"].map(membersOf)).toEqual([
    "[2, 3, 4, 6]",
    "[5]",
    "[1]",
    "[1]",
  ]);
  expect(heap).toContain("[1, 2, 3, 4, 6] and is garbage");
  expectSoundRun(run, TAXMAN_METHODS, [/^object /, /^slot /]);
});

test("with the assignment forgotten, the 1 pays for every prime", () => {
  const run = runTaxman({ n: 18, moves: [17, 13, 11], forgetful: true });
  expect(run.view(run.length).scene(660).description).toContain("Income 41, taxes 1.");
  expectSoundRun(run, FORGETFUL_METHODS, /^tile /);
});

test("the race and the divisor graph are drawn soundly", () => {
  const contest = holdContest(18);
  const race = runStrategies({ show: "race", contests: [contest], chosen: 0 });
  expect(race.view(race.length).scene(340).description).toMatch(
    /Largest has 63 to 108.*Perfect has 111 to 60/,
  );
  expectSoundRun(race, [], /^shares/);
  expectSoundRun(
    runStrategies({ show: "graph", n: 18, moves: contest.games.perfect }),
    [],
    /^tile /,
  );
});

test.each([1, 6, 18, 42, 100])("as a game, N = %d keeps one height and its tiles apart", (n) => {
  const run = runTaxman(
    { n, moves: solveTaxman(n).moves },
    { view: "game", best: { [n]: solveTaxman(n).income } },
  );
  expect(storyOf(run).at(-1)).toMatch(n === 1 ? /You lost/ : /You won/);
  const turns = [0, ...run.operationEnds];
  for (const width of [340, 660])
    expect(new Set(turns.map((at) => run.view(at).scene(width).height)).size).toBe(1);
  if (n > 1) expectSoundRun(run, [], /^tile /, turns.slice(0, -1));
});

test("as a game, a pick is linked to its divisors, and they travel from their tiles", () => {
  const run = runTaxman({ n: 18, moves: [17, 15] }, { view: "game" });
  const marksAt = (at, pointed) => flatten(run.view(at).scene(660, pointed).marks);
  const keysOf = (marks, pattern) => marks.map(({ key }) => key).filter((key) => pattern.test(key));
  const before = marksAt(run.operationEnds[0], "15");
  expect(keysOf(before, /^link /)).toEqual(["link 15 3", "link 15 5"]);

  const travelling = marksAt(run.length).filter(({ from }) => from);
  expect(keysOf(travelling, /./)).toEqual(["coin 15", "coin 3", "coin 5"]);
  expect(travelling[1].from).toEqual(before.find(({ key }) => key === "tile 3").at);
});

test.each([
  [85, 0],
  [86, 1],
  [105, 1],
  [106, 2],
  [111, 3],
])("an income of %d on 1 to 18 earns %d stars", (income, stars) => {
  expect(starsFor(18, income, 111)).toBe(stars);
});

test("every level can be won with three stars", () => {
  const best = bestIncomes();
  expect(LEVELS.map((n) => starsFor(n, best[n], best[n]))).toEqual(LEVELS.map(() => 3));
});
