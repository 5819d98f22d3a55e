import type { ObjectId, Value } from "./snapshot.ts";
import type { StepEvent } from "./steps.ts";

/** The objects that a step's sentence names. */
export function subjectsOf(event: StepEvent | undefined): ObjectId[] {
  return mentionsOf(event).flatMap((mention) => {
    if (typeof mention === "number") return mention;
    return mention?.kind === "reference" ? mention.id : [];
  });
}

function mentionsOf(event: StepEvent | undefined): (ObjectId | Value | undefined)[] {
  switch (event?.kind) {
    case "new-set":
    case "new-iterator":
    case "new-object":
    case "new-array":
    case "discard":
      return [event.id];
    case "declare":
    case "assign":
    case "return":
      return [event.value];
    case "set-field":
      return [event.object, event.value];
    case "set-element":
      return [event.array, event.value];
    case "call":
      return [event.receiver];
    case "set":
      return [event.receiver, event.argument, event.result];
    case "query":
      return [event.receiver, event.answer];
    case "change":
      return [event.object, event.answer];
    case "advance":
      return [event.iterator, event.item];
    case "compare":
      return [event.left, event.right];
    case "garbage":
      return event.ids;
    default:
      return [];
  }
}
