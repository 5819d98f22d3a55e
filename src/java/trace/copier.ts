import type { SetOfInt } from "../../engine/sets/set-of-int.ts";
import { engineSetOf } from "../vm/natives/set-of-int.ts";
import type { Holder } from "../vm/tracer.ts";
import {
  isReference,
  JavaArray,
  JavaObject,
  JavaString,
  type Reference,
  type RuntimeClass,
  type Value,
} from "../vm/values.ts";
import { Copy, type Cell, type CellList, type Statics, type Store } from "./copy.ts";
import type { Recording } from "./recording.ts";

/** Of a SetOfInt, this many members are kept, and of a string, this many characters. */
export const KEPT_MEMBERS = 64;
export const KEPT_CHARACTERS = 120;

const BYTES_PER_COPY = 200;
const BYTES_PER_CELL = 8;

/**
 * Keeps the recording's copies in step with the machine's objects. An object is copied when it first
 * comes within the reader's reach, so what the library makes and drops in one call costs nothing.
 */
export class Copier {
  private readonly recording: Recording;
  private readonly copies = new WeakMap<Reference, Copy>();
  private readonly statics = new Map<RuntimeClass, Statics>();
  /** Copies whose cells still hold the machine's own values. */
  private readonly unfinished: Copy[] = [];
  private serial = 0;

  constructor(recording: Recording) {
    this.recording = recording;
  }

  cellOf(value: Value | undefined): Cell {
    return isReference(value) ? this.copyOf(value) : value;
  }

  /** Copies the object, and all that it leads to, unless that has been done. */
  copyOf(object: Reference): Copy {
    const copy = this.begin(object);
    for (let next = this.unfinished.pop(); next; next = this.unfinished.pop()) {
      const { cells } = next;
      for (let index = 0; index < cells.length; index++) {
        const value = cells[index] as Value;
        if (isReference(value)) cells[index] = this.begin(value);
      }
    }
    return copy;
  }

  /** Undefined for what is out of the reader's reach, whose writes need no record. */
  storeOf(holder: Holder): Store | undefined {
    const isObject = holder instanceof JavaObject || holder instanceof JavaArray;
    return isObject ? this.copies.get(holder) : this.staticsOf(holder);
  }

  existingCopyOf(object: Reference): Copy | undefined {
    return this.copies.get(object);
  }

  /** A class of the reader's is shown from the first step that uses it. */
  staticsOf(type: RuntimeClass): Statics | undefined {
    if (type.statics.length === 0 || type.symbol?.isLibrary !== false) return undefined;
    let statics = this.statics.get(type);
    if (!statics) {
      const cells = type.statics.map((value) => this.cellOf(value));
      statics = { serial: ++this.serial, type, cells, metAt: this.recording.length + 1 };
      this.statics.set(type, statics);
      this.recording.statics.push(statics);
    }
    return statics;
  }

  /** Records what has changed in a set, whose members the machine does not see. */
  refreshSet(object: JavaObject): void {
    const [copy, set] = [this.copies.get(object), engineSetOf(object)];
    if (!copy || !set) return;
    this.recording.journal.seek(this.recording.journal.length);
    cellsOfSet(set).forEach((cell, index) => {
      if (copy.cells[index] !== cell) this.recording.write(copy, index, cell);
    });
  }

  private begin(object: Reference): Copy {
    const existing = this.copies.get(object);
    if (existing) return existing;
    const copy = new Copy(++this.serial, object.type, NO_CELLS);
    this.copies.set(object, copy);
    if (object instanceof JavaString) {
      // Unlike a slice, what `join` makes does not keep a long string alive.
      const isLong = object.text.length > KEPT_CHARACTERS;
      copy.text = isLong ? [object.text.slice(0, KEPT_CHARACTERS), "…"].join("") : object.text;
      this.recording.reserve(BYTES_PER_COPY + copy.text.length);
      return copy;
    }
    const set = engineSetOf(object);
    const values = set ? cellsOfSet(set) : "fields" in object ? object.fields : object.elements;
    const bytes = Array.isArray(values) ? values.length * BYTES_PER_CELL : values.byteLength;
    if (!this.recording.reserve(BYTES_PER_COPY + bytes)) return copy;
    copy.cells = values.slice() as CellList;
    if (Array.isArray(values)) this.unfinished.push(copy);
    return copy;
  }
}

const NO_CELLS: CellList = [];

function cellsOfSet(set: SetOfInt): number[] {
  const cells = [set.size()];
  for (const member of set) if (cells.push(member) > KEPT_MEMBERS) break;
  return cells;
}
