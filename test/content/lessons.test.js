// Pins what the lessons' prose says about their figures.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { boardFor, FORMULAS } from "../../src/components/figures/board-hash/boards.ts";
import { tally } from "../../src/components/figures/board-hash/draw.ts";
import { tippingLoad } from "../../src/components/figures/growth-chart/run-threshold.ts";
import { sampleAdds } from "../../src/components/figures/growth-chart/samples.ts";
import { runStringHash } from "../../src/components/figures/string-hash/run.ts";
import { gameAfter } from "../../src/components/figures/taxman/scenario.ts";
import { integersFrom } from "../../src/components/input/integer-lists.ts";
import { comparisonsAt } from "../../src/content/facts/comparisons.ts";
import { hashCodeOf } from "../../src/engine/hashing/keys.ts";
import { COURSE_SETTINGS, TunedTable } from "../../src/engine/hashing/tuned-table.ts";
import { HashTable, parsePuzzle, Position, SetOfInt, solveTaxman } from "../../src/index.ts";
import { runProgram } from "../../src/java/run-program.ts";
import { rootBound } from "../../src/solvers/taxman/root-bound.ts";
import { explainTents } from "../../src/solvers/tents/explain.ts";

const lessons = globSync("src/content/lessons/*.mdx")
  .map((file) => readFileSync(file, "utf8"))
  .join("");
const programs = new Map(
  [...lessons.matchAll(/<Scratchpad\s+title="(.+?)"[^]+?code=\{`([^`]+)`/g)].map(
    ([, title, code]) => [title, code],
  ),
);

function outcomeOf(code) {
  const words = runProgram(code).steps.map((step) => {
    if (step.kind === "print") return step.text.trim();
    if (step.kind === "garbage") return `garbage(${step.ids})`;
    return step.kind === "fail" ? "fails" : "";
  });
  return words.filter(Boolean).join(" ");
}

test("every scratchpad prints, drops and fails as its lesson says", () => {
  expect(
    Object.fromEntries([...programs].map(([title, code]) => [title, outcomeOf(code)])),
  ).toEqual({
    "Duplicates vanish": "[1, 2, 3, 5] 4 false",
    "Summing with an iterator": "garbage(2) 15",
    "== and equals": "false true true",
    "Empty is not null": "0 fails",
    "A parameter is an alias": "garbage(2) [1, 2, 3]",
    "The last arrow": "garbage(2) garbage(1)",
    "What final does not do": "[2, 3, 4] fails",
    "A discarded result": "garbage(3) [1, 2, 3, 4, 5, 6]",
    "Where Math.abs goes": "-2 2",
    "Whole-number division": "1",
    "A chain and its temporary": "garbage(1,4) [2, 3]",
  });
});

test("calling next() twice in the sum runs off the end", () => {
  const code = programs
    .get("Summing with an iterator")
    .replace("it.next()", "it.next() * it.next()");
  expect(outcomeOf(code)).toBe("fails");
});

test("a thousand unions copy about half a million members", () => {
  let [set, copied] = [new SetOfInt(), 0];
  for (let member = 1; member <= 1000; member++) {
    set = set.union(SetOfInt.of(member));
    copied += set.size();
  }
  expect(copied).toBe(500_500);
});

test("with the assignment forgotten, the 1 pays for six primes", () => {
  const game = gameAfter({ n: 18, moves: [17, 13, 11, 7, 5, 3], forgetful: true });
  expect(game.taxTotal()).toBe(1);
});

test("20 trees allow about a trillion boards, or nearly two weeks at a million a second", () => {
  const boards = 4 ** 20;
  expect(Math.round(boards / 1e12)).toBe(1);
  expect(Math.round(boards / 1e6 / 86_400)).toBe(13);
});

test("the Tents lesson quotes Position's own hash code", () => {
  expect(lessons).toContain(`\`${new Position(1, 0).hashCode()} * row + col\``);
});

test("“overflow” overflows at its sixth letter, and Aa and BB both hash to 2112", () => {
  const stepsBeforeFirstLetter = 1;
  expect(runStringHash({ text: "overflow" }).landmarks[0].at - stepsBeforeFirstLetter).toBe(6);
  expect(["Aa", "BB"].map(hashCodeOf)).toEqual([2112, 2112]);
});

test("row + col has 15 codes on the board, and 31 buckets undo 31 * row", () => {
  expect(FORMULAS.map((formula) => tally(boardFor(formula, 97), 64).codes)).toEqual([15, 64, 64]);
  expect(tally(boardFor(FORMULAS[1], 31), 64).inUse).toBe(8);
});

test("comparisons stay flat in a table that grows, and rise with n in one that does not", () => {
  expect(Math.max(...Object.values(comparisonsAt(10_000, "average")))).toBeLessThan(1.3);
  expect(comparisonsAt(1000, "never").hit / comparisonsAt(100, "never").hit).toBeGreaterThan(7);
});

test("removing 14 and then 27 takes the average from 1.25 up to 1.33", () => {
  const table = new TunedTable({ ...COURSE_SETTINGS, trigger: "never" });
  for (const key of [27, 42, 18, 3, 25]) table.add(key);
  const before = table.getAvgChainLength();
  table.remove(27);
  expect([before, table.getAvgChainLength()]).toEqual([1.25, 4 / 3]);
});

test("ten multiples of 8 use ten of 17 buckets, and two of 16", () => {
  const keys = integersFrom(1, 10).map((n) => 8 * n);
  const averageIn = (capacity) =>
    sampleAdds(keys, { ...COURSE_SETTINGS, capacity, trigger: "never" }).at(-1).averageChain;
  expect([10 / averageIn(17), 10 / averageIn(16)]).toEqual([10, 2]);
});

test("random keys trip the rule at a load of 0.38", () => {
  expect(tippingLoad().toFixed(2)).toBe("0.38");
});

test("25 colliding keys would double the array 24 times, and the guard stops after ten", () => {
  const sizes = [11];
  while (sizes.length < 25) sizes.push(new HashTable().nextPrime(2 * sizes.at(-1) + 1));
  expect([sizes[10], sizes[24]]).toEqual([12_853, 210_719_881]);
});

test("the bound needs no branching up to N = 77", () => {
  const firstGap = integersFrom(1, 80).find((n) => rootBound(n) > solveTaxman(n).income);
  expect(firstGap).toBe(78);
});

test("the solver does on each lesson's board what the lesson says that it does", () => {
  const boards = [
    ...lessons.matchAll(/title="([^"]+)"(?:(?!title=)[^])*?puzzle="([^"]+)"\s+mode="solver"/g),
  ];
  const outlines = boards.map(([, title, text]) => {
    const { steps } = explainTents(parsePuzzle(text));
    const notable = steps.map(({ kind, rule }) => (kind === "solve.deduce" ? rule : kind.slice(6)));
    return [
      title,
      notable.filter((name) => /guess|contra|back|solution|corner/.test(name)).join(" "),
    ];
  });
  expect(Object.fromEntries(outlines)).toEqual({
    "Deduction alone": "solution",
    "A tricky deduction": "corner solution",
    "A guess that fails": "guess contradiction backtrack solution",
    "Two solutions": "guess solution backtrack solution",
  });
});

test.each(globSync("src/content/lessons/*.mdx"))("%s asks for at least two predictions", (file) => {
  expect(readFileSync(file, "utf8").match(/predict=\{\{/g).length).toBeGreaterThanOrEqual(2);
});
