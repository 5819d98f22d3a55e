import { count } from "../../../engine/wording.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Finish, Operand } from "../operand.ts";
import { resolveValueType } from "../resolve-type.ts";
import type { Routine, Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Block, Body, StatementOf } from "../tree.ts";
import { functionTypeOf, type FunctionType } from "../types/function-type.ts";
import type { Inference } from "../types/inference.ts";
import { VOID } from "../types/primitives.ts";
import { isSameType, isSubtype } from "../types/subtyping.ts";
import { bodyOfExpression, functionOperand } from "./functions.ts";
import { requireFit } from "./operands.ts";
import { declare, newVariable } from "./variables.ts";

type Lambda = ast.ExpressionOf<"lambda">;

export function isVar(type: ast.TypeNode): boolean {
  return type.kind === "named" && !type.qualifier && type.name.text === "var";
}

export function isStatementExpression({ kind }: ast.Expression): boolean {
  return ["call", "new", "assign", "increment"].includes(kind);
}

export function checkLambda(node: Lambda, scope: Scope): Operand {
  const { span, parameters, body } = node;
  const declared = parameters.flatMap(({ type }) =>
    type && !isVar(type) ? resolveValueType(type, scope) : [],
  );
  return functionOperand({
    span,
    isMethodReference: false,
    describe: () =>
      `a lambda with ${count(parameters.length, "parameter")}${body.kind === "block" || isStatementExpression(body) ? "" : " and a result"}`,
    narrow(type, inference, wanted) {
      if (type.parameterTypes.length !== parameters.length) return undefined;
      if (type.result === VOID && body.kind !== "block" && !isStatementExpression(body))
        return undefined;
      return declared.length > 0 ? withDeclaredTypes(type, declared, wanted, inference) : type;
    },
    check: (parameterTypes, result, inference) =>
      checkBody(node, declared.length > 0 ? declared : parameterTypes, result, inference, scope),
  });
}

/** `(Object a, Object b) -> …` is a `Comparator<Object>`, which a `Comparator<? super T>` accepts. */
function withDeclaredTypes(
  usual: FunctionType,
  declared: Type[],
  wanted: Type,
  inference: Inference,
): FunctionType | undefined {
  const { symbol } = usual.type;
  const generic = functionTypeOf(symbol.type) as FunctionType;
  const typeArguments = usual.type.typeArguments.map((argument, index) => {
    const isWildcard = wanted.kind === "class" && wanted.typeArguments[index]?.kind === "wildcard";
    return (
      (isWildcard
        ? declared[generic.parameterTypes.indexOf(symbol.typeParameters[index] as Type)]
        : undefined) ?? argument
    );
  });
  const type = functionTypeOf({ ...usual.type, typeArguments }) as FunctionType;
  const areSame = type.parameterTypes.every((each, index) =>
    isSameType(each, declared[index] as Type, inference),
  );
  return areSame && (wanted.kind !== "class" || isSubtype(type.type, wanted, inference))
    ? type
    : undefined;
}

function checkBody(
  { parameters, body }: Lambda,
  types: Type[],
  result: Type,
  inference: Inference,
  outer: Scope,
): (solved: Inference) => Body {
  const returns = new Map<StatementOf<"return">, Finish>();
  const routine: Routine = {
    isLambda: true,
    checkReturn({ value, span }, inner) {
      const statement: StatementOf<"return"> = { kind: "return", span };
      if (value && result === VOID)
        throw new Problem(
          value.span,
          "This lambda's interface returns nothing, so the lambda cannot return a value.",
        );
      if (!value && result !== VOID)
        throw new Problem(span, "This lambda must return a value. Put one after `return`.");
      if (value) returns.set(statement, requireFit(inner.operand(value), result, inference, inner));
      return statement;
    },
  };
  const scope = outer.inner({ routine });
  const variables = parameters.map(({ name }, index) =>
    declare(newVariable(name, types[index] as Type, "parameter"), scope),
  );

  if (body.kind !== "block") {
    const effect = result === VOID ? scope.expression(body) : undefined;
    const finish = effect
      ? () => effect
      : requireFit(scope.operand(body), result, inference, scope);
    return (solved) => bodyOfExpression(variables, finish(solved), !effect);
  }
  const [block] = scope.statements([body]) as [Block];
  const last = block.statements.at(-1)?.kind ?? "empty";
  if (result !== VOID && returns.size === 0 && ["empty", "expression", "declare"].includes(last))
    throw new Problem(body.span, "This lambda must return a value, and it has no `return`.");
  return (solved) => {
    for (const [statement, finish] of returns) statement.value = finish(solved);
    return { parameters: variables, block };
  };
}
