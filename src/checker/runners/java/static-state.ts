import type { Program } from "../../../java/semantics/program.ts";
import type { FieldSymbol, Type } from "../../../java/semantics/symbols.ts";
import type { Expression } from "../../../java/semantics/tree.ts";
import { unboxed } from "../../../java/semantics/types/boxing.ts";
import { isClass, STRING } from "../../../java/semantics/types/hierarchy.ts";
import { walk } from "../../../java/semantics/walk.ts";

/** Whether one trial could leave something in a static field for the next. If so, each needs a new machine, which is slower. */
export function hasStaticState({ classes }: Program): boolean {
  const mayChange = (field: FieldSymbol) =>
    field.isStatic && !field.isEnumConstant && !isPlainData(field.type);
  if (classes.some(({ fields }) => fields.some(mayChange))) return true;
  let isWritten = false;
  for (const { body, name } of classes.flatMap(({ methods, constructors, instanceInitializer }) => [
    ...methods,
    ...constructors,
    ...(instanceInitializer ? [instanceInitializer] : []),
  ]))
    if (body && name !== "main")
      walk(body.block, (node) => {
        if (node.kind === "assign" || node.kind === "update") isWritten ||= isStatic(node.target);
      });
  return isWritten;
}

function isPlainData(type: Type): boolean {
  return type.kind === "array"
    ? isPlainData(type.element)
    : unboxed(type) !== undefined || isClass(type, STRING);
}

function isStatic(place: Expression): boolean {
  return place.kind === "element"
    ? isStatic(place.array)
    : place.kind === "field" && place.field.isStatic;
}
