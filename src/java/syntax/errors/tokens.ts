import type { Span } from "../../source.ts";
import { KEYWORDS } from "../keywords.ts";
import type { SourceText } from "../source-text.ts";

const TOKEN = /[\w$]+|'_*'|""|\+\+|--|&&|\|\||->|::|\.\.\.|[-+*/%<>=!&|^]=|\S/g;
const TAB_WIDTH = 4;

export interface Token {
  /** As it was written. */
  text: string;
  /** As the grammar saw it. */
  shape: string;
  /** Its place among the tokens, and its offsets in the shape. */
  index: number;
  from: number;
  to: number;
  span: Span;
  /** That of its line. */
  indent: number;
  startsLine: boolean;
  /** The innermost bracket that is open before it. */
  inside: Token | undefined;
  /** The index of the first token since the last `;`, `{` or `}` of its block. */
  statement: number;
}

export function isName({ text }: Token): boolean {
  return /^[\p{L}_$]/u.test(text) && !KEYWORDS.has(text);
}

/** The last token is an empty one, for the end of the file. */
export function tokensOf(source: SourceText, shape: string): Token[] {
  const tokens: Token[] = [];
  let inside: Token | undefined;
  let statement = 0;
  const add = (piece: string, from: number) => {
    const [index, to, previous] = [tokens.length, from + piece.length, tokens.at(-1)];
    const span = source.span(from, to);
    const startsLine = previous?.span.line !== span.line;
    const indent = previous && !startsLine ? previous.indent : indentOf(source.line(span.line));
    const text = source.text.slice(from, to);
    const token = {
      text,
      shape: piece,
      index,
      from,
      to,
      span,
      indent,
      startsLine,
      inside,
      statement,
    };
    tokens.push(token);
    return token;
  };
  for (const { 0: piece, index } of shape.matchAll(TOKEN)) {
    const token = add(piece, index);
    if ("([{".includes(piece)) inside = token;
    else if (inside && ")]}".includes(piece)) ({ inside, statement } = inside);
    if (";{}".includes(piece) && inside?.text !== "(") statement = tokens.length;
  }
  add("", shape.length);
  return tokens;
}

function indentOf(line: string): number {
  return line
    .slice(0, line.length - line.trimStart().length)
    .replaceAll("\t", " ".repeat(TAB_WIDTH)).length;
}
