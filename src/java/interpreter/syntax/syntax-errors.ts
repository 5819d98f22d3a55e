import { PROGRAM_LIMITS } from "../limits.ts";
import { code } from "../markup.ts";
import { inserting, Problem, replacing, unsupported } from "../problem.ts";
import type { Span } from "../steps.ts";
import type { Source } from "./source.ts";
import { TOO_DEEP, type Node } from "./tree.ts";

const TOKEN = /[\p{L}\p{N}_$]+|"_*"|[-+*/<>=!&|]{1,2}|\S/gu;
/** Far enough past an error to take in the next token, even after a comment. */
const LOOKAHEAD = 500;
const ENDS_A_VALUE = /(?:[\p{L}\p{N}_$")\]]|\+\+|--)$/u;

/** What other languages, and mathematics, write for Java's operators. */
const JAVA_SPELLINGS = new Map(
  Object.entries({ and: "&&", or: "||", "≠": "!=", "≤": "<=", "≥": ">=", "×": "*", "÷": "/" }),
);

export const HOW_TO_MAKE_A_SET =
  "Java has no set literals. Make a set with `SetOfInt.of(1, 2, 3)`, or an empty one with `new SetOfInt()`.";

export const SET_OPERATION = /^(?:union|intersection|minus|insert|remove)$/;

interface Token {
  text: string;
  span: Span;
}

/** Where the parser gave up: the statement's tokens up to there, and the one it choked on. */
interface Scene {
  source: Source;
  before: Token[];
  next: Token | undefined;
}

/**
 * Words a syntax error. The grammar knows only where it got stuck, so the cause is read from the
 * tokens on either side.
 */
export function syntaxProblem(error: Node, statement: Node): Problem {
  if (error.name === TOO_DEEP) {
    const message = `This is nested more than ${PROGRAM_LIMITS.nesting} levels deep. Split it into several statements.`;
    return new Problem(statement.span, message);
  }
  const { source } = error;
  const tokens = tokensOf(source, statement.span.from, error.span.from + LOOKAHEAD);
  const before = tokens.filter(({ span }) => span.from < error.span.from);
  const scene = { source, before, next: tokens[before.length] };
  return (
    strayCharacter(scene) ??
    foreignHabit(scene) ??
    missingPart(scene) ??
    missingPunctuation(scene) ??
    puzzle(scene, error)
  );
}

export function unclosedBlock(brace: Span): Problem {
  return new Problem(
    brace,
    "This `{` is never closed. Add a `}` where its block should end, before any method that follows.",
  );
}

function tokensOf(source: Source, from: number, to: number): Token[] {
  return Array.from(source.masked.slice(from, to).matchAll(TOKEN), ({ 0: token, index }) => {
    const span = source.span(from + index, from + index + token.length);
    return { text: source.slice(span), span };
  });
}

function strayCharacter({ source, next }: Scene): Problem | undefined {
  if (!next || !/[#\\`']/.test(source.masked.charAt(next.span.from))) return undefined;
  const { span } = next;
  const rest = source.text.slice(span.from);
  if (rest.startsWith('"""')) return unsupported(span, "text blocks", "Use an ordinary string.");
  if (rest.startsWith("/*"))
    return new Problem(span, "This comment never ends. Close it with `*/`.");
  if (/^["']/.test(rest)) {
    return new Problem(
      span,
      'This text never ends. Put a `"` at both ends of it, on the same line.',
    );
  }
  if (rest.startsWith("#")) {
    return new Problem(span, "In Java a comment starts with `//`, not `#`.", replacing(span, "//"));
  }
  if (JAVA_SPELLINGS.has(next.text)) return undefined;
  const [character = ""] = rest;
  const advice = /[∪∩∖\\]/.test(character)
    ? "Call `union`, `intersection` or `minus` instead, as in `a.union(b)`."
    : "Remove it.";
  const subject = character === "`" ? "A backtick" : `The character ${code(character)}`;
  return new Problem(span, `${subject} has no meaning in Java. ${advice}`);
}

function foreignHabit({ before, next }: Scene): Problem | undefined {
  const [first = next, second = next] = before;
  if (!first || !next) return undefined;
  const spelling = JAVA_SPELLINGS.get(next.text);
  if (spelling !== undefined) {
    const message = `Java writes ${code(next.text)} as ${code(spelling)}.`;
    return new Problem(next.span, message, replacing(next.span, spelling));
  }
  if (first.text === "elif") {
    return new Problem(
      first.span,
      "Java writes `elif` as `else if`.",
      replacing(first.span, "else if"),
    );
  }
  if (first.text === "else") {
    const message =
      "This `else` has no `if`. Look above it for a stray semicolon or missing braces.";
    return new Problem(first.span, message);
  }
  if (first.text === "for") {
    const message =
      "A `for` loop is written `for (int i = 0; i < 10; i++)` or, over a set, `for (int x : set)`.";
    return new Problem(next.span, message);
  }
  if ((first.text === "if" || first.text === "while") && second?.text !== "(") {
    const message = `The condition needs parentheses round it: ${code(`${first.text} (…)`)}.`;
    return new Problem(first.span, message);
  }
  const opensList = next.text === "{" || next.text === "[";
  if (opensList && ["=", "(", ",", "return"].includes(before.at(-1)?.text ?? "")) {
    return new Problem(next.span, HOW_TO_MAKE_A_SET);
  }
  return undefined;
}

/** Statements that stop short in a way that no semicolon would cure. */
function missingPart({ before, next }: Scene): Problem | undefined {
  const last = before.at(-1);
  if (!last) return undefined;
  const words = before.map(({ text }) => text);
  if (
    /^(?:if|while)$/.test(words[0] ?? "") &&
    last.text === ")" &&
    unclosedIn(before) === 0 &&
    next?.text !== ")"
  ) {
    return new Problem(
      last.span,
      "Nothing follows this condition. Put the statements to run in braces after it.",
    );
  }
  if (words.at(-2) === "class" && next?.text !== "{") {
    return new Problem(last.span, "The body of a class goes in braces. Put a `{` after its name.");
  }
  if (words.at(-2) === "new" && last.text === "SetOfInt") {
    const quickFix = inserting(last.span.to, "()", "Add the `()`");
    return new Problem(
      last.span,
      "`new` needs parentheses after the type: `new SetOfInt()`.",
      quickFix,
    );
  }
  const method = [before[1], before[2], next].find(
    (token) => token && SET_OPERATION.test(token.text),
  );
  if (method && !words.includes("(") && next?.text !== "(")
    return notCalled(method.text, method.span);
  return undefined;
}

export function notCalled(method: string, span: Span): Problem {
  return new Problem(
    span,
    `${code(method)} is a method. Call it with a dot and parentheses: ${code(`s.${method}(…)`)}.`,
  );
}

function unclosedIn(tokens: Token[]): number {
  const times = (text: string) => tokens.filter((token) => token.text === text).length;
  return times("(") - times(")");
}

function missingPunctuation({ before, next }: Scene): Problem | undefined {
  const last = before.at(-1);
  if (!last) return undefined;
  const unclosed = unclosedIn(before);
  if (next?.text === ")" && unclosed === 0) {
    const quickFix = replacing(next.span, "", "Remove the `)`");
    return new Problem(
      next.span,
      "This `)` has no `(` to match. Remove it, or add the `(`.",
      quickFix,
    );
  }
  const stops = !next || next.span.line > last.span.line || /^[;{}]$/.test(next.text);
  const mayEnd = ENDS_A_VALUE.test(last.text) || last.text === "(" || before[0]?.text === "import";
  if (!stops || !mayEnd) return undefined;
  if (unclosed > 0) {
    const quickFix = inserting(last.span.to, ")".repeat(unclosed), "Add the `)`");
    return new Problem(last.span, "A `(` in this statement is never closed. Add a `)`.", quickFix);
  }
  if (next?.text === ";" || next?.text === "{") return undefined;
  const quickFix = inserting(last.span.to, ";", "Add the semicolon");
  return new Problem(last.span, "This statement needs a semicolon (`;`) at its end.", quickFix);
}

/** With no likely cause in sight, say just where the trouble starts. */
function puzzle({ before, next }: Scene, error: Node): Problem {
  const last = before.at(-1);
  const quoted = ({ text }: Token) => code(text);
  if (last && (!next || /^[;)}]$/.test(next.text) || next.span.line > last.span.line)) {
    return new Problem(
      last.span,
      `Something is missing after ${quoted(last)}. Finish the statement.`,
    );
  }
  if (!next) return new Problem(error.span, "The program stops too soon. Finish the statement.");
  if (next.text === "}") {
    const quickFix = replacing(next.span, "", "Remove the `}`");
    return new Problem(
      next.span,
      "This `}` has no `{` to match. Remove it, or add the `{`.",
      quickFix,
    );
  }
  const advice = last
    ? `after ${quoted(last)}. Look for a missing operator, comma or semicolon, or a misspelt word.`
    : "at the start of a statement. Remove it, or check the line before.";
  return new Problem(next.span, `Java doesn't expect ${quoted(next)} ${advice}`);
}
