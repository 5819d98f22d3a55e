import type { Type } from "../semantics/symbols.ts";
import { writeType } from "../semantics/types/write-type.ts";
import { isInline, isPlainEnum, nameOf } from "./classify.ts";
import { Copy, slotKey, type Cell, type Store } from "./copy.ts";
import { shapeOf, type Describer } from "./describe-object.ts";
import { fadingAt, fewAliveAt } from "./lifetimes.ts";
import type { Recording } from "./recording.ts";
import { variableKey, type NamedVariable, type Scope } from "./scope.ts";
import type { Frame, HeapObject, Slot, Snapshot, SnapshotOptions, Value } from "./snapshot.ts";
import { subjectsOf } from "./subjects.ts";
import { writeInline, writePrimitive } from "./write-value.ts";

/** Objects are listed nearest the action first, until this many are, or this many are referred to. */
const MOST_LISTED = 48;
const MOST_REFERRED_TO = 160;
/** Opening an object lists this many more, starting from it. */
const LISTED_ON_OPENING = 24;
const FRAMES = { first: 2, last: 10 };
/** Only this many of the latest writes are looked at, to find what has changed. */
const RECENT_WRITES = 2000;

/** A program's memory at a position. Its size is bounded, however large the heap or deep the stack. */
export function takeSnapshot(
  recording: Recording,
  position: number,
  options: SnapshotOptions = {},
): Snapshot {
  recording.journal.seek(recording.writesAt(position));
  return new SnapshotTaker(recording, position, options).take();
}

class SnapshotTaker implements Describer {
  private readonly recording: Recording;
  private readonly position: number;
  private readonly options: SnapshotOptions;
  /** For each store, the cells that this step wrote. */
  private readonly written = new Map<Store, Set<number>>();
  private readonly changed: string[] = [];
  /** In the order in which they were first referred to. */
  private readonly referredTo = new Set<Copy>();
  private readonly listed = new Map<Copy, HeapObject>();
  /** The objects that the one being listed refers to. */
  private children: Copy[] = [];

  constructor(recording: Recording, position: number, options: SnapshotOptions) {
    this.recording = recording;
    this.position = position;
    this.options = options;
    const { journal } = recording;
    const end = recording.writesAt(position);
    const start = Math.max(recording.writesAt(position - 1), end - RECENT_WRITES);
    for (let entry = start; entry < end; entry++) {
      const store = journal.holderAt(entry);
      this.written.set(store, (this.written.get(store) ?? new Set()).add(journal.indexAt(entry)));
    }
  }

  take(): Snapshot {
    const { recording, position, referredTo } = this;
    for (const id of subjectsOf(recording.eventAt(position))) {
      const copy = recording.copyOf(id);
      if (copy) referredTo.add(copy);
    }
    const calls = this.calls();
    const statics = this.statics();
    // Such as the result of a call, which no variable holds yet.
    for (const copy of fewAliveAt(recording, position, MOST_LISTED)) referredTo.add(copy);
    for (const copy of fadingAt(recording, position)) referredTo.add(copy);

    const opened = new Set(this.options.opened?.map((id) => recording.copyOf(id)));
    let room = MOST_LISTED;
    for (const copy of referredTo) {
      if (this.listed.has(copy)) continue;
      if (opened.has(copy)) this.listFrom(copy, opened);
      else if (room-- > 0 && referredTo.size <= MOST_REFERRED_TO) this.list(copy, false);
    }
    const objects = [...referredTo].map(
      (copy): HeapObject =>
        this.listed.get(copy) ?? { ...this.headOf(copy), shape: "folded", canOpen: true },
    );
    objects.sort((a, b) => a.id - b.id);
    return { ...calls, statics, objects, changed: this.changed };
  }

  valueOf(cell: Cell, type?: Type): Value {
    if (cell === null || cell === undefined) return { kind: "null" };
    if (!(cell instanceof Copy)) return { kind: "primitive", text: writePrimitive(cell, type) };
    if (isInline(cell.type) && !this.options.showsStringsAsObjects)
      return { kind: "inline", text: writeInline(cell) };
    this.referredTo.add(cell);
    this.children.push(cell);
    return { kind: "reference", id: this.recording.idOf(cell) };
  }

  slotOf(store: Store, index: number, variable: NamedVariable, key = slotKey(store, index)): Slot {
    const { name, type, isFinal } = variable;
    const cell = store.cells[index];
    if (this.written.get(store)?.has(index)) this.changed.push(key);
    return {
      key,
      name,
      type: writeType(type),
      ...(isFinal && { isFinal }),
      ...(cell !== undefined && { value: this.valueOf(cell, type) }),
    };
  }

  actionIn(array: Copy): number | undefined {
    const { journal } = this.recording;
    const end = this.recording.writesAt(this.position);
    for (let entry = end - 1; entry >= Math.max(0, end - RECENT_WRITES); entry--)
      if (journal.holderAt(entry) === array) return journal.indexAt(entry);
    return undefined;
  }

  /** The innermost call is read first, since the action is there. */
  private calls(): Pick<Snapshot, "frames" | "hiddenFrames"> {
    const innermost = this.recording.scopeAt(this.position);
    const lastHidden = innermost.call.depth - FRAMES.last;
    const frames: Frame[] = [];
    for (let scope: Scope | undefined = innermost; scope; scope = scope.call.caller) {
      const { depth } = scope.call;
      if (depth <= FRAMES.first || depth > lastHidden) frames.unshift(this.frameOf(scope));
    }
    const count = innermost.call.depth - frames.length;
    return { frames, ...(count > 0 && { hiddenFrames: { count, before: FRAMES.first } }) };
  }

  private frameOf(scope: Scope): Frame {
    const variables: Slot[] = [];
    for (let link: Scope | undefined = scope; link?.variable; link = link.earlier)
      variables.push(
        this.slotOf(this.recording.stack, link.cell, link.variable, variableKey(link)),
      );
    const { method, position } = scope.call;
    return { key: String(position), method, variables: variables.reverse() };
  }

  private statics(): Snapshot["statics"] {
    return this.recording.statics.flatMap((store) => {
      if (store.metAt > this.position) return [];
      const fields = store.type.staticFields.flatMap((field, index) => {
        const cell = store.cells[index];
        const isNameOnly =
          field.isEnumConstant && (!(cell instanceof Copy) || isPlainEnum(cell.type));
        return field.isHidden || isNameOnly ? [] : this.slotOf(store, index, field);
      });
      return fields.length > 0 ? { className: nameOf(store.type), fields } : [];
    });
  }

  private listFrom(start: Copy, opened: Set<Copy | undefined>): void {
    const nearby = new Set([start]);
    let room = LISTED_ON_OPENING;
    for (const copy of nearby) {
      if (this.listed.has(copy) || (copy !== start && opened.has(copy))) continue;
      if (room-- === 0) return;
      for (const child of this.list(copy, copy === start, true)) nearby.add(child);
    }
  }

  private list(copy: Copy, isOpen: boolean, isInside = false): Copy[] {
    this.children = [];
    this.listed.set(copy, { ...this.headOf(copy), ...shapeOf(copy, isOpen, this, isInside) });
    return this.children;
  }

  private headOf(copy: Copy) {
    const { diedAt, lastSlot, type } = copy;
    const fate = diedAt <= this.position && { isGarbage: true, ...(lastSlot && { lastSlot }) };
    return { id: this.recording.idOf(copy), type: nameOf(type), ...fate };
  }
}
