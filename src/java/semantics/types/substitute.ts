import type { ClassType, Type, TypeVariable, Wildcard } from "../symbols.ts";

export type Substitution = ReadonlyMap<TypeVariable, Type>;

export function pairUp(variables: TypeVariable[], types: Type[]): Map<TypeVariable, Type> {
  return new Map(variables.map((variable, index) => [variable, types[index] ?? variable]));
}

/** What each type parameter of a class, and of the classes around it, stands for in this type. */
export function substitutionOf({ symbol, typeArguments, outer }: ClassType): Substitution {
  const own = pairUp(symbol.typeParameters, typeArguments);
  return outer ? new Map([...substitutionOf(outer), ...own]) : own;
}

export function substitute<T extends Type>(
  type: T,
  substitution: Substitution,
): T extends ClassType ? ClassType : Type;
export function substitute(type: Type, substitution: Substitution): Type {
  if (substitution.size === 0) return type;
  const inside = (each: Type) => substitute(each, substitution);
  switch (type.kind) {
    case "variable":
      return substitution.get(type) ?? type;
    case "array":
      return { kind: "array", element: inside(type.element) };
    case "intersection":
      return { kind: "intersection", parts: type.parts.map(inside) };
    case "wildcard":
      return flatten({
        kind: "wildcard",
        upper: type.upper && inside(type.upper),
        lower: type.lower && inside(type.lower),
      });
    case "class":
      if (type.typeArguments.length === 0 && !type.outer) return type;
      return {
        ...type,
        typeArguments: type.typeArguments.map(inside),
        outer: type.outer && substitute(type.outer, substitution),
      };
    default:
      return type;
  }
}

/** `? extends (? extends T)` is `? extends T`. */
function flatten({ upper, lower }: Wildcard): Wildcard {
  return {
    kind: "wildcard",
    upper: upper?.kind === "wildcard" ? upper.upper : upper,
    lower: lower?.kind === "wildcard" ? lower.lower : lower,
  };
}

/** The type variables that are written in a type. */
export function variablesIn(type: Type | undefined): TypeVariable[] {
  switch (type?.kind) {
    case "variable":
      return [type];
    case "array":
      return variablesIn(type.element);
    case "intersection":
      return type.parts.flatMap(variablesIn);
    case "wildcard":
      return variablesIn(type.upper ?? type.lower);
    case "class":
      return [...type.typeArguments, type.outer].flatMap(variablesIn);
    default:
      return [];
  }
}

/** New variables with the same names and bounds, after a substitution. */
export function copyVariables(
  variables: TypeVariable[],
  substitution: Substitution,
): TypeVariable[] {
  const copies = variables.map((variable) => ({ ...variable }));
  const renaming = new Map([...substitution, ...pairUp(variables, copies)]);
  for (const copy of copies) copy.upper = substitute(copy.upper, renaming);
  return copies;
}
