const COMMENT_OR_LITERAL =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|""".*|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'/g;
const CLOSED_STRING = /^"(?:[^"\\]|\\.)*"$/;

/** The grammar reserves the words of module declarations everywhere; Java does not. */
const MODULE_WORD = /\b(?:to|with|uses|opens|exports|requires|provides|transitive)\b/g;

/** The grammar would take `(N) - 1` for a cast, because of the capital letter. */
const CAPITAL_IN_PARENTHESES = /\(\s*[A-Z]\w*\s*\)(?=\s*[-+])/g;

/** The grammar allows `1__0`, but not the same in hexadecimal or binary. */
const HEX_OR_BINARY = /\b0[xb][\da-f]\w*[\da-f]\b/gi;

/** The grammar would take a symbol such as ∪ for part of a name. */
const FOREIGN_SYMBOL = /[^ -~\s\p{L}\p{M}\p{N}\p{Sc}]/gu;

/**
 * The shape of the code, offset for offset: comments are blank, strings hold only filler, and `#`
 * marks what can't be Java. Names and literals must be read from the source, not from this.
 */
export function mask(text: string): string {
  return text
    .replace(COMMENT_OR_LITERAL, maskPiece)
    .replace(MODULE_WORD, (word) => `_${word.slice(1)}`)
    .replace(CAPITAL_IN_PARENTHESES, (group) => group.replace(/[A-Z]/, "_"))
    .replace(HEX_OR_BINARY, (literal) => literal.replaceAll("_", "0"))
    .replace(FOREIGN_SYMBOL, (symbol) => "#".repeat(symbol.length));
}

function maskPiece(piece: string): string {
  if (piece.startsWith("//") || /^\/\*[^]*\*\/$/.test(piece)) return blank(piece);
  // Single quotes pass as a string too; the reader of literals explains the difference.
  if (piece.startsWith("'") || CLOSED_STRING.test(piece))
    return `"${"_".repeat(piece.length - 2)}"`;
  return `#${blank(piece.slice(1))}`;
}

/** Spaces in place of everything but the line breaks. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}
