import type { ObjectId, ProgramEvent } from "../../../java/interpreter/steps.ts";
import type { Highlight } from "../../views/memory/model.ts";

export function highlightOf(step: ProgramEvent | undefined): Highlight {
  return {
    variables: variablesSetBy(step),
    roles: rolesIn(step),
    hasPrinted: step?.kind === "print",
    member:
      step?.kind === "set" && "member" in step.step
        ? { value: step.step.member, operands: [step.receiver, step.argument] }
        : undefined,
    iterator: step?.kind === "advance" ? step.iterator : undefined,
  };
}

function variablesSetBy(step: ProgramEvent | undefined): string[] {
  if (step?.kind === "call") return step.parameters.map(({ name }) => name);
  if (step?.kind === "declare") return [step.variable.name];
  return step?.kind === "assign" ? [step.name] : [];
}

function rolesIn(step: ProgramEvent | undefined): Map<ObjectId | undefined, string> {
  switch (step?.kind) {
    case "set":
      return new Map([
        [step.argument, "other"],
        [step.receiver, step.result === undefined ? "" : "this"],
        [step.result, "result"],
      ]);
    case "query":
      return new Map([[step.receiver, ""]]);
    case "advance":
      return new Map([[step.iterator, ""]]);
    case "new-set":
    case "new-iterator":
      return new Map([[step.id, "new"]]);
    case "discard":
      return new Map([[step.id, "dropped"]]);
    case "garbage":
      return new Map(step.ids.map((id) => [id, ""]));
    case "compare":
      return new Map(
        [step.left, step.right].map((side) => ["id" in side ? side.id : undefined, ""]),
      );
    default:
      return new Map();
  }
}
