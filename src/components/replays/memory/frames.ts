import type { ObjectId, ProgramEvent } from "../../../java/interpreter/steps.ts";
import { ownerOf, type Call, type HeapObject, type Memory } from "../../views/memory/model.ts";

/** Garbage keeps its place until the heap has this many; then the oldest gives way. */
const PLACES_BEFORE_REUSE = 5;

export interface MemoryFrame extends Memory {
  /** How many objects have become garbage. */
  deaths: number;
}

export function firstFrame(method = "main"): MemoryFrame {
  return { calls: [{ method, variables: [] }], objects: [], output: "", deaths: 0 };
}

export function objectOf(frame: MemoryFrame, id: ObjectId | undefined): HeapObject | undefined {
  return frame.objects.find((object) => object.id === id);
}

export function applyProgramStep(frame: MemoryFrame, step: ProgramEvent): void {
  const call = frame.calls.at(-1) as Call;
  switch (step.kind) {
    case "new-set":
      allocate(frame, { id: step.id, type: "SetOfInt", members: [...step.members] });
      break;
    case "new-iterator":
      allocate(frame, { id: step.id, type: "Iterator", set: step.set });
      break;
    case "declare":
      call.variables.push(step.variable);
      break;
    case "assign": {
      const owner = ownerOf(frame, step.name);
      owner.variables = owner.variables.map((variable) =>
        variable.name === step.name ? { ...variable, value: step.value } : variable,
      );
      break;
    }
    case "leave":
      call.variables = call.variables.filter(({ name }) => !step.names.includes(name));
      break;
    case "call":
      frame.calls.push({ method: step.method, variables: [...step.parameters] });
      break;
    case "return":
      if (frame.calls.length > 1) frame.calls.pop();
      break;
    case "set":
      applySetStep(frame, step);
      break;
    case "advance": {
      const iterator = objectOf(frame, step.iterator);
      if (iterator?.type === "Iterator") iterator.last = step.member;
      break;
    }
    case "print":
      frame.output += step.text;
      break;
    case "garbage":
      for (const object of frame.objects) {
        if (step.ids.includes(object.id)) object.diedAt = frame.deaths++;
      }
      break;
    default:
    // The other steps look at things and change nothing.
  }
}

function applySetStep(
  frame: MemoryFrame,
  { step, receiver, result, isCopied }: ProgramEvent & { kind: "set" },
) {
  if (step.kind.endsWith(".create") && result !== undefined) {
    allocate(frame, { id: result, type: "SetOfInt", members: [] });
  }
  const changed = objectOf(frame, result ?? receiver);
  if (changed?.type !== "SetOfInt" || !("member" in step)) return;
  if (isCopied ?? step.kind === "insert.add") {
    changed.members = [...changed.members, step.member].sort((a, b) => a - b);
  } else if (step.kind === "remove.drop") {
    changed.members = changed.members.filter((member) => member !== step.member);
  }
}

function allocate({ objects }: MemoryFrame, object: HeapObject): void {
  const firstDeath = Math.min(...objects.map(({ diedAt }) => diedAt ?? Infinity));
  const reusable = objects.findIndex(({ diedAt }) => diedAt === firstDeath);
  const isCrowded = objects.length >= PLACES_BEFORE_REUSE && reusable >= 0;
  objects[isCrowded ? reusable : objects.length] = object;
}
