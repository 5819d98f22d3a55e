import { code } from "../markup.ts";
import { inserting, Problem, replacing } from "../problem.ts";
import type { Span } from "../source.ts";
import type { Expression } from "./ast.ts";
import type { Node } from "./node.ts";

const digits = (digit: string) => `${digit}(?:(?:${digit}|_)*${digit})?`;
const [DECIMAL, HEX] = [digits(String.raw`\d`), digits(String.raw`[\da-f]`)];
const EXPONENT = `[-+]?${DECIMAL}`;
const INTEGER = new RegExp(`^(?:${DECIMAL}|0x${HEX}|0b${digits("[01]")})l?$`);
const DECIMAL_FRACTION = new RegExp(
  `^(?:${DECIMAL}(?:\\.(?:${DECIMAL})?)?|\\.${DECIMAL})(?:e${EXPONENT})?[fd]?$`,
);
const HEX_FRACTION = new RegExp(
  `^0x(?=\\.?[\\da-f])(${HEX})?(?:\\.(${HEX})?)?p(${EXPONENT})[fd]?$`,
);

const ESCAPE = /\\([0-3][0-7]{2}|[0-7]{1,2}|[^])/g;
const ESCAPED: Record<string, string> = {
  ...{ b: "\b", f: "\f", n: "\n", r: "\r", s: " ", t: "\t" },
  ...{ '"': '"', "'": "'", "\\": "\\", "\n": "" },
};

/** If a minus sign stands before the number, `negation` is the span of both. */
export function readNumber(node: Node, negation?: Span): Expression {
  const text = node.text.toLowerCase();
  if (INTEGER.test(text)) return readInteger(text.replaceAll("_", ""), node, negation);
  const { span } = node;
  const type = text.endsWith("f") ? "float" : "double";
  const exact = fractionOf(text);
  if (exact === undefined) {
    const message = `${code(node.text)} is not a number, and a name cannot start with a digit.`;
    throw new Problem(span, message);
  }
  const value = type === "float" ? Math.fround(exact) : exact;
  if (value === Infinity) throw new Problem(span, `This number is too large for a ${code(type)}.`);
  if (value === 0 && /^0x[^p]*[1-9a-f][^p]*p|^[^ex]*[1-9]/.test(text)) {
    throw new Problem(span, `This number is too close to 0 for a ${code(type)}.`);
  }
  return { kind: "literal", span, type, value };
}

export function isDecimalInteger({ type, text }: Node): boolean {
  return type === "decimal_integer_literal" && /^[1-9][\d_]*l?$/i.test(text);
}

function fractionOf(text: string): number | undefined {
  if (DECIMAL_FRACTION.test(text)) return parseFloat(text.replaceAll("_", ""));
  if (!HEX_FRACTION.test(text)) return undefined;
  const [, whole = "", fraction = "", exponent] = HEX_FRACTION.exec(text.replaceAll("_", "")) ?? [];
  const power = Number(exponent) - 4 * fraction.length;
  // In two steps, because the power alone may be out of range.
  const half = Math.trunc(power / 2);
  return Number(`0x${whole}${fraction}`) * 2 ** half * 2 ** (power - half);
}

function readInteger(text: string, node: Node, negation: Span | undefined): Expression {
  const [type, bits] = text.endsWith("l") ? (["long", 64] as const) : (["int", 32] as const);
  const number = text.replace(/l$/, "");
  if (/^0\d*[89]/.test(number)) {
    const message =
      "A number that starts with `0` is octal, and has no `8` or `9`. Remove the `0`.";
    throw new Problem(node.span, message, replacing(node.span, node.text.replace(/^[0_]+/, "")));
  }
  const size = BigInt(number.replace(/^0(?=\d)/, "0o"));
  // Hexadecimal, octal and binary literals may use the sign bit too.
  const limit = 1n << BigInt(number.startsWith("0") ? bits : bits - 1);
  if (size > limit || (size === limit && !negation)) throw tooLarge(node.span, size, bits);
  const value = BigInt.asIntN(bits, negation ? -size : size);
  const span = negation ?? node.span;
  return { kind: "literal", span, type, value: type === "long" ? value : Number(value) };
}

function tooLarge(span: Span, size: bigint, bits: number): Problem {
  if (bits === 64 || size >= 1n << 63n) {
    return new Problem(span, "This number is too large even for a `long`. Use a `BigInteger`.");
  }
  return new Problem(
    span,
    "This number is too large for an `int`, which goes up to 2,147,483,647. Put `L` after it to make it a `long`.",
    inserting(span.to, "L", "Add the `L`"),
  );
}

/** A string, a text block or a `char`. */
export function readQuotation(node: Node): Expression {
  const { text, span } = node;
  const inside = text.startsWith('"""') ? textBlockContent(node) : text.slice(1, -1);
  const value = inside.replace(ESCAPE, (escape, body: string) => {
    const character = /^[0-7]/.test(body) ? String.fromCharCode(parseInt(body, 8)) : ESCAPED[body];
    if (character !== undefined) return character;
    const message = `${code(escape)} means nothing in a string. For a backslash, write \`\\\\\`.`;
    const at = node.from + Math.max(0, text.indexOf(escape));
    throw new Problem(node.source.span(at, at + escape.length), message);
  });
  if (!/^['‘’]/.test(text)) return { kind: "literal", span, type: "String", value };
  if (value.length === 1)
    return { kind: "literal", span, type: "char", value: value.charCodeAt(0) };
  const quoted = `"${inside.replace(/\\.|"/g, (piece) => (piece === '"' ? '\\"' : piece))}"`;
  throw new Problem(
    span,
    "Single quotes make a `char`, which is exactly one character. Text goes in double quotes.",
    replacing(span, quoted),
  );
}

function textBlockContent({ text, span }: Node): string {
  const [first = "", ...lines] = text.slice(3, -3).split(/\r\n?|\n/);
  if (first.trim() !== "" || lines.length === 0) {
    throw new Problem(span, 'The text of a text block starts on the line after its `"""`.');
  }
  const indent = lines
    .filter((line, index) => line.trim() !== "" || index === lines.length - 1)
    .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
  return lines.map((line) => line.slice(indent).trimEnd()).join("\n");
}
