import { known } from "../problem.ts";
import type { MethodSymbol, PrimitiveType } from "../semantics/symbols.ts";
import type { Expression, ExpressionOf } from "../semantics/tree.ts";
import { boxNameOf } from "../semantics/types/boxing.ts";
import { DOUBLE, FLOAT, INT, LONG } from "../semantics/types/primitives.ts";
import type { Constant } from "../syntax/ast.ts";
import type { Register } from "./assembler.ts";
import { compileCall, compileNew } from "./calls.ts";
import { compileConcatenation } from "./concatenation.ts";
import { compileTest } from "./conditions.ts";
import type { Generator } from "./generator.ts";
import { BOXED_VALUE } from "./layout.ts";
import { readingLength } from "./null-messages.ts";
import { Op } from "./opcodes.ts";
import { arithmeticOf, conversionOf, unaryOf, WITH_CONSTANT } from "./operations.ts";
import type { Operation } from "./operations.ts";
import { compileAssign, compileRead, compileUpdate, storeElement } from "./places.ts";
import { compileSwitch } from "./switches.ts";

/** The operand of `NewLambda`. */
export interface LambdaSite {
  lambda: ExpressionOf<"lambda">;
  within: MethodSymbol;
}

/** Gives the register that holds the value, which is `to` unless the value is already elsewhere. */
export function compileExpression(code: Generator, node: Expression, to: Register): Register {
  switch (node.kind) {
    case "local":
    case "field":
    case "element":
      return compileRead(code, node, to);
    case "assign":
      return compileAssign(code, node);
    case "update":
      return compileUpdate(code, node);
    case "current":
      return known(code.current);
    case "this":
      return known(code.thisRegister);
    case "call":
      return compileCall(code, node, to);
    case "new":
      return compileNew(code, node);
    case "array-of":
      return compileArrayOf(code, node);
    case "concatenate":
      return compileConcatenation(code, node.parts, to);
    case "convert":
      return conversionOf(nameOf(node.value), nameOf(node)).reduce(
        (from, operation, index, { length }) =>
          apply(code, operation, index === length - 1 ? to : code.nextTemporary(), from),
        code.value(node.value),
      );
    case "cast": {
      const a = code.value(node.value);
      if (node.to) code.emit(Op.Cast, { a, operand: node.to });
      return a;
    }
    case "sequence": {
      const { first, variable, then } = node;
      if (variable) {
        code.valueInto(code.registerOf(variable), first);
        code.declare(variable);
      } else code.at(first.span, () => code.value(first));
      return code.value(then);
    }
    case "new-array": {
      const b = code.push(...node.lengths);
      code.emit(Op.NewArray, { a: b, b, c: node.lengths.length, operand: node.of });
      code.report({ kind: "new" }, { a: b });
      return b;
    }
    case "constant":
      loadConstant(code, node.value, to);
      return to;
    case "null":
      code.emit(Op.Constant, { a: to, operand: null });
      return to;
    case "class-literal":
      code.emit(Op.ClassObject, { a: to, operand: node.of });
      return to;
    case "length": {
      const ifNull = code.ifNull(node.array, readingLength);
      code.emit(Op.Length, { a: to, b: code.value(node.array), ...ifNull });
      return to;
    }
    case "box": {
      const isWide = [LONG, FLOAT, DOUBLE].some((type) => type === node.value.type);
      code.emit(isWide ? Op.BoxWide : Op.Box, {
        a: to,
        b: code.value(node.value),
        operand: node.type,
      });
      return to;
    }
    case "unbox":
      return compileUnbox(code, node.value, node.type as PrimitiveType, to);
    case "arithmetic":
      return compileArithmetic(code, node, to);
    case "unary":
      if (node.operator === "!") return compileBoolean(code, node, to);
      return apply(code, unaryOf(node.operator, nameOf(node)), to, code.value(node.operand));
    case "compare":
    case "logical":
    case "instanceof":
      return compileBoolean(code, node, to);
    case "conditional":
      return compileConditional(code, node, to);
    case "switch-value":
      compileSwitch(code, node, code.nextTemporary());
      return code.takeTemporary();
    case "lambda":
      return compileLambda(code, node, to);
  }
}

