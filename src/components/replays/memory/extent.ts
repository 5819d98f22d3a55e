import type { ProgramEvent } from "../../../java/interpreter/steps.ts";
import { foldCalls } from "../../views/memory/layout.ts";
import { linesOf, type MemoryExtent } from "../../views/memory/model.ts";
import { applyProgramStep, type MemoryFrame } from "./frames.ts";

export function measureMemory(first: MemoryFrame, steps: readonly ProgramEvent[]): MemoryExtent {
  const extent: MemoryExtent = {
    sizes: [],
    digits: 2,
    variablesAtDepth: [],
    outputLines: 0,
    hasIterators: false,
    mostRows: 4,
  };
  const frame = structuredClone(first);
  measure(extent, frame);
  for (const step of steps) {
    applyProgramStep(frame, step);
    measure(extent, frame);
  }
  return { ...extent, outputLines: linesOf(frame.output).length };
}

function measure(extent: MemoryExtent, { objects, calls }: MemoryFrame): void {
  objects.forEach((object, place) => {
    const members = object.type === "SetOfInt" ? object.members : [];
    extent.sizes[place] = Math.max(extent.sizes[place] ?? 0, members.length);
    const extremes = [members[0] ?? 0, members.at(-1) ?? 0];
    extent.digits = Math.max(extent.digits, ...extremes.map((member) => String(member).length));
    extent.hasIterators ||= object.type === "Iterator";
  });
  const shown = foldCalls(calls);
  const variables = shown.reduce((sum, { call }) => sum + call.variables.length, 0);
  const depth = shown.length - 1;
  extent.variablesAtDepth[depth] = Math.max(extent.variablesAtDepth[depth] ?? 0, variables);
}
