import type { Construction, Expression, Statement, SwitchParts } from "./tree.ts";

export type Node = Statement | Expression;

/** What a statement or an expression directly holds, in the order in which it is written. */
export function childrenOf(node: Node): Node[] {
  return partsOf(node).filter((part) => part !== undefined);
}

function partsOf(node: Node): (Node | undefined)[] {
  switch (node.kind) {
    case "block":
      return node.statements;
    case "loop":
      return [...node.start, node.condition, ...node.updates, node.body];
    case "if":
    case "conditional":
      return [node.condition, node.then, node.otherwise];
    case "switch":
    case "switch-value":
      return switchParts(node);
    case "try":
      return [
        ...node.resources.flatMap(({ value, close }) => [value, close]),
        node.body,
        ...node.catches.map(({ body }) => body),
        node.finally,
      ];
    case "constructor-call":
    case "new":
      return constructionParts(node);
    case "call":
      return [node.receiver, ...node.arguments];
    case "assign":
    case "update":
      return [node.target, node.value];
    case "arithmetic":
    case "compare":
    case "logical":
      return [node.left, node.right];
    case "declare":
    case "yield":
    case "return":
    case "throw":
    case "convert":
    case "box":
    case "unbox":
    case "cast":
    case "instanceof":
      return [node.value];
    case "expression":
      return [node.expression];
    case "labelled":
      return [node.body];
    case "assert":
      return [node.condition, node.message];
    case "field":
      return [node.object];
    case "element":
      return [node.array, node.index];
    case "length":
      return [node.array];
    case "new-array":
      return node.lengths;
    case "array-of":
      return node.elements;
    case "unary":
      return [node.operand];
    case "concatenate":
      return node.parts;
    case "sequence":
      return [node.first, node.then];
    case "lambda":
      return [node.body.block];
    default:
      return [];
  }
}

function switchParts({ selector, cases }: SwitchParts): Node[] {
  return [selector, ...cases.flatMap(({ body }) => body)];
}

function constructionParts(construction: Construction): Node[] {
  return [...construction.presets.map(({ value }) => value), ...construction.arguments];
}

/** Visits a node and everything inside it. */
export function walk(node: Node, visit: (node: Node) => void): void {
  visit(node);
  for (const child of childrenOf(node)) walk(child, visit);
}
