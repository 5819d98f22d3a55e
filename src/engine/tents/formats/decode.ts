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
  const text = typeof input === "string" ? input : decodeBytes(bytes);
  if (text.includes("\0")) {
    throw new PuzzleError("This is not a text file. Save the puzzle as plain text or CSV.");
  }
  return text;
}

function decodeBytes(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte-order mark, UTF-16 shows by the zero half of its first character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // Some releases of Node leave this encoding's two dashes as control characters.
    return new TextDecoder("windows-1252").decode(bytes).replace(/[\x96\x97]/g, "–");
  }
}
