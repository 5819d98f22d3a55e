import type { ClassType, Type } from "../symbols.ts";
import { boxed, unboxed, type Lang } from "./boxing.ts";
import { asSuper, isSubclass, supertypesOf } from "./hierarchy.ts";
import { isNumeric, VOID, widensTo } from "./primitives.ts";
import { variablesIn } from "./substitute.ts";
import { isSameType, isSubtype } from "./subtyping.ts";

/** Whether some value of the one type could be of the other. */
export function isCastable(from: Type, to: Type, lang: Lang): boolean {
  if (from === VOID || to === VOID) return false;
  if (from.kind === "primitive")
    return to.kind === "primitive"
      ? from === to || (isNumeric(from) && isNumeric(to))
      : isSubtype(boxed(from, lang), to);
  if (to.kind !== "primitive")
    return from.kind === "null" || to.kind === "null" || overlap(from, to);
  const content = unboxed(from);
  return content ? widensTo(content, to) : from.kind !== "null" && overlap(from, boxed(to, lang));
}

function overlap(a: Type, b: Type): boolean {
  if (a.kind === "primitive" || b.kind === "primitive") return a === b;
  if (a.kind === "variable") return overlap(a.upper, b);
  if (a.kind === "intersection") return a.parts.every((part) => overlap(part, b));
  if (b.kind === "variable" || b.kind === "intersection") return overlap(b, a);
  if (a.kind === "array" && b.kind === "array") return overlap(a.element, b.element);
  if (a.kind !== "class" || b.kind !== "class") return isSubtype(a, b) || isSubtype(b, a);

  const [one, other] = [a.symbol, b.symbol];
  const areRelated = isSubclass(one, other) || isSubclass(other, one);
  const mayShareSubclass =
    (one.form === "interface" && !other.isFinal) || (other.form === "interface" && !one.isFinal);
  return (
    (areRelated || mayShareSubclass) &&
    supertypesOf(one).every((symbol) => !areDistinct(asSuper(a, symbol), asSuper(b, symbol)))
  );
}

/** `List<String>` and `List<Integer>` are distinct. With a variable or a wildcard, they might not be. */
function areDistinct(a: ClassType | undefined, b: ClassType | undefined): boolean {
  const isFixed = (type: Type) => type.kind !== "wildcard" && variablesIn(type).length === 0;
  return (a?.typeArguments ?? []).some((argument, index) => {
    const other = b?.typeArguments[index];
    return (
      other !== undefined && isFixed(argument) && isFixed(other) && !isSameType(argument, other)
    );
  });
}
