import { code } from "../../markup.ts";
import { Problem, replacing } from "../../problem.ts";
import type { Modifiers } from "../../syntax/ast.ts";
import { hasModifier } from "../bodies/variables.ts";
import type { Access } from "../symbols.ts";

const ACCESSES = ["public", "protected", "private"] as const;
const CLASHES = [ACCESSES, ["abstract", "final"], ["abstract", "default"], ["static", "default"]];

export function accessOf(modifiers: Modifiers, usual: Access): Access {
  return ACCESSES.find((access) => hasModifier(modifiers, access)) ?? usual;
}

/** `what` is the thing that is declared, and `barred` the words that it cannot have. */
export function checkModifiers({ keywords }: Modifiers, what: string, barred: string[]): void {
  keywords.forEach(({ text, span }, index) => {
    const removal = replacing({ from: span.from, to: span.to + 1 }, "", `Remove ${code(text)}`);
    if (barred.includes(text))
      throw new Problem(span, `${what} cannot be ${code(text)}. Remove the word.`, removal);
    const clash = keywords
      .slice(0, index)
      .find(
        (other) =>
          other.text === text ||
          CLASHES.some((words) =>
            [text, other.text].every((word) => words.some((each) => each === word)),
          ),
      );
    if (clash)
      throw new Problem(
        span,
        `${code(text)} cannot follow ${code(clash.text)}. Keep one of the two.`,
        removal,
      );
  });
}
