// What a running program does, as plain data. Only the reader's own code makes steps.
import type { SetStep } from "../../engine/sets/steps.ts";
import type { Span } from "../source.ts";
import type { ObjectId, Value } from "./snapshot.ts";

type Construct = "if" | "while" | "for" | "for-each";

export type StepEvent =
  /** A call of the library made a set, or an iterator over one. */
  | { kind: "new-set"; id: ObjectId }
  | { kind: "new-iterator"; id: ObjectId; set: ObjectId }
  /** An object of the reader's class, before its constructor runs, or a finished one of the library's. */
  | { kind: "new-object"; id: ObjectId; type: string; isLibrary: boolean }
  | { kind: "new-array"; id: ObjectId; type: string; length: number }
  | { kind: "declare"; name: string; value?: Value }
  | { kind: "assign"; name: string; value: Value }
  /** A static field has no `object`. */
  | { kind: "set-field"; className: string; name: string; object?: ObjectId; value: Value }
  | { kind: "set-element"; array: ObjectId; index: number; value: Value }
  /** A block ended, and these variables with it. */
  | { kind: "leave"; names: string[] }
  | {
      kind: "call";
      method: string;
      role: "method" | "constructor" | "lambda";
      receiver?: ObjectId;
      passesReference: boolean;
    }
  /** The innermost call ended, and its variables with it. */
  | { kind: "return"; method: string; value?: Value }
  /** A step inside SetOfInt. Generators name their `argument` and the `result` they build. */
  | {
      kind: "set";
      step: SetStep;
      receiver: ObjectId;
      argument?: ObjectId;
      result?: ObjectId;
      /** Whether the step put its member in the result. */
      isCopied?: boolean;
    }
  /** A method of a library object that only looks, such as `contains`, `equals` or `hasNext`. */
  | { kind: "query"; receiver: ObjectId; answer: Value }
  /** A method of the library that changed an object. */
  | { kind: "change"; object: ObjectId; answer?: Value }
  /** An iterator's `next()`. */
  | { kind: "advance"; iterator: ObjectId; item: Value }
  /** `==` or `!=` between references or nulls. */
  | { kind: "compare"; left: Value; right: Value; answer: boolean; isOfSets: boolean }
  /** A condition was tested; for a for-each, whether another item remains. */
  | { kind: "branch"; construct: Construct; taken: boolean; isOverSet?: boolean }
  /** Whether any case was chosen. */
  | { kind: "switch"; taken: boolean }
  | { kind: "print"; text: string }
  /** A statement ended without using the object that its call returned. */
  | { kind: "discard"; id: ObjectId }
  /** These objects can no longer be reached. Of very many, `ids` has the first few. */
  | { kind: "garbage"; ids: ObjectId[]; count: number }
  /** An exception was thrown. If the program stops there, the step is a `fail` instead. */
  | { kind: "throw"; type: string; message: string | null }
  | { kind: "catch"; type: string; name: string }
  /** The program stopped; always the last step. Code in the message is between backticks. */
  | { kind: "fail"; message: string };

export type Step = StepEvent & {
  path: string;
  /** The expression or statement that is running. */
  span: Span;
  /** How many calls of the reader's methods are open after the step. It is 1 in `main`. */
  depth: number;
  /** Set on the last step of a statement or a condition: a natural place to pause. */
  endsStatement?: true;
};
