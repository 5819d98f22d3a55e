// What the compiler makes of a method, and the machine runs.
import type { ClassSymbol, LocalVariable } from "../semantics/symbols.ts";
import type { Span } from "../source.ts";

/** `opcodes.ts` says what the operands mean for each opcode. */
export interface Instruction {
  readonly opcode: number;
  readonly a: number;
  readonly b: number;
  readonly c: number;
  /** A constant, or a symbol. */
  readonly operand: unknown;
  next: Instruction;
  /** Where it jumps to. */
  target: Instruction;
  /** What the machine found the operand to mean, kept from the first time that it ran. */
  link: unknown;
  /** The class that was last seen here, for which `link` or a test of type holds. */
  seen: unknown;
  readonly site: Site;
}

/** All about an instruction that running it does not need. */
export interface Site {
  span: Span;
  /** The line that a stack trace gives. */
  line: number;
  scope: Scope | undefined;
  /** How many temporaries hold a value that is still to be used. */
  temporaries: number;
  handler: Handler | undefined;
  /** The message of the `NullPointerException` that it may throw. */
  explainNull: (() => string) | undefined;
}

/** The variables in scope, latest first. */
export interface Scope {
  variable: LocalVariable;
  register: number;
  earlier: Scope | undefined;
}

/** The innermost `try` round an instruction. */
export interface Handler {
  /** A clause with no `classes` catches everything. */
  clauses: { classes?: ClassSymbol[]; start: Instruction; register: number }[];
  outer: Handler | undefined;
}

/** A call's registers are `this`, its parameters, its other variables, and then its temporaries. */
export interface Code {
  start: Instruction;
  registers: number;
  firstTemporary: number;
  thisRegister: number | undefined;
  /** It reports its steps to the tracer. */
  isTraced: boolean;
}
