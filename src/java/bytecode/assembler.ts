import type { ClassSymbol, LocalVariable } from "../semantics/symbols.ts";
import { NULL } from "../semantics/types/primitives.ts";
import type { Span } from "../source.ts";
import { Instruction } from "./code.ts";
import type { Code, Handler, Scope, Site } from "./code.ts";
import { Op } from "./opcodes.ts";

/** Temporaries are numbered after the variables, once it is known how many of those there are. */
export interface Register {
  index: number;
  /** Missing for a temporary. */
  variable?: LocalVariable;
}

export type Label = Instruction;

export interface Operands {
  a?: Register | number;
  b?: Register | number;
  c?: Register | number;
  d?: Register | number;
  operand?: unknown;
  explainNull?: (() => string) | undefined;
}

/** Strings instructions together, and hands out registers. */
export class Assembler {
  // The next instruction's site is made of these.
  span: Span;
  line: number | undefined;
  isPrologue = false;
  scope: Scope | undefined;
  temporaries = 0;
  handler: Handler | undefined;

  private readonly start: Label;
  /** The instruction that runs on into the next one, if any does. */
  private last: Instruction | undefined;
  private readonly emitted = new Map<Instruction, Operands>();
  private readonly variables = new Map<LocalVariable, Register>();
  private readonly temporaryRegisters: Register[] = [];

  constructor(span: Span) {
    this.span = span;
    this.start = this.last = this.label();
  }

  emit(opcode: number, operands: Operands = {}): Instruction {
    const instruction = new Instruction(opcode, operands.operand, this.site(operands.explainNull));
    this.emitted.set(instruction, operands);
    this.append(instruction);
    return instruction;
  }

  move(to: Register, from: Register): void {
    const { last } = this;
    if (to === from) return;
    if (last?.opcode === Op.Move) {
      last.opcode = Op.MoveTwo;
      this.emitted.set(last, { ...this.emitted.get(last), c: to, d: from });
    } else this.emit(Op.Move, { a: to, b: from });
  }

  label(): Label {
    return new Instruction(Op.Label, undefined, this.site());
  }

  place(label: Label): void {
    label.site = this.site();
    this.append(label);
  }

  jump(label: Label): void {
    this.append(label);
    this.last = undefined;
  }

  branch(opcode: number, operands: Operands, yes: Label, no: Label): void {
    this.emit(opcode, operands).target = yes;
    this.jump(no);
  }

  /** Sends the exceptions of what `body` emits to the labels that are returned, one for each clause. */
  catching(clauses: (ClassSymbol[] | undefined)[], body: () => void): Label[] {
    const outer = this.handler;
    const handler = {
      clauses: clauses.map((classes) => ({ classes, start: this.label() })),
      outer,
    };
    this.handler = handler;
    body();
    this.handler = outer;
    return handler.clauses.map(({ start }) => start);
  }

  /** Each variable has a register to itself. */
  registerOf(variable: LocalVariable): Register {
    const register = this.variables.get(variable) ?? { index: this.variables.size, variable };
    this.variables.set(variable, register);
    return register;
  }

  declare(variable: LocalVariable): Register {
    const register = this.registerOf(variable);
    this.scope = { variable, register: register.index, earlier: this.scope };
    return register;
  }

  hiddenVariable(name: string): LocalVariable {
    return { name, type: NULL, span: this.span, role: "hidden", isFinal: false };
  }

  declareHidden(name: string): Register {
    return this.declare(this.hiddenVariable(name));
  }

  /** The first free temporary. It is taken only once it holds a value, so that none is ever stale. */
  nextTemporary(): Register {
    return (this.temporaryRegisters[this.temporaries] ??= { index: this.temporaries });
  }

  takeTemporary(): Register {
    const register = this.nextTemporary();
    this.temporaries++;
    return register;
  }

  finish(thisRegister?: Register, isTraced = false): Code {
    const firstTemporary = this.variables.size;
    const numberOf = (operand: Register | number = 0) =>
      typeof operand === "number"
        ? operand
        : operand.index + (operand.variable ? 0 : firstTemporary);
    for (const [instruction, { a, b, c, d }] of this.emitted) {
      instruction.a = numberOf(a);
      instruction.b = numberOf(b);
      instruction.c = numberOf(c);
      instruction.d = numberOf(d);
      instruction.next = pastLabels(instruction.next);
      instruction.target = pastLabels(instruction.target);
    }
    return {
      start: pastLabels(this.start),
      registers: firstTemporary + this.temporaryRegisters.length,
      firstTemporary,
      thisRegister: thisRegister?.index,
      isTraced,
    };
  }

  private append(instruction: Instruction): void {
    if (this.last) this.last.next = instruction;
    this.last = instruction;
  }

  private site(explainNull?: () => string): Site {
    const { span, line, isPrologue, scope, temporaries, handler } = this;
    return { span, line, isPrologue, scope, temporaries, handler, explainNull };
  }
}

/** An empty endless loop is nothing but labels, so one of those has to stay. */
function pastLabels(from: Instruction): Instruction {
  if (from.opcode !== Op.Label) return from;
  const passed = new Set<Instruction>();
  let instruction = from;
  while (instruction.opcode === Op.Label && !passed.has(instruction)) {
    passed.add(instruction);
    instruction = instruction.next;
  }
  return instruction;
}
