// The fields, methods and classes that a class declares or inherits.
import { missingForms } from "../library/missing.ts";
import { named } from "./by-name.ts";
import { overrides } from "./overriding.ts";
import type { Access, ClassSymbol, ClassType, FieldSymbol, MethodSymbol, Type } from "./symbols.ts";
import { capture } from "./types/capture.ts";
import { erase, isRaw } from "./types/erase.ts";
import { asSuper, isSubclass, parentsOf, supertypesOf, topLevelOf } from "./types/hierarchy.ts";
import { substitute, substitutionOf } from "./types/substitute.ts";

/** Searches a class and then its parents. A private member is found only if there is no other. */
function findInherited<Member extends { access: Access }>(
  symbol: ClassSymbol,
  findOwn: (symbol: ClassSymbol) => Member | undefined,
): Member | undefined {
  const own = findOwn(symbol);
  if (own) return own;
  const inherited = parentsOf(symbol).flatMap(
    (parent) => findInherited(parent.symbol, findOwn) ?? [],
  );
  return inherited.find(({ access }) => access !== "private") ?? inherited[0];
}

export function findField(symbol: ClassSymbol, name: string): FieldSymbol | undefined {
  return findInherited(symbol, ({ fields }) =>
    named(fields, name).find(({ isHidden }) => !isHidden),
  );
}

export function findMemberClass(symbol: ClassSymbol, name: string): ClassSymbol | undefined {
  return findInherited(symbol, ({ memberClasses }) => memberClasses.get(name));
}

const knownMethods = new WeakMap<ClassSymbol, Map<string, MethodSymbol[]>>();

/** Those that are overridden are left out. */
export function findMethods(symbol: ClassSymbol, name: string): MethodSymbol[] {
  const byName = knownMethods.get(symbol) ?? new Map<string, MethodSymbol[]>();
  knownMethods.set(symbol, byName);
  let found = byName.get(name);
  if (found) return found;

  const all = supertypesOf(symbol).flatMap((owner) =>
    // An interface's static methods are not inherited.
    named(owner.methods, name).filter(
      ({ isStatic }) => owner === symbol || owner.form !== "interface" || !isStatic,
    ),
  );
  const replaces = (method: MethodSymbol, other: MethodSymbol) =>
    method.owner !== other.owner &&
    (isSubclass(method.owner, other.owner) ||
      (method.owner.form !== "interface" &&
        method.access === "public" &&
        !isSubclass(other.owner, method.owner))) &&
    overrides(method, other, symbol);
  found = all.filter((method) => !all.some((other) => replaces(other, method)));
  byName.set(name, found);
  return found;
}

export function allMethodsOf(symbol: ClassSymbol): MethodSymbol[] {
  const names = new Set(
    supertypesOf(symbol).flatMap(({ methods }) => methods.map(({ name }) => name)),
  );
  return [...names].flatMap((name) => findMethods(symbol, name));
}

export function allFieldsOf(symbol: ClassSymbol): FieldSymbol[] {
  return supertypesOf(symbol).flatMap(({ fields }) => fields.filter(({ isHidden }) => !isHidden));
}

export function fieldTypeIn(type: Type, field: FieldSymbol): Type {
  const owner = field.isStatic ? undefined : asSuper(type, field.owner);
  if (!owner) return field.type;
  return isRaw(owner)
    ? erase(field.type)
    : substitute(field.type, substitutionOf(capture(owner) as ClassType));
}

/** `through` is the type of the object whose member is used. */
export function isAccessible(
  member: { access: Access; owner: ClassSymbol },
  from: ClassSymbol,
  through?: Type,
): boolean {
  const { access, owner } = member;
  if (access === "public") return true;
  if (access === "private") return topLevelOf(owner) === topLevelOf(from);
  if (owner.packageName === from.packageName) return true;
  if (access === "package") return false;
  if (isSubclass(from, owner) && (!through || asSuper(through, from))) return true;
  return from.enclosingClass !== undefined && isAccessible(member, from.enclosingClass, through);
}

/** The library class, this one or an ancestor, that has such a member in the JDK but not here. */
export function classLacking(symbol: ClassSymbol, name: string): ClassSymbol | undefined {
  return supertypesOf(symbol).find(
    ({ isLibrary, binaryName }) => isLibrary && missingForms(binaryName, name).length > 0,
  );
}
