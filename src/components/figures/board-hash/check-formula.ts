import { listed } from "../../../engine/wording.ts";

const LONGEST = 60;
const METHODS = ["Math.abs", "Math.min", "Math.max"];
const NAMES = ["row", "col", ...METHODS, "Integer.MAX_VALUE", "Integer.MIN_VALUE"];

/** A name or a number, or else one character that is no part of an operator. */
const WORD = /[\p{L}\w$.]+|[^\s()+\-*/%&|^~!<>=?:,]/gu;
const INT_LITERAL = /^(\d[\d_]*|0x[\da-f_]+|0b[01_]+)$/i;
/** The comparisons are matched too, so that their `=` is not taken for an assignment. */
const CHANGE_OR_COMPARISON = /(?<change>\+\+|--|(?:<<|>>>?|[-+*/%&|^])=|=(?!=))|[=!<>]=/g;

/** Refuses whatever is more than arithmetic on `row` and `col`, even if Java would run it. */
export function checkFormula(text: string): void {
  if (text === "" || text.length > LONGEST || /[;{}]|\/[/*]/.test(text)) {
    throw new RangeError(
      `Type one Java expression in row and col, of at most ${LONGEST} characters.`,
    );
  }
  for (const { 0: operator, groups } of text.matchAll(CHANGE_OR_COMPARISON)) {
    if (groups?.change)
      throw new RangeError(`“${operator}” changes a variable. A formula only reads row and col.`);
  }
  text.match(WORD)?.forEach(checkWord);
  if (!isBalanced(text)) throw new RangeError("The formula’s parentheses do not pair up.");
}

function checkWord(word: string): void {
  if (NAMES.includes(word) || INT_LITERAL.test(word)) return;
  throw new RangeError(
    /^\.?\d/.test(word)
      ? `“${word}” is not an int. Use whole numbers, and * to multiply, as in 31 * row.`
      : `A formula cannot use “${word}”. It can use ${listed(["row", "col", "ints", ...METHODS])}.`,
  );
}

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const character of text) {
    if (character === "(") depth++;
    if (character === ")" && --depth < 0) return false;
  }
  return depth === 0;
}
