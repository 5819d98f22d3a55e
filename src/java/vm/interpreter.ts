// The interpreter's loop. It is one long `switch` for the sake of speed, and cases that look alike are
// kept apart because the JavaScript engine compiles each for the types that it has seen there.
import type { Instruction } from "../bytecode/code.ts";
import { Op } from "../bytecode/opcodes.ts";
import { JAVA_LIMITS } from "../limits.ts";
import type { MethodSymbol } from "../semantics/symbols.ts";
import { boxQuietly } from "./boxes.ts";
import type { BoxCache } from "./boxes.ts";
import type { CallStack } from "./call-stack.ts";
import { isSubtype } from "./classes.ts";
import type { Frame } from "./frame.ts";
import type { Heap } from "./heap.ts";
import { JavaObject } from "./values.ts";
import type {
  JavaArray,
  JavaString,
  Reference,
  RuntimeClass,
  RuntimeMethod,
  Value,
} from "./values.ts";

type Operation = (a: Value | undefined, b: Value | undefined) => Value;
type Table = Map<number | string, Instruction>;

const CALL = Op.Call;
const MOST_CALLS = JAVA_LIMITS.callDepth;

/**
 * Runs at most `budget` instructions, and gives how many of those are left. It stops early, having
 * changed nothing, at an instruction that is rare, or is not linked yet, or must throw.
 */
