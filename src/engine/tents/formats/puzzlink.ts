import { blankPuzzle, noCounts, type Counts, type Puzzle } from "../puzzle.ts";
import type { Line } from "./lines.ts";
import { PuzzleError, quoted, requireSide } from "./puzzle-error.ts";
import { unescapeLink } from "./unescape-link.ts";

/** Base-36 digits below this start with a tree. */
const FIRST_TREELESS = 18;

/** The mode, a variant's name and the flags may come before the size. None changes the board. */
const ADDRESS =
  /[?&]tents(?:_edit|_play)?\/(?:v:[^/]*\/)?(?:[a-z]+\/)?(\d+)\/(\d+)\/([^/&>]*)\/?(?:&[^>]*)?>?$/;

export function looksLikePuzzLink(raw: string): boolean {
  return /^\S*?\bp(\.html)?\?(\w+=\w*&)*[\w.]+\//.test(unescapeLink(raw));
}

/** An address like `https://puzz.link/p?tents/W/H/…`: column counts, row counts, trees. */
export function readPuzzLink({ fields, number: line }: Line): Puzzle {
  const address = ADDRESS.exec(unescapeLink(fields.join(",")));
  if (!address) {
    const message = "this is not a link to a Tents puzzle, which ends like ?tents/5/5/…";
    throw new PuzzleError(message, line);
  }
  const [cols, rows] = [Number(address[1]), Number(address[2])];
  requireSide("columns", cols, line);
  requireSide("rows", rows, line);

  const { counts, rest } = readCounts(address[3] ?? "", rows + cols, line);
  const puzzle = blankPuzzle(rows, cols, "classic");
  let next = 0;
  for (const digit of rest) {
    if (!/[\da-z]/.test(digit)) throw outOfPlace(digit, line);
    if (next >= rows * cols) throw wrongLength("goes on past the last cell", line);
    const value = Number.parseInt(digit, 36);
    if (value < FIRST_TREELESS)
      puzzle.trees.push({ row: Math.floor(next / cols), col: next % cols });
    next += (value % FIRST_TREELESS) + 1;
  }
  // Some editors leave out the last blanks, so a short link is cut off only if trees are missing.
  const tentsWanted = counts.slice(cols).reduce<number>((sum, count) => sum + (count ?? 0), 0);
  if (next < rows * cols && puzzle.trees.length < tentsWanted) {
    throw wrongLength("ends before the last tree", line);
  }
  return { ...puzzle, colCounts: counts.slice(0, cols), rowCounts: counts.slice(cols) };
}

function readCounts(code: string, wanted: number, line: number): { counts: Counts; rest: string } {
  const counts: Counts = [];
  let at = 0;
  while (counts.length < wanted) {
    if (at >= code.length) throw wrongLength("ends among the counts", line);
    const token = /^(-[\da-f]{2}|[\da-z.])/.exec(code.slice(at, at + 3))?.[0];
    if (token === undefined) throw outOfPlace(code.charAt(at), line);
    if (token === ".") counts.push(null);
    else if (/[g-z]/.test(token)) counts.push(...noCounts(Number.parseInt(token, 36) - 15));
    else counts.push(Math.abs(Number.parseInt(token, 16)));
    at += token.length;
  }
  if (counts.length > wanted) throw wrongLength("has more counts than rows and columns", line);
  return { counts, rest: code.slice(at) };
}

function outOfPlace(character: string, line: number): PuzzleError {
  return new PuzzleError(`${quoted(character)} is out of place in the link. Copy it again.`, line);
}

function wrongLength(cause: string, line: number): PuzzleError {
  return new PuzzleError(`the link ${cause}. Copy the whole link again.`, line);
}
