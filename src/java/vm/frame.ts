import type { Code, Instruction } from "../bytecode/code.ts";
import type { RuntimeMethod } from "./values.ts";

/** A call in progress. Each call has its own object. */
export interface Frame {
  readonly method: RuntimeMethod;
  readonly code: Code;
  readonly caller: Frame | undefined;
  readonly depth: number;
  /** Where its registers begin in the machine's one array of them. */
  readonly base: number;
  /** The instruction that is running. In a caller, that is the call. */
  at: Instruction;
}
