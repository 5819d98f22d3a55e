import { parser } from "@lezer/java";
import { PROGRAM_LIMITS } from "../limits.ts";
import { known } from "../problem.ts";
import type { Span } from "../steps.ts";
import type { Source } from "./source.ts";

/** A node of the grammar's tree, as plain data. */
export interface Node {
  name: string;
  span: Span;
  text: string;
  children: Node[];
  source: Source;
}

const SYNTAX_ERROR = "⚠";
export const TOO_DEEP = "TooDeep";

const methodParser = parser.configure({ top: "ClassContent" });

export function parseStatements(masked: string, source: Source): Node {
  return copy(parser.parse(masked).cursor(), source, 0, 0);
}

export function parseMethod({ from, to }: Span, source: Source): Node {
  return copy(methodParser.parse(source.masked.slice(from, to)).cursor(), source, from, 0);
}

type Cursor = ReturnType<ReturnType<typeof parser.parse>["cursor"]>;

/** Cutting the tree off at a fixed depth lets every later stage recurse without fear. */
function copy(cursor: Cursor, source: Source, offset: number, depth: number): Node {
  const span = source.span(offset + cursor.from, offset + cursor.to);
  const node: Node = { name: cursor.name, span, text: source.slice(span), children: [], source };
  if (depth > PROGRAM_LIMITS.nesting) return { ...node, name: TOO_DEEP };
  if (cursor.firstChild()) {
    do node.children.push(copy(cursor, source, offset, depth + 1));
    while (cursor.nextSibling());
    cursor.parent();
  }
  return node;
}

export function firstError(node: Node): Node | undefined {
  if (node.name === SYNTAX_ERROR || node.name === TOO_DEEP) return node;
  for (const inner of node.children) {
    const error = firstError(inner);
    if (error) return error;
  }
  return undefined;
}

/** The child at an index, counted from the end if negative, or the first with a name. */
export function child(node: Node, which: number | string): Node {
  return known(typeof which === "number" ? node.children.at(which) : childNamed(node, which));
}

export function childNamed(node: Node, name: string): Node | undefined {
  return node.children.find((inner) => inner.name === name);
}

export function withoutPunctuation(nodes: Node[]): Node[] {
  return nodes.filter(({ name }) => !["(", ")", "{", "}", ",", ";"].includes(name));
}
