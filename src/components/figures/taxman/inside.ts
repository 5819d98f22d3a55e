// A game as variables and heap objects. Every object is a set that the engine reported, and it is
// garbage once no reported variable refers to it.
import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { TaxmanStep } from "../../../engine/taxman/steps.ts";
import type { Frame, HeapObject, ObjectId, Snapshot } from "../../../java/trace/snapshot.ts";
import type { Scene } from "../../drawing/marks.ts";
import { isNarrow } from "../../drawing/widths.ts";
import { drawMemory } from "../../views/memory/draw.ts";
import { measureMemory } from "../../views/memory/extent.ts";
import type { Highlight } from "../../views/memory/model.ts";
import type { ShownStep } from "./record.ts";

/** Garbage stays until the heap has this many objects; then the oldest gives way to each new set. */
const CROWDED = 5;

type Scope = Map<string, ObjectId>;

/** Follows the game's steps, and keeps its memory. */
class GameMemory {
  private readonly ids = new Map<SetOfInt, ObjectId>();
  private readonly objects = new Map<ObjectId, HeapObject>();
  /** In the order in which they became garbage. */
  private readonly garbage: ObjectId[] = [];
  private readonly fields: Scope = new Map();
  private locals: Scope | undefined;
  private changed: string[] = [];
  private highlight: Highlight = {};

  /** Gives a set to a variable, or to none. */
  assign(set: SetOfInt, name: string | undefined): void {
    const id = this.ids.get(set) ?? this.allocate(set);
    if (name !== undefined) {
      const scope = this.fields.has(name) ? this.fields : (this.locals ?? this.fields);
      scope.set(name, id);
    }
    const lost = this.collect();
    this.changed = name === undefined ? [] : [name];
    this.highlight = name === undefined ? lost : {};
  }

  follow(step: TaxmanStep): void {
    if ("set" in step) this.assign(step.set, step.variable);
    else if (step.kind === "turn.call" || step.kind === "turn.return") {
      this.locals = step.kind === "turn.call" ? new Map() : undefined;
      this.changed = [];
      this.highlight = this.collect();
    }
  }

  /** The memory now, with the last thing that happened since it was last asked for. */
  take(): { snapshot: Snapshot; highlight: Highlight } {
    const { fields, locals, changed, highlight } = this;
    [this.changed, this.highlight] = [[], {}];
    const frames = [
      frameOf("the Taxman", fields),
      ...(locals ? [frameOf("playTurn", locals)] : []),
    ];
    const objects = [...this.objects.values()];
    return { snapshot: { frames, statics: [], objects, changed }, highlight };
  }

  private allocate(set: SetOfInt): ObjectId {
    if (this.objects.size >= CROWDED) this.objects.delete(this.garbage.shift() ?? 0);
    const id = this.ids.size + 1;
    const items = Array.from(set, (member) => ({ kind: "primitive", text: `${member}` }) as const);
    this.ids.set(set, id);
    this.objects.set(id, { id, type: "SetOfInt", shape: "set", size: items.length, items });
    return id;
  }

  private collect(): Highlight {
    const held = new Set([...this.fields.values(), ...(this.locals?.values() ?? [])]);
    const roles: Record<ObjectId, string> = {};
    for (const [id, object] of this.objects) {
      if (object.isGarbage || held.has(id)) continue;
      this.objects.set(id, { ...object, isGarbage: true });
      this.garbage.push(id);
      roles[id] = "";
    }
    return { roles };
  }
}

function frameOf(method: string, scope: Scope): Frame {
  const variables = Array.from(scope, ([name, id]) => ({
    key: name,
    name,
    type: "SetOfInt",
    value: { kind: "reference", id } as const,
  }));
  return { key: method, method, variables };
}

/** Draws the game's memory at any position. */
export function insideOf(
  fields: Record<string, SetOfInt>,
  steps: readonly ShownStep[],
): (at: number, width: number) => Scene {
  const memory = new GameMemory();
  for (const [name, set] of Object.entries(fields)) memory.assign(set, name);
  const first = { snapshot: { ...memory.take().snapshot, changed: [] } };
  const later = steps.map(({ reported }) => {
    for (const step of reported) memory.follow(step);
    return memory.take();
  });
  const snapshots = [first, ...later].map(({ snapshot }) => snapshot);
  const extent = measureMemory(snapshots, "", (width) => (isNarrow(width) ? 2 : 1));
  return (at, width) => drawMemory([{ ...(later[at - 1] ?? first), extent }], width);
}
