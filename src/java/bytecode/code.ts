// What the compiler makes of a method, and the machine runs.
import type { ClassSymbol, LocalVariable } from "../semantics/symbols.ts";
import type { Span } from "../source.ts";

/**
 * `opcodes.ts` says what the operands mean. Each instruction refers to the next, so a jump that is
 * always taken needs no instruction. The properties are only declared, so that each is set just once
 * and the JavaScript engine can rely on its type.
 */
export class Instruction {
  declare opcode: number;
  declare a: number;
  declare b: number;
  declare c: number;
  declare d: number;
  declare next: Instruction;
  /** Where it goes if its test holds. */
  declare target: Instruction;
  /** A constant, or a symbol. */
  declare readonly operand: unknown;
  /** What the machine found the operand to mean, kept from the first time that it ran. */
  declare link: unknown;
  /** The class that was last seen here, for which `link` or a test of type holds. */
  declare seen: unknown;
  declare site: Site;

  constructor(opcode: number, operand: unknown, site: Site) {
    this.opcode = opcode;
    this.a = this.b = this.c = this.d = 0;
    this.next = this.target = this;
    this.operand = operand;
    this.link = this.seen = undefined;
    this.site = site;
  }
}

/** All about an instruction that running it does not need. */
export interface Site {
  span: Span;
  /** The line that a stack trace gives. With none, it leaves the call out. */
  line: number | undefined;
  /** It runs before the method's own code begins. */
  isPrologue: boolean;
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
  clauses: Clause[];
  outer: Handler | undefined;
}

/** The exception is put in the latest variable of the scope at `start`. */
export interface Clause {
  /** With none, it catches everything. */
  classes: ClassSymbol[] | undefined;
  start: Instruction;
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

/** The variables of a scope, earliest first, without those of an `outer` one. */
export function entriesOf(scope: Scope | undefined, outer?: Scope): Scope[] {
  const entries = [];
  for (let entry = scope; entry && entry !== outer; entry = entry.earlier) entries.push(entry);
  return entries.reverse();
}
