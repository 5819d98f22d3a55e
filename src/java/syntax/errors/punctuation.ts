import { code } from "../../markup.ts";
import { inserting, known, Problem, replacing } from "../../problem.ts";
import { KEYWORDS } from "../keywords.ts";
import type { Failure } from "./failure.ts";
import type { Token } from "./tokens.ts";

const CLOSERS: Record<string, string> = { "(": ")", "[": "]" };
const ENDS_A_VALUE = /[\w$'")\]}>]$|^(?:\+\+|--|\*)$/;

export function missingSemicolon(failure: Failure): Problem | undefined {
  const { next, last, tokens } = failure;
  // The grammar may have taken the keyword that starts the next statement for a name.
  const start =
    last?.startsLine && !next.startsLine && KEYWORDS.has(last.text) && last.index > last.statement
      ? last
      : next;
  const end = tokens[start.index - 1];
  if (!end || !ENDS_A_VALUE.test(end.shape) || !failure.isCuredByInserting(";", start))
    return undefined;
  if (start.inside?.text === "(")
    return missing(end, ";", "The three parts of a `for` are separated by semicolons.");
  const isLikely =
    start.startsLine || /^\}?$/.test(start.text) || end.text === ")" || KEYWORDS.has(start.text);
  if (!isLikely || start.text === "{") return undefined;
  const quickFix = inserting(end.span.to, ";", "Add the semicolon");
  return new Problem(end.span, "This statement needs a semicolon (`;`) at its end.", quickFix);
}

export function unclosedBracket(failure: Failure): Problem | undefined {
  const { next, last } = failure;
  let closers = "";
  for (let open = next.inside; last && open && closers.length < 5; open = open.inside) {
    const closer = CLOSERS[open.text];
    if (!closer) break;
    closers += closer;
    const ending = [closers, `${closers};`].find((text) => failure.isCuredByInserting(text));
    if (!ending || (ending !== closers && !next.startsLine && !failure.isAtEnd)) continue;
    const message = `A ${code(open.text)} in this statement is never closed. Add a ${code(closer)}.`;
    return new Problem(
      last.span,
      message,
      inserting(last.span.to, ending, `Add the ${code(closer)}`),
    );
  }
  return undefined;
}

export function unopenedBracket(failure: Failure): Problem | undefined {
  const { text, span, inside } = failure.next;
  const opener = Object.keys(CLOSERS).find((open) => CLOSERS[open] === text);
  if (!opener || inside?.text === opener) return undefined;
  const message = `This ${code(text)} has no ${code(opener)} to match. Remove it, or add the ${code(opener)}.`;
  const isExtra = failure.isCuredByReplacing(failure.next, "");
  return new Problem(
    span,
    message,
    isExtra ? replacing(span, "", `Remove the ${code(text)}`) : undefined,
  );
}

export function missingPunctuation(failure: Failure): Problem | undefined {
  const { statement, last } = failure;
  if (!last) return undefined;
  const words = statement.slice(0, -1).map(({ text }) => text);
  if (words.includes("new") && /[\w>]$/.test(last.shape) && failure.isCuredByInserting("()")) {
    return missing(last, "()", "`new` needs parentheses after the name of the class.");
  }
  if (/^(?:case|default)$/.test(words[0] ?? "") && failure.isCuredByInserting(":")) {
    return missing(
      last,
      ":",
      `A label that starts with ${code(known(words[0]))} ends with a colon.`,
    );
  }
  return undefined;
}

function missing({ span, text }: Token, punctuation: string, rule: string): Problem {
  const message = `${rule} Add ${code(punctuation)} after ${code(text)}.`;
  return new Problem(
    span,
    message,
    inserting(span.to, punctuation, `Add the ${code(punctuation)}`),
  );
}
