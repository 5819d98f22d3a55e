// The roles that each method might have, before the class is run.
import { isStub } from "../evidence.ts";
import { isAdding, type Role, type Member } from "./roles.ts";
import { candidatesFor, choicesFor, type Candidate } from "./suggestions.ts";
import type { Shape } from "./shape.ts";

/** The student's own choice of role, by signature. */
type Chosen = Partial<Record<string, string>>;

/** A method with a name of no known meaning is tried in these roles, if no other method has them. */
const BASIC_ROLES: Role[] = [
  "add",
  "add at the end",
  "add at the front",
  "put",
  "remove",
  "remove at an index",
  "contains",
  "get",
  "get at an index",
  "size",
];

export function candidatesOf(shape: Shape, chosen: Chosen): Map<Member, Candidate[]> {
  function named(member: Member): Candidate[] {
    const choice = chosen[member.signature];
    if (choice === undefined) return candidatesFor(member, shape);
    return choicesFor(member, shape)
      .filter((role) => role === choice)
      .map((role) => ({ role, needsProof: false, isChosen: true }));
  }
  const taken = shape.members.flatMap(named).map(({ role }) => role);
  const isOpen = (role: Role) =>
    BASIC_ROLES.includes(role) &&
    !taken.some((other) => other === role || (isAdding(role) && isAdding(other)));
  return new Map(
    shape.members.map((member) => {
      const candidates = named(member);
      if (candidates.length > 0 || member.signature in chosen || member.name === "hashCode")
        return [member, candidates];
      return [
        member,
        choicesFor(member, shape)
          .filter(isOpen)
          .map((role) => ({ role, needsProof: true })),
      ];
    }),
  );
}

/** The ways to fill the structure that are worth trying, the plainest first. */
export function addersAmong(
  candidates: Map<Member, Candidate[]>,
): (Candidate & { member: Member })[] {
  const rank = ({ parameters, name, symbol }: Member) =>
    (isStub(symbol) ? 1000 : 0) + 100 * parameters.length + name.length;
  const adders = [...candidates]
    .sort(([a], [b]) => rank(a) - rank(b))
    .flatMap(([member, roles]) =>
      roles.filter(({ role }) => isAdding(role)).map((each) => ({ ...each, member })),
    );
  const named = adders.find(({ needsProof }) => !needsProof);
  return named ? adders.filter(({ member }) => member === named.member) : adders;
}
