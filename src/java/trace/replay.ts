import type { Diagnostic } from "../problem.ts";
import type { Frame, HeapObject, Snapshot } from "./snapshot.ts";
import type { Step } from "./steps.ts";

type Part = Frame | HeapObject | Snapshot["statics"][number];

/** A snapshot, with a place in `parts` for each frame, class and object. */
type Packed = Pick<Snapshot, "changed" | "hiddenFrames"> &
  Record<"frames" | "statics" | "objects", number[]>;

/** The whole of a short run, as plain JSON that a page can show without the machine. */
export interface Replay {
  steps: Step[];
  /** One for each position. Little changes in a step, so they share their parts. */
  snapshots: Packed[];
  parts: Part[];
  /** Whether there is a string or a box that could be shown as an object. */
  hasInlineValues: boolean;
  output: string;
  /** How much of `output` has been printed by each position. */
  printed: number[];
  diagnostics: Diagnostic[];
}

export function packSnapshots(snapshots: Iterable<Snapshot>) {
  const parts: Part[] = [];
  const places = new Map<string, number>();
  const placeOf = (part: Part) => {
    const text = JSON.stringify(part);
    if (!places.has(text)) places.set(text, parts.push(part) - 1);
    return places.get(text) as number;
  };
  const pack = (snapshot: Snapshot) => ({
    ...snapshot,
    frames: snapshot.frames.map(placeOf),
    statics: snapshot.statics.map(placeOf),
    objects: snapshot.objects.map(placeOf),
  });
  const packed: Packed[] = Array.from(snapshots, pack);
  const hasInlineValues = [...places.keys()].some((text) => text.includes('"kind":"inline"'));
  return { snapshots: packed, parts, hasInlineValues };
}

export function unpackSnapshots({ snapshots, parts }: Replay): Snapshot[] {
  const partsAt = (places: number[]) => places.map((place) => parts[place]);
  return snapshots.map(
    (packed) =>
      ({
        ...packed,
        frames: partsAt(packed.frames),
        statics: partsAt(packed.statics),
        objects: partsAt(packed.objects),
      }) as Snapshot,
  );
}
