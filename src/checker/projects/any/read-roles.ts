// Finds the roles that best explain what a class's methods do.
import { fill, questions, usesOf } from "./calls-for.ts";
import { addersAmong } from "./candidates.ts";
import { sampleItems, type Prober } from "./probe.ts";
import type { Method, Reading } from "./reading.ts";
import { isAdding, isChange, isRemoving, type Member } from "./roles.ts";
import type { Candidate } from "./suggestions.ts";

type Groundwork = Omit<Reading, "adder" | "methods" | "firstIndex">;

export interface Fit {
  reading: Reading;
  /** The sum of its methods' misfits. It is 0 if every probe went right. */
  misfit: number;
  /** The methods that passed their probes. */
  sound: Method[];
}

interface Match {
  method: Method;
  misfit: number;
}

/** Leaving a method out explains the class worse than a role that fits, but no worse than one that does not. */
const UNEXPLAINED = 0.01;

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
  return best && withoutFalseSizes(best, candidates, prober);
}

/** Questions are read first, so that they can show what each change does. */
function fitOthers(start: Reading, candidates: Map<Member, Candidate[]>, prober: Prober): Fit {
  const unread = new Map(
    [...candidates].filter(([member, roles]) => member !== start.adder.member && roles.length > 0),
  );
  const found: Match[] = [];
  const sound = () => found.filter(({ misfit }) => misfit === 0).map(({ method }) => method);
  for (const areChanges of [false, true])
    for (const [member, roles] of unread) {
      const wanted = roles.filter(({ role }) => isChange(role) === areChanges);
      const match = bestMatch(member, wanted, { ...start, methods: sound() }, prober);
      if (!match) continue;
      found.push(match);
      unread.delete(member);
    }
  return {
    reading: { ...start, methods: [start.adder, ...found.map(({ method }) => method)] },
    misfit: found.reduce((sum, { misfit }) => sum + misfit, UNEXPLAINED * unread.size),
    sound: sound(),
  };
}

function bestMatch(
  member: Member,
  roles: Candidate[],
  known: Reading,
  prober: Prober,
): Match | undefined {
  const matches = roles.flatMap(({ role, needsProof, isChosen }) => {
    const method = withFreeResult({ member, role }, known, prober);
    if (role === "size" && !isChosen && isCapacity(method, known, prober)) return [];
    const misfit = prober.misfit(method, known);
    return needsProof && (misfit > 0 || !isProved(method, known, prober)) ? [] : { method, misfit };
  });
  return matches.sort((a, b) => a.misfit - b.misfit)[0];
}

/** A count that only looked like the size, such as one of insertions, gives itself away after a removal. */
function withoutFalseSizes(fit: Fit, candidates: Map<Member, Candidate[]>, prober: Prober): Fit {
  const isGuess = ({ member, role }: Method) =>
    role === "size" &&
    candidates.get(member)?.some((each) => each.role === role && each.needsProof);
  const others = fit.sound.filter((method) => !isGuess(method));
  const removers = fit.reading.methods.filter(({ role }) => isRemoving(role));
  const misfit = (remover: Method, methods: Method[]) =>
    prober.misfit(remover, { ...fit.reading, methods });
  const isKept = (method: Method) =>
    !isGuess(method) ||
    removers.every((remover) => misfit(remover, [...others, method]) <= misfit(remover, others));
  const methods = fit.reading.methods.filter(isKept);
  return {
    ...fit,
    reading: { ...fit.reading, methods },
    sound: fit.sound.filter((method) => methods.includes(method)),
  };
}

/** A `getSize` or a `length` that is well above 0 in an empty structure counts its slots. */
function isCapacity(method: Method, known: Reading, prober: Prober): boolean {
  return (
    method.member.name !== "size" &&
    Number(prober.attempt(usesOf(method, [], known), known)?.got) > 1
  );
}

/** Without a question that would notice, any method could pass for one that changes things. */
function isProved(method: Method, known: Reading, prober: Prober): boolean {
  if (isChange(method.role)) return questions(sampleItems(known), known).length > 0;
  return prober.fitsFully(method, known);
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
