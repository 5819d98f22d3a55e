import { INT_MAX, INT_MIN } from "../../../engine/integers.ts";
import { code } from "../markup.ts";
import { inserting, Problem, replacing, unsupported } from "../problem.ts";
import { boolean, int, NULL } from "../values.ts";
import { withoutParentheses } from "./ast.ts";
import type { BinaryOperator, Expression, Name, UnaryOperator } from "./ast.ts";
import { leftOut, refuseChildren } from "./left-out.ts";
import { readInteger, readString } from "./read-literal.ts";
import { readType } from "./read-type.ts";
import { SET_OPERATION } from "./syntax-errors.ts";
import { child, childNamed, withoutPunctuation, type Node } from "./tree.ts";

/** Reads a node that has no syntax error in it. */
export function readExpression(node: Node): Expression {
  const { span } = node;
  const part = (index: number) => readExpression(child(node, index));
  switch (node.name) {
    case "IntegerLiteral":
      return { kind: "literal", span, value: readInteger(node, false) };
    case "StringLiteral":
      return { kind: "literal", span, value: readString(node) };
    case "BooleanLiteral":
      return { kind: "literal", span, value: boolean(node.text === "true") };
    case "null":
      return { kind: "literal", span, value: NULL };
    case "Identifier":
      return { kind: "name", span, name: node.text };
    case "ParenthesizedExpression":
      return { kind: "group", span, inner: part(1) };
    case "FieldAccess":
      return readField(node);
    case "MethodInvocation":
      return readCall(node);
    case "ObjectCreationExpression":
      return readCreation(node);
    case "UnaryExpression":
      return readUnary(node);
    case "BinaryExpression": {
      const operator = child(node, 1).text as BinaryOperator;
      return { kind: "binary", span, operator, left: part(0), right: part(2) };
    }
    case "TernaryExpression":
      return {
        kind: "conditional",
        span,
        condition: part(0),
        whenTrue: part(2),
        whenFalse: part(4),
      };
    case "AssignmentExpression":
      return readAssignment(node);
    case "UpdateExpression": {
      const prefix = child(node, 0).name === "UpdateOp";
      const operator = child(node, "UpdateOp").text as "++" | "--";
      return {
        kind: "update",
        span,
        operator,
        prefix,
        target: asVariable(part(prefix ? 1 : 0), operator),
      };
    }
    default:
      throw leftOut(node);
  }
}

function readField(node: Node): Expression {
  const { span } = node;
  const target = readExpression(child(node, 0));
  const { text: name, span: nameSpan } = child(node, -1);
  if (target.kind === "name" && target.name === "Integer") {
    if (name === "MAX_VALUE") return { kind: "literal", span, value: int(INT_MAX) };
    if (name === "MIN_VALUE") return { kind: "literal", span, value: int(INT_MIN) };
  }
  return { kind: "field", span, target, name, nameSpan };
}

function readCall(node: Node): Expression {
  refuseChildren(node, "TypeArguments");
  const { text: name, span: nameSpan } = child(node, "MethodName");
  return {
    kind: "call",
    span: node.span,
    ...(childNamed(node, ".") && { target: readExpression(child(node, 0)) }),
    name,
    nameSpan,
    arguments: argumentsOf(node).map(readExpression),
  };
}

function readCreation(node: Node): Expression {
  const { span, source } = node;
  refuseChildren(node, "ClassBody", "TypeArguments", ".");
  const typeNode = child(node, -2);
  if (typeNode.text === "SetOfInt.of" || typeNode.text === "SetOfInt.range") {
    const quickFix = replacing({ from: span.from, to: typeNode.span.from }, "", "Remove `new`");
    throw new Problem(
      span,
      `${code(typeNode.text)} makes the set itself, so it takes no \`new\`.`,
      quickFix,
    );
  }
  const type = readType(typeNode);
  if (type !== "SetOfInt")
    throw unsupported(span, code(`new ${type}`), "Only a `SetOfInt` is made with `new`.");
  if (argumentsOf(node).length === 0) return { kind: "new-set", span };
  throw new Problem(
    span,
    "`new SetOfInt()` takes no arguments. For a set with members, use `SetOfInt.of(1, 2, 3)`; to copy a set `s`, `s.union(new SetOfInt())`.",
    argumentsOf(node).every(({ text }) => /^-?\d+$/.test(text))
      ? replacing(source.span(span.from, typeNode.span.to), "SetOfInt.of")
      : undefined,
  );
}

function argumentsOf(call: Node): Node[] {
  return withoutPunctuation(child(call, "ArgumentList").children);
}

function readUnary(node: Node): Expression {
  const operator = child(node, 0).text as UnaryOperator;
  const inner = child(node, 1);
  const operand: Expression =
    operator === "-" && inner.name === "IntegerLiteral"
      ? { kind: "literal", span: inner.span, value: readInteger(inner, true) }
      : readExpression(inner);
  return { kind: "unary", span: node.span, operator, operand };
}

function readAssignment(node: Node): Expression {
  const { span, source } = node;
  const left = readExpression(child(node, 0));
  const sign = child(node, 1);
  const value = readExpression(child(node, 2));
  if (left.kind === "field" && SET_OPERATION.test(left.name)) {
    const receiver = source.slice(left.target.span);
    const call = `${receiver}.${left.name}(${source.slice(value.span)})`;
    const keeps = left.target.kind === "name" && !/insert|remove/.test(left.name);
    const fixed = keeps ? `${receiver} = ${call}` : call;
    const message = `${code(left.name)} is a method, so it is called, not assigned to: ${code(fixed)}.`;
    throw new Problem(span, message, replacing(span, fixed));
  }
  if (left.kind === "binary" && sign.text === "=") {
    const quickFix = inserting(sign.span.to, "=", "Change to `==`");
    throw new Problem(
      span,
      "Only a variable can be assigned to. To compare, write `==`.",
      quickFix,
    );
  }
  const operator = sign.text.slice(0, -1) as BinaryOperator | "";
  const target = asVariable(left, sign.text);
  return { kind: "assignment", span, target, value, ...(operator && { operator }) };
}

function asVariable(expression: Expression, operator: string): Name {
  const target = withoutParentheses(expression);
  if (target.kind === "name") return target;
  const advice =
    operator === "=" ? "Put the variable on the left, or compare with `==`." : "Give it one.";
  throw new Problem(expression.span, `${code(operator)} can change only a variable. ${advice}`);
}
