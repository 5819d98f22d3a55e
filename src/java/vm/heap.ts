import type { Classes } from "./classes.ts";
import { HeapLimit, OUT_OF_MEMORY } from "./heap-limit.ts";
import type { Roots } from "./heap-limit.ts";
import { JavaException } from "./native.ts";
import { bytesOf, bytesOfArray, bytesOfString } from "./sizes.ts";
import type { Holder, Tracer } from "./tracer.ts";
import { JavaArray, JavaObject, JavaString } from "./values.ts";
import type { Elements, Reference, RuntimeClass, Value } from "./values.ts";

const LONGEST_ARRAY = 2 ** 31 - 3;

const TYPED_ARRAYS: Record<string, new (length: number) => Elements> = {
  "[Z": Uint8Array,
  "[B": Int8Array,
  "[S": Int16Array,
  "[C": Uint16Array,
  "[I": Int32Array,
  "[J": BigInt64Array,
  "[F": Float32Array,
  "[D": Float64Array,
};

/** Makes objects within the limit, and tells the tracer, if there is one, of all that changes. */
export class Heap extends HeapLimit {
  tracer: Tracer | undefined;
  readonly interned = new Map<string, JavaString>();

  private readonly classes: Classes;

  constructor(classes: Classes, roots: Roots, tracer: Tracer | undefined) {
    super(roots);
    this.classes = classes;
    this.tracer = tracer;
  }

  /** Charges for an object that needs no count of the heap and no report, if this is one. */
  chargeQuietly(bytes: number): boolean {
    if (bytes > this.allowance || this.tracer !== undefined) return false;
    this.allowance -= bytes;
    return true;
  }

  newObject(type: RuntimeClass, fields = type.defaults.slice()): JavaObject {
    return this.add(new JavaObject(type, fields), type.bytes);
  }

  newString(text: string): JavaString {
    return this.add(new JavaString(this.classes.string, text), bytesOfString(text.length));
  }

  intern(text: string | JavaString): JavaString {
    const key = typeof text === "string" ? text : text.text;
    const string =
      this.interned.get(key) ?? (typeof text === "string" ? this.newString(text) : text);
    this.interned.set(key, string);
    return string;
  }

  arrayOf<Held extends Elements>(type: RuntimeClass, elements: Held): JavaArray<Held> {
    return this.add(new JavaArray(type, elements), bytesOfArray(type, elements.length));
  }

  /** With several lengths, it is an array of arrays. */
  newArray(type: RuntimeClass, lengths: number[]): JavaArray {
    for (const length of lengths) {
      if (length < 0)
        throw new JavaException("java.lang.NegativeArraySizeException", String(length));
      if (length > LONGEST_ARRAY)
        throw new JavaException(OUT_OF_MEMORY, "Requested array size exceeds VM limit");
    }
    // The inner arrays are reachable from nowhere yet, so no count may come between them.
    this.reserve(bytesOfArrays(type, lengths));
    return this.fill(type, lengths);
  }

  clone(original: JavaObject | JavaArray): JavaObject | JavaArray {
    this.reserve(bytesOf(original));
    if (original instanceof JavaArray)
      return this.arrayOf(original.type, original.elements.slice());
    const copy = new JavaObject(original.type, original.fields.slice());
    copy.host = original.host;
    return this.add(copy, bytesOf(copy));
  }

  write(holder: Holder, index: number, value: Value): void {
    const slots = slotsOf(holder);
    const previous = slots[index] as Value;
    slots[index] = value;
    this.tracer?.wrote(holder, index, value, previous);
  }

  copy(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void {
    const [source, target] = [from.elements, to.elements];
    if (this.tracer) {
      const values = source.slice(start, start + count);
      for (let index = 0; index < count; index++)
        this.write(to, at + index, values[index] as Value);
    } else if (!Array.isArray(target)) {
      (target as Int32Array).set((source as Int32Array).subarray(start, start + count), at);
    } else if (at > start) {
      for (let index = count - 1; index >= 0; index--)
        target[at + index] = source[start + index] as Value;
    } else {
      for (let index = 0; index < count; index++)
        target[at + index] = source[start + index] as Value;
    }
  }

  private fill(type: RuntimeClass, [length = 0, ...inner]: number[]): JavaArray {
    const TypedArray = TYPED_ARRAYS[type.name];
    if (TypedArray) return this.arrayOf(type, new TypedArray(length));
    const elements = Array<Value>(length).fill(null);
    if (type.element && inner.length > 0)
      for (let index = 0; index < length; index++) elements[index] = this.fill(type.element, inner);
    return this.arrayOf(type, elements);
  }

  private add<Made extends Reference>(object: Made, bytes: number): Made {
    this.charge(bytes);
    return object;
  }
}

function slotsOf(holder: Holder): Value[] {
  if (holder instanceof JavaObject) return holder.fields;
  return holder instanceof JavaArray ? (holder.elements as Value[]) : holder.statics;
}

function bytesOfArrays(type: RuntimeClass, [length, ...inner]: number[]): number {
  if (length === undefined || !type.element) return 0;
  return bytesOfArray(type, length) + (length && length * bytesOfArrays(type.element, inner));
}
