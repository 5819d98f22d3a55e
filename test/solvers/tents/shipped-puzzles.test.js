import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { checkPuzzle } from "../../../src/engine/tents/check-puzzle.ts";
import { parsePuzzle } from "../../../src/engine/tents/parse-puzzle.ts";
import { gradeTents } from "../../../src/solvers/tents/grade.ts";
import { solveTents } from "../../../src/solvers/tents/solve-tents.ts";

const FOLDER = "public/puzzles";
const shipped = readdirSync(FOLDER).map((file) => {
  const text = readFileSync(`${FOLDER}/${file}`, "utf8");
  return { file, puzzle: parsePuzzle(text), grade: /^# Grade: (\w+)$/m.exec(text)?.[1] };
});
const graded = shipped.filter(({ grade }) => grade);

test.each(shipped)("$file can be solved", ({ puzzle }) => {
  expect(checkPuzzle({ ...puzzle, tents: solveTents(puzzle).tents }).status).toBe("solved");
});

test.each(graded)("$file has one solution, and is $grade", ({ file, puzzle, grade }) => {
  expect([solveTents(puzzle).solutions, gradeTents(puzzle)]).toEqual([1, grade]);
  expect(file).toBe(`${puzzle.title.toLowerCase().replaceAll(" ", "-")}.txt`);
});

test("there are at least 24 graded puzzles, of every kind", () => {
  expect(graded.length).toBeGreaterThanOrEqual(24);
  const kindOf = ({ puzzle: { rules, rowCounts, colCounts }, grade }) => {
    if (rules === "simple") return rules;
    return [...rowCounts, ...colCounts].includes(null) ? `${grade} with gaps` : grade;
  };
  expect(new Set(graded.map(kindOf))).toEqual(
    new Set(["simple", "easy", "tricky", "easy with gaps", "tricky with gaps"]),
  );
});
