// The memory in words, for a screen reader and for the Text button.
import { withCommas } from "../../../engine/integers.ts";
import { count, shorten } from "../../../engine/wording.ts";
import type { HeapObject, Slot, Value } from "../../../java/trace/snapshot.ts";
import { scopesOf } from "./layout-stack.ts";
import { linesOf, type MemoryLane } from "./model.ts";
import { writeValue } from "./values.ts";

const BRIEF = { objects: 24, items: 20, letters: 300, gap: " ", lineGap: "; " };
const UNLIMITED = { objects: Infinity, items: Infinity, letters: Infinity };
type Limits = typeof BRIEF;

export function describeMemory(lane: MemoryLane): string {
  const told = tell(lane, BRIEF);
  const isCut = told !== tell(lane, { ...BRIEF, ...UNLIMITED });
  return isCut ? `${told} This description is cut short. The Text button has the rest.` : told;
}

export function writeOutMemory(lane: MemoryLane): string {
  return tell(lane, { ...UNLIMITED, gap: "\n", lineGap: "\n" });
}

function tell({ snapshot, output = "" }: MemoryLane, limits: Limits): string {
  const scopes = scopesOf(snapshot);
  const variables = scopes.flatMap(({ kind, title, slots }) => {
    if (kind === "hidden") return `Not shown: ${title}.`;
    const heading = scopes.length > 1 ? [`In ${title}${slots.length > 0 ? ":" : "."}`] : [];
    return [...heading, ...slots.map((slot) => `${describeSlot(slot, limits.letters)}.`)];
  });
  const objects = snapshot.objects.slice(0, limits.objects).map((object) => {
    const fate = object.isGarbage ? " and is garbage" : "";
    return `${nameOf(object)} ${describeContents(object, limits)}${fate}.`;
  });
  const others = snapshot.objects.length - objects.length;
  const printed = shorten(linesOf(output).join(limits.lineGap), limits.letters);
  const sentences = [
    ...variables,
    ...objects,
    ...(others > 0 ? [`And ${count(others, "more object")}.`] : []),
    ...(output === "" ? [] : [`Output:${limits.gap}${printed}`]),
  ];
  return sentences.join(limits.gap) || "No variables or objects yet.";
}

export function nameOf({ type, id }: HeapObject): string {
  return `${type} #${id}`;
}

export function describeSlot({ name, value }: Slot, letters: number): string {
  const verb = value?.kind === "reference" ? "refers to" : "is";
  return `${name} ${verb} ${value ? shorten(writeValue(value), letters) : "unassigned"}`;
}

function describeContents(object: HeapObject, { items: most, letters }: Limits): string {
  const write = (value: Value | undefined) => (value ? shorten(writeValue(value), letters) : "");
  const list = (items: string[], size: number) => {
    const shown = items.slice(0, most);
    const rest = size > shown.length ? ` and ${withCommas(size - shown.length)} more` : "";
    return shown.join(", ") + rest;
  };
  switch (object.shape) {
    case "object": {
      const fields = object.fields.map(({ name, value }) => `${name} = ${write(value)}`);
      return `has ${list(fields, fields.length) || "no fields"}`;
    }
    case "array": {
      const isWhole = object.elements.length === object.length;
      const elements = object.elements.map(({ name, value }) =>
        isWhole ? write(value) : `${write(value)} at ${name}`,
      );
      return `holds [${list(elements, object.length)}]`;
    }
    case "list":
    case "set":
      return `holds [${list(object.items.map(write), object.size)}]`;
    case "map": {
      const entries = object.entries.map((entry) => entry.map(write).join("="));
      return `holds {${list(entries, object.size)}}`;
    }
    case "text":
      return `is ${shorten(object.text, letters)}`;
    case "folded":
      return "is folded";
  }
}
