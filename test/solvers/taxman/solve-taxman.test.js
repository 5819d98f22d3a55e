import * as fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../../src/engine/limits.ts";
import { rootBound } from "../../../src/solvers/taxman/root-bound.ts";
import { solveTaxman } from "../../../src/solvers/taxman/solve-taxman.ts";
import { bruteForce, expectCompleteGame, positions } from "./support.js";

/** From OEIS A019312. */
const OPTIMAL = {
  18: 111,
  50: 808,
  78: 1991,
  100: 3164,
  498: 78585,
  600: 112623,
  800: 201990,
  1000: 315426,
};

function expectProved(n, after, income) {
  const solution = solveTaxman(n, { after, milliseconds: Infinity });
  expect(solution).toMatchObject({ income, upperBound: income, proved: true });
  expectCompleteGame(n, after, solution);
}

afterEach(() => vi.restoreAllMocks());

describe("the best game", () => {
  test("matches brute force on small openings", () => {
    for (let n = 1; n <= 26; n++) expectProved(n, [], bruteForce(n));
  });

  test("matches brute force in the middle of a game", async () => {
    const late = positions(4, 90, (legal) => legal.length <= 12);
    await fc.assert(
      fc.property(late, ({ n, after }) => expectProved(n, after, bruteForce(n, after))),
    );
  });

  test.each(Object.entries(OPTIMAL))("for N = %s earns %i", (n, income) => {
    expectProved(Number(n), [], income);
  });

  test("is the best of the games after each first move, on a board that branches", () => {
    const firstMoves = Array.from({ length: 77 }, (_, index) => index + 2);
    const incomes = firstMoves.map((move) => solveTaxman(78, { after: [move] }).income);
    expect(Math.max(...incomes)).toBe(OPTIMAL[78]);
  });

  test("stays within reach all along its own moves", () => {
    const { moves } = solveTaxman(600);
    for (const played of [1, 2, 5, 10, 20, 40, 80, 160, moves.length]) {
      expect(solveTaxman(600, { after: moves.slice(0, played) }).income).toBe(OPTIMAL[600]);
    }
  });

  test("is the same every time", () => {
    expect(solveTaxman(600)).toEqual(solveTaxman(600));
  });

  test("of a finished game has no moves", () => {
    expect(solveTaxman(1)).toEqual({ income: 0, moves: [], proved: true, upperBound: 0 });
    expectProved(3, [3], 3);
  });
});

describe("the root bound", () => {
  test("is exact below N = 78, and 214 too high at 1,000", () => {
    for (let n = 1; n < 78; n++) expect(rootBound(n)).toBe(solveTaxman(n).income);
    expect(rootBound(78)).toBeGreaterThan(OPTIMAL[78]);
    expect(rootBound(1000)).toBe(OPTIMAL[1000] + 214);
  });

  test("counts the moves already played", () => {
    expect(rootBound(18, [17])).toBe(111);
    expect(rootBound(3, [2])).toBe(2);
  });
});

describe("out of time", () => {
  /** A clock that advances a millisecond each time it is read. */
  function useTickingClock() {
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now++);
  }

  test.each([0, 1, 30, 300, 600])("after %i ticks, the game and its bound are honest", (ticks) => {
    useTickingClock();
    const solution = solveTaxman(1000, { milliseconds: ticks });
    expect(solution.proved).toBe(false);
    expect(solution.income).toBeLessThanOrEqual(OPTIMAL[1000]);
    expect(solution.upperBound).toBeGreaterThanOrEqual(OPTIMAL[1000]);
    expect(solution.upperBound).toBeGreaterThan(solution.income);
    expectCompleteGame(1000, [], solution);
  });

  test("with no time at all, any position still gets a whole game", async () => {
    const early = positions(2, 250, (_, moves) => moves.length === 2);
    const property = fc.property(early, ({ n, after }) => {
      const solution = solveTaxman(n, { after, milliseconds: 0 });
      expect(solution.upperBound).toBe(rootBound(n, after));
      expect(solution.proved).toBe(solution.income === solution.upperBound);
      expectCompleteGame(n, after, solution);
    });
    await fc.assert(property, { numRuns: 25 });
  });

  test("the limit is ten seconds unless given", () => {
    vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValue(9_999);
    expect(solveTaxman(78).proved).toBe(true);
    vi.spyOn(performance, "now").mockReturnValueOnce(0).mockReturnValue(10_000);
    expect(solveTaxman(78).proved).toBe(false);
  });
});

test("each progress report narrows the range, and the last is the answer", () => {
  const reports = [];
  const solution = solveTaxman(800, { onProgress: (best) => reports.push(best) });
  expect(reports.length).toBeGreaterThan(1);
  expect(reports[0].upperBound).toBe(rootBound(800));
  expect(reports.at(-1)).toEqual(solution);
  for (const [index, report] of reports.slice(1).entries()) {
    const earlier = reports[index];
    expect(earlier.proved).toBe(false);
    expect(report.income).toBeGreaterThanOrEqual(earlier.income);
    expect(report.upperBound).toBeLessThanOrEqual(earlier.upperBound);
    expect(report.upperBound - report.income).toBeLessThan(earlier.upperBound - earlier.income);
  }
});

describe("bad input", () => {
  test.each([
    [0, {}, "N must be a whole number from 1 to 1,000, not 0."],
    [1001, {}, "not 1001"],
    [2.5, {}, "not 2.5"],
    ["18", {}, 'not "18"'],
    [18, { after: [17, 17] }, "Move 2 (17) is illegal. 17 was already earned"],
    [18, { after: [18, 9] }, "9 was already paid in taxes"],
    [18, { after: [17, 13] }, "13 has no active proper divisor"],
    [18, { after: [19] }, "19 is out of range"],
    [18, { after: [0] }, "0 is out of range"],
    [18, { after: ["4"] }, 'Move 1 ("4") is illegal. That is not a whole number.'],
    [18, { after: "17" }, "must be an array"],
    [18, { milliseconds: -1 }, "The time limit must be 0 or more milliseconds, not -1."],
    [18, { milliseconds: NaN }, "not NaN"],
    [18, { milliseconds: "5" }, 'not "5"'],
  ])("N = %j with %j is refused", (n, options, message) => {
    expect(() => solveTaxman(n, options)).toThrow(RangeError);
    expect(() => solveTaxman(n, options)).toThrow(message);
  });

  test("the root bound refuses the same positions", () => {
    expect(() => rootBound(1001)).toThrow(RangeError);
    expect(() => rootBound(18, [1])).toThrow(RangeError);
  });

  test("the limit on N fits the ten bits that the heap and the bit matrix give a pick", () => {
    expect(LIMITS.taxmanOnPage).toBeLessThan(1024);
  });
});
