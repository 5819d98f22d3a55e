import type { Frame } from "../vm/frame.ts";
import type { Machine } from "../vm/machine.ts";
import type { Holder } from "../vm/tracer.ts";
import { isReference, JavaObject, type Reference, type Value } from "../vm/values.ts";
import type { CallStack } from "./call-stack.ts";
import { slotKey, type Copy, type Store } from "./copy.ts";
import { isObject, type Namer } from "./namer.ts";
import type { Place, Recording } from "./recording.ts";
import { variableKey, type Scope } from "./scope.ts";

/** A step names this many objects. */
const NAMED = 24;

/** Ends each statement with the steps that announce what it left unreachable. */
export class GarbageAnnouncer {
  private readonly machine: Machine;
  private readonly recording: Recording;
  private readonly namer: Namer;
  private readonly calls: CallStack;
  /** Such as `System.out` and the empty `Optional`, which are never garbage. */
  private readonly libraryConstants: Reference[] = [];
  private discarded: Copy | undefined;

  constructor(machine: Machine, recording: Recording, namer: Namer, calls: CallStack) {
    this.machine = machine;
    this.recording = recording;
    this.namer = namer;
    this.calls = calls;
  }

  /** Says that a reference may have been dropped. */
  suspect(): void {
    this.namer.garbage.mayHaveGarbage = true;
  }

  noteWrite(holder: Holder, value: Value, previous: Value, slot?: [Store, number]): void {
    if (!slot && "statics" in holder && value instanceof JavaObject && isObject(value))
      this.libraryConstants.push(value);
    const copy = this.dropped(previous);
    if (copy && slot) copy.lastSlot = slotKey(...slot);
  }

  noteAssignment(variable: Scope, previous: Value | undefined): void {
    const copy = this.dropped(previous);
    if (copy) copy.lastSlot = variableKey(variable);
  }

  noteDiscard(object: Reference): void {
    this.discarded = this.dropped(object);
  }

  /** Before a call: what the caller's statement has dropped is not the callee's to announce. */
  putAside(callee: Frame): void {
    const { top } = this.calls;
    const found = this.search(callee);
    if (found.length > 0) top.garbage = top.garbage.concat(found);
  }

  endStatement(place: Place): void {
    const { top } = this.calls;
    const found = this.search(this.machine.frame);
    this.announce(top.garbage.length > 0 ? found.concat(top.garbage.splice(0)) : found, place);
  }

  /** The frame is about to go, and all that it keeps alive is what it returns or has constructed. */
  endCall(place: Place, frame: Frame, value: Value | undefined, own: Copy[]): void {
    this.suspect();
    const kept =
      frame.method.symbol.role === "constructor" ? (value ?? this.machine.thisOf(frame)) : value;
    this.announce(own.concat(this.search(frame.caller, kept)), place);
  }

  private dropped(value: Value | undefined): Copy | undefined {
    if (!isObject(value)) return undefined;
    this.suspect();
    return this.namer.copier.existingCopyOf(value);
  }

  private announce(garbage: Copy[], place: Place): void {
    const { recording, discarded } = this;
    this.discarded = undefined;
    if (discarded && garbage.includes(discarded))
      recording.add({ kind: "discard", id: recording.idOf(discarded) }, place);
    if (garbage.length > 0) {
      garbage.sort((a, b) => recording.idOf(a) - recording.idOf(b));
      for (const copy of garbage) {
        copy.diedAt = recording.length + 1;
        recording.dead.push(copy);
      }
      const ids = garbage.slice(0, NAMED).map((copy) => recording.idOf(copy));
      recording.add({ kind: "garbage", ids, count: garbage.length }, place);
    }
    recording.endStatement();
  }

  private search(innermost: Frame | undefined, kept?: Value): Copy[] {
    const { machine, recording } = this;
    const { garbage } = this.namer;
    if (!garbage.isDue(recording.length)) return [];
    const passing: Reference[] = isReference(kept) ? [kept] : [];
    const roots: (Value | undefined)[] = [...this.libraryConstants];
    for (const { type } of recording.statics) roots.push(...type.statics);
    for (let frame = innermost; frame; frame = frame.caller) {
      roots.push(machine.thisOf(frame));
      for (const { value } of machine.variablesOf(frame)) roots.push(value);
      passing.push(...machine.temporariesOf(frame));
    }
    const found = garbage.search(roots.concat(passing));
    // Nothing will report that these have been dropped.
    if (passing.length > 0) this.suspect();
    return found;
  }
}
