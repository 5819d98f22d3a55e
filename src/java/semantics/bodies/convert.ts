// Writes out the conversions that Java makes silently.
import type { Type } from "../symbols.ts";
import type { Expression } from "../tree.ts";
import { boxed, unboxed, type Lang } from "../types/boxing.ts";
import { erase } from "../types/erase.ts";
import { isSubtype } from "../types/subtyping.ts";
import { castConstant } from "./constants.ts";

/** The conversion must already have been found legal. */
export function convert(value: Expression, to: Type, lang: Lang): Expression {
  const { type: from, span } = value;
  if (from.kind === "primitive") {
    if (to.kind === "primitive") return convertPrimitive(value, to);
    const content = unboxed(to) ?? from;
    return {
      kind: "box",
      value: convertPrimitive(value, content),
      type: boxed(content, lang),
      span,
    };
  }
  if (to.kind !== "primitive") return checkedAs(value, to);
  const content = unboxed(from) ?? to;
  return convertPrimitive(
    { kind: "unbox", value: checkedAs(value, boxed(content, lang)), type: content, span },
    to,
  );
}

function convertPrimitive(value: Expression, type: Type): Expression {
  if (value.type === type) return value;
  if (value.kind === "constant") return { ...value, value: castConstant(value.value, type), type };
  return { kind: "convert", value, type, span: value.span };
}

/**
 * A generic method or field gives an `Object`, whatever its static type. It is cast where it is
 * used as something more, and that is where an unchecked cast finally fails.
 */
export function checkedAs(value: Expression, type: Type): Expression {
  if (value.type.kind === "null" || type.kind === "null") return value;
  const to = erase(type);
  if (isSubtype(erase(declaredTypeOf(value)), to)) return value;
  return {
    kind: "cast",
    value,
    to,
    type: isSubtype(value.type, type) ? value.type : type,
    span: value.span,
  };
}

function declaredTypeOf(value: Expression): Type {
  switch (value.kind) {
    case "call":
      return value.method.result;
    case "field":
      return value.field.type;
    case "sequence":
      return declaredTypeOf(value.then);
    case "cast":
      return value.to ?? value.type;
    default:
      return value.type;
  }
}
