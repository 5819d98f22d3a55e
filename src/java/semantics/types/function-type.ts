import { allMethodsOf, findMethods } from "../members.ts";
import { haveSameErasure, signatureIn, type Signature } from "../overriding.ts";
import type { ClassSymbol, ClassType, MethodSymbol, Type } from "../symbols.ts";
import { erase } from "./erase.ts";
import { classTypesOf } from "./hierarchy.ts";

/** What a lambda must do, to be an object of some interface. */
export interface FunctionType extends Signature {
  type: ClassType;
  method: MethodSymbol;
}

const knownMethods = new WeakMap<ClassSymbol, MethodSymbol | undefined>();

/** The one abstract method of an interface. Those that `Object` has do not count. */
export function functionalMethodOf(symbol: ClassSymbol): MethodSymbol | undefined {
  if (symbol.form !== "interface" || !symbol.superclass) return undefined;
  if (knownMethods.has(symbol)) return knownMethods.get(symbol);
  const object = symbol.superclass.symbol;
  const [first, ...others] = allMethodsOf(symbol).filter(
    (method) =>
      method.isAbstract &&
      !findMethods(object, method.name).some(
        (own) => own.access === "public" && haveSameErasure(own, method),
      ),
  );
  const isSame = (other: MethodSymbol) =>
    other.name === first?.name &&
    haveSameErasure(signatureIn(symbol.type, other), signatureIn(symbol.type, first));
  knownMethods.set(symbol, others.every(isSame) ? first : undefined);
  return knownMethods.get(symbol);
}

/** A lambda for a `Comparator<? super T>` is a `Comparator<T>`. */
export function functionTypeOf(wanted: Type): FunctionType | undefined {
  if (wanted.kind === "variable")
    return wanted.captured?.lower && functionTypeOf(wanted.captured.lower);
  for (const written of classTypesOf(wanted)) {
    const method = functionalMethodOf(written.symbol);
    if (!method) continue;
    const typeArguments = written.typeArguments.map((argument, index) =>
      argument.kind === "wildcard"
        ? (argument.upper ?? argument.lower ?? erase(written.symbol.typeParameters[index] as Type))
        : argument,
    );
    const type = { ...written, typeArguments };
    const { typeParameters, parameterTypes, result, throws } = signatureIn(type, method);
    return { typeParameters, parameterTypes, result, throws, type, method };
  }
  return undefined;
}
