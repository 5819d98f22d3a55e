import { Problem } from "../problem.ts";
import type { Modifiers, Variables } from "./ast.ts";
import type { Node } from "./node.ts";
import { isVar, type Reader } from "./read-expression.ts";
import { readName } from "./read-name.ts";
import { readType, withDimensions } from "./read-type.ts";

/** Fields, local variables, or a resource, which is its own declarator. */
export function readVariables(node: Node, modifiers: Modifiers, reader: Reader): Variables {
  const type = readType(node.get("type"));
  const nodes = node.type === "resource" ? [node] : node.all("declarator");
  if (nodes[1] && isVar(type)) {
    throw new Problem(nodes[1].span, "`var` declares one variable at a time.");
  }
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
