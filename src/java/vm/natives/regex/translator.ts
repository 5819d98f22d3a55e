// Rewrites a Java regular expression in JavaScript's syntax, with the same meaning.
import { codeOf, readClass, readEscape, writeItem } from "./characters.ts";
import { Cursor, FLAGS } from "./cursor.ts";

export interface Translation {
  /** For the `u` flag. */
  source: string;
  /** JavaScript's number for each of Java's groups, from group 0. */
  groups: number[];
  groupNames: Map<string, number>;
  /** It needs the `i` flag too, to compare a back reference or letters beyond ASCII. */
  ignoresCase: boolean;
}

const LINE_BREAKS = "\\n\\r\\x85\\u2028\\u2029";
const NOT_INSIDE_CRLF = "(?!(?<=\\r)\\n)";
const LAST_LINE_END = `(?=(?:\\r\\n|[${LINE_BREAKS}])?$)${NOT_INSIDE_CRLF}`;
const WORD = "[\\p{L}\\p{Nd}_]";
const WORD_BOUNDARY = `(?<=${WORD})(?!${WORD})|(?<!${WORD})(?=${WORD})`;

const ESCAPES = new Map(
  Object.entries({
    A: "^",
    z: "$",
    Z: LAST_LINE_END,
    b: WORD_BOUNDARY,
    B: `(?!${WORD_BOUNDARY})`,
    R: `\\r\\n|[\\v\\f${LINE_BREAKS}]`,
  }),
);

export class Translator {
  readonly #cursor: Cursor;
  readonly #groupNames = new Map<string, number>();
  #groupCount = 0;
  #atomicCount = 0;
  #ignoresCase = false;

  constructor(pattern: string, flags: number) {
    const isLiteral = (flags & FLAGS.literal) !== 0;
    this.#cursor = new Cursor(isLiteral ? quote(pattern) : expandQuotations(pattern), flags);
  }

  translate(): Translation {
    const cursor = this.#cursor;
    const written = this.#alternatives();
    if (cursor.peek() === ")") throw cursor.error("Unmatched closing ')'");
    // A reference to a group that does not exist never matches.
    const source = written.replace(/\\k<g(\d+)>/g, (reference, group) =>
      Number(group) > this.#groupCount ? "[]" : reference,
    );
    const kinds = Array.from(source.matchAll(/\(\?<([ag])\d+>/g), (match) => match[1]);
    const groups = [0, ...kinds.flatMap((kind, index) => (kind === "g" ? [index + 1] : []))];
    return { source, groups, groupNames: this.#groupNames, ignoresCase: this.#ignoresCase };
  }

  #alternatives(): string {
    const cursor = this.#cursor;
    let source = "";
    while (!["", ")"].includes(cursor.peekPastComments())) {
      this.#ignoresCase ||= cursor.has("i") && cursor.has("u");
      source += cursor.skip("|") ? "|" : this.#repeatedAtom();
    }
    return source;
  }

  #repeatedAtom(): string {
    const cursor = this.#cursor;
    const atom = this.#atom();
    if (atom === undefined) return "";
    cursor.peekPastComments();
    const times = cursor.skip("{") ? this.#count() : cursor.read(/[*+?]/y)?.[0];
    if (times === undefined) return `(?:${atom})`;
    const source = `(?:${atom})${times}`;
    if (cursor.skip("+")) return this.#atomic(source);
    return cursor.skip("?") ? `${source}?` : source;
  }

