import type { Snapshot, Value } from "../../../java/trace/snapshot.ts";
import type { StepEvent } from "../../../java/trace/steps.ts";
import { writeValue } from "../../views/memory/values.ts";

/** What a step settles. When the program ends, so is each variable, under its own name. */
export function heapFacts(step: StepEvent | undefined, snapshot: Snapshot, isLast: boolean) {
  const contentsOf = (value: Value) => {
    const object = snapshot.objects.find(({ id }) => value.kind === "reference" && id === value.id);
    return object && "items" in object
      ? `[${object.items.map(writeValue).join(", ")}]`
      : writeValue(value);
  };
  const variables = isLast ? snapshot.frames.flatMap((frame) => frame.variables) : [];
  return {
    ...Object.fromEntries(variables.map(({ name, value }) => [name, value && contentsOf(value)])),
    output:
      step?.kind === "print" ? step.text.trim() : step?.kind === "fail" ? "An error" : undefined,
    garbage: step?.kind === "garbage" ? step.ids.map((id) => `#${id}`).join(" and ") : undefined,
  };
}

export function objectChoices({ objects }: Snapshot): Record<string, string> {
  return Object.fromEntries(objects.map(({ id }) => [`#${id}`, `object ${id}`]));
}
