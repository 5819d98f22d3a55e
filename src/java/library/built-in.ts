import type { Machine } from "../run/machine.ts";
import type { Value } from "../steps.ts";
import type { Call } from "../syntax/ast.ts";
import type { Type } from "../types.ts";

/** A method that the reader can call without writing it. */
export interface BuiltIn {
  name: string;
  parameters: (Type | "Object")[];
  /** Whether its one parameter may be given any number of times. */
  variadic?: true;
  /** Java lets a static method be called on a variable too, even one that is null. */
  static?: true;
  returns: Type | "void";
  /** A generator returns a new object and leaves its receiver alone; a mutator does the reverse. */
  role?: "generator" | "mutator";
  run(invocation: Invocation): Value | undefined;
}

export interface Invocation {
  machine: Machine;
  call: Call;
  /** Only a static method can find it missing or null. */
  receiver: Value | undefined;
  values: Value[];
}
