// An object's contents in one form, whatever its shape.
import type { HeapObject, ObjectId, Slot, Value } from "../../../java/trace/snapshot.ts";
import { writeValue } from "./values.ts";

/** A field, an element, or something that a closed collection holds. */
export interface Entry {
  key: string;
  label: string;
  value?: Value;
  slot?: Slot;
  /** Instead of a value: how many elements are left out here. */
  omitted?: number;
}

export function entryOf(slot: Slot): Entry {
  return { key: slot.key, label: slot.name, value: slot.value, slot };
}

/** One line for each field, element or mapping. A key that is an object has an entry of its own. */
export function linesIn(object: HeapObject): Entry[][] {
  const held = (name: string | number, label: string, value: Value): Entry => ({
    key: `${object.id} ${name}`,
    label,
    value,
  });
  const gap = (from: number, to: number): Entry[][] =>
    from < to ? [[{ key: `${object.id} from ${from}`, label: "", omitted: to - from }]] : [];

  switch (object.shape) {
    case "object":
      return object.fields.map((field) => [entryOf(field)]);
    case "array": {
      const after = (index: number) => Number(object.elements[index]?.name ?? -1) + 1;
      const lines = object.elements.flatMap((element, index) => [
        ...gap(after(index - 1), Number(element.name)),
        [entryOf(element)],
      ]);
      return [...lines, ...gap(after(object.elements.length - 1), object.length)];
    }
    case "list":
    case "set": {
      const lines = object.items.map((item, index) => [
        held(index, object.shape === "list" ? String(index) : "", item),
      ]);
      return [...lines, ...gap(lines.length, object.size)];
    }
    case "map": {
      const lines = object.entries.map(([key, value]) => {
        const name = writeValue(key);
        return key.kind === "reference"
          ? [held(`key ${name}`, "key", key), held(name, "value", value)]
          : [held(name, name, value)];
      });
      return [...lines, ...gap(lines.length, object.size)];
    }
    case "text":
      return [[held("text", "", { kind: "inline", text: object.text })]];
    case "folded":
      return [];
  }
}

export function referentsOf(object: HeapObject): ObjectId[] {
  const values =
    "items" in object ? object.items : linesIn(object).flatMap((line) => line.map(valueOf));
  return values.filter((value) => value?.kind === "reference").map(({ id }) => id);
}

function valueOf({ value }: Entry): Value | undefined {
  return value;
}

export function longestMemberOf(object: HeapObject): number {
  const items = object.shape === "set" ? object.items : [];
  return items.reduce((most, item) => Math.max(most, writeValue(item).length), 0);
}

/** `length 8` or `size 3`. */
export function sizeOf(object: HeapObject): string {
  if (object.shape === "array") return `length ${object.length}`;
  return "size" in object ? `size ${object.size}` : "";
}
