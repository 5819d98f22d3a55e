/** The constants of `java.util.regex.Pattern`, by the letters that turn them on in a pattern. */
export const FLAGS = { d: 1, i: 2, x: 4, m: 8, literal: 16, s: 32, u: 64 } as const;

export class RegexError extends Error {
  readonly index: number;

  constructor(description: string, index: number) {
    super(description);
    this.index = index;
  }
}

/** A place in a pattern, and the flags that are in force there. */
export class Cursor {
  readonly #pattern: string;
  index = 0;
  flags: number;

  constructor(pattern: string, flags: number) {
    this.#pattern = pattern;
    this.flags = flags;
  }

  has(flag: keyof typeof FLAGS): boolean {
    return (this.flags & FLAGS[flag]) !== 0;
  }

  /** The next character, or "" at the end. */
  peek(): string {
    const code = this.#pattern.codePointAt(this.index);
    return code === undefined ? "" : String.fromCodePoint(code);
  }

  next(): string {
    const character = this.peek();
    this.index += character.length;
    return character;
  }

  /** Goes past the text if it comes next. */
  skip(text: string): boolean {
    const isNext = this.#pattern.startsWith(text, this.index);
    if (isNext) this.index += text.length;
    return isNext;
  }

  /** Goes past what a sticky expression matches here. */
  read(expression: RegExp): RegExpExecArray | undefined {
    expression.lastIndex = this.index;
    const match = expression.exec(this.#pattern);
    if (match) this.index = expression.lastIndex;
    return match ?? undefined;
  }

  /** Goes past any spaces and comments that the flags allow, and gives the next character. */
  peekPastComments(): string {
    if (this.has("x")) this.read(/(?:[ \t-\r]|#.*)+/y);
    return this.peek();
  }

  error(description: string, index = this.index - 1): RegexError {
    return new RegexError(description, index);
  }
}
