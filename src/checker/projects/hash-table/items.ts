// The integers and strings that trials put in a list or a table.
import type { Trial } from "../../driver.ts";
import type { Term } from "../../runners/java/terms.ts";
import type { Call } from "../calls.ts";
import type { Evidence } from "../evidence.ts";

export type Item = number | string;

export function itemOf(term: Term | undefined): Item {
  if (typeof term !== "object" || term === null) return term as Item;
  return "boxed" in term ? term.boxed : (term as { copy: string }).copy;
}

export function itemTypeOf({ operations }: Trial<Call>): string {
  return operations.some(({ args }) => typeof itemOf(args[0]) === "string") ? "String" : "Integer";
}

/** The same call on a second, new structure, which must leave the first alone. */
export function onAnother(className: string, call: Call): Call {
  return { ...call, on: { new: `${className}<Integer>`, with: [] } };
}

/** A student may have added `remove(int index)` beside `remove(T item)`, and `remove(1)` would then mean that one. */
export function boxIfAmbiguous(call: Call, evidence: Evidence): Call {
  const [item] = call.args;
  const forms = evidence
    .methods(call.method)
    .filter(({ parameterTypes }) => parameterTypes.length === 1);
  const isAmbiguous =
    forms.length > 1 && forms.some(({ parameterTypes }) => parameterTypes[0]?.kind === "primitive");
  return typeof item === "number" && call.method !== "rehash" && isAmbiguous
    ? { ...call, args: [{ boxed: item }] }
    : call;
}
