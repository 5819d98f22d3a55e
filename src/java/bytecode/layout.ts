// Where each field is kept.
import type { ClassSymbol, FieldSymbol } from "../semantics/symbols.ts";

/** The slot of a box's one field. */
export const BOXED_VALUE = 0;

/** The inherited ones come first, so that a field has the same slot in every subclass. */
export function instanceFieldsOf({ superclass, fields }: ClassSymbol): FieldSymbol[] {
  const own = fields.filter(({ isStatic }) => !isStatic);
  return superclass ? [...instanceFieldsOf(superclass.symbol), ...own] : own;
}

export function staticFieldsOf({ fields }: ClassSymbol): FieldSymbol[] {
  return fields.filter(({ isStatic }) => isStatic);
}

const slots = new WeakMap<FieldSymbol, number>();

export function slotOf(field: FieldSymbol): number {
  if (!slots.has(field)) {
    const fields = field.isStatic ? staticFieldsOf(field.owner) : instanceFieldsOf(field.owner);
    fields.forEach((each, slot) => slots.set(each, slot));
  }
  return slots.get(field) as number;
}
