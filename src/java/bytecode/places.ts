// Reading and assigning variables, fields and elements.
import type { FieldSymbol, LocalVariable, Type } from "../semantics/symbols.ts";
import type { Expression, ExpressionOf, Place } from "../semantics/tree.ts";
import type { Operands, Register } from "./assembler.ts";
import type { Generator } from "./generator.ts";
import { slotOf } from "./layout.ts";
import { arrayOf } from "./null-messages.ts";
import { Op } from "./opcodes.ts";

/** A field or an element, whose object and index have been evaluated. */
interface Slot {
  load(to: Register): void;
  store(from: Register): void;
}

const ELEMENT_OPCODES: Record<string, [load: number, store: number]> = {
  int: [Op.LoadInt, Op.StoreInt],
  char: [Op.LoadChar, Op.StoreChar],
  boolean: [Op.LoadBoolean, Op.StoreBoolean],
  double: [Op.LoadDouble, Op.StoreDouble],
};

function elementOpcodesOf(element: Type): [load: number, store: number] {
  if (element.kind !== "primitive") return [Op.LoadReference, Op.StoreReference];
  return ELEMENT_OPCODES[element.name] ?? [Op.LoadOther, Op.StoreOther];
}

export function storeElement(code: Generator, element: Type, operands: Operands): void {
  code.emit(code.setting.isWatched ? Op.WatchedStore : elementOpcodesOf(element)[1], operands);
}

export function storeField(code: Generator, field: FieldSymbol, operands: Operands): void {
  const plain = field.isStatic ? Op.SetStatic : Op.SetField;
  const watched = field.isStatic ? Op.WatchedSetStatic : Op.WatchedSetField;
  code.emit(code.setting.isWatched ? watched : plain, {
    ...operands,
    c: slotOf(field),
    operand: field,
  });
}

function locate(
  code: Generator,
  place: ExpressionOf<"field" | "element">,
  ...later: Expression[]
): Slot {
  if (place.kind === "element") {
    const { array, index, type } = place;
    const b = code.valueBefore(array, index, ...later);
    const [position, d] = code.setting.isWatched ? [index, 0] : withoutOffset(index);
    const c = code.valueBefore(position, ...later);
    const ifNull = (verb: string) => code.ifNull(array, () => `${verb} ${arrayOf(type)}`);
    return {
      load: (a) => code.emit(elementOpcodesOf(type)[0], { a, b, c, d, ...ifNull("load from") }),
      store(a) {
        storeElement(code, type, { a, b, c, d, ...ifNull("store to") });
        code.report({ kind: "store", field: undefined }, { a, b, c });
      },
    };
  }
  const { field, object } = place;
  const b = object ? code.valueBefore(object, ...later) : 0;
  const c = slotOf(field);
  const ifNull = (verb: string) =>
    object && code.ifNull(object, () => `${verb} field "${field.name}"`);
  return {
    load: (a) =>
      code.emit(object ? Op.GetField : Op.GetStatic, {
        a,
        b,
        c,
        operand: field,
        ...ifNull("read"),
      }),
    store(a) {
      storeField(code, field, { a, b, ...ifNull("assign") });
      if (!field.isHidden) code.report({ kind: "store", field }, { a, b, c });
    },
  };
}

/** `i - 1` is `i` and -1. */
function withoutOffset(index: Expression): [position: Expression, offset: number] {
  if (index.kind !== "arithmetic" || index.right.kind !== "constant") return [index, 0];
  const { operator, left, right } = index;
  if (operator === "+") return [left, Number(right.value) | 0];
  return operator === "-" ? [left, -Number(right.value) | 0] : [index, 0];
}

export function compileRead(code: Generator, place: Place, to: Register): Register {
  if (place.kind === "local") return code.registerOf(place.variable);
  locate(code, place).load(to);
  return to;
}

export function compileAssign(
  code: Generator,
  { target, value }: ExpressionOf<"assign">,
): Register {
  if (target.kind === "local") return assignLocal(code, target.variable, value);
  const slot = locate(code, target, value);
  const result = code.value(value);
  slot.store(result);
  return result;
}

export function compileUpdate(code: Generator, update: ExpressionOf<"update">): Register {
  const { target, value, givesOld } = update;
  const outer = code.current;
  let old: Register, result: Register;
  if (target.kind === "local") {
    const register = code.registerOf(target.variable);
    code.current = old = givesOld ? code.pushCopy(register) : register;
    result = assignLocal(code, target.variable, value);
  } else {
    const slot = locate(code, target, value);
    slot.load(code.nextTemporary());
    code.current = old = code.takeTemporary();
    slot.store((result = code.value(value)));
  }
  code.current = outer;
  return givesOld ? old : result;
}

function assignLocal(code: Generator, variable: LocalVariable, value: Expression): Register {
  const a = code.registerOf(variable);
  if (code.isTraced && variable.role !== "hidden")
    code.report({ kind: "assign", variable }, { a, b: code.value(value) });
  else code.valueInto(a, value);
  return a;
}
