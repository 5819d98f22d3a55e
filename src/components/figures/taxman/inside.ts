// A game as variables and heap objects, told in the scratchpad's steps so that its drawing serves.
import type { ProgramEvent } from "../../../java/steps.ts";
import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import type { Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { Timeline } from "../../player/timeline.ts";
import { drawHeap } from "../../views/memory/draw.ts";
import { applyProgramStep, firstFrame as emptyHeap, type HeapFrame } from "../../replays/memory/frames.ts";
import { planHeap } from "../../replays/memory/extent.ts";
import { ASSIGNED, firstFrame } from "./frames.ts";

const LOCALS: Partial<Record<TaxmanStep["kind"], string>> = {
  "turn.choose": "choice",
  "turn.divisors": "divisors",
  "turn.tax": "tax",
};
const FIELDS = ["active", "income", "taxes"] as const;

const reference = (id: number) => ({ type: "reference", id }) as const;

function declare(name: string, id: number, members: number[]): ProgramEvent[] {
  const variable = { name, type: "SetOfInt", final: false, value: reference(id) };
  return [
    { kind: "new-set", id, members },
    { kind: "declare", variable },
  ];
}

/** Each step of the game makes one new set, and gives it to a variable or to nobody. */
function translate(steps: readonly TaxmanStep[]): ProgramEvent[][] {
  const held = new Map<string, number>(FIELDS.map((name, index) => [name, index + 1]));
  let locals: number[] = [];
  return steps.map((step, index) => {
    const id = FIELDS.length + index + 1;
    const events: ProgramEvent[] = [];
    if (locals.length > 0 && (step.kind === "turn.choose" || step.kind === "residual.pay")) {
      events.push({ kind: "return", method: "playTurn" }, { kind: "garbage", ids: locals });
      locals = [];
    }
    if (step.kind === "game.verdict") return events;
    if (step.kind === "turn.choose")
      events.push({ kind: "call", method: "playTurn", parameters: [] });

    const local = LOCALS[step.kind];
    if (local) {
      locals.push(id);
      return [...events, ...declare(local, id, step.members)];
    }
    events.push({ kind: "new-set", id, members: step.members });
    const name = ASSIGNED[step.kind];
    if (!name) return [...events, { kind: "garbage", ids: [id] }];
    events.push(
      { kind: "garbage", ids: [held.get(name) ?? 0] },
      { kind: "assign", name, value: reference(id) },
    );
    held.set(name, id);
    return events;
  });
}

function applyAll(frame: HeapFrame, events: ProgramEvent[]): void {
  for (const event of events) applyProgramStep(frame, event);
}

/** Draws the heap at any position of a game. */
export function insideOf(
  n: number,
  steps: readonly TaxmanStep[],
): (at: number, width: number) => Scene {
  const first = emptyHeap("the Taxman");
  const start = firstFrame(n);
  FIELDS.forEach((name, index) => applyAll(first, declare(name, index + 1, start[name])));
  const beats = translate(steps);
  const timeline = new Timeline(first, beats, applyAll);
  const plan = planHeap(first, beats.flat());
  return (at, width) => {
    const lane = {
      frame: timeline.frameAt(at),
      step: beats[at - 1]?.at(-1),
      plan: { ...plan, mostRows: isNarrow(width) ? 2 : 1 },
    };
    return drawHeap([lane], width);
  };
}
