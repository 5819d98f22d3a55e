import type { ProgramEvent } from "../../../java/steps.ts";
import { applyProgramStep, type HeapFrame } from "./frames.ts";
import { foldCalls } from "../../views/memory/layout.ts";

/** The most room that a run ever needs, so that nothing has to move to make more. */
export interface HeapPlan {
  /** For each place on the heap, the most members that a set there holds. */
  sizes: number[];
  /** The length of the longest member, written out. */
  digits: number;
  /** For each depth of calls, the most variables on the whole stack at that depth. */
  variablesAtDepth: number[];
  outputLines: number;
  hasIterators: boolean;
  /** A larger set is cut short. */
  mostRows: number;
}

export function planHeap(first: HeapFrame, steps: readonly ProgramEvent[]): HeapPlan {
  const plan: HeapPlan = {
    sizes: [],
    digits: 2,
    variablesAtDepth: [],
    outputLines: 0,
    hasIterators: false,
    mostRows: 4,
  };
  const frame = structuredClone(first);
  measure(plan, frame);
  for (const step of steps) {
    applyProgramStep(frame, step);
    measure(plan, frame);
  }
  return { ...plan, outputLines: linesOf(frame.output).length };
}

function measure(plan: HeapPlan, { objects, calls }: HeapFrame): void {
  objects.forEach((object, place) => {
    const members = object.type === "SetOfInt" ? object.members : [];
    plan.sizes[place] = Math.max(plan.sizes[place] ?? 0, members.length);
    const extremes = [members[0] ?? 0, members.at(-1) ?? 0];
    plan.digits = Math.max(plan.digits, ...extremes.map((member) => String(member).length));
    plan.hasIterators ||= object.type === "Iterator";
  });
  const shown = foldCalls(calls);
  const variables = shown.reduce((sum, { call }) => sum + call.variables.length, 0);
  const depth = shown.length - 1;
  plan.variablesAtDepth[depth] = Math.max(plan.variablesAtDepth[depth] ?? 0, variables);
}

export function linesOf(output: string): string[] {
  return output === "" ? [] : output.replace(/\n$/, "").split("\n");
}
