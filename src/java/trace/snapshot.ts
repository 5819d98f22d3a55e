// A program's memory at one step, as plain data.

/** Objects are numbered from 1, in the order in which the reader first meets them. */
export type ObjectId = number;

export type Value =
  /** As Java source writes it: `7`, `2.5`, `'a'`, `true`. */
  | { kind: "primitive"; text: string }
  | { kind: "null" }
  | { kind: "reference"; id: ObjectId }
  /** A string or a box, while those are not shown as objects: `"hi"`, `127`. */
  | { kind: "inline"; text: string };

/** A variable, a field or an element of an array. */
export interface Slot {
  /** Names the slot for the whole run. */
  key: string;
  /** An element's name is its index. */
  name: string;
  /** As declared. */
  type: string;
  isFinal?: boolean;
  /** Missing until a variable is first assigned. */
  value?: Value;
}

export interface Frame {
  /** Names the call for the whole run. */
  key: string;
  /** `main`, or `SimpleList.add`. */
  method: string;
  /** `this` comes first. */
  variables: Slot[];
}

export type HeapObject = {
  id: ObjectId;
  /** `Node`, `int[]` or `ArrayList`. */
  type: string;
  /** Nothing leads to it any more. It stays in a few later snapshots, so that it can fade. */
  isGarbage?: boolean;
  /** Of garbage: the key of the slot whose change cut it off, so that it is drawn where it stood. */
  lastSlot?: string;
} & (
  | { shape: "object"; fields: Slot[] }
  /** A long array lists only some of its elements, with those near the action among them. */
  | { shape: "array"; length: number; elements: Slot[] }
  /** A string, a box, a lambda or another object that is told in a few characters. */
  | { shape: "text"; text: string }
  /** A library collection that is closed. An open one is an `object` that `canClose`. */
  | { shape: "list" | "set"; size: number; items: Value[] }
  | { shape: "map"; size: number; entries: [key: Value, value: Value][] }
  /** An object that is too far from the action to be listed. */
  | { shape: "folded" }
) & { canOpen?: boolean; canClose?: boolean };

export interface Snapshot {
  /** Outermost first. Of a deep stack, only the first few and the last few. */
  frames: Frame[];
  /** How many calls are left out, and the index in `frames` before which they belong. */
  hiddenFrames?: { count: number; before: number };
  statics: { className: string; fields: Slot[] }[];
  /** By id. Every reference in the snapshot is to one of these. */
  objects: HeapObject[];
  /** The keys of the slots that the step changed. */
  changed: string[];
}

export interface SnapshotOptions {
  showsStringsAsObjects?: boolean;
  /** The library collections that show their insides, and the folded objects that the reader opened. */
  opened?: ObjectId[];
}
