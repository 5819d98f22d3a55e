import { code } from "../../markup.ts";
import { known, Problem } from "../../problem.ts";
import type { Span } from "../../source.ts";
import type * as ast from "../../syntax/ast.ts";
import { findMethods } from "../members.ts";
import type { Operand } from "../operand.ts";
import { mapTypes, signatureIn } from "../overriding.ts";
import { resolveTypeArgument } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { ClassSymbol, MethodSymbol, Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { erase } from "../types/erase.ts";
import { classTypesOf } from "../types/hierarchy.ts";
import { pairUp, substitute } from "../types/substitute.ts";
import { checkedAs } from "./convert.ts";
import { invocation } from "./invocation.ts";
import { enclosingClasses, needsObject, notAnObject, unknownMethod } from "./missing-member.ts";
import { afterEvaluating, arrayTypeOf, checkQualifier, typeOf, type Qualifier } from "./names.ts";
import { chooseOverload, type CallSite, type Candidate, type Match } from "./overloads.ts";
import { enclosingObject } from "./variables.ts";

export function checkCall(node: ast.ExpressionOf<"call">, scope: Scope): Operand {
  const { target, name, span } = node;
  const qualifier = target && checkQualifier(target, scope);
  const site: CallSite = {
    name,
    scope,
    operands: node.arguments.map((argument) => scope.operand(argument)),
  };
  if (!qualifier) return callUnqualified(site, span);

  const type = typeOf(qualifier);
  const typeArguments = node.typeArguments?.map((each) => resolveTypeArgument(each, scope));
  const candidates = candidatesOn(type, name, scope).map((each) =>
    typeArguments ? withTypeArguments(each, typeArguments) : each,
  );
  if (candidates.length === 0) throw unknownMethod(type, name, span.to, scope);
  return callOn(qualifier, chooseOverload(candidates, siteOn(qualifier, site)), site, span);
}

export function siteOn(qualifier: Qualifier, site: CallSite): CallSite {
  const type = typeOf(qualifier);
  if (arrayTypeOf(type)) return { ...site, isTrusted: true };
  return "isSuper" in qualifier ? site : { ...site, through: type };
}

export function candidatesOn(type: Type, name: ast.Name, scope: Scope): Candidate[] {
  if (type.kind === "primitive" || type.kind === "null") throw notAnObject(type, name);
  const isArray = arrayTypeOf(type) !== undefined;
  const classes = isArray ? [scope.lang("Object")] : classTypesOf(type);
  return [...new Set(classes.flatMap(({ symbol }) => methodsOf(symbol, name.text, scope)))].map(
    (method) => {
      const { typeParameters, parameterTypes, result, throws } = signatureIn(type, method);
      const signature = { typeParameters, parameterTypes, result, throws };
      if (isArray && method.name === "clone")
        return { method, signature: { ...signature, result: type, throws: [] } };
      if (method.name !== "getClass" || result.kind !== "class" || !method.owner.isLibrary)
        return { method, signature };
      const typeArguments: Type[] = [{ kind: "wildcard", upper: erase(type) }];
      return { method, signature: { ...signature, result: { ...result, typeArguments } } };
    },
  );
}

/** The library's own helpers are not the JDK's, so they must not hide a method of the program. */
function methodsOf(symbol: ClassSymbol, name: string, scope: Scope): MethodSymbol[] {
  const methods = findMethods(symbol, name);
  if (scope.file.isLibrary || scope.outward().some(({ level }) => level.isGenerated))
    return methods;
  return methods.filter(
    ({ owner, access }) => !owner.isLibrary || access === "public" || access === "protected",
  );
}

function withTypeArguments({ method, signature }: Candidate, typeArguments: Type[]): Candidate {
  if (signature.typeParameters.length !== typeArguments.length) return { method, signature };
  const substitution = pairUp(signature.typeParameters, typeArguments);
  return { method, signature: mapTypes(signature, (type) => substitute(type, substitution)) };
}

/** The method is looked for in the innermost class that has one of its name. */
function callUnqualified(site: CallSite, span: Span): Operand {
  const { name, scope } = site;
  const classes = enclosingClasses(scope);
  const has = (symbol: ClassSymbol, isInherited: boolean) =>
    methodsOf(symbol, name.text, scope).some(
      ({ owner, access }) => !isInherited || owner === symbol || access !== "private",
    );
  const symbol =
    classes.find((each) => has(each, true)) ?? classes.find((each) => has(each, false));
  const candidates = symbol
    ? candidatesOn(symbol.type, name, scope)
    : scope.file
        .staticImportsOf(name.text)
        .flatMap(({ type }) => candidatesOn(type, name, scope))
        .filter(({ method }) => method.isStatic);
  if (candidates.length === 0) throw unknownMethod(undefined, name, span.to, scope);

  const match = chooseOverload(candidates, site);
  const { method } = match;
  const qualifier = method.isStatic
    ? { type: method.owner.type }
    : { value: enclosingObject(known(symbol), scope, name.span, code(name.text)) };
  return callOn(qualifier, match, site, span);
}

export function callOn(
  qualifier: Qualifier,
  match: Match,
  { name, scope }: CallSite,
  span: Span,
): Operand {
  const { method } = match;
  const object = "value" in qualifier ? qualifier.value : undefined;
  const isSuper = "isSuper" in qualifier;
  if (!method.isStatic && !object) throw needsObject(name, typeOf(qualifier));
  if (isSuper && method.isAbstract)
    throw new Problem(
      name.span,
      `${code(name.text)} is abstract in ${code(method.owner.name)}, so there is nothing for \`super\` to call.`,
    );

  return invocation(match, span, scope.lang, (parts) => {
    const call = { kind: "call", method, ...parts, at: name.span, span } as const;
    if (method.isStatic || !object) return afterEvaluating(object, { ...call, dispatch: "static" });
    const receiver = checkedAs(checkedAs(object, object.type), method.owner.type);
    return {
      ...call,
      dispatch: isSuper || method.access === "private" ? "direct" : "virtual",
      receiver,
    };
  });
}

/** A call that the compiler writes, of a method that is sure to be there and takes no arguments. */
export function callWithoutArguments(
  value: Expression,
  methodName: string,
  scope: Scope,
): Expression {
  const { span } = value;
  const site = { name: { text: methodName, span }, operands: [], scope };
  const match = chooseOverload(candidatesOn(typeOf({ value }), site.name, scope), site);
  return callOn({ value }, match, site, span).alone();
}
