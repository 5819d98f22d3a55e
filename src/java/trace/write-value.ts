import type { Type } from "../semantics/symbols.ts";
import { doubleToString, floatToString } from "../number-text.ts";
import { Copy, fieldOf, type Cell } from "./copy.ts";

/** A primitive, as Java source writes it. */
export function writePrimitive(value: number | bigint, type: Type | undefined): string {
  switch (type?.kind === "primitive" && type.name) {
    case "boolean":
      return String(value !== 0);
    case "char":
      return quote(String.fromCharCode(Number(value)), "'");
    case "double":
      return doubleToString(Number(value));
    case "float":
      return floatToString(Number(value));
    default:
      return String(value);
  }
}

/** A string, a box or an enum's constant. */
export function writeInline(copy: Copy): string {
  if (copy.text !== undefined) return quote(copy.text);
  const name = fieldOf(copy, "name");
  if (name instanceof Copy) return name.text ?? "";
  const value: Cell = copy.cells[0];
  const isPrimitive = typeof value === "number" || typeof value === "bigint";
  return isPrimitive ? writePrimitive(value, copy.type.fields[0]?.type) : "";
}

export function quote(text: string, mark = '"'): string {
  const escaped = JSON.stringify(text).slice(1, -1);
  return mark + (mark === '"' ? escaped : escaped.replace('\\"', '"').replace("'", "\\'")) + mark;
}
