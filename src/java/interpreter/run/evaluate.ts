import { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import { applyBinary, applyUnary } from "../arithmetic.ts";
import { code } from "../markup.ts";
import { known, Problem } from "../problem.ts";
import type { Span, Value } from "../steps.ts";
import { withoutParentheses } from "../syntax/ast.ts";
import type { BinaryOperator, Call, Expression } from "../syntax/ast.ts";
import { int, intOf, isTrue, string } from "../values.ts";
import type { Machine } from "./machine.ts";

export function evaluate(expression: Expression, machine: Machine): Value {
  return known(perform(expression, machine, expression.span));
}

/** Evaluates an expression that may be a call with no value. An assignment reports at `span`. */
export function perform(expression: Expression, machine: Machine, span: Span): Value | undefined {
  machine.recorder.spend(1, span);
  machine.depth++;
  const value = compute(expression, machine, span);
  machine.depth--;
  return value;
}

function compute(expression: Expression, machine: Machine, span: Span): Value | undefined {
  switch (expression.kind) {
    case "literal":
      return expression.value;
    case "name":
      return machine.read(expression.name);
    case "group":
      return evaluate(expression.inner, machine);
    case "new-set":
      return machine.addSet(new SetOfInt(), expression.span);
    case "call":
      return callMethod(expression, machine);
    case "unary":
      return applyUnary(expression.operator, evaluate(expression.operand, machine));
    case "binary": {
      const { operator, left, right } = expression;
      return combine(operator, evaluate(left, machine), right, machine, expression.span);
    }
    case "conditional": {
      const { condition, whenTrue, whenFalse } = expression;
      return evaluate(isTrue(evaluate(condition, machine)) ? whenTrue : whenFalse, machine);
    }
    case "assignment": {
      const { target, operator } = expression;
      const value = operator
        ? combine(operator, machine.read(target.name), expression.value, machine, expression.span)
        : evaluate(expression.value, machine);
      machine.assign(target.name, value, span);
      return value;
    }
    case "update": {
      const before = machine.read(expression.target.name);
      const after = int(intOf(before) + (expression.operator === "++" ? 1 : -1));
      machine.assign(expression.target.name, after, span);
      return expression.prefix ? after : before;
    }
    case "field":
      throw new TypeError("The checker lets no field through.");
  }
}

function combine(
  operator: BinaryOperator,
  first: Value,
  second: Expression,
  machine: Machine,
  span: Span,
): Value {
  if (operator === "&&") return isTrue(first) ? evaluate(second, machine) : first;
  if (operator === "||") return isTrue(first) ? first : evaluate(second, machine);
  // A set is turned into text at once, before the right side has a chance to change it.
  const left =
    operator === "+" && first.type === "reference" ? string(machine.textOf(first)) : first;
  machine.heap.retain(left);
  const right = evaluate(second, machine);
  machine.heap.release(left);

  if (operator === "+" && (left.type !== "int" || right.type !== "int")) {
    return machine.makeString(machine.textOf(left) + machine.textOf(right), span);
  }
  const result = applyBinary(operator, left, right);
  if (!result) {
    const message = `\`ArithmeticException\`: this divides ${intOf(left)} by zero. Test the divisor first.`;
    throw new Problem(span, message);
  }
  if ((operator === "==" || operator === "!=") && !("value" in left) && !("value" in right)) {
    machine.recorder.emit({ kind: "compare", operator, left, right, answer: isTrue(result) }, span);
  }
  return result;
}

function callMethod(call: Call, machine: Machine): Value | undefined {
  const { method, receiver: receiverExpression } = known(machine.facts.targets.get(call));
  // Each operand is held while the later ones are evaluated, for they may run whole methods.
  const operands: Value[] = [];
  for (const operand of receiverExpression
    ? [receiverExpression, ...call.arguments]
    : call.arguments) {
    const value = evaluate(operand, machine);
    machine.heap.retain(value);
    operands.push(value);
  }
  for (const value of operands) machine.heap.release(value);

  if ("body" in method) return machine.invoke(method, operands, machine, call.span);
  const receiver = receiverExpression && operands.shift();
  if (receiver?.type === "null" && !method.static)
    throw callOnNull(call, known(receiverExpression));
  return method.run({ machine, call, receiver, values: operands });
}

function callOnNull(call: Call, receiver: Expression): Problem {
  const inner = withoutParentheses(receiver);
  const subject = inner.kind === "name" ? code(inner.name) : "the value before the dot";
  return new Problem(
    call.span,
    `\`NullPointerException\`: ${subject} is \`null\`, so there is no object to call ${code(call.name)} on. Give it one, or test it with \`!= null\`.`,
  );
}
