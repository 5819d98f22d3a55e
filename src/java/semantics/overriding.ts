import { named } from "./by-name.ts";
import type { ClassSymbol, ClassType, MethodSymbol, Type } from "./symbols.ts";
import { capture } from "./types/capture.ts";
import { erase, isRaw } from "./types/erase.ts";
import { asSuper, isSubclass, supertypesOf } from "./types/hierarchy.ts";
import { copyVariables, pairUp, substitute, substitutionOf } from "./types/substitute.ts";
import { isSameType } from "./types/subtyping.ts";

export type Signature = Pick<
  MethodSymbol,
  "typeParameters" | "parameterTypes" | "result" | "throws"
>;

/** A method's types as a member of some type: `add(E)` of a `List<String>` is `add(String)`. */
export function signatureIn(type: Type, method: MethodSymbol): Signature {
  const owner = method.isStatic ? undefined : asSuper(type, method.owner);
  if (!owner) return method;
  if (isRaw(owner)) return { ...mapTypes(method, erase), typeParameters: [] };
  const outer = substitutionOf(capture(owner) as ClassType);
  if (outer.size === 0) return method;
  const typeParameters = copyVariables(method.typeParameters, outer);
  const substitution = new Map([...outer, ...pairUp(method.typeParameters, typeParameters)]);
  return { ...mapTypes(method, (each) => substitute(each, substitution)), typeParameters };
}

export function mapTypes(
  { parameterTypes, result, throws }: Signature,
  change: (type: Type) => Type,
): Signature {
  return {
    typeParameters: [],
    parameterTypes: parameterTypes.map(change),
    result: change(result),
    throws: throws.map(change),
  };
}

export function haveSameErasure(a: Signature, b: Signature): boolean {
  return (
    a.parameterTypes.length === b.parameterTypes.length &&
    a.parameterTypes.every((type, index) =>
      isSameType(erase(type), erase(b.parameterTypes[index] as Type)),
    )
  );
}

/** Whether, in a class that has both methods, the first takes the place of the second. */
export function overrides(method: MethodSymbol, other: MethodSymbol, within: ClassSymbol): boolean {
  if (method.name !== other.name || method.parameterTypes.length !== other.parameterTypes.length)
    return false;
  if (other.access === "private") return false;
  if (other.access === "package" && other.owner.packageName !== method.owner.packageName)
    return false;
  const { type } = isSubclass(method.owner, other.owner) ? method.owner : within;
  return haveSameErasure(signatureIn(type, method), signatureIn(type, other));
}

/** The method that runs when `method` is called on an object of this class. */
export function implementationOf(
  symbol: ClassSymbol,
  method: MethodSymbol,
): MethodSymbol | undefined {
  if (method.access === "private") return method;
  const candidates = supertypesOf(symbol).flatMap(({ methods }) =>
    named(methods, method.name).filter(
      (each) =>
        each === method ||
        (!each.isStatic && each.access !== "private" && overrides(each, method, symbol)),
    ),
  );
  // An interface that declares `clone()` does not get it from `Object`.
  const inClass = candidates.find(
    ({ owner, access }) =>
      owner.form !== "interface" && (access === "public" || method.owner.form !== "interface"),
  );
  if (inClass && inClass !== method && inClass.owner !== symbol)
    return implementationOf(symbol, inClass);
  if (inClass) return inClass.isAbstract ? undefined : inClass;
  return withoutOverridden(candidates).find(
    ({ isAbstract, owner }) => !isAbstract && owner.form === "interface",
  );
}

/** Of methods with one signature, those that no subclass among their owners declares again. */
function withoutOverridden(methods: MethodSymbol[]): MethodSymbol[] {
  return methods.filter(
    ({ owner }) =>
      !methods.some((other) => other.owner !== owner && isSubclass(other.owner, owner)),
  );
}
