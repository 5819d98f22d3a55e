/** A comment, or a string that opens with a straight quote and closes with one. */
const VERBATIM = String.raw`//[^\r\n]*|/\*[^]*?(?:\*/|$)|"(?:[^"\\\r\n]|\\.)*"|'(?:[^'\\\r\n]|\\.)'`;
const CURLY_STRING = String.raw`["“”„]((?:[^"“”\\\r\n]|\\.)*)["“”]`;
const PIECE = new RegExp(String.raw`(${VERBATIM})|${CURLY_STRING}|[^ -~\t\r\n]`, "g");

/**
 * Undoes what word processors and phones do to code, but not inside strings and comments. Each
 * character becomes exactly one, so an offset means the same in both texts.
 */
export function normalise(text: string): string {
  return text
    .replace(/\r(?!\n)/g, "\n")
    .replace(PIECE, (piece, verbatim: string | undefined, quoted: string | undefined) => {
      if (verbatim !== undefined) return verbatim;
      return quoted === undefined ? plainCharacter(piece) : `"${quoted}"`;
    });
}

function plainCharacter(character: string): string {
  if (/[\s\u200b\u2060]/.test(character)) return " ";
  if (/[\u2010-\u2015\u2212]/.test(character)) return "-";
  if (/[“”„]/.test(character)) return '"';
  return /[‘’]/.test(character) ? "'" : character;
}
