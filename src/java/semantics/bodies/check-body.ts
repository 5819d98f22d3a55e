// The entry to this folder: the code of a method, a field or an initializer, checked.
import { code } from "../../markup.ts";
import { known, Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Checker, Routine, Scope } from "../scope.ts";
import type { FieldSymbol, MethodSymbol, Type } from "../symbols.ts";
import type { Body, Expression, Statement } from "../tree.ts";
import { INT, VOID } from "../types/primitives.ts";
import { checkInitialValue } from "./arrays.ts";
import { checkConstructorCall, create } from "./creation.ts";
import { checkOperand } from "./expressions.ts";
import { aValueOf } from "./mismatch.ts";
import { checkAs } from "./operands.ts";
import { checkStatement, recovering } from "./statements.ts";
import { declare, hasModifier, newVariable } from "./variables.ts";

export const CHECKER: Checker = { operand: checkOperand, statement: checkStatement };

export function checkMethodBody(
  method: MethodSymbol,
  parameterNodes: ast.Parameter[],
  block: ast.Block,
  outer: Scope,
): Body {
  const scope = outer.inner({
    routine: { checkReturn: (node, inner) => checkReturn(node, method, inner) },
  });
  const parameters = parameterNodes.map(({ name, modifiers }, index) =>
    newVariable(
      name,
      method.parameterTypes[index] as Type,
      "parameter",
      hasModifier(modifiers, "final"),
    ),
  );
  const [first, ...rest] = block.statements;
  const call =
    method.role === "constructor" && first?.kind === "constructor-call" ? first : undefined;
  const start = recovering(scope, () => {
    for (const parameter of parameters) declare(parameter, scope);
    if (method.role !== "constructor" || !method.owner.superclass) return [];
    const implicit = {
      kind: "constructor-call",
      target: "super",
      arguments: [],
      span: { ...block.span, to: block.span.from + 1 },
    } satisfies ast.Statement;
    return [checkConstructorCall(call ?? implicit, scope, !call)];
  });
  const statements = [...start, ...scope.inner().statements(call ? rest : block.statements)];
  return { parameters, block: { kind: "block", statements, span: block.span, end: block.end } };
}

function checkReturn(
  { value, span }: ast.StatementOf<"return">,
  method: MethodSymbol,
  scope: Scope,
): Statement {
  const { result } = method;
  const name = code(method.name);
  if (result === VOID && value) {
    const message =
      method.role === "constructor"
        ? "A constructor cannot return a value. Remove the value."
        : `${name} is \`void\`, so it cannot return a value. Remove the value, or give the method a return type.`;
    throw new Problem(value.span, message);
  }
  if (result !== VOID && !value)
    throw new Problem(span, `${name} must return ${aValueOf(result)}. Put one after \`return\`.`);
  return {
    kind: "return",
    value: value && checkAs(value, result, scope, `${name} must return ${aValueOf(result)}`),
    span,
  };
}

export function initializerScope(classScope: Scope, isStatic: boolean): Scope {
  const routine: Routine = {
    isInitializer: true,
    checkReturn({ span }) {
      throw new Problem(span, "`return` works only inside a method.");
    },
  };
  return classScope.inner({ isStatic }).inner({ routine });
}

/** The statement that gives a field its first value. */
export function checkFieldInitializer(
  field: FieldSymbol,
  node: ast.Declarator | ast.EnumConstant,
  scope: Scope,
): Statement[] {
  return recovering(scope, () => {
    const { type, owner } = field;
    const value =
      "type" in node
        ? checkInitialValue(known(node.value), type, scope)
        : createConstant(field, node, scope);
    const object: Expression | undefined = field.isStatic
      ? undefined
      : { kind: "this", type: owner.type, span: field.span };
    const target = { kind: "field", field, object, type, span: field.span } as const;
    return [
      {
        kind: "expression",
        expression: { kind: "assign", target, value, type, span: node.span },
        span: node.span,
      },
    ];
  });
}

function createConstant(
  field: FieldSymbol,
  { name, span, body, arguments: given }: ast.EnumConstant,
  scope: Scope,
): Expression {
  const { owner } = field;
  const preset = (fieldName: string, value: ast.Constant, type: Type) => ({
    field: known(scope.lang("Enum").symbol.fields.find((each) => each.name === fieldName)),
    value: { kind: "constant", value, type, span } as const,
  });
  const presets = [
    preset("name", name.text, scope.lang("String")),
    preset("ordinal", owner.fields.indexOf(field), INT),
  ];
  const operands = given.map((argument) => scope.operand(argument));
  return create({
    type: owner.type,
    span,
    body,
    presets,
    name: { text: owner.name, span: name.span },
    operands,
    scope,
  }).alone();
}
