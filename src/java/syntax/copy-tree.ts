import type { TreeCursor } from "web-tree-sitter";
import { JAVA_LIMITS } from "../limits.ts";
import { addsLevel, tooDeep } from "./nesting.ts";
import { Node } from "./node.ts";
import type { SourceText } from "./source-text.ts";

const PUNCTUATION = new Set(["(", ")", "[", "]", "{", "}", ",", "."]);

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
        if (addsLevel(type) && ++depth > JAVA_LIMITS.nesting) {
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
