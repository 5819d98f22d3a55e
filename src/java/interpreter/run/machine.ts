import { withCommas } from "../../../engine/integers.ts";
import type { SetOfInt } from "../../../engine/sets/set-of-int.ts";
import type { Facts, Fault } from "../check/facts.ts";
import type { Runtime } from "../library/built-in.ts";
import { PROGRAM_LIMITS } from "../limits.ts";
import { code } from "../markup.ts";
import { known, Problem } from "../problem.ts";
import type { Span, Value, Variable } from "../steps.ts";
import type { Declarator, Method } from "../syntax/ast.ts";
import { reference, string } from "../values.ts";
import { Heap } from "./heap.ts";
import type { Recorder } from "./recorder.ts";

/** Copying text is cheap next to evaluating an expression, but it isn't free. */
const CHARACTERS_PER_OPERATION = 10;
/** Each parameter is kept in the step of its call, so it costs memory. */
const OPERATIONS_PER_PARAMETER = 10;

interface Frame {
  /** In order of declaration. Java lets no local hide another, so one map serves all blocks. */
  variables: Map<string, Value | undefined>;
  fault: Fault | undefined;
  /** The variable whose initial value is being worked out. */
  declaring?: string | undefined;
}

/** Runs a method of the program. Statements and expressions each need the other, so it is passed in. */
type Invoke = (method: Method, values: Value[], machine: Machine, span: Span) => Value | undefined;

/** The state of a running program: its calls, their variables and the heap. */
export class Machine implements Runtime {
  readonly heap = new Heap();
  readonly facts: Facts;
  readonly recorder: Recorder;
  readonly invoke: Invoke;
  /** How many statements and expressions have begun and not finished. */
  depth = 0;
  private readonly frames: Frame[] = [];

  constructor(facts: Facts, recorder: Recorder, invoke: Invoke) {
    this.invoke = invoke;
    this.facts = facts;
    this.recorder = recorder;
  }

  get frame(): Frame {
    return known(this.frames.at(-1));
  }

  /** Starts a call, and returns its parameters. */
  pushFrame(method: Method, values: Value[], span: Span): Variable[] {
    const calls = this.frames.length - 1;
    if (calls >= PROGRAM_LIMITS.callDepth || this.depth > PROGRAM_LIMITS.evaluationDepth) {
      throw new Problem(
        span,
        `\`StackOverflowError\`: ${calls} calls are waiting to return, the most allowed here. Check that ${code(method.name)} has a base case, and that each call gets closer to it.`,
      );
    }
    this.recorder.spend(values.length * OPERATIONS_PER_PARAMETER, span);
    this.frames.push({ variables: new Map(), fault: this.facts.faults.get(method) });
    return method.parameters.map((parameter, index) => this.bind(parameter, values[index]));
  }

  popFrame(): void {
    for (const value of this.frame.variables.values()) this.heap.release(value);
    this.frames.pop();
  }

  /** Brings a variable into being, without a step. */
  bind(declarator: Declarator, value: Value | undefined): Variable {
    const { name, final } = declarator;
    this.store(name, value);
    return { name, type: known(this.facts.types.get(declarator)), final, ...(value && { value }) };
  }

  declare(declarator: Declarator, value: Value | undefined, span: Span): void {
    this.frame.declaring = undefined;
    this.recorder.emit({ kind: "declare", variable: this.bind(declarator, value) }, span);
  }

  read(name: string): Value {
    return known(this.frame.variables.get(name));
  }

  assign(name: string, value: Value, span: Span): void {
    const { variables } = this.frame;
    const previous = variables.get(name);
    // `int x = (x = 1) + 1` assigns to a variable that no step has declared yet.
    const isDrawn = this.frame.declaring !== name;
    this.store(name, value);
    if (isDrawn)
      this.recorder.emit({ kind: "assign", name, value, ...(previous && { previous }) }, span);
  }

  private store(name: string, value: Value | undefined): void {
    const { variables } = this.frame;
    this.heap.retain(value);
    this.heap.release(variables.get(name));
    variables.set(name, value);
  }

  /** Ends a block's variables: all but the first `kept`, which were there before it. */
  leave(kept: number, span: Span): void {
    const { variables } = this.frame;
    if (variables.size === kept) return;
    const names = [...variables.keys()].slice(kept);
    for (const name of names) {
      this.heap.release(variables.get(name));
      variables.delete(name);
    }
    this.recorder.emit({ kind: "leave", names }, span);
    this.settle(span);
  }

  /** Ends a statement or a condition: announces its garbage and marks a place to pause. */
  settle(span: Span): void {
    const ids = this.heap.collect();
    if (ids.length > 0) this.recorder.emit({ kind: "garbage", ids }, span);
    this.recorder.endStatement();
  }

  addSet(set: SetOfInt, span: Span): Value {
    this.recorder.spend(set.size(), span);
    const id = this.heap.add(set);
    this.recorder.emit({ kind: "new-set", id, members: [...set] }, span);
    return reference(id);
  }

  makeString(text: string, span: Span): Value {
    if (text.length > PROGRAM_LIMITS.stringLength) {
      const limit = withCommas(PROGRAM_LIMITS.stringLength);
      throw new Problem(
        span,
        `A \`String\` in the scratchpad has at most ${limit} characters. Make a shorter one.`,
      );
    }
    this.recorder.spend(text.length / CHARACTERS_PER_OPERATION, span);
    return string(text);
  }

  /** What Java prints for a value. */
  textOf(value: Value): string {
    if (value.type === "null") return "null";
    return value.type === "reference" ? this.heap.setAt(value.id).toString() : String(value.value);
  }
}
