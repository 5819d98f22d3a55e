// A program's variables and heap objects, as they are drawn.
import type { ObjectId, Value, Variable } from "../../../java/interpreter/steps.ts";

export interface Memory {
  /** Outermost first. */
  calls: Call[];
  /** By place. An object never changes its place. */
  objects: HeapObject[];
  output: string;
}

export type HeapObject = { id: ObjectId; diedAt?: number } & (
  { type: "SetOfInt"; members: number[] } | { type: "Iterator"; set: ObjectId; last?: number }
);

export interface Call {
  method: string;
  variables: Variable[];
}

/** What a step is about. */
export interface Highlight {
  /** The variables that have just been given a value. */
  variables?: string[];
  /** Each object, with its name in the engine's source if it has one. */
  roles?: Map<ObjectId | undefined, string>;
  /** The member in hand, and the sets that it may have been copied from. */
  member?: { value: number; operands: (ObjectId | undefined)[] };
  /** The iterator that has just moved. */
  iterator?: ObjectId;
  hasPrinted?: boolean;
}

/** The most room that a run ever needs, so that nothing has to move to make more. */
export interface MemoryExtent {
  /** For each place on the heap, the most members that a set there holds. */
  sizes: number[];
  /** The length of the longest member, written out. */
  digits: number;
  /** For each depth of calls, the most variables on the whole stack at that depth. */
  variablesAtDepth: number[];
  outputLines: number;
  hasIterators: boolean;
  /** A larger set is cut short. */
  mostRows: number;
}

/** The innermost frame with a variable of this name. An outer one holds an object's fields. */
export function ownerOf({ calls }: Memory, name: string): Call {
  return calls.findLast(({ variables }) =>
    variables.some((variable) => variable.name === name),
  ) as Call;
}

export function linesOf(output: string): string[] {
  return output === "" ? [] : output.replace(/\n$/, "").split("\n");
}

export function writeValue(value: Value): string {
  if (value.type === "reference") return `#${value.id}`;
  return value.type === "null" ? "null" : JSON.stringify(value.value);
}
