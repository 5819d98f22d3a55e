// How a class is understood: what each method is for, and the choices that its author was free to make.
import type { JavaFault } from "../../runners/java/java-fault.ts";
import type { Term } from "../../runners/java/terms.ts";
import type { Call } from "../calls.ts";
import { itemOf, type Item } from "../hash-table/items.ts";
import { ROLES, type Parameter, type Role, type Member } from "./roles.ts";
import { isIterable, isIterator, type Shape } from "./shape.ts";

export interface Method {
  member: Member;
  role: Role;
  /** What adding does with an item that is already there. In a map, `stored` replaces its value. */
  duplicates?: "stored" | "refused" | "unknown";
  /** It returns something of its own devising, such as a slot's number. */
  hasFreeResult?: boolean;
  /** `put` returns the value that it was given, and not the one before. */
  returnsNewValue?: boolean;
  /** It refuses an index far past the end, and so must refuse one just past it. */
  checksIndex?: boolean;
  /** Its author assumes that the item is there. */
  needsPresence?: boolean;
}

export interface Reading {
  shape: Shape;
  /** The one that fills the structure in most trials. */
  adder: Method;
  methods: Method[];
  firstIndex: number;
  /** The arguments for each way of making one. A trial's size says which, counting from 1. */
  constructions: Construction[];
  /** Whether the class threw on purpose. */
  isRefusal: (fault: JavaFault) => boolean;
}

export interface Construction {
  args: number[];
  /** The most items that it can be given, if it does not grow. */
  limit?: number;
  /** The length of its array when new. */
  slots?: number;
}

/** An index counts from 0 here, whatever the class does. */
interface Operands {
  item?: Term;
  value?: Term;
  index?: number;
}

interface Use extends Call {
  of: Method;
}

export function use(method: Method, operands: Operands, { shape, firstIndex }: Reading): Use {
  const { name, symbol, parameters } = method.member;
  // `remove(1)` would mean an index, in a list that has both forms.
  const isOverloaded = shape.members.some(
    (other) =>
      other !== method.member &&
      other.name === name &&
      other.parameters.length === parameters.length,
  );
  function termFor(parameter: Parameter, place: number): Term {
    if (parameter === "index") return (operands.index ?? 0) + firstIndex;
    const term = operands[parameter] ?? null;
    const needsBox =
      isOverloaded && typeof term === "number" && !parameters[place]?.includes("index");
    return needsBox && symbol.parameterTypes[place]?.kind !== "primitive" ? { boxed: term } : term;
  }
  const call = { method: name, args: ROLES[method.role].parameters.map(termFor), of: method };
  if (ROLES[method.role].result !== "many") return call;
  if (name === "iterator" && isIterable(shape.symbol.type)) return { ...call, form: "each" };
  return { ...call, form: isIterator(symbol.result) ? "rest" : "view" };
}

/** Every call in these trials is made by `use`. */
export const methodOf = (call: Call) => (call as Use).of;

export function operandOf(call: Call, parameter: Parameter): Item | undefined {
  const term = call.args[ROLES[methodOf(call).role].parameters.indexOf(parameter)];
  return term === undefined ? undefined : itemOf(term);
}
