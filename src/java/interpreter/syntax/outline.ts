import { Problem } from "../problem.ts";
import type { Span } from "../steps.ts";
import { blank } from "./mask.ts";
import type { Source } from "./source.ts";

const NAME = String.raw`[\p{L}\p{N}_$]+`;
const MODIFIERS = String.raw`(?:(?:public|private|protected|static|final|abstract|@\w+)\s+){0,6}`;
const NOT_A_TYPE = String.raw`(?!(?:new|return|else|do|throw|assert|case|yield|record)\b)`;
const TYPE = String.raw`(?:<\w+> *)?[\w.]+(?:(?:<[\w ,<>?]{0,80}>|(?: ?\[\])+)[ \t]*|[ \t]+)`;
const METHOD = String.raw`${MODIFIERS}${NOT_A_TYPE}${TYPE}(?<method>${NAME})\s*\(`;
const CLASS = String.raw`${MODIFIERS}(?:class|interface|enum)\s+${NAME}[^{};]*\{`;
const AT_STATEMENT_START = String.raw`(?=[\w@<])(?<=(?:^|[\n;{}])[ \t]*)`;
const HEADER = `${AT_STATEMENT_START}(?:${CLASS}|${METHOD})`;

export interface Outline {
  methods: { name: string; span: Span; inClass: boolean }[];
  /** The masked text, with the methods and the class around them blanked out. */
  rest: string;
  problems: Problem[];
}

/**
 * Java has no place where statements and methods may stand side by side, so the grammar has none.
 * This finds the methods, to be parsed apart, which also keeps a slip in one from spoiling another.
 */
export function outline(source: Source): Outline {
  const { masked } = source;
  const found: Outline = { methods: [], rest: masked, problems: [] };
  const erase = (from: number, to: number) => {
    const { rest } = found;
    found.rest = rest.slice(0, from) + blank(rest.slice(from, to)) + rest.slice(to);
  };
  const headers = new RegExp(HEADER, "gu");
  let mainClassEnd: number | undefined;

  for (let header = headers.exec(masked); header; header = headers.exec(masked)) {
    const name = header.groups?.["method"];
    const headerEnd = headers.lastIndex;
    if (name !== undefined) {
      headers.lastIndex = endOfMethod(masked, headerEnd);
      const nameStart = header.index + header[0].lastIndexOf(name);
      found.methods.push({
        name: source.text.slice(nameStart, nameStart + name.length),
        span: source.span(header.index, headers.lastIndex),
        inClass: header.index < (mainClassEnd ?? 0),
      });
      erase(header.index, headers.lastIndex);
      continue;
    }
    const end = endOfBraces(masked, headerEnd - 1);
    if (mainClassEnd !== undefined || !/\bmain\s*\(/.test(masked.slice(headerEnd, end))) {
      // Left whole, for the reader of statements to refuse.
      headers.lastIndex = end ?? masked.length;
      continue;
    }
    mainClassEnd = end ?? masked.length;
    erase(header.index, headerEnd);
    if (end === undefined) found.problems.push(unclosedClass(source.span(header.index, headerEnd)));
    else erase(end - 1, end);
  }
  return found;
}

/** A method that lacks its closing brace ends where the next static method begins. */
function endOfMethod(masked: string, parameters: number): number {
  const distance = masked.slice(parameters).search(/[{;]/);
  if (distance < 0) return masked.length;
  const open = parameters + distance;
  if (masked[open] === ";") return open + 1;
  const end = endOfBraces(masked, open) ?? masked.length;
  for (const header of masked.slice(open, end).matchAll(new RegExp(HEADER, "gu"))) {
    if (/\bstatic\b/.test(header[0])) return open + header.index;
  }
  return end;
}

function endOfBraces(masked: string, open: number): number | undefined {
  let depth = 0;
  for (let index = open; index < masked.length; index++) {
    if (masked[index] === "{") depth++;
    if (masked[index] === "}" && --depth === 0) return index + 1;
  }
  return undefined;
}

function unclosedClass(header: Span): Problem {
  return new Problem(
    header,
    "This class is never closed: a `}` is missing, at the end or after one of the blocks inside.",
  );
}
