import { decodeText } from "../../decode-text.ts";
import { LIMITS } from "../../limits.ts";
import { PuzzleError } from "./puzzle-error.ts";

/** The text of a puzzle, from a string or from a file's bytes in any usual encoding. */
export function decode(input: string | Uint8Array): string {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new PuzzleError("A puzzle is read from a string or from a file's bytes.");
  }
  const bytes = typeof input === "string" ? new TextEncoder().encode(input) : input;
  if (bytes.length > LIMITS.puzzleBytes) {
    throw new PuzzleError("The puzzle is larger than the limit of 1 MB.");
  }
  const text = typeof input === "string" ? input : decodeText(bytes);
  if (text.includes("\0")) {
    throw new PuzzleError("This is not a text file. Save the puzzle as plain text or CSV.");
  }
  return text;
}
