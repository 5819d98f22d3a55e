import type { Type, TypeVariable } from "../symbols.ts";
import { isClass, OBJECT } from "./hierarchy.ts";
import { substitute, substitutionOf, variablesIn } from "./substitute.ts";

/** Gives each wildcard a variable of its own: a `List<?>` is a list of some one unknown type. */
export function capture(type: Type): Type {
  if (type.kind !== "class" || !type.typeArguments.some(({ kind }) => kind === "wildcard"))
    return type;
  const fresh: TypeVariable[] = [];
  const typeArguments = type.typeArguments.map((argument, index) => {
    const parameter = type.symbol.typeParameters[index];
    if (argument.kind !== "wildcard" || !parameter) return argument;
    const variable = { ...parameter, captured: argument };
    fresh.push(variable);
    return variable;
  });
  const captured = { ...type, typeArguments };
  for (const variable of fresh) {
    const declared = substitute(variable.upper, substitutionOf(captured));
    const written = variable.captured?.upper;
    if (!written || isClass(written, OBJECT)) variable.upper = declared;
    else if (isClass(declared, OBJECT)) variable.upper = written;
    else variable.upper = { kind: "intersection", parts: [written, declared] };
  }
  return captured;
}

/** The nearest type that a program could write, as `var` needs. */
export function uncapture(type: Type): Type {
  if (type.kind === "variable" && type.captured) return uncapture(type.upper);
  if (type.kind === "array") return { kind: "array", element: uncapture(type.element) };
  if (type.kind !== "class") return type;
  const typeArguments = type.typeArguments.map((argument): Type => {
    if (argument.kind === "variable") return argument.captured ?? argument;
    if (argument.kind === "wildcard" || !variablesIn(argument).some(({ captured }) => captured))
      return argument;
    return { kind: "wildcard", upper: uncapture(argument) };
  });
  return { ...type, typeArguments };
}
