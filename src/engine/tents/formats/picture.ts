import { count } from "../../wording.ts";
import { blankPuzzle, type Puzzle } from "../puzzle.ts";
import type { Line } from "./lines.ts";
import { PuzzleError, quoted, requireSide } from "./puzzle-error.ts";

const EMPTY = /^[.−\p{Pd}]$/u;
const MARK = /^[ox.−\p{Pd}]$/iu;

function marksOf(line: Line): string[] {
  // A word processor turns three dots into one character.
  return Array.from(
    line.fields
      .join("")
      .replace(/[\s"“”]/g, "")
      .replaceAll("…", "..."),
  );
}

/** Mostly picture marks, so that a row with a typing slip is still known for a row. */
export function looksLikePictureRow(line: Line): boolean {
  const marks = marksOf(line);
  const known = marks.filter((mark) => MARK.test(mark)).length;
  if (known === marks.length) return true;
  const text = marks.join("");
  const isCourseLine = /^\W?[1-9]|^0\d+\D$/.test(text);
  const hasWord = /[^ox\P{L}].*[^ox\P{L}]/iu.test(text.slice(0, 400));
  return !isCourseLine && !hasWord && 2 * known >= marks.length;
}

/** Whether a line above a picture might be its first row, written in the wrong symbols. */
export function couldBeRowAbove(line: Line, below: Line): boolean {
  if (!looksLikePictureRow(below)) return false;
  const marks = marksOf(line);
  const fits = marks.length === marksOf(below).length && marks.some((mark) => EMPTY.test(mark));
  return fits || !/\p{L}{2}/u.test(line.text);
}

/** The board as the console prints it, with or without the spaces. */
export function readPicture(lines: readonly [Line, ...Line[]]): Puzzle {
  const cols = marksOf(lines[0]).length;
  requireSide("columns", cols, lines[0].number);
  requireSide("rows", lines.length, (lines.at(-1) ?? lines[0]).number);

  const puzzle = blankPuzzle(lines.length, cols, "classic");
  lines.forEach((line, row) => {
    const marks = marksOf(line);
    marks.forEach((mark, col) => {
      if (mark.toUpperCase() === "O") puzzle.trees.push({ row, col });
      else if (mark.toUpperCase() === "X") puzzle.tents.push({ row, col });
      else if (!EMPTY.test(mark)) throw unknownMark(mark, line);
    });
    if (line.fields.includes("")) {
      throw new PuzzleError(`a cell of this row is blank. Put "-" in it.`, line.number);
    }
    if (marks.length !== cols) {
      const cause = `this row has ${count(marks.length, "cell")}, but the first has ${cols}`;
      throw new PuzzleError(`${cause}. Give every row the same number.`, line.number);
    }
  });
  return puzzle;
}

function unknownMark(mark: string, line: Line): PuzzleError {
  const name = mark === "0" ? `the digit "0"` : quoted(mark);
  const advice = `Use the letter O for a tree, X for a tent and "-" for an empty cell`;
  return new PuzzleError(`${name} cannot be in a picture. ${advice}.`, line.number);
}
