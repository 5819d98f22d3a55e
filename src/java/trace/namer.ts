import type { Type } from "../semantics/symbols.ts";
import { isReference, type Reference, type Value as MachineValue } from "../vm/values.ts";
import { isInline, isPartOfMap } from "./classify.ts";
import { Copier } from "./copier.ts";
import { NEVER } from "./copy.ts";
import { GarbageFinder } from "./garbage-finder.ts";
import type { Recording } from "./recording.ts";
import type { ObjectId, Value } from "./snapshot.ts";
import { writeInline, writePrimitive } from "./write-value.ts";

const NULL: Value = { kind: "null" };

/** Turns the machine's objects and values into the numbers and text by which steps name them. */
export class Namer {
  readonly copier: Copier;
  readonly garbage = new GarbageFinder();
  private readonly recording: Recording;

  constructor(recording: Recording) {
    this.recording = recording;
    this.copier = new Copier(recording);
  }

  hasMet(object: Reference): boolean {
    return (this.copier.existingCopyOf(object)?.metAt ?? NEVER) < NEVER;
  }

  /** From now on, the object is announced when it becomes garbage. */
  idOf(object: Reference): ObjectId {
    const copy = this.copier.copyOf(object);
    if (copy.metAt === NEVER && !isInline(object.type) && !isPartOfMap(object.type)) {
      copy.metAt = this.recording.length + 1;
      this.recording.met.push(copy);
      this.garbage.watch(object, copy);
    }
    return this.recording.idOf(copy);
  }

  /** `type` tells the kinds of primitive apart. */
  valueOf(value: MachineValue, type?: Type): Value {
    if (value === null) return NULL;
    if (!isReference(value)) return { kind: "primitive", text: writePrimitive(value, type) };
    return isInline(value.type)
      ? { kind: "inline", text: writeInline(this.copier.copyOf(value)) }
      : { kind: "reference", id: this.idOf(value) };
  }
}

/** Whether a value is drawn as an arrow. */
export function isObject(value: MachineValue | undefined): value is Reference {
  return isReference(value) && !isInline(value.type);
}
