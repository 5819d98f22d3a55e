// Learns the choices that a class's author was free to make. Each is settled by the simplest case that shows it.
import { fill, questions, usesOf } from "./calls-for.ts";
import type { Clues } from "./clues.ts";
import { itemFor, valueFor } from "./keys.ts";
import { sampleItems, type Prober } from "./probe.ts";
import type { Fit } from "./read-roles.ts";
import { use, type Method, type Reading } from "./reading.ts";
import { isAdding, isChange, ROLES } from "./roles.ts";
import { choicesFor, essenceOf } from "./suggestions.ts";

export function learnConventions({ reading, sound }: Fit, clues: Clues, prober: Prober): void {
  const known = { ...reading, methods: sound };
  for (const method of reading.methods) {
    const { parameters } = ROLES[method.role];
    if (isAdding(method.role)) method.duplicates = duplicatesOf(method, known, prober);
    if (parameters.includes("index")) method.checksIndex = checksIndex(method, known, prober);
    else if (clues.hasPreconditions && parameters.includes("item") && !isAdding(method.role))
      method.needsPresence = breaksOnAbsence(method, known, prober);
  }
}

/** A list keeps duplicates, a set refuses them, and `put` replaces. Other names promise less. */
function duplicatesOf(method: Method, known: Reading, prober: Prober): Method["duplicates"] {
  const { shape } = known;
  const items = sampleItems(known).slice(0, 1);
  const remover = known.methods.find(({ role }) => role === "remove");
  function attempt(duplicates: Method["duplicates"], isFollowed = true) {
    const again = use(
      { ...method, duplicates },
      { item: items[0], value: valueFor(2, shape) },
      known,
    );
    const asked = questions(items, known, 2);
    const removal =
      remover && shape.kind !== "list" ? [...usesOf(remover, items, known), ...asked] : [];
    return prober.attempt(
      [...fill(items, known), again, ...(isFollowed ? [...asked, ...removal] : [])],
      known,
    );
  }
  const thrown = attempt("stored", false)?.fault;
  if (thrown && known.isRefusal(thrown)) return "refused";
  if (
    shape.kind === "set" &&
    /Set(?![a-z])|SET/.test(shape.symbol.name) &&
    !/Multi/.test(shape.symbol.name)
  )
    return "refused";
  const fitting = (["stored", "refused"] as const).filter((each) => !attempt(each));
  const mustReplace =
    shape.kind === "map" &&
    !method.member.result.includes("boolean") &&
    /^(put|set|store)$/.test(essenceOf(method.member.name));
  if (mustReplace) return "stored";
  if (shape.kind === "list") return fitting[0] ?? "stored";
  if (fitting.length === 1) return fitting[0];
  if (fitting.length === 2) return "unknown";
  // If the value is replaced, or a duplicate is turned away, then the rest must agree with that.
  const answersOnly = { ...known, methods: known.methods.filter(({ role }) => role === "get") };
  if (shape.kind === "map")
    return keepsOneValue(method, answersOnly, remover, prober) ? "stored" : "unknown";
  // A bag's size may count only its different items.
  const sizes = { ...known, methods: known.methods.filter(({ role }) => role === "size") };
  const twice = [
    ...fill([...items, ...items], { ...known, adder: { ...method, duplicates: "stored" } }),
    ...questions(items, sizes),
  ];
  if (/Bag|Multi/.test(shape.symbol.name))
    return prober.attempt(twice, known) ? "unknown" : "stored";
  return method.member.result.includes("boolean") && !attempt("refused", false)
    ? "refused"
    : "unknown";
}

/** A map that stacks values gives the newest too, but shows the older one after a removal. */
function keepsOneValue(
  method: Method,
  known: Reading,
  remover: Method | undefined,
  prober: Prober,
): boolean {
  const items = sampleItems(known).slice(0, 1);
  const asked = questions(items, known);
  if (!remover || asked.length === 0) return false;
  return !prober.attempt(
    [
      ...fill(items, known),
      ...usesOf(method, items, known),
      ...asked,
      ...usesOf(remover, items, known),
      ...asked,
    ],
    known,
  );
}

function checksIndex(method: Method, known: Reading, prober: Prober): boolean {
  const items = sampleItems(known).slice(0, 1);
  const call = use(method, { item: items[0], index: 3 }, known);
  const fault = prober.faultOf(fill(items, known), call, known);
  return fault !== undefined && known.isRefusal(fault);
}

function breaksOnAbsence(method: Method, known: Reading, prober: Prober): boolean {
  if (method.role === "contains" || method.role.endsWith("index of")) return false;
  const calls = [
    ...fill(sampleItems(known), known),
    ...usesOf(method, [itemFor(6, known.shape)], known),
  ];
  return prober.attempt([...calls, ...questions(sampleItems(known), known)], known) !== undefined;
}

/** `remove(item)` may take out one copy or all of them, and only duplicates tell which. */
export function learnRemoval(
  { reading, sound }: Fit,
  isChosen: (method: Method) => boolean,
  prober: Prober,
): void {
  const known = { ...reading, methods: sound.filter(({ role }) => !isChange(role)) };
  const [item = 0, other = 0] = sampleItems(known);
  const fits = (method: Method) =>
    [
      [item, item],
      [item, other, item],
    ].every(
      (items) =>
        !prober.attempt(
          [
            ...fill(items, known),
            ...usesOf(method, [item], known),
            ...questions([item, other], known, 3),
          ],
          known,
        ),
    );
  for (const method of reading.methods) {
    if (method.role !== "remove" || isChosen(method) || fits(method)) continue;
    const role = "remove every copy";
    if (choicesFor(method.member, reading.shape).includes(role) && fits({ ...method, role }))
      method.role = role;
  }
}
