import { code } from "../markup.ts";
import { Problem, replacing, unsupported } from "../problem.ts";
import { withoutParentheses, type Expression, type ExpressionOf } from "../syntax/ast.ts";
import { conversionAdvice, described, fits, isNumeric } from "../types.ts";
import type { ExpressionType, Type, ValueType } from "../types.ts";
import { checkCall, fieldProblem } from "./check-call.ts";
import { typeOfBinary, typeOfUnary } from "./check-operator.ts";
import type { Scope } from "./scope.ts";
import { valueTypeOf } from "./value-type.ts";

/** Checks an expression, and gives its type. */
export function typeOf(expression: Expression, scope: Scope): ExpressionType {
  switch (expression.kind) {
    case "literal": {
      const { type } = expression.value;
      return type === "reference" ? "SetOfInt" : type;
    }
    case "name":
      return scope.typeOf(expression);
    case "group":
      return valueTypeOf(expression.inner, scope);
    case "new-set":
      return "SetOfInt";
    case "field":
      throw fieldProblem(expression, scope);
    case "call":
      return checkCall(expression, scope);
    case "unary":
      return typeOfUnary(expression.operator, expression.operand, expression.span, scope);
    case "update":
      typeOfUnary(expression.operator, expression.target, expression.span, scope);
      return scope.typeOf(expression.target);
    case "binary":
      return typeOfBinary(expression, scope);
    case "conditional":
      return typeOfConditional(expression, scope);
    case "assignment":
      return typeOfAssignment(expression, scope);
  }
}

/** `subject` opens the complaint: "x is", "sum returns". */
export function requireFit(value: Expression, wanted: Type, subject: string, scope: Scope): void {
  const given = valueTypeOf(value, scope);
  if (fits(given, wanted)) return;
  if (given === "null" && wanted === "Integer") {
    throw unsupported(
      value.span,
      "`null` as an `Integer`",
      "Use an `int`, and a `boolean` for “none yet”.",
    );
  }
  const message = `${subject} ${described(wanted)}, but this is ${described(given)}.`;
  throw new Problem(value.span, `${message} ${conversionAdvice(given, wanted)}`);
}

export function checkCondition(condition: Expression, scope: Scope): void {
  const type = valueTypeOf(condition, scope);
  if (type === "boolean") return;
  const inner = withoutParentheses(condition);
  if (inner.kind === "assignment" && !inner.operator) {
    const sign = { from: inner.target.span.to, to: inner.value.span.from };
    const message = "A single `=` assigns. To compare, write `==`.";
    throw new Problem(condition.span, message, replacing(sign, " == ", "Change to `==`"));
  }
  const example = isNumeric(type) ? "`n != 0`" : "`s != null` or `!s.isEmpty()`";
  const message = `A condition must be \`true\` or \`false\`, but this is ${described(type)}. Test it, as in ${example}.`;
  throw new Problem(condition.span, message);
}

function typeOfConditional(expression: ExpressionOf<"conditional">, scope: Scope): ValueType {
  checkCondition(expression.condition, scope);
  const yes = valueTypeOf(expression.whenTrue, scope);
  const no = valueTypeOf(expression.whenFalse, scope);
  if (yes !== no && isNumeric(yes) && isNumeric(no)) return "int";
  if (fits(no, yes)) return yes;
  if (fits(yes, no)) return no;
  const what = `a choice between ${described(yes)} and ${described(no)}`;
  throw unsupported(expression.span, what, "Give both sides of the colon the same type.");
}

function typeOfAssignment(assignment: ExpressionOf<"assignment">, scope: Scope): ValueType {
  const { target, operator, value, span } = assignment;
  const type = scope.typeOf(target);
  if (!operator) {
    requireFit(value, type, `${code(target.name)} is`, scope);
    return type;
  }
  const result = typeOfBinary(
    { operator, left: target, right: value, span, compound: true },
    scope,
  );
  if (fits(result, type)) return type;
  const message = `${code(target.name)} is ${described(type)}, but ${code(`${operator}=`)} here makes ${described(result)}. Keep the result in another variable.`;
  throw new Problem(span, message);
}
