import { code } from "../../markup.ts";
import { Problem, replacing } from "../../problem.ts";
import { ILLEGAL_MARK, type Typography } from "../mask.ts";
import type { SourceText } from "../source-text.ts";
import type { Failure } from "./failure.ts";

const OPERATOR_SIGNS: Record<string, string> = {
  "≠": "!=",
  "≤": "<=",
  "≥": ">=",
  "×": "*",
  "÷": "/",
};

/** A quotation that never ends makes nonsense of its whole line, so the rest of the line is searched. */
export function illegalCharacter({ source, tokens, next }: Failure): Problem | undefined {
  const token = tokens.find(
    ({ shape, span, index }) =>
      shape === ILLEGAL_MARK && index >= next.index && span.line === next.span.line,
  );
  if (!token) return undefined;
  const start = source.text.slice(token.from, token.from + 3);
  const [character = ""] = start;
  const span = source.span(token.from, token.from + character.length);
  const unending = whatNeverEnds(start);
  if (unending) return new Problem(span, unending);
  if (character === "#") {
    return new Problem(span, "In Java a comment starts with `//`, not `#`.", replacing(span, "//"));
  }
  const spelling = OPERATOR_SIGNS[character];
  if (spelling) {
    const message = `Java writes ${code(character)} as ${code(spelling)}.`;
    return new Problem(span, message, replacing(span, spelling));
  }
  const complaint = `${nameOf(character)} has no meaning in Java.`;
  if (!/[∪∩∖]/.test(character)) {
    return new Problem(span, `${complaint} Remove it.`, replacing(span, "", "Remove it"));
  }
  const advice = "Call `union`, `intersection` or `minus` instead, as in `a.union(b)`.";
  return new Problem(span, `${complaint} ${advice}`);
}

function whatNeverEnds(start: string): string | undefined {
  if (start === '"""') return 'This text block never ends. Close it with `"""`.';
  if (start.startsWith("/*")) return "This comment never ends. Close it with `*/`.";
  if (/^["“”„]/.test(start))
    return 'This text never ends. Put a `"` at both ends of it, on the same line.';
  return /^['‘’]/.test(start) ? "This `char` never ends. Put a `'` at both ends of it." : undefined;
}

function nameOf(character: string): string {
  if (character === "`") return "A backtick";
  if (!/\p{C}/u.test(character)) return `The character ${code(character)}`;
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `The invisible character U+${digits.padStart(4, "0")}`;
}

export function typographyProblem({ from, to, plain }: Typography, source: SourceText): Problem {
  const span = source.span(from, to);
  const [what, needed] =
    plain === " "
      ? ["a special kind of space", "an ordinary space"]
      : plain === "-"
        ? ["a dash", "a minus sign"]
        : ["in curly quotes", "straight quotes"];
  const message = `This is ${what}, as a word processor would write it. Java needs ${needed}.`;
  return new Problem(span, message, replacing(span, plain, `Change to ${needed}`));
}
