import type { SetStep } from "../../engine/sets/steps.ts";

/** Heap objects are numbered from 1, in the order of their making. */
export type ObjectId = number;

export type Value =
  | { type: "int"; value: number }
  | { type: "boolean"; value: boolean }
  | { type: "String"; value: string }
  | { type: "null" }
  | { type: "reference"; id: ObjectId };

/** A stretch of the reader's text: its first line, counted from 1, and its character offsets. */
export interface Span {
  line: number;
  from: number;
  to: number;
}

export interface Variable {
  name: string;
  /** As Java writes it, with `var` resolved. */
  type: string;
  final: boolean;
  /** Missing until the variable is first assigned. */
  value?: Value;
}

/** What a running program does. Variables belong to the innermost call. */
export type ProgramEvent =
  | { kind: "new-set"; id: ObjectId; members: number[] }
  | { kind: "new-iterator"; id: ObjectId; set: ObjectId }
  | { kind: "declare"; variable: Variable }
  | { kind: "assign"; name: string; value: Value; previous?: Value }
  /** A block ended, and these variables with it. */
  | { kind: "leave"; names: string[] }
  | { kind: "call"; method: string; parameters: Variable[] }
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
  /** A method that only looks, such as `contains`, `equals` or `hasNext`. */
  | { kind: "query"; method: string; receiver: ObjectId; arguments: Value[]; answer: Value }
  /** An iterator's `next()`. */
  | { kind: "advance"; iterator: ObjectId; member: number }
  /** `==` or `!=` between references or nulls. */
  | { kind: "compare"; operator: "==" | "!="; left: Value; right: Value; answer: boolean }
  /** A condition was tested; for a for-each, whether another member remains. */
  | { kind: "branch"; construct: "if" | "while" | "for" | "for-each"; taken: boolean }
  | { kind: "print"; text: string }
  /** A statement ended without using the object that its call returned. */
  | { kind: "discard"; id: ObjectId }
  /** These objects can no longer be reached. */
  | { kind: "garbage"; ids: ObjectId[] }
  /** The program stopped; always the last step. */
  | { kind: "fail"; message: string };

export type ProgramStep = ProgramEvent & {
  /** The expression or statement that is running. */
  span: Span;
  /** Set on the last step of a statement or a condition: a natural place to pause. */
  endsStatement?: true;
};

export interface Diagnostic {
  severity: "error" | "warning";
  span: Span;
  message: string;
  /** An edit of the reader's text that cures the problem. */
  quickFix?: { label: string; from: number; to: number; insert: string };
}

export interface ProgramRun {
  steps: ProgramStep[];
  diagnostics: Diagnostic[];
}