  #count(): string {
    const cursor = this.#cursor;
    const [range, least, most] = cursor.read(/(\d+)(?:,(\d+)?)?/y) ?? [];
    if (range === undefined) throw cursor.error("Illegal repetition", cursor.index);
    if (!cursor.skip("}")) throw cursor.error("Unclosed counted closure", cursor.index);
    if (Number(most) < Number(least)) throw cursor.error("Illegal repetition range");
    return `{${range}}`;
  }

  /** JavaScript never goes back into a lookahead, so one that is then matched again is atomic. */
  #atomic(source: string): string {
    const name = `a${++this.#atomicCount}`;
    return `(?=(?<${name}>${source}))\\k<${name}>`;
  }

  #atom(): string | undefined {
    const cursor = this.#cursor;
    if (cursor.peek() === "{") return "";
    const character = cursor.next();
    const breaks = cursor.has("d") ? "\\n" : LINE_BREAKS;
    switch (character) {
      case "(":
        return this.#group();
      case "[":
        return readClass(cursor);
      case "\\":
        return this.#escape();
      case ".":
        return cursor.has("s") ? "[^]" : `[^${breaks}]`;
      case "^":
        return cursor.has("m") ? `(?<![^${breaks}])(?!$)${NOT_INSIDE_CRLF}` : "^";
      case "$":
        return cursor.has("m") ? `(?![^${breaks}])${NOT_INSIDE_CRLF}` : LAST_LINE_END;
      case "*":
      case "+":
      case "?":
        throw cursor.error(`Dangling meta character '${character}'`);
      default:
        return writeItem(codeOf(character), cursor);
    }
  }

  #escape(): string {
    const cursor = this.#cursor;
    const group = this.#referredGroup();
    if (group !== undefined) {
      this.#ignoresCase ||= cursor.has("i");
      return `\\k<g${group}>`;
    }
    const source = ESCAPES.get(cursor.peek());
    if (source === undefined) return writeItem(readEscape(cursor), cursor);
    cursor.next();
    return source;
  }

  #referredGroup(): number | undefined {
    const cursor = this.#cursor;
    const name = cursor.read(/k<(\w+)>/y)?.[1];
    if (name !== undefined) {
      if (this.#groupNames.has(name)) return this.#groupNames.get(name);
      throw cursor.error(`named capturing group <${name}> does not exist`);
    }
    if (!/[1-9]/.test(cursor.peek())) return undefined;
    let digits = cursor.next();
    while (/\d/.test(cursor.peek()) && Number(digits + cursor.peek()) <= this.#groupCount) {
      digits += cursor.next();
    }
    return Number(digits);
  }

  #group(): string | undefined {
    const cursor = this.#cursor;
    const outerFlags = cursor.flags;
    const rest = (opening: string) => {
      const inside = this.#alternatives();
      if (!cursor.skip(")")) throw cursor.error("Unclosed group", cursor.index);
      cursor.flags = outerFlags;
      return `${opening}${inside})`;
    };

    const lookaround = cursor.read(/\?<?[=!]/y);
    if (lookaround) return rest(`(${lookaround[0]}`);
    if (cursor.skip("?>")) return this.#atomic(rest("(?:"));
    const name = cursor.read(/\?<([a-z][a-z\d]*)>/iy)?.[1];
    if (name !== undefined) this.#nameNextGroup(name);
    if (name !== undefined || !cursor.skip("?")) return rest(`(?<g${++this.#groupCount}>`);

    cursor.flags |= this.#flags();
    if (cursor.skip("-")) cursor.flags &= ~this.#flags();
    if (cursor.skip(":")) return rest("(?:");
    // Flags alone last to the end of the group round them, and cannot be repeated.
    if (cursor.skip(")")) return undefined;
    throw cursor.error("Unknown inline modifier", cursor.index);
  }

  #nameNextGroup(name: string): void {
    if (this.#groupNames.has(name)) {
      throw this.#cursor.error(`Named capturing group <${name}> is already defined`);
    }
    this.#groupNames.set(name, this.#groupCount + 1);
  }

  #flags(): number {
    const letters = this.#cursor.read(/[dixmsu]*/y)?.[0] ?? "";
    const named = Object.entries(FLAGS).filter(([letter]) => letters.includes(letter));
    return named.reduce((flags, [, flag]) => flags | flag, 0);
  }
}

/** Replaces each `\Q…\E` with its characters, escaped. */
function expandQuotations(pattern: string): string {
  return pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (escape, quoted?: string) =>
    quoted === undefined ? escape : quote(quoted),
  );
}

function quote(text: string): string {
  return text.replace(/[^a-z\d]/giu, "\\$&");
}
