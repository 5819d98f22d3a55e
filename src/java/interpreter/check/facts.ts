import type { BuiltIn } from "../library/built-in.ts";
import { Problem } from "../problem.ts";
import type { Diagnostic, Value } from "../steps.ts";
import type { Call, Declarator, Expression, Method, Name, Statement } from "../syntax/ast.ts";
import type { Type } from "../types.ts";

/** What checking learns about a program, for the later passes and the interpreter. */
export class Facts {
  /** The type of each variable, with `var` resolved. */
  readonly types = new Map<Declarator, Type>();
  readonly declarations = new Map<Name, Declarator>();
  /** The values of final variables that Java treats as constants. */
  readonly constants = new Map<Declarator, Value>();
  readonly targets = new Map<Call, Target>();
  /** The first fault of each method that has one. */
  readonly faults = new Map<Method, Fault>();
  readonly warnings: Diagnostic[] = [];
  /** Warnings of a dropped result, which stand if the method proves to do nothing else. */
  readonly droppedResults: { method: Method; warning: Diagnostic }[] = [];
}

export interface Target {
  method: Method | BuiltIn;
  /** Missing for a static method. */
  receiver?: Expression;
}

/** A Problem, and the offset of the statement that it spoils. What comes before may run. */
export class Fault extends Error {
  readonly problem: Problem;
  readonly from: number;

  constructor(problem: Problem, from: number) {
    super(problem.message);
    this.problem = problem;
    this.from = from;
  }
}

/** Runs a check of `statement`, and pins on it any Problem that no inner statement has taken. */
export function blaming(statement: Statement, check: () => void): void {
  try {
    check();
  } catch (error) {
    throw error instanceof Problem ? new Fault(error, statement.span.from) : error;
  }
}
