import type { RuntimeClass } from "../vm/values.ts";
import type { ObjectId } from "./snapshot.ts";

/** Later than any position. Unlike `Infinity`, a small integer takes no room of its own. */
export const NEVER = 2 ** 30 - 1;

/** A value, with a copy in place of an object. A variable that has none yet is `undefined`. */
export type Cell = number | bigint | Copy | null | undefined;

export interface CellList {
  [index: number]: Cell;
  readonly length: number;
}

/** What the journal writes to: the copy of an object, a class's static fields, or the stack. */
export interface Store {
  /** Part of the key of each of its slots. */
  readonly serial: number;
  readonly cells: CellList;
}

/** The recording's own copy of an object, which can be wound back while the real one goes on. */
export class Copy implements Store {
  readonly serial: number;
  readonly type: RuntimeClass;
  /** Its fields or its elements. A SetOfInt has its size, and then its first members. */
  cells: CellList;
  /** The start of a string. */
  text: string | undefined = undefined;
  /** Given when a step or a snapshot first mentions it. */
  id: ObjectId | undefined = undefined;
  /** The first position at which a step mentioned it, and the one that announced it as garbage. */
  metAt = NEVER;
  diedAt = NEVER;
  /** The key of the slot that last stopped referring to it. */
  lastSlot: string | undefined = undefined;

  constructor(serial: number, type: RuntimeClass, cells: CellList) {
    this.serial = serial;
    this.type = type;
    this.cells = cells;
  }
}

/** The static fields of one of the reader's classes. */
export interface Statics extends Store {
  readonly type: RuntimeClass;
  readonly metAt: number;
}

export function slotKey({ serial }: Store, index: number): string {
  return `${serial}.${index}`;
}

/** What is read from a library object's field, whose name the caller knows. */
export function fieldOf({ type, cells }: Copy, name: string): Cell {
  return cells[type.fields.findIndex((field) => field.name === name)];
}
