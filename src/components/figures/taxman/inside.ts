// A game as variables and heap objects. Every object is a set that the engine reported, and it is
// garbage once no reported variable refers to it.
import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import type { ObjectId, ProgramEvent } from "../../../java/interpreter/steps.ts";
import type { Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { Timeline } from "../../player/timeline.ts";
import { measureMemory } from "../../replays/memory/extent.ts";
import { applyProgramStep, firstFrame, type MemoryFrame } from "../../replays/memory/frames.ts";
import { highlightOf } from "../../replays/memory/highlight.ts";
import { drawMemory } from "../../views/memory/draw.ts";
import type { ShownStep } from "./record.ts";

/** Turns the game's steps into the events of a program, which is what the memory view replays. */
class Translator {
  private readonly ids = new Map<SetOfInt, ObjectId>();
  private readonly fields = new Map<string, ObjectId>();
  private readonly locals = new Map<string, ObjectId>();
  private readonly live = new Set<ObjectId>();
  private scope = this.fields;

  /** Gives a set to a variable, or to none. */
  assign(set: SetOfInt, name: string | undefined): ProgramEvent[] {
    const isNew = !this.ids.has(set);
    if (isNew) this.ids.set(set, this.ids.size + 1);
    const id = this.ids.get(set) as ObjectId;
    this.live.add(id);
    const made: ProgramEvent[] = isNew ? [{ kind: "new-set", id, members: [...set] }] : [];
    if (name === undefined) return [...made, ...this.collect()];

    const owner = [this.locals, this.fields].find((scope) => scope.has(name));
    (owner ?? this.scope).set(name, id);
    const value = { type: "reference", id } as const;
    const stored: ProgramEvent = owner
      ? { kind: "assign", name, value }
      : { kind: "declare", variable: { name, type: "SetOfInt", final: false, value } };
    return [...made, ...this.collect(), stored];
  }

  translate(step: TaxmanStep): ProgramEvent[] {
    if ("set" in step) return this.assign(step.set, step.variable);
    if (step.kind === "turn.call") {
      this.scope = this.locals;
      return [{ kind: "call", method: "playTurn", parameters: [] }];
    }
    if (step.kind !== "turn.return") return [];
    this.locals.clear();
    return [{ kind: "return", method: "playTurn" }, ...this.collect()];
  }

  private collect(): ProgramEvent[] {
    const held = new Set([...this.fields.values(), ...this.locals.values()]);
    const ids = [...this.live].filter((id) => !held.has(id));
    for (const id of ids) this.live.delete(id);
    return ids.length > 0 ? [{ kind: "garbage", ids }] : [];
  }
}

function applyAll(frame: MemoryFrame, events: ProgramEvent[]): void {
  for (const event of events) applyProgramStep(frame, event);
}

/** Draws the game's memory at any position. */
export function insideOf(
  fields: Record<string, SetOfInt>,
  steps: readonly ShownStep[],
): (at: number, width: number) => Scene {
  const translator = new Translator();
  const first = firstFrame("the Taxman");
  for (const [name, set] of Object.entries(fields)) applyAll(first, translator.assign(set, name));
  const events = steps.map(({ reported }) =>
    reported.flatMap((step) => translator.translate(step)),
  );
  const timeline = new Timeline(first, events, applyAll);
  const extent = measureMemory(first, events.flat());
  return (at, width) => {
    const lane = {
      memory: timeline.frameAt(at),
      highlight: highlightOf(events[at - 1]?.at(-1)),
      extent: { ...extent, mostRows: isNarrow(width) ? 2 : 1 },
    };
    return drawMemory([lane], width);
  };
}
