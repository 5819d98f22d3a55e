import { code } from "../markup.ts";
import { Problem, Unsupported } from "../problem.ts";
import type {
  Block,
  ClassDeclaration,
  Expression,
  ExpressionOf,
  Member,
  Switch,
  TypeNode,
} from "./ast.ts";
import { Node } from "./node.ts";
import { readNumber, readQuotation } from "./read-literal.ts";
import { readName } from "./read-name.ts";
import { OPERATIONS } from "./read-operation.ts";
import {
  isType,
  readNamedType,
  readParameters,
  readType,
  readTypeArguments,
  readTypeOrVoid,
  withDimensions,
} from "./read-type.ts";

/** Expressions, statements and classes hold each other, so their readers meet through this. */
export interface Reader {
  expression: (node: Node) => Expression;
  block: (node: Node) => Block;
  switch: (node: Node) => Switch;
  members: (body: Node) => Member[];
  class: (node: Node) => ClassDeclaration;
}

export function readExpression(node: Node, reader: Reader): Expression {
  const operation = OPERATIONS[node.type];
  if (operation) return operation(node, reader.expression);
  const { span } = node;
  switch (node.type) {
    case "identifier":
      return { kind: "name", span, name: readName(node) };
    case "decimal_integer_literal":
    case "decimal_floating_point_literal":
      return /^[\d.]/.test(node.text) ? readNumber(node) : readMaskedName(node);
    case "character_literal":
    case "string_literal":
      return readQuotation(node);
    case "true":
    case "false":
      return { kind: "literal", span, type: "boolean", value: node.type === "true" };
    case "null_literal":
      return { kind: "null", span };
    case "this":
    case "super":
      return { kind: node.type, span };
    case "class_literal":
      return { kind: "class-literal", span, type: readTypeOrVoid(node.at(0)) };
    case "parenthesized_expression":
      return { kind: "parenthesized", span, inner: reader.expression(node.at(0)) };
    case "field_access":
      return readSelection(node, reader);
    case "array_access": {
      const array = reader.expression(node.at(0));
      return { kind: "index", span, array, index: reader.expression(node.at(1)) };
    }
    case "method_invocation":
      return readCall(node, reader);
    case "object_creation_expression":
      return readNew(node, reader);
    case "array_creation_expression":
      return readNewArray(node, reader);
    case "array_initializer":
      return { kind: "array-initializer", span, elements: node.children.map(reader.expression) };
    case "lambda_expression":
      return readLambda(node, reader);
    case "method_reference":
      return readMethodReference(node, reader);
    case "switch_expression":
      return reader.switch(node);
    case "template_expression":
      throw new Problem(span, "A string cannot follow a dot. To join two pieces of text, use `+`.");
    default:
      throw new Unsupported(span, code(node.text));
  }
}

/** A name such as `a.b`, which the mask has passed off as a number. */
function readMaskedName({ source, text, from, to }: Node): Expression {
  const start = text.lastIndexOf(".") + 1;
  const name = { text: text.slice(start), span: source.span(from + start, to) };
  if (start === 0) return { kind: "name", span: name.span, name };
  const target = readMaskedName(new Node(source, "identifier", undefined, from, from + start - 1));
  return { kind: "select", span: source.span(from, to), target, name };
}

export function readArguments(holder: Node, reader: Reader): Expression[] {
  return holder.optional("arguments")?.children.map(reader.expression) ?? [];
}

/** What stands before the last dot: a value, a class, or `Outer.super`. */
function readTarget(node: Node, reader: Reader): Expression {
  const object = node.get("object");
  const next = node.at(1);
  if (next.type !== "super") return reader.expression(object);
  const span = node.source.span(object.from, next.to);
  return { kind: "super", span, qualifier: readNamedType(object) };
}

function readSelection(node: Node, reader: Reader): Expression {
  const { span } = node;
  const field = node.get("field");
  if (field.type === "this") return { kind: "this", span, qualifier: readNamedType(node.at(0)) };
  return { kind: "select", span, target: readTarget(node, reader), name: readName(field) };
}

function readCall(node: Node, reader: Reader): Expression {
  const name = node.get("name");
  if (name.text === "this" || name.text === "super") {
    const message = `${code(`${name.text}(…)`)} can only be the first statement of a constructor.`;
    throw new Problem(name.span, message);
  }
  const typeArguments = node.optional("type_arguments");
  return {
    kind: "call",
    span: node.span,
    ...(node.optional("object") && { target: readTarget(node, reader) }),
    ...(typeArguments && { typeArguments: readTypeArguments(typeArguments) }),
    name: readName(name),
    arguments: readArguments(node, reader),
  };
}

function readNew(node: Node, reader: Reader): Expression {
  const body = node.ofType("class_body");
  return {
    kind: "new",
    span: node.span,
    ...(node.at(0).type !== "new" && { outer: reader.expression(node.at(0)) }),
    type: readNamedType(node.get("type")),
    arguments: readArguments(node, reader),
    ...(body && { body: reader.members(body) }),
  };
}

function readNewArray(node: Node, reader: Reader): Expression {
  const initializer = node.optional("value");
  return {
    kind: "new-array",
    span: node.span,
    type: withDimensions(readType(node.get("type")), node),
    lengths: node.allOfType("dimensions_expr").map((length) => reader.expression(length.at(-1))),
    ...(initializer && { initializer: reader.expression(initializer) }),
  };
}

function readLambda(node: Node, reader: Reader): Expression {
  const body = node.get("body");
  return {
    kind: "lambda",
    span: node.span,
    parameters: readLambdaParameters(node.get("parameters")),
    body: body.type === "block" ? reader.block(body) : reader.expression(body),
  };
}

function readLambdaParameters(node: Node): ExpressionOf<"lambda">["parameters"] {
  if (node.type === "formal_parameters") {
    return readParameters(node).map(({ name, type }) => (isVar(type) ? { name } : { name, type }));
  }
  const names = node.type === "inferred_parameters" ? node.children : [node];
  return names.map((name) => ({ name: readName(name) }));
}

export function isVar(type: TypeNode): boolean {
  return type.kind === "named" && type.name.text === "var" && !type.qualifier;
}

function readMethodReference(node: Node, reader: Reader): Expression {
  const [first, last] = [node.at(0), node.at(-1)];
  const name = last.type === "new" ? { text: "new", span: last.span } : readName(last);
  return { kind: "method-reference", span: node.span, target: readReferent(first, reader), name };
}

function readReferent(node: Node, reader: Reader): Expression | TypeNode {
  if (node.children.at(-1)?.text === "super") {
    return { kind: "super", span: node.span, qualifier: readNamedType(node.at(0)) };
  }
  return isType(node) ? asExpression(readType(node)) : reader.expression(node);
}

/** Only the checker can tell whether a plain `a.b` is a type. */
function asExpression(type: TypeNode): Expression | TypeNode {
  if (type.kind !== "named" || type.typeArguments) return type;
  const { span, name, qualifier } = type;
  if (!qualifier) return { kind: "name", span, name };
  const target = asExpression(qualifier);
  return target.kind === "name" || target.kind === "select"
    ? { kind: "select", span, target, name }
    : type;
}
