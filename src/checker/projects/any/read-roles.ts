// Finds the roles that best explain what a class's methods do.
import { isStub } from "../evidence.ts";
import { fill, questions, usesOf } from "./calls-for.ts";
import { sampleItems, type Prober } from "./probe.ts";
import type { Method, Reading } from "./reading.ts";
import {
  candidatesFor,
  choicesFor,
  isAdding,
  isChange,
  isRemoving,
  type Candidate,
  type Role,
} from "./roles.ts";
import type { Member, Shape } from "./shape.ts";

/** The student's own choice of role, by signature. */
export type Chosen = Partial<Record<string, string>>;
export type Groundwork = Omit<Reading, "adder" | "methods" | "firstIndex">;

export interface Fit {
  reading: Reading;
  /** The sum of its methods' misfits. It is 0 if every probe went right. */
  misfit: number;
  /** The methods that passed their probes. */
  sound: Method[];
}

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
/** Leaving a method out explains the class worse than a role that fits, but no worse than one that does not. */
const UNEXPLAINED = 0.01;

export function candidatesOf(shape: Shape, chosen: Chosen): Map<Member, Candidate[]> {
  function named(member: Member): Candidate[] {
    const choice = chosen[member.signature];
    if (choice === undefined) return candidatesFor(member, shape);
    return choicesFor(member, shape)
      .filter((role) => role === choice)
      .map((role) => ({ role, needsProof: false }));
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

export function readRoles(
  groundwork: Groundwork,
  candidates: Map<Member, Candidate[]>,
  prober: Prober,
): Fit | undefined {
  let best: Fit | undefined;
  for (const firstIndex of groundwork.shape.kind === "list" ? [0, 1] : [0])
    for (const { member, role, needsProof } of addersAmong(candidates)) {
      const start = { ...groundwork, firstIndex, adder: { member, role }, methods: [] };
      const adder = withFreeResult(start.adder, start, prober);
      const fit = fitOthers({ ...start, adder }, candidates, prober);
      const isProved = fit.misfit < 1 && fit.sound.some((each) => !isChange(each.role));
      if (needsProof && !isProved) continue;
      if (fit.misfit === 0) return fit;
      if (!best || fit.misfit < best.misfit) best = fit;
    }
  return best;
}

/** Questions are read first, so that they can show what each change does. */
function fitOthers(start: Reading, candidates: Map<Member, Candidate[]>, prober: Prober): Fit {
  const fit: Fit = { reading: { ...start, methods: [start.adder] }, misfit: 0, sound: [] };
  const changes = (roles: Candidate[]) => Number(roles.every(({ role }) => isChange(role)));
  for (const [member, roles] of [...candidates].sort(([, a], [, b]) => changes(a) - changes(b))) {
    if (member === start.adder.member || roles.length === 0) continue;
    const known = { ...start, methods: fit.sound };
    const [best] = roles
      .flatMap(({ role, needsProof }) => {
        const method = withFreeResult({ member, role }, known, prober);
        const misfit = prober.misfit(method, known);
        return needsProof && (misfit > 0 || !isProved(method, known, prober))
          ? []
          : { method, misfit };
      })
      .sort((a, b) => a.misfit - b.misfit);
    fit.misfit += best?.misfit ?? UNEXPLAINED;
    if (best) fit.reading.methods.push(best.method);
    if (best?.misfit === 0) fit.sound.push(best.method);
  }
  return fit;
}

/** Without a question that would notice, any method could pass for one that changes things. */
function isProved(method: Method, known: Reading, prober: Prober): boolean {
  if (isChange(method.role)) return questions(sampleItems(known), known).length > 0;
  return prober.fitsAbsence(method, known);
}

/** What `put` returns differs from course to course, and a number may be a count or a slot. */
function withFreeResult(method: Method, known: Reading, prober: Prober): Method {
  const { role, member } = method;
  const isOpen =
    role === "put" ||
    role === "replace a value" ||
    member.result.includes("index") ||
    (member.result.includes("item") && member.result.includes("value"));
  if (!isChange(role) || !isOpen || member.result.includes("nothing")) return method;
  const items = sampleItems(known).slice(0, 1);
  const forms = [
    method,
    ...(isRemoving(role) ? [] : [{ ...method, returnsNewValue: true }]),
    { ...method, hasFreeResult: true },
  ];
  const isRight = (form: Method) =>
    !prober.attempt(
      [...(isAdding(role) ? [] : fill(items, known)), ...usesOf(form, items, known)],
      known,
    );
  return forms.find(isRight) ?? method;
}
