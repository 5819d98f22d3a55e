// The roles that a method's signature and name suggest.
import { ROLES, type Kind, type Member, type Role } from "./roles.ts";

/** A class, as far as its methods go. */
export interface Outline {
  kind: Kind;
  members: Member[];
}

const FILLER =
  /^(items?|elements?|elems?|keys?|entry|entries|nodes?|data|objects?|words?|pairs?|to|from|of|in|into|the|hash|table|list|map|tree|\d+)$/;

/** `deleteKeyFromTable` says only `delete`, and `keySet` says nothing. */
export function essenceOf(name: string): string {
  const parts = name.split(/(?=[A-Z\d])|_/).map((word) => word.toLowerCase());
  return parts
    .filter((word, index) => !FILLER.test(word) && (word !== "set" || index === 0))
    .join("");
}

/** The roles that a method's signature allows. */
export function choicesFor({ parameters, result }: Member, { kind }: Outline): Role[] {
  return (Object.keys(ROLES) as Role[]).filter((role) => {
    const wanted = ROLES[role];
    return (
      wanted.kinds.includes(kind) &&
      wanted.parameters.length === parameters.length &&
      wanted.parameters.every((sort, index) => parameters[index]?.includes(sort)) &&
      (!wanted.result || result.includes(wanted.result))
    );
  });
}

export interface Candidate {
  role: Role;
  /** Its name is not enough: the method must behave in this way too. */
  needsProof: boolean;
  /** The student chose it. */
  isChosen?: boolean;
}

/** The roles that both its signature and its name allow. */
export function candidatesFor(member: Member, shape: Outline): Candidate[] {
  const essence = essenceOf(member.name);
  return choicesFor(member, shape).flatMap((role) => {
    const { name, possibleName } = ROLES[role];
    // An `int` that comes from a search for an `int` is more likely to be a slot.
    if (role === "find the stored item" && member.result.includes("index")) return [];
    // A map's iterator may give its keys, its values or its entries.
    const isMapIterator = role === "iterate" && shape.kind === "map";
    // Beside `size`, a `count` or a `length` may be of something else.
    const isSecondSize =
      role === "size" &&
      shape.members.some((other) => other !== member && other.signature === "size()");
    const givesKeys =
      role === "iterate" &&
      /^(keys|keySet)$/.test(member.name) &&
      member.symbol.result.kind !== "array";
    if (givesKeys) return { role, needsProof: false };
    if (name?.test(essence)) return { role, needsProof: isMapIterator || isSecondSize };
    return possibleName?.test(essence) ? { role, needsProof: true } : [];
  });
}
