// The interpreter's loop gives up at an instruction that is not linked yet, or that must throw.
// This throws, or else makes the instruction ready to run again.
import { Op } from "../bytecode/opcodes.ts";
import type { ErasedType, FieldSymbol, MethodSymbol } from "../semantics/symbols.ts";
import { badCast, checkElement, divisionByZero, notNull, nullPointer } from "./faults.ts";
import type { Frame } from "./frame.ts";
import { initialize } from "./initialization.ts";
import { codeOf } from "./methods.ts";
import { noCharacterAt } from "./natives/string.ts";
import type { Runtime } from "./runtime.ts";
import type { JavaArray, JavaString, Reference, RuntimeClass, RuntimeMethod } from "./values.ts";

export function linkOrThrow(runtime: Runtime, frame: Frame): void {
  const { classes, methods, heap } = runtime;
  const { at } = frame;
  const { opcode, a, b, c, d, operand } = at;
  switch (opcode) {
    case Op.Text:
      at.link = heap.intern(operand as string);
      return;
    case Op.GetStatic:
    case Op.SetStatic: {
      const owner = classes.of((operand as FieldSymbol).owner.type);
      if (initialize(runtime, owner, at)) at.link = owner.statics;
      return;
    }
    case Op.Cast:
    case Op.IfInstance:
      if (at.link)
        throw badCast((runtime.read(frame, a) as Reference).type, at.link as RuntimeClass);
      at.link = classes.of(operand as ErasedType);
      return;
    case Op.Call: {
      const symbol = operand as MethodSymbol;
      if (symbol.isStatic && !initialize(runtime, classes.of(symbol.owner.type), at)) return;
      at.link = prepareCall(runtime, frame, methods.of(symbol));
      return;
    }
    case Op.CallVirtual: {
      const { type } = notNull(runtime.read(frame, b), at);
      prepareCall(runtime, frame, methods.dispatch(type, operand as MethodSymbol));
      return;
    }
    case Op.DivideInt:
    case Op.RemainderInt:
    case Op.DivideLong:
    case Op.RemainderLong:
      throw divisionByZero();
    case Op.GetField:
    case Op.SetField:
    case Op.Length:
    case Op.IfLessThanLength:
    case Op.StringLength:
    case Op.Switch:
      throw nullPointer(at);
    case Op.CharAt: {
      const { text } = notNull(runtime.read(frame, b), at) as JavaString;
      throw noCharacterAt(runtime.read(frame, c) as number, text);
    }
    default: {
      const array = notNull(runtime.read(frame, b), at) as JavaArray;
      const stored = opcode === Op.StoreReference ? runtime.read(frame, a) : null;
      checkElement(array, ((runtime.read(frame, c) as number) + d) | 0, stored);
      throw new Error(`The interpreter gave up at opcode ${opcode} for no reason.`);
    }
  }
}

function prepareCall(
  { stack }: Runtime,
  { depth, base, at }: Frame,
  method: RuntimeMethod,
): RuntimeMethod {
  stack.checkRoom(depth + 1, base + at.b + codeOf(method).registers);
  return method;
}
