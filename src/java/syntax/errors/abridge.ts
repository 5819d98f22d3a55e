import { known } from "../../problem.ts";
import type { Token } from "./tokens.ts";

/** These start a part of a statement, and not a whole one. */
const CONTINUES = /^(?:else|catch|finally|while|case|default|instanceof)$/;

/**
 * The shape up to an offset, without what can make no difference to the tokens that may follow: the
 * inside of each finished pair of braces, and each finished statement but the first and the last.
 */
export function abridge(shape: string, tokens: Token[], offset: number): string {
  const pieces: string[] = [];
  let end = offset;
  const cut = (from: number, to: number) => {
    pieces.push(shape.slice(to, end));
    end = from;
  };
  for (let index = tokens.findLastIndex(({ to }) => to <= offset); index >= 0; index--) {
    const last = known(tokens[index]);
    const open = last.text === "}" ? last.inside : undefined;
    const first = known(tokens[(open ?? last).statement]);
    const next = tokens[index + 1];
    const isWhole = isEnd(tokens[first.index - 1]) && isStart(first) && isEnd(last);
    if (isWhole && next && next.from < offset && isStart(next)) {
      cut(first.from, last.to);
      index = first.index;
    } else if (open) {
      cut(open.to, last.from);
      index = open.index;
    }
  }
  return shape.slice(0, end) + pieces.reverse().join("");
}

function isEnd(token: Token | undefined): boolean {
  return token?.text === ";" || token?.text === "}";
}

function isStart({ index, statement, text }: Token): boolean {
  return index === statement && /^[\w@]/.test(text) && !CONTINUES.test(text);
}
