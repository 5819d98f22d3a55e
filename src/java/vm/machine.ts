import type { Program } from "../semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import type { Frame } from "./frame.ts";
import type { NativeContext } from "./native.ts";
import type { Outcome } from "./outcome.ts";
import type { Tracer } from "./tracer.ts";
import type { Reference, RuntimeClass, Value, Variable } from "./values.ts";

export interface MachineOptions {
  print?: (text: string, stream: "out" | "err") => void;
  tracer?: Tracer;
}

/** Runs a program, a stretch at a time. Its classes and its heap last from one call to the next. */
export declare class Machine {
  constructor(program: Program, options?: MachineOptions);

  /** Makes strings and arrays, and reads fields. */
  readonly context: NativeContext;
  /** Objects that TypeScript holds between calls, which therefore count as live. */
  readonly held: Set<Reference>;
  /** How many have run, in all. */
  readonly instructions: number;

  // Each of these three sets a call up for `run`, and drops any call that is unfinished.
  startMain(main: MethodSymbol, args?: string[]): void;
  /** An instance method takes its receiver first, and is dispatched on it. */
  startCall(method: MethodSymbol, values: Value[]): void;
  /** The outcome's value is the new object. */
  startNew(constructor: MethodSymbol, values: Value[]): void;

  /** Runs about `budget` instructions at most. */
  run(budget?: number): Outcome;
  /** From a tracer's hook: `run` gives control back when the current instruction is done. */
  pause(): void;
  /** Later calls run plain code, and the tracer hears no more. */
  stopTracing(): void;

  /** The program is handed it a line at a time. */
  addInput(text: string): void;
  endInput(): void;

  /** The innermost call. Those that take steps have `code.isTraced`. */
  readonly frame: Frame | undefined;
  thisOf(frame: Frame): Reference | undefined;
  /** Those in scope, in the order of their declaration, with the hidden ones. */
  variablesOf(frame: Frame): Variable[];
  /** What the frame has worked out and is still to use. */
  temporariesOf(frame: Frame): Reference[];
  /** All that frames, static fields, interned strings and `held` refer to directly. */
  roots(): Reference[];
  classOf(symbol: ClassSymbol): RuntimeClass;
  loadedClasses(): RuntimeClass[];
}
