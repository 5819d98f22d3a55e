// How a `native` method of the library is written. It never calls back into Java.
import type { SourceFile } from "../source.ts";
import type { Tracer } from "./tracer.ts";
import type {
  Elements,
  HostState,
  JavaArray,
  JavaObject,
  JavaString,
  Reference,
  RuntimeClass,
  Value,
} from "./values.ts";

/**
 * It is given `this`, unless it is static, and then its arguments, which it declares with the types
 * that they have: `(_, self: JavaString, index: number) => self.text.charCodeAt(index)`.
 * A boolean result becomes 0 or 1, and a string becomes a new `String`. An `int` must not be -0.
 * Reading a property of a `null` argument throws Java's `NullPointerException`.
 */
export type Native =
  | ((context: NativeContext, ...values: never[]) => Value | boolean | string)
  | ((context: NativeContext, ...values: never[]) => void);

/**
 * By a class's binary name, and then by a method's name with the simple names of its erased
 * parameter types: `indexOf(String,int)`, `valueOf(char[])`. A name alone serves for any overload.
 */
export type Natives = Record<string, Record<string, Native>>;

/** Thrown to make the program throw. The class needs a constructor that takes a `String`. */
export class JavaException extends Error {
  /** `java.lang.ArithmeticException`. */
  readonly className: string;
  readonly detail: string | undefined;

  constructor(className: string, detail?: string) {
    super(className);
    this.className = className;
    this.detail = detail;
  }
}

export interface StackTraceElement {
  className: string;
  methodName: string;
  fileName: string;
  /** It is -2 in a native method, as in the JDK. */
  line: number;
  isLibrary: boolean;
}

/** What a native method may ask of the machine. A tracer hears only of writes made through this. */
export interface NativeContext {
  /** Every file of the project. */
  readonly files: SourceFile[];
  readonly tracer: Tracer | undefined;

  /** A top-level class of the library, a primitive or an array: `java.lang.String`, `char[]`. */
  classNamed(name: string): RuntimeClass;
  arrayClassOf(element: RuntimeClass): RuntimeClass;
  isSubtype(type: RuntimeClass, of: RuntimeClass): boolean;
  /** If it gives false, return at once. The class's initializer runs, and then the method again. */
  initialize(type: RuntimeClass): boolean;
  /** The one `java.lang.Class` object of a class. No constructor is run on it. */
  classObjectOf(type: RuntimeClass): JavaObject;
  classOfClassObject(classObject: JavaObject): RuntimeClass;

  // Each of these counts against the heap's limit, and may throw `OutOfMemoryError`.
  newString(text: string): JavaString;
  intern(text: string | JavaString): JavaString;
  /** No constructor and no static initializer is run. */
  newObject(type: RuntimeClass): JavaObject;
  /** `type` is that of the whole array. */
  newArray(type: RuntimeClass, length: number): JavaArray;
  arrayOf<Held extends Elements>(type: RuntimeClass, elements: Held): JavaArray<Held>;
  /** A shallow copy, which shares any `host`. */
  clone(original: JavaObject | JavaArray): JavaObject | JavaArray;
  /** Call it before making something large, such as a repeated string, to be refused in time. */
  reserve(bytes: number): void;
  /** Call it again whenever the state has changed, with the bytes by which it grew. */
  setHost(object: JavaObject, state: HostState, addedBytes?: number): void;

  getField(object: JavaObject, name: string): Value;
  setField(object: JavaObject, name: string, value: Value): void;
  /** Neither this nor `copyElements` checks bounds or types. */
  setElement(array: JavaArray, index: number, value: Value): void;
  copyElements(from: JavaArray, start: number, to: JavaArray, at: number, count: number): void;
  identityHash(object: Reference): number;

  print(text: string, stream: "out" | "err"): void;
  /**
   * The next line with its line break, if it has one, or `undefined` at the end of the input. If none
   * has come yet, the machine stops, and later runs the native method again from its beginning.
   */
  readLine(): string | undefined;
  exit(status: number): never;
  /** Innermost first, at most 1,024, without the calls that are making `throwable`. */
  stackTrace(throwable?: JavaObject): StackTraceElement[];
  /** Counts work that grows with the input, such as a copy, as this many instructions. */
  spend(instructions: number): void;
}
