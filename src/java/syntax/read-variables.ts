import { Problem } from "../problem.ts";
import { nearest } from "../suggest.ts";
import type { Modifiers, TypeNode, Variables } from "./ast.ts";
import type { Node } from "./node.ts";
import { isVar, type Reader } from "./read-expression.ts";
import { notAKeyword, readName } from "./read-name.ts";
import { readType, withDimensions } from "./read-type.ts";

/** Fields, local variables, or a resource, which is its own declarator. */
export function readVariables(node: Node, modifiers: Modifiers, reader: Reader): Variables {
  const type = readType(node.get("type"));
  const nodes = node.type === "resource" ? [node] : node.all("declarator");
  if (nodes[1] && isVar(type)) {
    throw new Problem(nodes[1].span, "`var` declares one variable at a time.");
  }
  if (nodes.length === 1) refuseMisspeltJump(type, nodes[0]);
  const declarators = nodes.map((declarator) => {
    const value = declarator.optional("value");
    return {
      span: declarator.span,
      type: withDimensions(type, declarator),
      name: readName(declarator.get("name")),
      ...(value && { value: reader.expression(value) }),
    };
  });
  return { kind: "variables", span: node.span, modifiers, declarators };
}

/** `retrun total;` is, to the grammar, a declaration. */
function refuseMisspeltJump(type: TypeNode, declarator: Node | undefined): void {
  if (type.kind !== "named" || type.qualifier || declarator?.children.length !== 1) return;
  const { text, span } = type.name;
  // A class may have such a name, so only the letters of the keyword itself count.
  const keyword = ["return", "throw"].find(
    (word) => new RegExp(`^[${word}]{4,}$`).test(text) && nearest(text, [word]),
  );
  if (keyword) throw notAKeyword({ text, span }, keyword);
}
