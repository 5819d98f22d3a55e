// What a class's declarations say about it, before any of it is run.
import { allMethodsOf } from "../../../java/semantics/members.ts";
import type { ClassSymbol, MethodSymbol, Type } from "../../../java/semantics/symbols.ts";
import { asSuper, classTypesOf, supertypesOf } from "../../../java/semantics/types/hierarchy.ts";
import { isSameType } from "../../../java/semantics/types/subtyping.ts";
import { BOOLEAN, INT, VOID } from "../../../java/semantics/types/primitives.ts";
import { substitute, substitutionOf } from "../../../java/semantics/types/substitute.ts";
import { writeType } from "../../../java/semantics/types/write-type.ts";
import { isAdding, type Kind, type Sort } from "./roles.ts";
import { candidatesFor, type Outline } from "./suggestions.ts";

/** What can be stored where a type is asked for. */
type Domain = "numbers" | "strings" | "either";

export interface Shape extends Outline {
  symbol: ClassSymbol;
  itemType: Type;
  items: Domain;
  values: Domain;
}

const SET_NAME = /(Set|Bag|Tree|BST|Trie|Table|Treap)(?![a-z])|SET|Hash|Multiset/;
const LIST_NAME = /(List|Vector|Sequence|Deque|Array)(?![a-z])/;
const MAP_NAME = /(Map|Dict|Dictionary|ST)(?![a-z])/;
/** These have an `add` or a `put` too, but other rules. */
const OTHER_NAME = /Queue|Stack|Heap|PQ|Cache|Filter|[gG]raph|Disjoint|Buffer|Matrix|Multi[mM]ap/;
/** Their order changes in ways of their own. */
const UNORDERED_NAME = /Set(?![a-z])|Bag|Hash|Table|Organi[sz]ing|MoveToFront/;

/** A replicated set, or CRDT, keeps the name of a set but not its rules. */
export const hasOtherRules = ({ name, file }: ClassSymbol) =>
  OTHER_NAME.test(name) || /\bCRDTs?\b/.test(file.text);
export const isNamedAsStructure = ({ name }: { name: string }) =>
  [SET_NAME, LIST_NAME, MAP_NAME].some((pattern) => pattern.test(name));

export function isNamedAs(kind: Kind, symbol: ClassSymbol): boolean {
  const { name, typeParameters } = symbol;
  if (kind !== "map" || typeParameters.length > 1) return isNamedAsStructure(symbol);
  return MAP_NAME.test(name) || /Hash|Table|Tree|Trie/.test(name);
}

const DOMAINS: Partial<Record<string, Domain>> = {
  int: "numbers",
  long: "numbers",
  double: "numbers",
  Integer: "numbers",
  Number: "numbers",
  String: "strings",
  Object: "either",
  Comparable: "either",
};

function domainOf(type: Type): Domain | undefined {
  if (type.kind === "primitive") return DOMAINS[type.name];
  const domains = classTypesOf(type).map(({ symbol }) =>
    symbol.isLibrary ? DOMAINS[symbol.name] : undefined,
  );
  return domains.includes(undefined)
    ? undefined
    : (domains.find((each) => each !== "either") ?? domains[0]);
}

const isA = (type: Type, name: string) =>
  type.kind === "class" && supertypesOf(type.symbol).some(({ binaryName }) => binaryName === name);
export const isIterable = (type: Type) => isA(type, "java.lang.Iterable");
export const isIterator = (type: Type) => isA(type, "java.util.Iterator");

/** A type in an inherited method, as the class itself sees it. */
function seenFrom(symbol: ClassSymbol, { owner }: MethodSymbol, type: Type): Type {
  return substitute(type, substitutionOf(asSuper(symbol.type, owner) ?? owner.type));
}

/** Those that are public, or that are not private in a class which makes nothing public. */
function offeredMethods(symbol: ClassSymbol): MethodSymbol[] {
  const written = allMethodsOf(symbol).filter(
    ({ owner, isStatic, isGenerated }) => !owner.isLibrary && !isStatic && !isGenerated,
  );
  const isOpen = written.some(
    ({ access, name, parameterTypes }) =>
      access === "public" && parameterTypes.length > 0 && name !== "equals",
  );
  return written.filter(({ access }) => access === "public" || (!isOpen && access === "package"));
}

function shapeWith(
  symbol: ClassSymbol,
  kind: Kind,
  itemType: Type,
  valueType = itemType,
): Shape | undefined {
  const [items, values] = [domainOf(itemType), domainOf(valueType)];
  if (!items || !values) return undefined;
  function sortsOf(type: Type): Sort[] {
    const written = writeType(type);
    const holds = (stored: Type) =>
      isSameType(type, stored) ||
      written === "Object" ||
      [written, writeType(stored)].sort().join() === "Integer,int";
    const fits: Record<Sort, boolean> = {
      item: holds(itemType),
      value: kind === "map" && holds(valueType),
      index: type === INT,
      boolean: type === BOOLEAN || written === "Boolean",
      many: type.kind === "array" || isIterable(type) || isIterator(type),
      text: written === "String" && items !== "strings",
      nothing: type === VOID,
    };
    return (Object.keys(fits) as Sort[]).filter((sort) => fits[sort]);
  }
  const members = offeredMethods(symbol).map((method) => ({
    signature: `${method.name}(${method.parameterTypes.map(writeType).join(", ")})`,
    name: method.name,
    parameters: method.parameterTypes.map((type) => sortsOf(seenFrom(symbol, method, type))),
    result: sortsOf(seenFrom(symbol, method, method.result)),
    symbol: method,
  }));
  return { symbol, kind, itemType, items, values, members };
}

/** The kinds that the class's name allows, the likeliest first. */
function kindsFor({ name, typeParameters }: ClassSymbol): Kind[] {
  if (MAP_NAME.test(name) || typeParameters.length > 1) return ["map", "set"];
  if (UNORDERED_NAME.test(name)) return ["set", "map"];
  if (LIST_NAME.test(name)) return ["list", "map"];
  return SET_NAME.test(name) ? ["set", "map"] : ["set", "list", "map"];
}

/** The shape in which the most methods have a name that suits them. Nothing if no method could store anything. */
export function shapeOf(symbol: ClassSymbol): Shape | undefined {
  const signatures = offeredMethods(symbol).map((method) =>
    method.parameterTypes.map((type) => seenFrom(symbol, method, type)),
  );
  const shapes = kindsFor(symbol).flatMap((kind) =>
    signatures.flatMap(([first, second, third]) => {
      if (!first || third || (kind === "set" && second) || (kind === "map" && !second)) return [];
      const itemType = kind === "list" && first === INT ? (second ?? first) : first;
      return shapeWith(symbol, kind, itemType, kind === "map" ? second : itemType) ?? [];
    }),
  );
  return shapes.toSorted((a, b) => meritOf(b) - meritOf(a))[0];
}

function meritOf(shape: Shape): number {
  const named = shape.members
    .map((member) => candidatesFor(member, shape).filter(({ needsProof }) => !needsProof))
    .filter((candidates) => candidates.length > 0);
  const canAdd = named.flat().some(({ role }) => isAdding(role));
  const isGeneric = shape.itemType.kind === "variable";
  return named.length + (canAdd ? 100 : 0) + (isGeneric ? 0.5 : 0);
}
