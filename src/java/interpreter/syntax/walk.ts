import type { Expression, Statement } from "./ast.ts";

export type Part = Statement | Expression;

/** A part and everything in it, outermost first. The target of a plain `=` is left out. */
export function partsOf(root: Part, found: Part[] = []): Part[] {
  found.push(root);
  for (const inner of childrenOf(root)) if (inner) partsOf(inner, found);
  return found;
}

function childrenOf(part: Part): (Part | undefined)[] {
  switch (part.kind) {
    case "declaration":
      return part.declarators.map(({ initial }) => initial);
    case "expression":
      return [part.expression];
    case "block":
      return part.statements;
    case "if":
    case "conditional":
      return [part.condition, part.whenTrue, part.whenFalse];
    case "loop":
      return [...part.setup, part.condition, ...part.updates, part.body];
    case "for-each":
      return [part.set, part.body];
    case "return":
      return [part.value];
    case "group":
      return [part.inner];
    case "field":
    case "update":
      return [part.target];
    case "call":
      return [part.target, ...part.arguments];
    case "unary":
      return [part.operand];
    case "binary":
      return [part.left, part.right];
    case "assignment":
      return [part.operator && part.target, part.value];
    default:
      return [];
  }
}
