// What the memory view draws: a snapshot of a program, and what its last step was about.
import type { ObjectId, Snapshot } from "../../../java/trace/snapshot.ts";
import type { Plan } from "./layout.ts";

/** One program at one step. The picture depends on nothing else. */
export interface MemoryLane {
  /** The slots that it lists as changed are lit. */
  snapshot: Snapshot;
  highlight?: Highlight;
  /** What has been printed so far. Leave it out where a console shows it. */
  output?: string;
  /** The statement to show above the memory, where no listing of the program does. */
  heading?: string;
  /**
   * From `measureMemory`. With it, the drawing keeps one height and reserves each object's room.
   * Without it, places follow from the objects' ids and from how they are linked.
   */
  extent?: MemoryExtent;
  /** Makes buttons of the slots, and of what can be opened or closed. See `readTarget`. */
  hasTargets?: boolean;
}

/** What a step is about, besides the slots that it changed. It is plain JSON. */
export interface Highlight {
  /** The objects to light, each with a word such as `this`, `result` or `new`, or with "". */
  roles?: Record<ObjectId, string>;
  /**
   * The member in hand. It is lit in these sets, and travels from one of them to `copiedTo`.
   * An iterator stands for the set that it walks.
   */
  member?: { text: string; sets: ObjectId[]; copiedTo?: ObjectId };
  /** The key of the slot that the reader has asked about. */
  chosen?: string;
  hasPrinted?: boolean;
}

/** The most room that a run ever needs, so that nothing has to move to make more. */
export interface MemoryExtent {
  outputLines: number;
  planAt(width: number): Plan;
}

type MemoryTarget = { kind: "slot"; key: string } | { kind: "open" | "close"; id: ObjectId };

/** What the reader chose, from the name that the stage hands to `onChoose`. */
export function readTarget(name: string): MemoryTarget {
  const [kind, rest] = [name.slice(0, name.indexOf(" ")), name.slice(name.indexOf(" ") + 1)];
  return kind === "open" || kind === "close"
    ? { kind, id: Number(rest) }
    : { kind: "slot", key: rest };
}

export function linesOf(output: string): string[] {
  return output === "" ? [] : output.replace(/\n$/, "").split("\n");
}
