import { applyBinary, applyUnary } from "../arithmetic.ts";
import type { Value } from "../steps.ts";
import type { Expression } from "../syntax/ast.ts";
import { isTrue } from "../values.ts";
import type { Facts } from "./facts.ts";

/** The int or boolean that javac works out for itself, which is how it knows `while (true)`. */
export function constantOf(expression: Expression, facts: Facts): Value | undefined {
  const of = (inner: Expression) => constantOf(inner, facts);
  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      return value.type === "int" || value.type === "boolean" ? value : undefined;
    }
    case "name": {
      const declarator = facts.declarations.get(expression);
      return declarator && facts.constants.get(declarator);
    }
    case "group":
      return of(expression.inner);
    case "unary": {
      const operand = of(expression.operand);
      return operand && applyUnary(expression.operator, operand);
    }
    case "binary": {
      const right = of(expression.right);
      const left = right && of(expression.left);
      return left && applyBinary(expression.operator, left, right);
    }
    case "conditional": {
      const [condition, yes, no] = [
        expression.condition,
        expression.whenTrue,
        expression.whenFalse,
      ].map(of);
      if (!condition || !yes || !no) return undefined;
      return isTrue(condition) ? yes : no;
    }
    default:
      return undefined;
  }
}
