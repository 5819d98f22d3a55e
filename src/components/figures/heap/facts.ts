import type { ProgramEvent, Value } from "../../../java/interpreter/steps.ts";
import { objectOf, type MemoryFrame } from "../../replays/memory/frames.ts";
import { writeValue } from "../../views/memory/model.ts";

/** What a step settles. When the program ends, so is each variable, under its own name. */
export function heapFacts(step: ProgramEvent | undefined, frame: MemoryFrame, isLast: boolean) {
  const contentsOf = (value: Value) => {
    const object = value.type === "reference" ? objectOf(frame, value.id) : undefined;
    return object?.type === "SetOfInt" ? `[${object.members.join(", ")}]` : writeValue(value);
  };
  const variables = isLast ? frame.calls.flatMap((call) => call.variables) : [];
  return {
    ...Object.fromEntries(variables.map(({ name, value }) => [name, value && contentsOf(value)])),
    output:
      step?.kind === "print" ? step.text.trim() : step?.kind === "fail" ? "An error" : undefined,
    garbage: step?.kind === "garbage" ? step.ids.map((id) => `#${id}`).join(" and ") : undefined,
  };
}

export function objectChoices({ objects }: MemoryFrame): Record<string, string> {
  return Object.fromEntries(objects.map(({ id }) => [`#${id}`, `object ${id}`]));
}
