// A call of the library is one step, whatever happens inside it. SetOfInt alone tells more.
import type { SetOperation, TraceEvent } from "../vm/tracer.ts";
import { JavaArray, JavaObject, type Reference } from "../vm/values.ts";
import { LONGEST_WHOLE } from "./array-window.ts";
import { isSet, isSetIterator, isView, nameOf } from "./classify.ts";
import { KEPT_MEMBERS } from "./copier.ts";
import { isObject, type Namer } from "./namer.ts";
import type { Place, Recording } from "./recording.ts";
import type { StepEvent } from "./steps.ts";

export function newObjectStep(object: Reference, namer: Namer): StepEvent {
  const [id, type] = [namer.idOf(object), nameOf(object.type)];
  if (object instanceof JavaArray) {
    // The rows of a table are numbered in order.
    const rows = Array.isArray(object.elements) ? object.elements.slice(0, LONGEST_WHOLE) : [];
    for (const row of rows) if (row instanceof JavaArray) namer.idOf(row);
    return { kind: "new-array", id, type, length: object.length };
  }
  if (isSet(object.type)) return { kind: "new-set", id };
  const [set] = object instanceof JavaObject && isSetIterator(object.type) ? object.fields : [];
  if (isObject(set)) return { kind: "new-iterator", id, set: namer.idOf(set) };
  return { kind: "new-object", id, type, isLibrary: object.type.symbol?.isLibrary !== false };
}

/** `hasWritten` says whether the call changed anything within the reader's reach. */
export function libraryCallStep(
  { method, receiver, arguments: values, value }: TraceEvent & { kind: "result" },
  hasWritten: boolean,
  namer: Namer,
): StepEvent | undefined {
  const answer = () => (value === undefined ? undefined : namer.valueOf(value, method.result));
  if (isObject(receiver) && method.name === "next" && method.owner.name !== "Scanner") {
    const [iterator, item] = [namer.idOf(receiver), answer()];
    if (item) return { kind: "advance", iterator, item };
  }
  if (isObject(value) && isView(value.type)) return undefined;
  if (isObject(value) && !namer.copier.existingCopyOf(value)) return newObjectStep(value, namer);

  const isThroughIterator =
    hasWritten && receiver instanceof JavaObject && method.owner.name.endsWith("Iterator");
  const walked = isThroughIterator ? receiver.fields.toReversed() : [];
  const subject = [...walked, receiver, ...values].find(
    (each) => isObject(each) && namer.hasMet(each),
  );
  if (!isObject(subject)) return undefined;
  const id = namer.idOf(subject);
  if (hasWritten && method.name !== "toString")
    return { kind: "change", object: id, answer: value === subject ? undefined : answer() };
  const looked = subject === receiver ? answer() : undefined;
  return looked && { kind: "query", receiver: id, answer: looked };
}

/** The result of a generator is recorded as it grew, a member at a time. */
export function recordSetOperation(
  { steps, receiver, argument, result }: SetOperation,
  place: Place,
  namer: Namer,
  recording: Recording,
): void {
  const objects = {
    receiver: namer.idOf(receiver),
    ...(argument && result && { argument: namer.idOf(argument), result: namer.idOf(result) }),
  };
  const growing = result && namer.copier.copyOf(result);
  if (growing) growing.cells = [0];
  let size = 0;
  for (const step of steps) {
    const isCopied = "size" in step && step.size > size;
    if (growing && isCopied) {
      recording.write(growing, 0, ++size);
      if (size <= KEPT_MEMBERS) recording.write(growing, size, step.member);
    }
    recording.add({ kind: "set", step, ...objects, ...(growing && { isCopied }) }, place);
  }
}
