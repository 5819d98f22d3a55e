import { RegexError } from "./cursor.ts";
import { type Translation, Translator } from "./translator.ts";

/** Which ends of a match are fixed: at the place where the search starts, and at the text's end. */
type Anchor = "none" | "start" | "both";

/** A Java regular expression, run by JavaScript's engine. */
class Regex {
  readonly groupCount: number;
  readonly groupNames: Map<string, number>;
  readonly #translation: Translation;
  readonly #expressions: Partial<Record<Anchor, RegExp>> = {};

  constructor(translation: Translation) {
    this.#translation = translation;
    this.groupCount = translation.groups.length - 1;
    this.groupNames = translation.groupNames;
    try {
      this.#expression("none");
    } catch {
      throw new RegexError("This pattern is not supported here", -1);
    }
  }

  /** The start and the end of each group in turn. Both are -1 for a group that took no part. */
  search(text: string, start: number, anchor: Anchor = "none"): number[] | undefined {
    const expression = this.#expression(anchor);
    expression.lastIndex = start;
    const match = expression.exec(text);
    if (!match) return undefined;
    if (this.groupCount === 0) return [match.index, match.index + match[0].length];
    return this.#translation.groups.flatMap((group) => match.indices?.[group] ?? [-1, -1]);
  }

  *matchesIn(text: string): Generator<[start: number, end: number]> {
    for (const match of text.matchAll(this.#rewound())) {
      yield [match.index, match.index + match[0].length];
    }
  }

  #rewound(): RegExp {
    return Object.assign(this.#expression("none"), { lastIndex: 0 });
  }

  #expression(anchor: Anchor): RegExp {
    const { source, ignoresCase } = this.#translation;
    return (this.#expressions[anchor] ??= new RegExp(
      anchor === "both" ? `(?:${source})$` : source,
      `u${anchor === "none" ? "g" : "y"}${this.groupCount > 0 ? "d" : ""}${ignoresCase ? "i" : ""}`,
    ));
  }
}

const MOST_REMEMBERED = 200;
const remembered = new Map<string, { flags: number; regex: Regex }>();

/** Throws a `RegexError` where Java throws `PatternSyntaxException`. */
export function compileRegex(pattern: string, flags: number): Regex {
  const known = remembered.get(pattern);
  if (known?.flags === flags) return known.regex;
  const regex = new Regex(new Translator(pattern, flags).translate());
  if (remembered.size === MOST_REMEMBERED) remembered.clear();
  remembered.set(pattern, { flags, regex });
  return regex;
}
