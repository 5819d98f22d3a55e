import { entriesOf } from "../bytecode/code.ts";
import { Op } from "../bytecode/opcodes.ts";
import { JAVA_LIMITS } from "../limits.ts";
import type { Frame } from "./frame.ts";
import { codeOf } from "./methods.ts";
import { JavaException } from "./native.ts";
import { isReference } from "./values.ts";
import type { Reference, RuntimeMethod, Value, Variable } from "./values.ts";

/** Very large frames overflow the stack before they are too many, as on a JVM. */
const MOST_REGISTERS = 2 ** 24;
const MOST_TO_RENEW = 2000;

/** The calls in progress. A callee's registers begin at its arguments, among its caller's. */
export class CallStack {
  registers: (Value | undefined)[] = [null];
  frame: Frame | undefined;

  /** Throws `StackOverflowError` if a frame that deep, or ending at that register, cannot be had. */
  checkRoom(depth: number, end: number): void {
    if (depth > JAVA_LIMITS.callDepth || end > MOST_REGISTERS)
      throw new JavaException("java.lang.StackOverflowError");
    this.grow(end);
  }

  /** Starts a stub above all the registers that are in use. */
  pushStub(method: RuntimeMethod, values: Value[], depth = this.frame?.depth ?? 0): void {
    const caller = this.frame;
    const code = codeOf(method);
    const base = caller ? caller.base + caller.code.registers : 0;
    this.grow(base + code.registers);
    values.forEach((value, index) => (this.registers[base + index] = value));
    this.frame = { method, code, caller, depth, base, at: code.start };
  }

  /** A store into an array that the host made lately spares its garbage collector a note of it. */
  renewRegisters(): void {
    if (this.registers.length <= MOST_TO_RENEW) this.registers = this.registers.slice();
  }

  /** Innermost first. */
  *frames(): Generator<Frame> {
    for (let frame = this.frame; frame; frame = frame.caller) yield frame;
  }

  thisOf({ base, code: { thisRegister } }: Frame): Reference | undefined {
    return thisRegister === undefined
      ? undefined
      : (this.registers[base + thisRegister] as Reference);
  }

  variablesOf({ base, at }: Frame): Variable[] {
    return entriesOf(at.site.scope)
      .map(({ variable, register }) => ({ variable, value: this.registers[base + register] }))
      .filter(({ variable, value }) => value !== undefined || variable.role !== "pattern");
  }

  temporariesOf(frame: Frame): Reference[] {
    const { base, code, at } = frame;
    const first = base + code.firstTemporary;
    const isCalling = frame !== this.frame && isCall(at.opcode);
    const end = isCalling ? base + at.b : first + at.site.temporaries;
    return this.registers.slice(first, end).filter(isReference);
  }

  /** What the calls in progress can still use. */
  roots(): Reference[] {
    const roots: Reference[] = [];
    const add = (register: number) => {
      const value = this.registers[register];
      if (isReference(value)) roots.push(value);
    };
    for (const { base, code, at } of this.frames()) {
      for (let entry = at.site.scope; entry; entry = entry.earlier) add(base + entry.register);
      for (let index = 0; index < at.site.temporaries; index++)
        add(base + code.firstTemporary + index);
    }
    return roots;
  }

  /** Empties the registers that are out of use, so that the host can free what they held. */
  forgetUnmarked(mark: number): void {
    this.registers.forEach((value, index) => {
      if (isReference(value) && value.mark !== mark) this.registers[index] = undefined;
    });
  }

  private grow(length: number): void {
    while (this.registers.length < length) this.registers.push(undefined);
  }
}

function isCall(opcode: number): boolean {
  return opcode === Op.Call || opcode === Op.CallVirtual;
}
