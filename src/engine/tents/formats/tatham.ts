import { parseWholeNumber } from "../../integers.ts";
import { count } from "../../wording.ts";
import type { Cell } from "../position.ts";
import { blankPuzzle, type Puzzle } from "../puzzle.ts";
import type { Line } from "./lines.ts";
import { PuzzleError, quoted, requireSide } from "./puzzle-error.ts";
import { unescapeLink } from "./unescape-link.ts";

const LONGEST_RUN = 25;
const SIZE = /^(\d+)x(\d+)(?:d[et])?/i;

/** The ID alone: out of its link, its quotes and its percent signs, and with no comment. */
function idIn(raw: string): string {
  const text = raw.replace(/^["“<]/, "").replace(/^https?:\/\/[^#\s]*#/i, "");
  return unescapeLink(text)
    .split(/\s#/, 1)
    .join("")
    .replace(/[\s"”>]/g, "");
}

export function looksLikeGameId(raw: string): boolean {
  return /^https?:\/\//i.test(raw) || /^\d+x\d+(d[et])?(:(?!\p{Lu})[^,]*(,|$)|#)/u.test(idIn(raw));
}

/** A game ID of Simon Tatham's Tents: `WxH:cells,` then the column and the row counts. */
export function readGameId({ raw, number: line }: Line): Puzzle {
  const id = idIn(raw);
  const size = SIZE.exec(id);
  if (!size) {
    const advice = "Use a puzz.link address, or one that ends in # and a game ID";
    throw new PuzzleError(`this link holds no Tents puzzle. ${advice}.`, line);
  }
  const body = id.slice(size[0].length);
  if (!body.startsWith(":")) {
    const advice = "Copy the game ID instead: it has a colon where this has #";
    throw new PuzzleError(`${quoted(id)} is a random seed, not a board. ${advice}.`, line);
  }
  const [cols, rows] = [Number(size[1]), Number(size[2])];
  requireSide("columns", cols, line);
  requireSide("rows", rows, line);

  const [cells = "", ...countTexts] = body.slice(1).split(",");
  const puzzle = { ...blankPuzzle(rows, cols, "classic"), ...readCells(cells, rows, cols, line) };
  const counts = readCounts(countTexts, rows + cols, line);
  return { ...puzzle, colCounts: counts.slice(0, cols), rowCounts: counts.slice(cols) };
}

function readCells(code: string, rows: number, cols: number, line: number) {
  const [trees, tents, grass]: [Cell[], Cell[], Cell[]] = [[], [], []];
  let next = 0;
  let previous = "z";
  for (const letter of code) {
    if (letter === "z") {
      next += LONGEST_RUN;
    } else if (/[_a-y]/.test(letter)) {
      next += letter === "_" ? 0 : Number.parseInt(letter, 36) - 9;
      trees.push({ row: Math.floor(next / cols), col: next % cols });
      next++;
    } else if (/[!-]/.test(letter) && /[_a-y]/.test(previous)) {
      (letter === "!" ? tents : grass).push(...trees.splice(-1));
    } else {
      const message = `${quoted(letter)} is out of place in the game ID. Copy the ID again.`;
      throw new PuzzleError(message, line);
    }
    previous = letter;
  }
  // The code ends with an imaginary tree, just past the last cell.
  if (next !== rows * cols + 1 || trees.pop()?.row !== rows) {
    const cause = `the game ID's cells do not fill a board of ${count(rows * cols, "cell")} exactly`;
    throw new PuzzleError(`${cause}. Copy the whole ID again.`, line);
  }
  return grass.length > 0 ? { trees, tents, grass } : { trees, tents };
}

function readCounts(texts: string[], wanted: number, line: number): number[] {
  while (texts.at(-1) === "") texts.pop();
  if (texts.length !== wanted) {
    const cause = `the game ID has ${count(texts.length, "count")}, and its board needs ${wanted}`;
    throw new PuzzleError(`${cause}. Copy the whole ID again.`, line);
  }
  return texts.map((text) => {
    const value = parseWholeNumber(text);
    if (value !== undefined && value >= 0 && value <= 255) return value;
    throw new PuzzleError(`${quoted(text)} is not a count of tents. Copy the ID again.`, line);
  });
}
