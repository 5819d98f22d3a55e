import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { Heap } from "../run/heap.ts";
import type { Recorder } from "../run/recorder.ts";
import type { Span, Value } from "../steps.ts";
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

/** What a built-in method may use of the machine that runs it. */
export interface Runtime {
  readonly heap: Heap;
  readonly recorder: Recorder;
  addSet(set: SetOfInt, span: Span): Value;
  makeString(text: string, span: Span): Value;
  textOf(value: Value): string;
}

export interface Invocation {
  machine: Runtime;
  call: Call;
  /** Only a static method can find it missing or null. */
  receiver: Value | undefined;
  values: Value[];
}