export function interpret(stack: CallStack, heap: Heap, budget: number): number {
  const r = stack.registers;
  let frame = stack.frame as Frame;
  let { at } = frame;
  let base = frame.base | 0;
  let left = budget | 0;

  running: for (; left > 0; left--) {
    switch (at.opcode) {
      case 0 satisfies Op["Label"]:
        break;
      case 1 satisfies Op["Move"]:
        r[base + at.a] = r[base + at.b];
        break;
      case 2 satisfies Op["MoveTwo"]:
        r[base + at.a] = r[base + at.b];
        r[base + at.c] = r[base + at.d];
        break;
      case 3 satisfies Op["Constant"]:
        r[base + at.a] = at.operand as Value;
        break;
      case 4 satisfies Op["Text"]:
        if (at.link === undefined) break running;
        r[base + at.a] = at.link as JavaString;
        break;

      case 5 satisfies Op["AddInt"]:
        r[base + at.a] = (((r[base + at.b] as number) | 0) + ((r[base + at.c] as number) | 0)) | 0;
        break;
      case 6 satisfies Op["SubtractInt"]:
        r[base + at.a] = (((r[base + at.b] as number) | 0) - ((r[base + at.c] as number) | 0)) | 0;
        break;
      case 7 satisfies Op["MultiplyInt"]:
        r[base + at.a] = Math.imul((r[base + at.b] as number) | 0, (r[base + at.c] as number) | 0);
        break;
      case 8 satisfies Op["DivideInt"]: {
        const divisor = r[base + at.c] as number;
        if (divisor === 0) break running;
        r[base + at.a] = ((r[base + at.b] as number) / divisor) | 0;
        break;
      }
      case 9 satisfies Op["RemainderInt"]: {
        const divisor = r[base + at.c] as number;
        if (divisor === 0) break running;
        r[base + at.a] = ((r[base + at.b] as number) % divisor) | 0;
        break;
      }
      case 10 satisfies Op["And"]:
        r[base + at.a] = (r[base + at.b] as number) & (r[base + at.c] as number);
        break;
      case 11 satisfies Op["Or"]:
        r[base + at.a] = (r[base + at.b] as number) | (r[base + at.c] as number);
        break;
      case 12 satisfies Op["Xor"]:
        r[base + at.a] = (r[base + at.b] as number) ^ (r[base + at.c] as number);
        break;
      case 13 satisfies Op["ShiftLeft"]:
        r[base + at.a] = (r[base + at.b] as number) << (r[base + at.c] as number);
        break;
      case 14 satisfies Op["ShiftRight"]:
        r[base + at.a] = (r[base + at.b] as number) >> (r[base + at.c] as number);
        break;
      case 15 satisfies Op["ShiftUnsigned"]:
        r[base + at.a] = ((r[base + at.b] as number) >>> (r[base + at.c] as number)) | 0;
        break;
      case 16 satisfies Op["AddLong"]:
        r[base + at.a] = BigInt.asIntN(64, (r[base + at.b] as bigint) + (r[base + at.c] as bigint));
        break;
      case 17 satisfies Op["SubtractLong"]:
        r[base + at.a] = BigInt.asIntN(64, (r[base + at.b] as bigint) - (r[base + at.c] as bigint));
        break;
      case 18 satisfies Op["MultiplyLong"]:
        r[base + at.a] = BigInt.asIntN(64, (r[base + at.b] as bigint) * (r[base + at.c] as bigint));
        break;
      case 19 satisfies Op["DivideLong"]: {
        const divisor = r[base + at.c] as bigint;
        if (divisor === 0n) break running;
        r[base + at.a] = BigInt.asIntN(64, (r[base + at.b] as bigint) / divisor);
        break;
      }
      case 20 satisfies Op["RemainderLong"]: {
        const divisor = r[base + at.c] as bigint;
        if (divisor === 0n) break running;
        r[base + at.a] = BigInt.asIntN(64, (r[base + at.b] as bigint) % divisor);
        break;
      }
      case 21 satisfies Op["AddDouble"]:
        r[base + at.a] = (r[base + at.b] as number) + (r[base + at.c] as number);
        break;
      case 22 satisfies Op["SubtractDouble"]:
        r[base + at.a] = (r[base + at.b] as number) - (r[base + at.c] as number);
        break;
      case 23 satisfies Op["MultiplyDouble"]:
        r[base + at.a] = (r[base + at.b] as number) * (r[base + at.c] as number);
        break;
      case 24 satisfies Op["DivideDouble"]:
        r[base + at.a] = (r[base + at.b] as number) / (r[base + at.c] as number);
        break;

      case 25 satisfies Op["AddConstant"]:
        r[base + at.a] = (((r[base + at.b] as number) | 0) + at.c) | 0;
        break;
      case 26 satisfies Op["MultiplyConstant"]:
        r[base + at.a] = Math.imul((r[base + at.b] as number) | 0, at.c);
        break;
      case 27 satisfies Op["DivideConstant"]:
        r[base + at.a] = ((r[base + at.b] as number) / at.c) | 0;
        break;
      case 28 satisfies Op["RemainderConstant"]:
        r[base + at.a] = ((r[base + at.b] as number) % at.c) | 0;
        break;
      case 29 satisfies Op["AndConstant"]:
        r[base + at.a] = (r[base + at.b] as number) & at.c;
        break;
      case 30 satisfies Op["ShiftLeftConstant"]:
        r[base + at.a] = (r[base + at.b] as number) << at.c;
        break;
      case 31 satisfies Op["ShiftRightConstant"]:
        r[base + at.a] = (r[base + at.b] as number) >> at.c;
        break;
      case 32 satisfies Op["ShiftUnsignedConstant"]:
        r[base + at.a] = ((r[base + at.b] as number) >>> at.c) | 0;
        break;
      case 33 satisfies Op["IntToLong"]:
        r[base + at.a] = BigInt(r[base + at.b] as number);
        break;
      case 34 satisfies Op["Apply"]:
        r[base + at.a] = (at.operand as Operation)(r[base + at.b], r[base + at.c]);
        break;

      case 35 satisfies Op["IfEqual"]:
        at = r[base + at.a] === r[base + at.b] ? at.target : at.next;
        continue;
      case 36 satisfies Op["IfLess"]:
        at = (r[base + at.a] as number) < (r[base + at.b] as number) ? at.target : at.next;
        continue;
      case 37 satisfies Op["IfEqualLong"]:
        at = r[base + at.a] === r[base + at.b] ? at.target : at.next;
        continue;
      case 38 satisfies Op["IfLessLong"]:
        at = (r[base + at.a] as bigint) < (r[base + at.b] as bigint) ? at.target : at.next;
        continue;
      case 39 satisfies Op["IfEqualDouble"]:
        at = r[base + at.a] === r[base + at.b] ? at.target : at.next;
        continue;
      case 40 satisfies Op["IfLessDouble"]:
        at = (r[base + at.a] as number) < (r[base + at.b] as number) ? at.target : at.next;
        continue;
      case 41 satisfies Op["IfAtMostDouble"]:
        at = (r[base + at.a] as number) <= (r[base + at.b] as number) ? at.target : at.next;
        continue;
      case 42 satisfies Op["IfSame"]:
        at = r[base + at.a] === r[base + at.b] ? at.target : at.next;
        continue;
      case 43 satisfies Op["IfEqualConstant"]:
        at = r[base + at.a] === at.b ? at.target : at.next;
        continue;
      case 44 satisfies Op["IfLessConstant"]:
        at = (r[base + at.a] as number) < at.b ? at.target : at.next;
        continue;
      case 45 satisfies Op["IfGreaterConstant"]:
        at = (r[base + at.a] as number) > at.b ? at.target : at.next;
        continue;
      case 46 satisfies Op["IfLessThanLength"]: {
        const array = r[base + at.b] as JavaArray | null;
        if (array === null) break running;
        at = (r[base + at.a] as number) < array.length ? at.target : at.next;
        continue;
      }
      case 47 satisfies Op["IfNull"]:
        at = r[base + at.a] === null ? at.target : at.next;
        continue;
      case 48 satisfies Op["IfInstance"]: {
        const object = r[base + at.a] as Reference | null;
        if (at.link === undefined) break running;
        at = object !== null && isInstance(object, at) ? at.target : at.next;
        continue;
      }
      case 49 satisfies Op["Switch"]: {
        const value = r[base + at.a] as number | JavaString | null;
        if (value === null) break running;
        at = (at.operand as Table).get(typeof value === "number" ? value : value.text) ?? at.next;
        continue;
      }

      case 50 satisfies Op["GetField"]: {
        const object = r[base + at.b] as JavaObject | null;
        if (object === null) break running;
        r[base + at.a] = object.fields[at.c];
        break;
      }
      case 51 satisfies Op["SetField"]: {
        const object = r[base + at.b] as JavaObject | null;
        if (object === null) break running;
        object.fields[at.c] = r[base + at.a] as Value;
        break;
      }
      case 52 satisfies Op["GetStatic"]:
        if (at.link === undefined) break running;
        r[base + at.a] = (at.link as Value[])[at.c];
        break;
      case 53 satisfies Op["SetStatic"]:
        if (at.link === undefined) break running;
        (at.link as Value[])[at.c] = r[base + at.a] as Value;
        break;
      case 54 satisfies Op["New"]: {
        const type = at.link as RuntimeClass | undefined;
        if (type === undefined || !heap.chargeQuietly(type.bytes)) break running;
        r[base + at.a] = new JavaObject(type, type.defaults.slice());
        break;
      }
      case 55 satisfies Op["Box"]: {
        const box =
          at.link === undefined
            ? undefined
            : boxQuietly(heap, at.link as BoxCache, r[base + at.b] as number);
        if (box === undefined) break running;
        r[base + at.a] = box;
        break;
      }
      case 56 satisfies Op["Cast"]: {
        const object = r[base + at.a] as Reference | null;
        if (object !== null && (at.link === undefined || !isInstance(object, at))) break running;
        break;
      }

      case 57 satisfies Op["LoadReference"]: {
        const array = r[base + at.b] as JavaArray<Value[]> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 58 satisfies Op["LoadInt"]: {
        const array = r[base + at.b] as JavaArray<Int32Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 59 satisfies Op["LoadChar"]: {
        const array = r[base + at.b] as JavaArray<Uint16Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 60 satisfies Op["LoadBoolean"]: {
        const array = r[base + at.b] as JavaArray<Uint8Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 61 satisfies Op["LoadDouble"]: {
        const array = r[base + at.b] as JavaArray<Float64Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 62 satisfies Op["LoadOther"]: {
        const array = r[base + at.b] as JavaArray | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        r[base + at.a] = array.elements[index];
        break;
      }
      case 63 satisfies Op["StoreReference"]: {
        const array = r[base + at.b] as JavaArray<Value[]> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        const value = r[base + at.a] as Reference | null;
        if (value !== null && !fitsIn(array, value)) break running;
        array.elements[index] = value;
        break;
      }
      case 64 satisfies Op["StoreInt"]: {
        const array = r[base + at.b] as JavaArray<Int32Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        array.elements[index] = r[base + at.a] as number;
        break;
      }
      case 65 satisfies Op["StoreChar"]: {
        const array = r[base + at.b] as JavaArray<Uint16Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        array.elements[index] = r[base + at.a] as number;
        break;
      }
      case 66 satisfies Op["StoreBoolean"]: {
        const array = r[base + at.b] as JavaArray<Uint8Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        array.elements[index] = r[base + at.a] as number;
        break;
      }
      case 67 satisfies Op["StoreDouble"]: {
        const array = r[base + at.b] as JavaArray<Float64Array> | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        array.elements[index] = r[base + at.a] as number;
        break;
      }
      case 68 satisfies Op["StoreOther"]: {
        const array = r[base + at.b] as JavaArray | null;
        const index = ((r[base + at.c] as number) + at.d) | 0;
        if (array === null || index < 0 || index >= array.length) break running;
        array.elements[index] = r[base + at.a] as number;
        break;
      }
      case 69 satisfies Op["Length"]: {
        const array = r[base + at.b] as JavaArray | null;
        if (array === null) break running;
        r[base + at.a] = array.length;
        break;
      }
      case 70 satisfies Op["StringLength"]: {
        const string = r[base + at.b] as JavaString | null;
        if (string === null) break running;
        r[base + at.a] = string.text.length;
        break;
      }
      case 71 satisfies Op["CharAt"]: {
        const string = r[base + at.b] as JavaString | null;
        const index = r[base + at.c] as number;
        if (string === null || index < 0 || index >= string.text.length) break running;
        r[base + at.a] = string.text.charCodeAt(index);
        break;
      }

      case 73 satisfies Op["CallVirtual"]:
      case 72 satisfies Op["Call"]: {
        const method =
          at.opcode === CALL
            ? (at.link as RuntimeMethod | undefined)
            : dispatch(r[base + at.b] as Reference | null, at);
        const code = method?.code;
        if (method === undefined || code === undefined) break running;
        const depth: number = frame.depth + 1;
        if (depth > MOST_CALLS || base + at.b + code.registers > r.length) break running;
        frame.at = at;
        base += at.b;
        at = code.start;
        frame = { method, code, caller: frame, depth, base, at };
        continue;
      }
      case 74 satisfies Op["Return"]: {
        const result = r[base + at.a];
        frame = frame.caller as Frame;
        ({ base, at } = frame);
        r[base + at.a] = result;
        break;
      }
      case 75 satisfies Op["ReturnVoid"]:
        frame = frame.caller as Frame;
        ({ base, at } = frame);
        break;
      default:
        break running;
    }
    at = at.next;
  }

  frame.at = at;
  stack.frame = frame;
  return left;
}

function dispatch(receiver: Reference | null, call: Instruction): RuntimeMethod | undefined {
  if (receiver === null) return undefined;
  const { type } = receiver;
  if (type === call.seen) return call.link as RuntimeMethod;
  const method = type.implementations.get(call.operand as MethodSymbol);
  if (method !== undefined) {
    call.seen = type;
    call.link = method;
  }
  return method;
}

function isInstance({ type }: Reference, test: Instruction): boolean {
  if (type === test.seen) return true;
  const answer = isSubtype(type, test.link as RuntimeClass);
  if (answer) test.seen = type;
  return answer;
}

function fitsIn(array: JavaArray, { type }: Reference): boolean {
  const element = array.type.element as RuntimeClass;
  return type === element || element.superclass === undefined || isSubtype(type, element);
}
