import { createReadStream, existsSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import { LIMITS } from "../engine/limits.ts";
import { isOneLinePuzzle, parsePuzzle } from "../engine/tents/parse-puzzle.ts";
import type { Puzzle, Rules } from "../engine/tents/puzzle.ts";

const FILE_FAULTS: Record<string, string> = {
  ENOENT: "there is no such file, and it is not a game ID or a link",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
};

/** Reads a PUZZLE argument: a file, a game ID or a link. */
export async function loadPuzzle(argument: string, rules?: Rules): Promise<Puzzle> {
  const isInline = isOneLinePuzzle(argument) && !existsSync(argument);
  const puzzle = parsePuzzle(isInline ? argument : await readHead(argument));
  return { ...puzzle, rules: rules ?? puzzle.rules };
}

/** One byte past the limit is enough for the reader to refuse a file of any size. */
async function readHead(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: LIMITS.puzzleBytes }));
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
}
