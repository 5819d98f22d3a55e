import { known } from "../problem.ts";
import type { Grammar } from "./grammar.ts";
import type { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

/** The brace after a list of parameters. It may also be a record's, or a `switch`'s. */
const OPENS_BODY = /\)\s*(?:throws[^{;]*)?\{/g;
const BRACE = /[{}]/g;

/** What must stand before each kind of body for it to be parsed alone. */
const HEADERS: Record<string, string> = { class_body: "class A", switch_block: "switch(a)" };

/** Parses a file with its bodies cut out. Each is parsed when `whole()` is called on its node. */
export function parseSkippingBodies(
  grammar: Grammar,
  source: SourceText,
  shape: string,
): Node | undefined {
  const offsets = new Int32Array(shape.length + 1);
  const skipped = new Set<number>();
  let outline = "";
  const keep = (from: number, to: number) => {
    for (let offset = from; offset < to; offset++) offsets[outline.length + offset - from] = offset;
    outline += shape.slice(from, to);
  };
  let kept = 0;
  for (OPENS_BODY.lastIndex = 0; OPENS_BODY.test(shape); OPENS_BODY.lastIndex = kept) {
    const inside = OPENS_BODY.lastIndex;
    keep(kept, inside);
    skipped.add(inside - 1);
    kept = closingBrace(shape, inside);
  }
  keep(kept, shape.length);

  const parseBody = ({ type, from, to }: Node) => {
    const header = HEADERS[type] ?? "";
    const offsetOf = (index: number) => from + index - header.length;
    const root = grammar.parse(header + shape.slice(from, to), source, offsetOf);
    if (!root) throw new Error(`${source.file.path}:${source.span(from, to).line}: syntax error`);
    return header ? root.at(0).get("body") : root.at(0);
  };
  const markSkipped = (node: Node) => {
    if (node.children.length === 0 && skipped.has(node.from)) node.expand = () => parseBody(node);
    else node.children.forEach(markSkipped);
  };
  const root = grammar.parse(outline, source, (index) => known(offsets[Math.max(index, 0)]));
  if (root) markSkipped(root);
  return root;
}

function closingBrace(shape: string, inside: number): number {
  BRACE.lastIndex = inside;
  for (let depth = 1; depth > 0; depth += shape[BRACE.lastIndex - 1] === "{" ? 1 : -1) {
    if (!BRACE.test(shape)) return shape.length;
  }
  return BRACE.lastIndex - 1;
}
