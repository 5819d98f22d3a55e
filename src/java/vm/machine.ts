import { compileEntry } from "../bytecode/stubs.ts";
import { known } from "../problem.ts";
import type { Program } from "../semantics/program.ts";
import type { ClassSymbol, MethodSymbol } from "../semantics/symbols.ts";
import { remembered } from "./classes.ts";
import { newContext } from "./context.ts";
import type { Print } from "./context.ts";
import { raise } from "./exceptions.ts";
import { execute } from "./execute.ts";
import type { Frame } from "./frame.ts";
import { abandonInitializing } from "./initialization.ts";
import { interpret } from "./interpreter.ts";
import { JavaException } from "./native.ts";
import type { NativeContext } from "./native.ts";
import { Stop } from "./outcome.ts";
import type { Outcome } from "./outcome.ts";
import { Runtime } from "./runtime.ts";
import type { Tracer } from "./tracer.ts";
import type { Reference, RuntimeClass, RuntimeMethod, Value, Variable } from "./values.ts";

/** The JavaScript engine does best with a loop that is entered often, so it runs this many at a time. */
const STRETCH = 20_000;

interface MachineOptions {
  print?: Print;
  tracer?: Tracer;
  /** A smaller heap than the usual one. */
  heapBytes?: number;
}

/** Runs a program, a stretch at a time. Its classes and its heap last from one call to the next. */
export class Machine {
  /** Makes strings and arrays, and reads fields. */
  readonly context: NativeContext;

  private readonly runtime: Runtime;
  private readonly entries = new Map<MethodSymbol, RuntimeMethod>();
  private isPaused = false;

  constructor(program: Program, { print, tracer, heapBytes }: MachineOptions = {}) {
    this.runtime = new Runtime(program, tracer);
    if (heapBytes) this.runtime.heap.lowerLimit(heapBytes);
    this.context = newContext(this.runtime, print);
  }

  /** Objects that TypeScript holds between calls, which therefore count as live. */
  get held(): Set<Reference> {
    return this.runtime.held;
  }

  /** How many have run, in all. */
  get instructions(): number {
    return this.runtime.instructions;
  }

  startMain(main: MethodSymbol, args: string[] = []): void {
    const { context } = this;
    const strings = args.map((text) => context.newString(text));
    const array = () => context.arrayOf(context.classNamed("java.lang.String[]"), strings);
    this.startCall(main, main.parameterTypes.map(array));
  }

  /**
   * Sets a call up for `run`, and drops any that is unfinished. An instance method takes its receiver
   * first, and is dispatched on it. A constructor gives the new object.
   */
  startCall(method: MethodSymbol, values: Value[]): void {
    const { runtime } = this;
    const entry = remembered(this.entries, method, () =>
      runtime.methods.stub(method, () => compileEntry(method, runtime.program)),
    );
    abandonInitializing(runtime);
    runtime.uncaught = runtime.stack.frame = undefined;
    runtime.stack.pushStub(entry, values);
  }

  /** Runs about `budget` instructions at most. */
  run(budget = Infinity): Outcome {
    const { runtime } = this;
    const end = runtime.instructions + budget;
    for (;;) {
      try {
        return this.runUntil(end);
      } catch (error) {
        if (error instanceof Stop) return error.outcome;
        if (!(error instanceof JavaException)) throw error;
        raise(runtime, error);
      }
    }
  }

  /** From a tracer's hook: `run` gives control back when the current instruction is done. */
  pause(): void {
    this.isPaused = true;
  }

  /** Later calls run plain code, and the tracer hears no more. */
  stopTracing(): void {
    this.runtime.heap.tracer = undefined;
    this.runtime.methods.stopWatching();
  }

  /** The program is handed it a line at a time. */
  addInput(text: string): void {
    this.runtime.input.add(text);
  }

  endInput(): void {
    this.runtime.input.end();
  }

  /** The innermost call. Those that take steps have `code.isTraced`. */
  get frame(): Frame | undefined {
    return this.runtime.stack.frame;
  }

  thisOf(frame: Frame): Reference | undefined {
    return this.runtime.stack.thisOf(frame);
  }

  /** Those in scope, in the order of their declaration, with the hidden ones. */
  variablesOf(frame: Frame): Variable[] {
    return this.runtime.stack.variablesOf(frame);
  }

  /** What the frame has worked out and is still to use. */
  temporariesOf(frame: Frame): Reference[] {
    return this.runtime.stack.temporariesOf(frame);
  }

  classOf({ type }: ClassSymbol): RuntimeClass {
    return this.runtime.classes.of(type);
  }

  private runUntil(end: number): Outcome {
    const { runtime } = this;
    while (!this.isPaused) {
      if (runtime.instructions >= end) return { kind: "budget-spent" };
      runtime.stack.renewRegisters();
      const outcome = this.runStretch(Math.min(end, runtime.instructions + STRETCH));
      if (outcome) return outcome;
    }
    this.isPaused = false;
    return { kind: "paused" };
  }

  private runStretch(end: number): Outcome | undefined {
    const { runtime, context } = this;
    const { stack, heap } = runtime;
    while (!this.isPaused && runtime.instructions < end) {
      const budget = Math.ceil(end - runtime.instructions);
      const left = interpret(stack, heap, budget);
      runtime.instructions += budget - left;
      const outcome = left > 0 ? execute(runtime, context, known(stack.frame)) : undefined;
      if (outcome) return outcome;
    }
    return undefined;
  }
}
