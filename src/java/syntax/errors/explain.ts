import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import { unbalancedBrace } from "./braces.ts";
import { illegalCharacter } from "./characters.ts";
import { malformedConstruct, misplacedConstruct, missingBody } from "./constructs.ts";
import type { Failure } from "./failure.ts";
import {
  missingPunctuation,
  missingSemicolon,
  unclosedBracket,
  unopenedBracket,
} from "./punctuation.ts";
import { orphan, wrongWord } from "./words.ts";

/** Words a syntax error, by the first cause that fits. */
export function explain(failure: Failure): Problem {
  return (
    illegalCharacter(failure) ??
    wrongWord(failure) ??
    unbalancedBrace(failure) ??
    orphan(failure) ??
    unopenedBracket(failure) ??
    missingBody(failure) ??
    missingSemicolon(failure) ??
    unclosedBracket(failure) ??
    missingPunctuation(failure) ??
    misplacedConstruct(failure) ??
    malformedConstruct(failure) ??
    unexpectedToken(failure)
  );
}

/** For a keyword that the grammar took for a name. It may be the victim of a slip just before it. */
export function explainKeyword(failure: Failure): Problem | undefined {
  const { next, last } = failure;
  if (next.index === next.statement) return orphan(failure);
  if (next.startsLine)
    return last?.text === "." ? unexpectedToken(failure) : missingSemicolon(failure);
  return last?.index === next.statement ? wrongWord(failure) : undefined;
}

/** With no likely cause in sight, say just where the trouble starts. */
function unexpectedToken({ statement, last, next, isAtEnd }: Failure): Problem {
  if (!last || (statement.length === 1 && !isAtEnd)) {
    const message = `Java doesn't expect ${code(next.text)} at the start of a statement. Remove it, or check the line before.`;
    return new Problem(next.span, message);
  }
  if (isAtEnd || last.text === "." || /^[;)}\]]$/.test(next.text)) {
    const message = `Something is missing after ${code(last.text)}. Finish the statement.`;
    return new Problem((isAtEnd || last.text === "." ? last : next).span, message);
  }
  // After a whole value javac asks for punctuation, at the end of that value.
  const isAfterValue = next.startsLine && /[\w$'")\]]$/.test(last.shape);
  return new Problem(
    (isAfterValue ? last : next).span,
    `Java doesn't expect ${code(next.text)} after ${code(last.text)}. Look for a missing operator, comma or semicolon, or a misspelt word.`,
  );
}
