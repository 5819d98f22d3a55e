// Each published limit, met exactly and then passed by one.
import { expect, test } from "vitest";
import { readKeys } from "../src/components/input/read-keys.ts";
import * as setpiece from "../src/index.ts";
import { COMPLETED } from "./checker/solutions.js";
import { check } from "./support/check.js";
import { errorsOf, replayOf, stepsOf } from "./support/java/recording.js";

const { checkPuzzle, generateTents, parsePuzzle, solveTaxman, solveTents } = setpiece;
const { HashTable, SetOfInt, Taxman, TentTree } = setpiece;

const boardOf = (rows, cols) => parsePuzzle(`${rows}\n${cols}\n0,0,O`);
const fileOf = (bytes, filler) => {
  const start = "2\n2\n0,0,O\n#";
  const room = bytes - start.length;
  const size = Buffer.byteLength(filler);
  return start + filler.repeat(Math.floor(room / size)) + ".".repeat(room % size);
};
const generate = (rows, cols) => generateTents({ rows, cols, difficulty: "easy", seed: 1 });

test.each([
  ["Taxman's N", 10_000, "10,000", (n) => new Taxman(n)],
  ["the solver's N", 1000, "1,000", (n) => solveTaxman(n, { milliseconds: 20 })],
  ["rows to read and check", 200, "200", (rows) => checkPuzzle(boardOf(rows, 200))],
  ["columns to read and check", 200, "200", (cols) => checkPuzzle(boardOf(200, cols))],
  ["rows to play", 200, "200", (rows) => new TentTree(rows, 200)],
  ["columns to play", 200, "200", (cols) => new TentTree(200, cols)],
  ["rows to solve", 50, "50", (rows) => solveTents(boardOf(rows, 50))],
  ["columns to solve", 50, "50", (cols) => solveTents(boardOf(50, cols))],
  ["rows to generate", 50, "50", (rows) => generate(rows, 50)],
  ["columns to generate", 50, "50", (cols) => generate(5, cols)],
  ["a puzzle's text", 2 ** 20, "1 MB", (bytes) => parsePuzzle(fileOf(bytes, "a"))],
  ["a puzzle's wide text", 2 ** 20, "1 MB", (bytes) => parsePuzzle(fileOf(bytes, "木"))],
  ["a puzzle's file", 2 ** 20, "1 MB", (bytes) => parsePuzzle(Buffer.from(fileOf(bytes, "a")))],
  ["integer keys", 100_000, "100,000", (keys) => readKeys(`1..${keys}`, "integer")],
  ["string keys", 100_000, "100,000", (keys) => readKeys("a,".repeat(keys), "string")],
  ["position keys", 100_000, "100,000", (keys) => readKeys(`(0,1)..(0,${keys})`, "position")],
  ["a string key", 1000, "1,000", (length) => readKeys("a".repeat(length), "string")],
  ["a rehash", 20_000_000, "20,000,000", (capacity) => new HashTable().rehash(capacity)],
  ["a range", 20_000_000, "20,000,000", (size) => SetOfInt.range(1, size)],
])("%s may be %d, and no more", (_, limit, named, attempt) => {
  expect(Boolean(attempt(limit))).toBe(true);
  expect(() => attempt(limit + 1)).toThrow(named);
});

test("a program may take 10,000 steps, and no more", () => {
  const counting = (times, extra = 0) =>
    `int n = 0; while (n < ${times}) n++; ${"n++;".repeat(extra)}`;
  const program = (steps) => counting(4900, steps - stepsOf(counting(4900)).length);
  expect(stepsOf(program(10_000))).toHaveLength(10_000);
  expect(errorsOf(replayOf(program(10_001)))[0].message).toContain("10,000 steps");
});

test("a learner's code has 32 MB, of which the sandbox itself takes a share", async () => {
  const holding = (megabytes) =>
    check(
      "position",
      `globalThis.held ??= new ArrayBuffer(${megabytes} * 2 ** 20);${COMPLETED.position}`,
    );
  expect((await holding(16)).passed).toBe(true);
  expect((await holding(32)).headline).toMatch(/memory/);
});
