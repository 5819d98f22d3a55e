import { code } from "../markup.ts";
import { inserting, Problem, Unsupported } from "../problem.ts";
import type { ArithmeticOperator, BinaryOperator, Expression, UnaryOperator } from "./ast.ts";
import type { Node } from "./node.ts";
import { isDecimalInteger, readNumber } from "./read-literal.ts";
import { readName } from "./read-name.ts";
import { readType } from "./read-type.ts";

type Read = (node: Node) => Expression;

/** How to read each expression that has an operator, given how to read its operands. */
export const OPERATIONS: Record<string, (node: Node, read: Read) => Expression> = {
  unary_expression(node, read) {
    const operator = node.at(0).type as UnaryOperator;
    const operand = node.at(1);
    if (operator === "-" && isDecimalInteger(operand)) return readNumber(operand, node.span);
    return { kind: "unary", span: node.span, operator, operand: readOperand(operand, read) };
  },

  update_expression(node, read) {
    const isPrefix = /^(?:\+\+|--)$/.test(node.at(0).type);
    const operator = node.at(isPrefix ? 0 : 1).type as "++" | "--";
    const operand = readOperand(node.at(isPrefix ? 1 : 0), read);
    const { span } = node;
    // The grammar reads `-x++` as `(-x)++`.
    const apply = (to: Expression): Expression => {
      if (!isPrefix && to.kind === "unary") {
        return { ...to, span: { ...to.span, to: span.to }, operand: apply(to.operand) };
      }
      const own = isPrefix ? span : { ...to.span, to: span.to };
      return { kind: "increment", span: own, operator, isPrefix, operand: to };
    };
    return apply(operand);
  },

  binary_expression: (node, read) => ({
    kind: "binary",
    span: node.span,
    operator: node.at(1).type as BinaryOperator,
    at: node.at(1).span,
    left: read(node.at(0)),
    right: readOperand(node.at(2), read),
  }),

  assignment_expression(node, read) {
    const operator = node.at(1).type.slice(0, -1);
    return {
      kind: "assign",
      span: node.span,
      ...(operator !== "" && { operator: operator as ArithmeticOperator }),
      at: node.at(1).span,
      target: read(node.at(0)),
      value: read(node.at(2)),
    };
  },

  ternary_expression: (node, read) => ({
    kind: "conditional",
    span: node.span,
    condition: read(node.get("condition")),
    then: read(node.get("consequence")),
    otherwise: readOperand(node.get("alternative"), read),
  }),

  cast_expression: (node, read) => ({
    kind: "cast",
    span: node.span,
    types: node.all("type").map(readType),
    value: readOperand(node.get("value"), read),
  }),

  instanceof_expression(node, read) {
    const pattern = node.optional("pattern");
    if (pattern)
      throw new Unsupported(pattern.span, "A record pattern, which is newer than Java 17,");
    const name = node.optional("name");
    return {
      kind: "instanceof",
      span: node.span,
      value: read(node.get("left")),
      type: readType(node.get("right")),
      ...(name && { binding: readName(name) }),
    };
  },
};

/** The grammar reads `a + b = c` as `a + (b = c)`, where Java finds no variable before the `=`. */
function readOperand(node: Node, read: Read): Expression {
  if (node.type !== "assignment_expression") return read(node);
  throw notAssignable(node.at(1));
}

export function notAssignable({ text, span }: Pick<Node, "text" | "span">): Problem {
  const complaint = `${code(text)} can change only a variable.`;
  if (text !== "=") return new Problem(span, complaint);
  const quickFix = inserting(span.to, "=", "Change to `==`");
  return new Problem(span, `${complaint} To compare, write \`==\`.`, quickFix);
}
