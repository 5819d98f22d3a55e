import { INT_MAX, INT_MIN, withCommas } from "../../../engine/integers.ts";
import { code } from "../markup.ts";
import { Problem, replacing, unsupported } from "../problem.ts";
import type { Value } from "../steps.ts";
import { int, string } from "../values.ts";
import type { Node } from "./tree.ts";

const ESCAPE = /\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|.)/g;
const ESCAPED: Record<string, string> = { b: "\b", f: "\f", n: "\n", r: "\r", s: " ", t: "\t" };

/** 2147483648 is a legal literal only when `negated`. */
export function readInteger({ text, span }: Node, negated: boolean): Value {
  if (/l$/i.test(text)) {
    const quickFix = replacing(span, text.slice(0, -1));
    throw unsupported(span, "`long` numbers", "Leave out the `L` to make an `int`.", quickFix);
  }
  const digits = text.replaceAll("_", "");
  const value = Number(digits.replace(/^0(?=\d)/, "0o"));
  if (Number.isNaN(value)) {
    const message =
      "A number that starts with `0` is octal, and has no `8` or `9`. Remove the `0`.";
    throw new Problem(span, message, replacing(span, digits.replace(/^0+/, "")));
  }
  // Hexadecimal, octal and binary literals may use the sign bit too.
  const largest = digits.startsWith("0") ? 2 ** 32 - 1 : negated ? -INT_MIN : INT_MAX;
  if (value <= largest) return int(value);
  const range = `from ${withCommas(INT_MIN)} to ${withCommas(INT_MAX)}`;
  throw new Problem(span, `This number is too large for an \`int\`, which goes ${range}.`);
}

export function readString({ text, span }: Node): Value {
  const inside = text.slice(1, -1);
  if (text.startsWith("'")) {
    const quoted = `"${inside.replace(/\\.|"/g, (piece) => (piece === '"' ? '\\"' : piece))}"`;
    const advice = "Text goes in double quotes.";
    throw unsupported(span, "`char`, which single quotes make", advice, replacing(span, quoted));
  }
  return string(
    inside.replace(ESCAPE, (escape, body: string) => {
      if (/^u./.test(body)) return String.fromCharCode(parseInt(body.slice(-4), 16));
      if (/^[0-7]/.test(body)) return String.fromCharCode(parseInt(body, 8));
      const character = /["'\\]/.test(body) ? body : ESCAPED[body];
      if (character !== undefined) return character;
      throw new Problem(
        span,
        `${code(escape)} means nothing in a string. For a backslash, write \`\\\\\`.`,
      );
    }),
  );
}