function nameOf({ type }: Expression): PrimitiveType["name"] {
  return (type as PrimitiveType).name;
}

function loadConstant(code: Generator, value: Constant, a: Register): void {
  const operand = typeof value === "boolean" ? Number(value) : value;
  code.emit(typeof value === "string" ? Op.Text : Op.Constant, { a, operand });
}

function apply(code: Generator, operation: Operation, a: Register, b: Register, c = b): Register {
  if (typeof operation === "number") code.emit(operation, { a, b, c });
  else code.emit(Op.Apply, { a, b, c, operand: operation });
  return a;
}

function compileArithmetic(
  code: Generator,
  node: ExpressionOf<"arithmetic">,
  to: Register,
): Register {
  const { operator, left, right } = node;
  const b = code.valueBefore(left, right);
  const constant = node.type === INT && right.kind === "constant" ? Number(right.value) : 0;
  const opcode = WITH_CONSTANT[operator === "-" ? "+" : operator];
  if (constant === 0 || opcode === undefined)
    return apply(code, arithmeticOf(operator, nameOf(node)), to, b, code.value(right));
  code.emit(opcode, { a: to, b, c: (operator === "-" ? -constant : constant) | 0 });
  return to;
}

function compileUnbox(
  code: Generator,
  box: Expression,
  type: PrimitiveType,
  to: Register,
): Register {
  const b = code.value(box);
  const ifNull = code.ifNull(
    box,
    () => `invoke "java.lang.${boxNameOf(type)}.${type.name}Value()"`,
  );
  if (box.kind !== "call" && box.kind !== "cast") code.line = box.span.line;
  code.emit(Op.GetField, { a: to, b, c: BOXED_VALUE, ...ifNull });
  return to;
}

function compileBoolean(code: Generator, node: Expression, to: Register): Register {
  const [yes, no, end] = [code.label(), code.label(), code.label()];
  code.condition(node, yes, no);
  code.place(yes);
  loadConstant(code, true, to);
  code.jump(end);
  code.place(no);
  loadConstant(code, false, to);
  code.place(end);
  return to;
}

function compileConditional(
  code: Generator,
  node: ExpressionOf<"conditional">,
  to: Register,
): Register {
  const [otherwise, end] = [code.label(), code.label()];
  code.line = node.condition.span.line;
  compileTest(code, node.condition, "conditional", otherwise);
  code.line = node.then.span.line;
  code.valueInto(to, node.then);
  code.jump(end);
  code.place(otherwise);
  code.line = node.otherwise.span.line;
  code.valueInto(to, node.otherwise);
  code.place(end);
  return to;
}

function compileArrayOf(code: Generator, node: ExpressionOf<"array-of">): Register {
  const { of, elements, isVarargs } = node;
  const array = code.nextTemporary();
  loadConstant(code, elements.length, array);
  code.emit(Op.NewArray, { a: array, b: array, c: 1, operand: of });
  code.takeTemporary();
  elements.forEach((element, index) => {
    code.at(element.span, () => {
      const a = code.value(element);
      const c = code.nextTemporary();
      loadConstant(code, index, c);
      storeElement(code, of.kind === "array" ? of.element : of, { a, b: array, c });
    });
  });
  if (!isVarargs) code.report({ kind: "new" }, { a: array });
  return array;
}

function compileLambda(code: Generator, lambda: ExpressionOf<"lambda">, to: Register): Register {
  const captured = lambda.captures.map((variable) => code.registerOf(variable));
  if (lambda.usesThis) captured.push(known(code.thisRegister));
  const b = code.nextTemporary();
  for (const register of captured) code.pushCopy(register);
  const operand: LambdaSite = { lambda, within: code.method };
  code.emit(Op.NewLambda, { a: to, b, c: captured.length, operand });
  return to;
}
