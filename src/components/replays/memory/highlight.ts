import type { StepEvent } from "../../../java/trace/steps.ts";
import { subjectsOf } from "../../../java/trace/subjects.ts";
import type { Highlight } from "../../views/memory/model.ts";
import { writeValue } from "../../views/memory/values.ts";

export function highlightOf(step: StepEvent | undefined): Highlight {
  if (step?.kind === "set") return highlightOfSetStep(step);
  if (step?.kind === "print") return { hasPrinted: true };
  if (step?.kind === "advance") {
    const member = { text: writeValue(step.item), sets: [step.iterator] };
    return { roles: { [step.iterator]: "" }, member };
  }
  const [subjects, role] = [subjectsOf(step), roleIn(step)];
  const isOfSeveral = step?.kind === "garbage" || step?.kind === "compare";
  const lit = role === undefined ? [] : subjects.slice(0, isOfSeveral ? undefined : 1);
  return { roles: Object.fromEntries(lit.map((id) => [id, role ?? ""])) };
}

/** Undefined where lighting the slot that changed says enough. */
function roleIn(step: StepEvent | undefined): string | undefined {
  switch (step?.kind) {
    case "new-set":
    case "new-iterator":
    case "new-object":
    case "new-array":
      return "new";
    case "discard":
      return "dropped";
    case "call":
      return "this";
    case "query":
    case "change":
    case "garbage":
    case "compare":
      return "";
    default:
      return undefined;
  }
}

function highlightOfSetStep(event: StepEvent & { kind: "set" }): Highlight {
  const { step, receiver, argument = receiver, result, isCopied } = event;
  return {
    roles:
      result === undefined
        ? { [receiver]: "" }
        : { [argument]: "other", [receiver]: "this", [result]: "result" },
    ...("member" in step && {
      member: {
        text: String(step.member),
        sets: [receiver, argument],
        ...(isCopied && { copiedTo: result }),
      },
    }),
  };
}
