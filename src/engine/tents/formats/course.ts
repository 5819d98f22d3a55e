import { parseWholeNumber } from "../../integers.ts";
import { count } from "../../wording.ts";
import { blankPuzzle, DEFAULT_TENT, DEFAULT_TREE, EMPTY_CELL, type Puzzle } from "../puzzle.ts";
import type { Line } from "./lines.ts";
import { PuzzleError, quoted, requireSide } from "./puzzle-error.ts";

interface Symbols {
  tent: string;
  tree: string;
}

/** Rows, columns, up to two symbols, and then one `row,col,symbol` to a line. */
export function readCourseFile(lines: readonly [Line, ...Line[]]): Puzzle {
  const { rows, cols, rest } = readSize(lines);
  const symbolLines = rest.slice(0, 2);
  const firstCell = symbolLines.findIndex((line) => !isSymbol(line));
  if (firstCell >= 0) symbolLines.length = firstCell;
  const symbols = readSymbols(symbolLines);

  const puzzle = blankPuzzle(rows, cols, "simple");
  const filledOnLine = new Map<number, number>();
  for (const line of rest.slice(symbolLines.length)) {
    if (line.fields.length !== 3) throw notACell(line);
    const [rowText = "", colText = "", symbol = ""] = line.fields;
    const row = readIndex("row", rowText, rows, line);
    const col = readIndex("column", colText, cols, line);
    const piece = readPiece(symbol, symbols, line);
    const earlier = filledOnLine.get(row * cols + col);
    if (earlier !== undefined) {
      const cause = `row ${row}, column ${col} is filled by an earlier line (${earlier})`;
      throw new PuzzleError(`${cause}. Remove one of the two.`, line.number);
    }
    filledOnLine.set(row * cols + col, line.number);
    puzzle[piece].push({ row, col });
  }
  if (symbols.tent === DEFAULT_TENT && symbols.tree === DEFAULT_TREE) return puzzle;
  return { ...puzzle, tentSymbol: symbols.tent, treeSymbol: symbols.tree };
}

function readSize([first, ...others]: readonly [Line, ...Line[]]) {
  const both = /^([+-]?\d+)(?: ?[x×] ?| )([+-]?\d+)$/i.exec(wordsOf(first));
  if (both) {
    const rows = readSide("rows", both[1] ?? "", first);
    return { rows, cols: readSide("columns", both[2] ?? "", first), rest: others };
  }
  const rows = readSide("rows", wordsOf(first), first);
  const [second, ...rest] = others;
  if (!second) {
    const message = "the file ends after the number of rows. Add the number of columns below it.";
    throw new PuzzleError(message, first.number);
  }
  return { rows, cols: readSide("columns", wordsOf(second), second), rest };
}

function wordsOf(line: Line): string {
  return line.fields.join(" ").replace(/\s+/g, " ");
}

function readSide(name: "rows" | "columns", text: string, line: Line): number {
  const side = parseWholeNumber(text);
  if (side === undefined) {
    const cause = `expected the number of ${name}, but found ${quoted(line.text)}`;
    throw new PuzzleError(`${cause}. Put one whole number here, such as 5.`, line.number);
  }
  requireSide(name, side, line.number);
  return side;
}

/** One word. `0.1.O` is a mistyped cell, and must not pass for a symbol. */
function isSymbol({ fields }: Line): boolean {
  return fields.length === 1 && !/\s|\p{Cc}|^-?\d+\D/u.test(fields.join(""));
}

function readSymbols(lines: readonly Line[]): Symbols {
  const [tent = DEFAULT_TENT, tree = DEFAULT_TREE] = lines.map(({ fields }) => fields[0]);
  const blank = lines.find(({ fields }) => fields[0] === EMPTY_CELL);
  if (blank) {
    throw new PuzzleError(`"-" stands for an empty cell. Choose another symbol.`, blank.number);
  }
  if (tent === tree) {
    const advice = "Give the tent's symbol first, and a different one for the tree";
    const message = `tents and trees would both be ${quoted(tent)}. ${advice}.`;
    throw new PuzzleError(message, lines.at(-1)?.number);
  }
  return { tent, tree };
}

function notACell({ text, fields, number }: Line): PuzzleError {
  const cause = `${quoted(text)} has ${count(fields.length, "part")}, and a cell has three`;
  return new PuzzleError(`${cause}. Write it as row,col,symbol, such as 1,2,O.`, number);
}

function readIndex(name: "row" | "column", text: string, size: number, line: Line): number {
  const index = parseWholeNumber(text);
  if (index !== undefined && index >= 0 && index < size) return index;
  const cause =
    index === undefined
      ? `the ${name} ${quoted(text)} is not a whole number`
      : `${name} ${index} is outside the board`;
  throw new PuzzleError(`${cause}. Use a ${name} from 0 to ${size - 1}.`, line.number);
}

function readPiece(symbol: string, { tent, tree }: Symbols, line: Line): "tents" | "trees" {
  if (symbol === tent) return "tents";
  if (symbol === tree) return "trees";
  const [likeTent, likeTree] = [tent, tree].map((s) => s.toLowerCase() === symbol.toLowerCase());
  if (likeTent !== likeTree) return likeTent ? "tents" : "trees";
  const name = symbol === "0" ? `the digit "0"` : quoted(symbol);
  const advice = `Use ${quoted(tent)} for a tent or ${quoted(tree)} for a tree`;
  throw new PuzzleError(`${name} is not one of this puzzle's symbols. ${advice}.`, line.number);
}
