// How the machine holds Java's values, and the classes and methods that it has loaded.
import type { Code } from "../bytecode/code.ts";
import type {
  ClassSymbol,
  ErasedType,
  FieldSymbol,
  LocalVariable,
  MethodSymbol,
} from "../semantics/symbols.ts";
import type { ExpressionOf } from "../semantics/tree.ts";

/**
 * A `long` is a bigint, and every other primitive is a number: a `boolean` is 0 or 1, a `char` is
 * its code, and a `float` is already rounded. A box is an object with a field called `value`.
 */
export type Value = number | bigint | Reference | null;

export type Reference = JavaObject | JavaArray | JavaString;

/** What a native method keeps in an object, outside its fields. */
export interface HostState {
  /** What it counts for against the heap's limit. */
  readonly bytes: number;
}

// The properties of these classes are only declared, so that making an object sets each just once.

export class JavaObject {
  declare readonly type: RuntimeClass;
  /** In the order of `type.fields`, or of a lambda's captures. */
  declare readonly fields: Value[];
  declare host: HostState | undefined;
  /** The last count of the heap that reached it. */
  declare mark: number;

  constructor(type: RuntimeClass, fields: Value[]) {
    this.type = type;
    this.fields = fields;
    this.host = undefined;
    this.mark = 0;
  }
}

/** A `boolean[]` has a `Uint8Array`, and a `char[]` a `Uint16Array`. */
export type Elements =
  | Value[]
  | Uint8Array
  | Int8Array
  | Int16Array
  | Uint16Array
  | Int32Array
  | BigInt64Array
  | Float32Array
  | Float64Array;

export class JavaArray<Held extends Elements = Elements> {
  declare readonly type: RuntimeClass;
  declare readonly elements: Held;
  declare readonly length: number;
  declare mark: number;

  constructor(type: RuntimeClass, elements: Held) {
    this.type = type;
    this.elements = elements;
    this.length = elements.length;
    this.mark = 0;
  }
}

/** `java.lang.String` declares no instance fields. */
export class JavaString {
  declare readonly type: RuntimeClass;
  declare readonly text: string;
  /** `hashCode()` keeps its answer here. It is 0 until then. */
  declare hash: number;
  declare mark: number;

  constructor(type: RuntimeClass, text: string) {
    this.type = type;
    this.text = text;
    this.hash = 0;
    this.mark = 0;
  }
}

export function isReference(value: Value | undefined): value is Reference {
  return typeof value === "object" && value !== null;
}

/** A class, an interface, an array type, a primitive type, or the class of a lambda's objects. */
export interface RuntimeClass {
  /** As `Class.getName()` gives it: `java.util.HashMap$Node`, `[I`, `int`. */
  readonly name: string;
  /** For a lambda, its interface. */
  readonly erased: ErasedType;
  /** Missing for an array, a primitive and a lambda. */
  readonly symbol: ClassSymbol | undefined;
  readonly superclass: RuntimeClass | undefined;
  /** An array type's. */
  readonly element: RuntimeClass | undefined;
  /** The method that a lambda's objects run. They hold its captures, and then its `this`. */
  readonly lambda: RuntimeMethod | undefined;
  /** Of an object, with the inherited ones first. */
  readonly fields: FieldSymbol[];
  /** What a new object's fields hold. */
  readonly defaults: Value[];
  readonly staticFields: FieldSymbol[];
  /** In the order of `staticFields`. */
  readonly statics: Value[];
  /** What an object counts for against the heap's limit, or each element of an array. */
  readonly bytes: number;
  state: "loaded" | "initializing" | "initialized" | "failed";
  /** The method that runs for each one that has been called on an object of this class. */
  readonly implementations: Map<MethodSymbol, RuntimeMethod>;
  /** Whether it is a subtype of each class that it has been tested against. */
  readonly subtypeTests: Map<RuntimeClass, boolean>;
}

export interface RuntimeMethod {
  /** For a lambda, the method that it is written in. */
  readonly symbol: MethodSymbol;
  readonly lambda: ExpressionOf<"lambda"> | undefined;
  /** A stack trace leaves it out. */
  readonly isHidden: boolean;
  readonly compile: () => Code;
  /** Missing until it is first called. */
  code: Code | undefined;
}

export interface Variable {
  variable: LocalVariable;
  /** Missing until it is first assigned. */
  value: Value | undefined;
}
