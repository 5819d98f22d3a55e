// Draws what a structure should hold, where there is no correct class to draw it from.
import type { HeapObject, Snapshot, Value } from "../../java/trace/snapshot.ts";
import { writeTerm } from "../runners/java/terms.ts";

type Item = number | string;

type Contents = { variable: string; type: string } & (
  { shape: "list" | "set"; items: Item[] } | { shape: "map"; entries: [Item, Item][] }
);

const valueOf = (item: Item): Value => ({ kind: "inline", text: writeTerm(item) });

function objectOf(contents: Contents, id: number): HeapObject {
  const { type } = contents;
  if (contents.shape !== "map") {
    const { shape, items } = contents;
    return { id, type, shape, size: items.length, items: items.map(valueOf) };
  }
  const entries = contents.entries.map(([key, value]): [Value, Value] => [
    valueOf(key),
    valueOf(value),
  ]);
  return { id, type, shape: "map", size: entries.length, entries };
}

export function plainPicture(method: string, structures: Contents[]): Snapshot {
  const variables = structures.map(({ variable, type }, index) => ({
    key: variable,
    name: variable,
    type,
    value: { kind: "reference" as const, id: index + 1 },
  }));
  return {
    frames: [{ key: method, method, variables }],
    statics: [],
    objects: structures.map((contents, index) => objectOf(contents, index + 1)),
    changed: [],
  };
}
