// `String::length` is checked as the lambda `s -> s.length()`.
import { code } from "../../markup.ts";
import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Operand } from "../operand.ts";
import { resolveType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { capture } from "../types/capture.ts";
import { erase, isRaw } from "../types/erase.ts";
import { asSuper } from "../types/hierarchy.ts";
import type { Inference } from "../types/inference.ts";
import { INT, VOID } from "../types/primitives.ts";
import { isSubtype } from "../types/subtyping.ts";
import { callOn, callWithoutArguments, candidatesOn, siteOn } from "./calls.ts";
import { checkedAs, convert } from "./convert.ts";
import { create, requireCreatable } from "./creation.ts";
import { bodyOfExpression, functionOperand } from "./functions.ts";
import { unknownMethod } from "./missing-member.ts";
import { afterEvaluating, checkQualifier, typeOf, type Qualifier } from "./names.ts";
import { plain, requireFit } from "./operands.ts";
import { chooseOverload, findOverload, takes, type Candidate } from "./overloads.ts";
import { hiddenVariable, local } from "./variables.ts";

type Reference = ast.ExpressionOf<"method-reference">;

export function checkMethodReference(node: Reference, scope: Scope): Operand {
  const { target, span } = node;
  const qualifier: Qualifier = isType(target)
    ? { type: resolveType(target, scope) }
    : checkQualifier(target, scope);
  if (!("value" in qualifier) || qualifier.value.kind === "this")
    return referenceThrough(qualifier, node, scope);

  // The object is evaluated once, as the reference is made, and must not be null.
  const first = checkedAs(qualifier.value, qualifier.value.type);
  const variable = hiddenVariable(first.type, span);
  const value = local(variable, first.span);
  const operand = referenceThrough({ ...qualifier, value }, node, scope);
  return {
    ...operand,
    fit(wanted, inference, conversion) {
      const finish = operand.fit(wanted, inference, conversion);
      return (
        finish &&
        ((solved) => {
          const then = afterEvaluating(
            callWithoutArguments(value, "getClass", scope),
            finish(solved),
          );
          return { kind: "sequence", first, variable, then, type: then.type, span };
        })
      );
    },
  };
}

function isType(target: Reference["target"]): target is ast.TypeNode {
  return ["primitive", "named", "array", "wildcard"].includes(target.kind);
}

function referenceThrough(qualifier: Qualifier, node: Reference, scope: Scope): Operand {
  const { name, span } = node;
  const type = typeOf(qualifier);
  const isNew = name.text === "new";
  const candidates = isNew ? [] : candidatesOn(type, name, scope);
  if (!isNew && candidates.length === 0) throw unknownMethod(type, name, span.to, scope);
  /** An instance method of a class takes its object as the first parameter. */
  const takesObject = ({ method }: Candidate) => "type" in qualifier && !method.isStatic;

  return functionOperand({
    span,
    isMethodReference: true,
    describe: () => `a reference to ${code(name.text)}`,
    narrow(wanted, inference) {
      const given = wanted.parameterTypes;
      if (isNew) return wanted;
      if (!candidates.some((each) => takes(each.method, given.length - Number(takesObject(each)))))
        return undefined;
      const [only, ...others] = candidates;
      if (only && others.length === 0)
        learnFrom(only, takesObject(only) ? [type] : [], given, inference);
      return wanted;
    },
    check(parameterTypes, result, inference) {
      const parameters = parameterTypes.map((each) => hiddenVariable(each, span));
      const values = parameters.map((parameter) => local(parameter, span));
      const call = isNew
        ? construct(type, values, node, scope)
        : invoke(qualifier, candidates, values, node, scope);
      const effect = result === VOID ? call.alone() : undefined;
      const finish = effect ? () => effect : requireFit(call, result, inference, scope);
      return (solved) => bodyOfExpression(parameters, finish(solved), !effect);
    },
  });
}

/** A method with no overloads tells what the function's parameters must be. */
function learnFrom(
  { method, signature }: Candidate,
  object: Type[],
  given: Type[],
  inference: Inference,
): void {
  if (method.isVarargs || signature.typeParameters.length > 0) return;
  [...object, ...signature.parameterTypes].forEach((type, index) =>
    inference.isCompatible(given[index] as Type, type, true),
  );
}

function invoke(
  qualifier: Qualifier,
  candidates: Candidate[],
  values: Expression[],
  { name, span }: Reference,
  scope: Scope,
): Operand {
  const siteFor = (given: Expression[]) =>
    siteOn(qualifier, { name, scope, operands: given.map((value) => plain(value, scope.lang)) });
  const site = siteFor(values);
  const [first, ...rest] = values;
  const type = typeOf(qualifier);
  if ("type" in qualifier && first && isSubtype(first.type, erase(type))) {
    const statics = candidates.filter(({ method }) => method.isStatic);
    const exact =
      type.kind === "class" && isRaw(type)
        ? (asSuper(capture(first.type), type.symbol) ?? type)
        : type;
    const match = findOverload(
      candidatesOn(exact, name, scope).filter(({ method }) => !method.isStatic),
      siteFor(rest),
    );
    if (match && findOverload(statics, site))
      throw new Problem(
        span,
        `This could mean the static ${code(name.text)} or the other one. Write a lambda instead.`,
      );
    if (match) return callOn({ value: first }, match, site, span);
  }
  return callOn(qualifier, chooseOverload(candidates, site), site, span);
}

function construct(type: Type, values: Expression[], { span }: Reference, scope: Scope): Operand {
  const { lang } = scope;
  const [length, ...others] = values;
  if (type.kind === "array" && length && others.length === 0)
    return plain(
      { kind: "new-array", of: erase(type), lengths: [convert(length, INT, lang)], type, span },
      lang,
    );
  requireCreatable(type, span, false);
  const isDiamond = type.typeArguments.length < type.symbol.typeParameters.length;
  return create({
    type,
    span,
    isDiamond,
    name: { text: type.symbol.name, span },
    operands: values.map((value) => plain(value, lang)),
    scope,
  });
}
