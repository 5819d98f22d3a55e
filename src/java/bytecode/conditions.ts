// A boolean expression, compiled to jumps.
import type { Expression, ExpressionOf } from "../semantics/tree.ts";
import type { ComparisonOperator } from "../syntax/ast.ts";
import type { Label, Operands } from "./assembler.ts";
import type { Generator } from "./generator.ts";
import { readingLength } from "./null-messages.ts";
import { Op } from "./opcodes.ts";
import type { Construct } from "./steps.ts";

type Comparison = ExpressionOf<"compare">;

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

function compileComparison(code: Generator, node: Comparison, yes: Label, no: Label): void {
  const { operator } = node;
  // Because of NaN, `a <= b` on fractions is not the opposite of `a > b`.
  if (isNegative(operator) && (operator === "!=" || kindOf(node) !== "fraction"))
    code.branch(...instructionFor(code, node, OPPOSITES[operator]), no, yes);
  else code.branch(...instructionFor(code, node, operator), yes, no);
}

function isNegative(operator: ComparisonOperator): operator is keyof typeof OPPOSITES {
  return operator in OPPOSITES;
}

function kindOf({ left: { type } }: Comparison): "reference" | "int" | "long" | "fraction" {
  if (type.kind !== "primitive") return "reference";
  if (type.name === "float" || type.name === "double") return "fraction";
  return type.name === "long" ? "long" : "int";
}

/** Evaluates both sides, and gives the instruction that tests them. */
function instructionFor(
  code: Generator,
  node: Comparison,
  test: ComparisonOperator,
): [opcode: number, Operands] {
  const { operator, left, right } = node;
  const kind = kindOf(node);
  const a = code.valueBefore(left, right);
  if (right.kind === "null" && !code.isTraced) return [Op.IfNull, { a }];
  if (kind === "int" && right.kind === "constant") {
    const ordering = test === "<" ? Op.IfLessConstant : Op.IfGreaterConstant;
    return [test === "==" ? Op.IfEqualConstant : ordering, { a, b: Number(right.value) | 0 }];
  }
  if (test === "<" && right.kind === "length") {
    const ifNull = code.ifNull(right.array, readingLength);
    return [Op.IfLessThanLength, { a, b: code.value(right.array), ...ifNull }];
  }

  const b = code.value(right);
  const operands = test.startsWith(">") ? { a: b, b: a } : { a, b };
  switch (kind) {
    case "reference":
      code.report({ kind: "compare", operator: operator === "==" ? "==" : "!=" }, operands);
      return [Op.IfSame, operands];
    case "int":
      return [test === "==" ? Op.IfEqual : Op.IfLess, operands];
    case "long":
      return [test === "==" ? Op.IfEqualLong : Op.IfLessLong, operands];
    case "fraction":
      if (test === "==") return [Op.IfEqualDouble, operands];
      return [test.endsWith("=") ? Op.IfAtMostDouble : Op.IfLessDouble, operands];
  }
}
