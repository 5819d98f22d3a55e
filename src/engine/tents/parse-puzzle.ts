import { readCourseFile } from "./formats/course.ts";
import { decode } from "./formats/decode.ts";
import { readLines, type Line } from "./formats/lines.ts";
import { couldBeRowAbove, looksLikePictureRow, readPicture } from "./formats/picture.ts";
import { PuzzleError } from "./formats/puzzle-error.ts";
import { looksLikePuzzLink, readPuzzLink } from "./formats/puzzlink.ts";
import { looksLikeGameId, readGameId } from "./formats/tatham.ts";
import type { Puzzle } from "./puzzle.ts";

/** Reads a puzzle in any format, from text or a file's bytes. Throws a `PuzzleError`. */
export function parsePuzzle(input: string | Uint8Array): Puzzle {
  const [first, ...rest] = readLines(decode(input));
  if (!first) throw new PuzzleError("There is no puzzle here: it is empty, or only comments.");

  const [second, ...others] = rest;
  if (!second || !isTitle(first, second)) return readBody([first, ...rest]);
  return { ...readBody([second, ...others]), title: first.fields.join(", ") };
}

/** Whether text is a whole puzzle on one line, and so not the name of a file. */
export function isOneLinePuzzle(text: string): boolean {
  return looksLikePuzzLink(text) || looksLikeGameId(text);
}

/** A title has a word in it, and could not be a mistyped first line of the puzzle itself. */
function isTitle(line: Line, next: Line): boolean {
  const text = line.fields.join(" ");
  if (isOneLinePuzzle(line.raw) || looksLikePictureRow(line)) return false;
  if (couldBeRowAbove(line, next)) return false;
  if (/^\d+ (rows?|columns?)$|^-?\d+ -?\d+ \S+$/i.test(text)) return false;
  return /^[-−]?\d/.test(text) ? /\p{L}{3}/u.test(text) : /\p{L}/u.test(text);
}

function readBody(lines: readonly [Line, ...Line[]]): Puzzle {
  const [first, second] = lines;
  if (isOneLinePuzzle(first.raw)) {
    if (second) {
      const message = "there is more text after the puzzle. Remove it, or start it with #.";
      throw new PuzzleError(message, second.number);
    }
    return looksLikePuzzLink(first.raw) ? readPuzzLink(first) : readGameId(first);
  }
  // A first row may be too garbled to tell by, and then the others decide.
  const isPicture = looksLikePictureRow(first) || lines.slice(1).every(looksLikePictureRow);
  const startsWithSize = /^[1-9]/.test(first.fields.join(""));
  return isPicture && !startsWithSize ? readPicture(lines) : readCourseFile(lines);
}
