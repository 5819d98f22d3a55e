import type { ObjectId, Value } from "../../../java/trace/snapshot.ts";

export function writeValue(value: Value): string {
  if (value.kind === "reference") return `#${value.id}`;
  return value.kind === "null" ? "null" : value.text;
}

export function referentOf(value: Value | undefined): ObjectId | undefined {
  return value?.kind === "reference" ? value.id : undefined;
}
