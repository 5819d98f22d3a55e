import type { TreeCursor } from "web-tree-sitter";
import { JAVA_LIMITS } from "../limits.ts";
import { Unsupported } from "../problem.ts";
import type { Span } from "../source.ts";
import { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

const PUNCTUATION = new Set(["(", ")", "[", "]", "{", "}", ",", "."]);
/** The nodes that a reader would count as a level of nesting. */
const LEVEL =
  /_(?:expression|statement|invocation|access|reference|initializer|annotation)$|^(?:annotation|(?:class|interface|enum|annotation_type)_body|generic_type|scoped_\w+)$/;
const isLevel = new Map<string, boolean>();

export function tooDeep(span: Span): Unsupported {
  return new Unsupported(
    span,
    `Code that is nested or chained more than ${JAVA_LIMITS.nesting} levels deep`,
  );
}

/**
 * Each question to the cursor crosses into WebAssembly, so the tree is walked only once.
 * `offsetOf` turns a place in the parsed text into one in the source.
 */
export function copyTree(
  cursor: TreeCursor,
  source: SourceText,
  offsetOf: (index: number) => number,
): Node {
  const copy = (type: string) => {
    const role = cursor.currentFieldName ?? undefined;
    return new Node(
      source,
      type,
      role,
      offsetOf(cursor.startIndex),
      offsetOf(cursor.endIndex - 1) + 1,
    );
  };
  const root = copy(cursor.nodeType);
  const ancestors: { parent: Node; depth: number }[] = [];
  let [parent, depth] = [root, 0];
  if (!cursor.gotoFirstChild()) return root;
  for (;;) {
    const type = cursor.nodeType;
    if (!PUNCTUATION.has(type)) {
      const node = copy(type);
      parent.children.push(node);
      if (type !== "identifier" && cursor.gotoFirstChild()) {
        ancestors.push({ parent, depth });
        if (addsLevel(type, parent) && ++depth > JAVA_LIMITS.nesting) {
          throw tooDeep(source.span(node.from, node.from + 1));
        }
        parent = node;
        continue;
      }
    }
    while (!cursor.gotoNextSibling()) {
      const above = ancestors.pop();
      if (!above) return root;
      cursor.gotoParent();
      ({ parent, depth } = above);
    }
  }
}

function addsLevel(type: string, parent: Node): boolean {
  if (type === "block") return parent.type === "block";
  if (!isLevel.has(type)) isLevel.set(type, LEVEL.test(type));
  return isLevel.get(type) === true;
}
