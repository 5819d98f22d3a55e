import { missingForms } from "../../library/missing.ts";
import type { Operand } from "../operand.ts";
import type { MethodSymbol } from "../symbols.ts";
import { unboxed } from "../types/boxing.ts";
import { isClass, STRING } from "../types/hierarchy.ts";

/** Whether these arguments may be meant for an overload that the JDK has and the library lacks. */
export function fitsMissingForm({ owner, name }: MethodSymbol, operands: Operand[]): boolean {
  const given = operands.map(lettersFor);
  const fits = (letters: string) =>
    Array.from(letters).every((letter, index) => given[index]?.includes(letter));
  const fitsAsVarargs = (form: string) =>
    form.endsWith("a") && form.length > 1 && fits(form.slice(0, -1));
  return (
    owner.isLibrary &&
    missingForms(owner.binaryName, name).some(
      (form) => (form.length === given.length && fits(form)) || fitsAsVarargs(form),
    )
  );
}

/** The kinds of parameter that an argument could be passed to. */
function lettersFor({ value }: Operand): string {
  if (!value || value.type.kind === "null") return "psao";
  if (unboxed(value.type)) return "po";
  if (value.type.kind === "array") return "ao";
  return isClass(value.type, STRING) ? "so" : "o";
}
