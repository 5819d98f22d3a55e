// What a machine reports when it is given a tracer. With none, no code that reports is compiled.
import type { SetStep } from "../../engine/sets/steps.ts";
import type { Construct } from "../bytecode/steps.ts";
import type { FieldSymbol, LocalVariable, MethodSymbol } from "../semantics/symbols.ts";
import type { Span } from "../source.ts";
import type { Frame } from "./frame.ts";
import type { JavaArray, JavaObject, Reference, RuntimeClass, Value } from "./values.ts";

/** What has slots: an object's fields, an array's elements, or a class's static fields. */
export type Holder = JavaObject | JavaArray | RuntimeClass;

/**
 * A step of the reader's own code, reported once it has happened. The library, generated methods
 * and method references take no steps, and hidden variables are never mentioned.
 */
export type TraceEvent =
  /** The frame is new, and holds its parameters. The span is the method's name, or the lambda. */
  | { kind: "call" }
  /** The frame is about to go. The span is the `return`, or the closing brace. */
  | { kind: "return"; value: Value | undefined }
  | { kind: "declare"; variable: LocalVariable; value: Value | undefined }
  | { kind: "assign"; variable: LocalVariable; value: Value; previous: Value | undefined }
  /** It follows the `wrote` of the same slot. An element has no `field`. */
  | { kind: "store"; holder: Holder; index: number; field: FieldSymbol | undefined; value: Value }
  /** A block ended or was jumped out of, and these variables with it, or only hidden ones. */
  | { kind: "leave"; variables: LocalVariable[] }
  /** For a `switch`, whether any case was chosen. A for-each has the span of its condition. */
  | { kind: "branch"; construct: Construct; taken: boolean }
  /** `==` or `!=` between references or nulls. */
  | { kind: "compare"; operator: "==" | "!="; left: Value; right: Value; answer: boolean }
  /** A statement did not use the object that its call or its `new` gave. */
  | { kind: "discard"; value: Reference }
  /** A call ended that took no steps of its own. `method` is the one that ran. */
  | {
      kind: "result";
      method: MethodSymbol;
      receiver: Value | undefined;
      arguments: Value[];
      value: Value | undefined;
    }
  /** Before the reader's own constructor runs, after the library's, or when an array is filled. */
  | { kind: "new"; object: Reference }
  /** An exception was thrown in this frame, or came into it from code that takes no steps. */
  | { kind: "throw"; exception: JavaObject; dividend?: Value }
  /** An exception ends this frame, which is about to go. */
  | { kind: "unwind"; exception: JavaObject }
  /** The variables of the `try` block are gone, and `variable` is declared. */
  | { kind: "catch"; exception: JavaObject; variable: LocalVariable; left: LocalVariable[] }
  /** A simple statement or a condition is over, and its temporaries with it. */
  | { kind: "end-statement" };

/** A finished call of a SetOfInt's method. Only a generator has an `argument` and a `result`. */
export interface SetOperation {
  steps: SetStep[];
  receiver: JavaObject;
  argument?: JavaObject;
  result?: JavaObject;
}

/** A hook may call the machine's `pause`, and may read its frames. */
export interface Tracer {
  step(event: TraceEvent, span: Span, frame: Frame): void;
  /** Any code wrote a slot. `index` is into `fields`, `elements` or `statics`. */
  wrote(holder: Holder, index: number, value: Value, previous: Value): void;
  /** A native method set or changed an object's `host`. */
  changedHost(object: JavaObject): void;
  operatedOnSet(operation: SetOperation): void;
  printed(text: string, stream: "out" | "err"): void;
}
