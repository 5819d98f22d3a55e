import type { Expression } from "../semantics/tree.ts";
import { isClass, STRING } from "../semantics/types/hierarchy.ts";
import type { Register } from "./assembler.ts";
import { methodOf } from "./calls.ts";
import type { Generator } from "./generator.ts";
import { Op } from "./opcodes.ts";

/** Fixed text, or how the next value is to be written. */
export type Part = { text: string } | Format;
export type Format = "string" | "integer" | "char" | "boolean";

/** Each object is turned into text at once, before a later part has a chance to change it. */
export function compileConcatenation(code: Generator, parts: Expression[], to: Register): Register {
  const b = code.nextTemporary();
  const operand = parts.map((part) => compilePart(code, part));
  code.emit(Op.Concatenate, { a: to, b, operand });
  return to;
}

function compilePart(code: Generator, part: Expression): Part {
  if (part.kind === "constant" && typeof part.value === "string") return { text: part.value };
  const { type } = part;
  const register = code.push(part);
  const name = type.kind === "primitive" ? type.name : "Object";
  if (name === "char" || name === "boolean") return name;
  if (name !== "Object" && name !== "float" && name !== "double") return "integer";
  if (!isClass(type, STRING)) {
    const valueOf = methodOf(code.setting.program.libraryClass(STRING), `valueOf(${name})`);
    code.emit(Op.Call, { a: register, b: register, operand: valueOf });
  }
  return "string";
}
