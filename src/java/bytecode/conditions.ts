// A boolean expression, compiled to jumps.
import type { Expression, ExpressionOf } from "../semantics/tree.ts";
import type { ComparisonOperator } from "../syntax/ast.ts";
import type { Label } from "./assembler.ts";
import type { Generator } from "./generator.ts";
import { readingLength } from "./null-messages.ts";
import { Op } from "./opcodes.ts";
import type { Construct } from "./steps.ts";

export function compileCondition(code: Generator, node: Expression, yes: Label, no: Label): void {
  if (node.kind === "constant") code.jump(node.value ? yes : no);
  else if (node.kind === "unary") code.condition(node.operand, no, yes);
  else if (node.kind === "compare") compileComparison(code, node, yes, no);
  else if (node.kind === "instanceof") compileInstanceof(code, node, yes, no);
  else if (node.kind === "logical") {
    const undecided = code.label();
    if (node.operator === "&&") code.condition(node.left, undecided, no);
    else code.condition(node.left, yes, undecided);
    code.place(undecided);
    code.condition(node.right, yes, no);
  } else code.branch(Op.IfEqualConstant, { a: code.value(node), b: 0 }, no, yes);
}

/** Runs on into what follows if the condition holds. Either way, it is a step. */
export function compileTest(
  code: Generator,
  node: Expression,
  construct: Construct,
  no: Label,
): void {
  const [holds, fails] = [code.label(), code.label()];
  const arrive = (label: Label, taken: boolean) => {
    code.place(label);
    code.report({ kind: "branch", construct, taken }, {}, node.span);
    // A for-each is not over until it has let go of what it walks.
    const isOver = construct === "for-each" ? taken : construct !== "conditional";
    if (isOver) code.report({ kind: "end-statement" }, {}, node.span);
  };
  code.condition(node, holds, fails);
  arrive(fails, false);
  code.jump(no);
  arrive(holds, true);
}

function compileInstanceof(
  code: Generator,
  node: ExpressionOf<"instanceof">,
  yes: Label,
  no: Label,
) {
  const { binding } = node;
  const a = code.value(node.value);
  const matches = code.label();
  code.branch(Op.IfInstance, { a, operand: node.of }, matches, no);
  code.place(matches);
  if (binding) {
    code.move(code.registerOf(binding), a);
    code.introduce(binding);
  }
  code.jump(yes);
}

const OPPOSITES = { "!=": "==", ">=": "<", "<=": ">" } as const;

function compileComparison(code: Generator, node: ExpressionOf<"compare">, yes: Label, no: Label) {
  const { operator, left, right } = node;
  const type = left.type.kind === "primitive" ? left.type.name : undefined;
  const isFraction = type === "float" || type === "double";
  // Because of NaN, `a <= b` on fractions is not the opposite of `a > b`.
  const isReversed = isNegative(operator) && (operator === "!=" || !isFraction);
  const test = isReversed ? OPPOSITES[operator] : operator;
  const [holds, fails] = isReversed ? [no, yes] : [yes, no];
  const a = code.valueBefore(left, right);

  if (!type && right.kind === "null" && !code.isTraced)
    return code.branch(Op.IfNull, { a }, holds, fails);
  if (type && type !== "long" && !isFraction && right.kind === "constant") {
    const opcode =
      test === "==" ? Op.IfEqualConstant : test === "<" ? Op.IfLessConstant : Op.IfGreaterConstant;
    return code.branch(opcode, { a, b: Number(right.value) | 0 }, holds, fails);
  }
  if (test === "<" && right.kind === "length") {
    const operands = { a, b: code.value(right.array), ...code.ifNull(right.array, readingLength) };
    return code.branch(Op.IfLessThanLength, operands, holds, fails);
  }
  const b = code.value(right);
  if (!type) code.report({ kind: "compare", operator: isReversed ? "!=" : "==" }, { a, b });
  const operands = test.startsWith(">") ? { a: b, b: a } : { a, b };
  code.branch(opcodeOf(test, isFraction ? "double" : type), operands, holds, fails);
}

function isNegative(operator: ComparisonOperator): operator is keyof typeof OPPOSITES {
  return operator in OPPOSITES;
}

function opcodeOf(test: ComparisonOperator, type: string | undefined): number {
  if (!type) return Op.IfSame;
  if (type === "long") return test === "==" ? Op.IfEqualLong : Op.IfLessLong;
  if (type !== "double") return test === "==" ? Op.IfEqual : Op.IfLess;
  if (test === "==") return Op.IfEqualDouble;
  return test.endsWith("=") ? Op.IfAtMostDouble : Op.IfLessDouble;
}
