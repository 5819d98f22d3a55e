import type { Instruction } from "../bytecode/code.ts";
import type { Program } from "../semantics/program.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import { Boxes } from "./boxes.ts";
import { CallStack } from "./call-stack.ts";
import { Classes } from "./classes.ts";
import type { Frame } from "./frame.ts";
import { Heap } from "./heap.ts";
import { Input } from "./input.ts";
import { Methods } from "./methods.ts";
import type { Tracer } from "./tracer.ts";
import { isReference } from "./values.ts";
import type { JavaObject, Reference, RuntimeClass, RuntimeMethod, Value } from "./values.ts";

/** The whole state of a machine. */
export class Runtime {
  readonly program: Program;
  readonly classes: Classes;
  readonly methods: Methods;
  readonly heap: Heap;
  readonly boxes: Boxes;
  readonly stack = new CallStack();
  readonly input = new Input();
  readonly held = new Set<Reference>();
  /** The objects that the machine makes once and keeps, such as a lambda that captures nothing. */
  readonly constants = new Set<Reference>();
  /** For each class that is being initialized, the instructions that count on its success. */
  readonly linkedEarly = new Map<RuntimeClass, Set<Instruction>>();
  /** By the constructor that each calls. */
  readonly throwStubs = new Map<MethodSymbol, RuntimeMethod>();
  instructions = 0;
  concatenations = 0;
  /** It is thrown again when there is no room for another. */
  outOfMemory: JavaObject | undefined;
  /** Set while the trace of an exception that nothing caught is being printed. */
  uncaught: { exception: JavaObject; trace: string } | undefined;

  constructor(program: Program, tracer: Tracer | undefined) {
    this.program = program;
    this.classes = new Classes(program);
    this.methods = new Methods({ program, isWatched: tracer !== undefined });
    const roots = {
      list: () => this.roots(),
      marked: (mark: number) => this.stack.forgetUnmarked(mark),
    };
    this.heap = new Heap(this.classes, roots, tracer);
    this.boxes = new Boxes(this.heap);
  }

  private roots(): Reference[] {
    return [
      ...this.stack.roots(),
      ...this.classes.statics().filter(isReference),
      ...this.heap.interned.values(),
      ...this.boxes.cached(),
      ...this.constants,
      ...this.held,
    ];
  }

  read({ base }: Frame, register: number): Value {
    return this.stack.registers[base + register] as Value;
  }

  readMany({ base }: Frame, first: number, count: number): Value[] {
    return this.stack.registers.slice(base + first, base + first + count) as Value[];
  }

  write({ base }: Frame, register: number, value: Value | undefined): void {
    this.stack.registers[base + register] = value;
  }
}
