// A checked method. Every name is resolved, every conversion is written out, and constants are folded.
import type { Span } from "../source.ts";
import type { ArithmeticOperator, ComparisonOperator, Constant } from "../syntax/ast.ts";
import type {
  ClassSymbol,
  ErasedType,
  FieldSymbol,
  LocalVariable,
  MethodSymbol,
  Type,
} from "./symbols.ts";

// A body refers to symbols, so declaring this here keeps the two files free of a cycle.
declare module "./symbols.ts" {
  interface MethodSymbol {
    /** Checked when it is first asked for. An abstract or native method has none. */
    readonly body: Body | undefined;
  }
}

export interface Body {
  parameters: LocalVariable[];
  block: Block;
}

export interface Block {
  kind: "block";
  span: Span;
  statements: Statement[];
  /** The closing brace. */
  end: Span;
}

/** What a `break`, `continue` or `yield` leaves. Each is its own object. */
export interface JumpTarget {
  label?: string;
}

/** A for-each is written out as a `for` over hidden variables, whose body begins by declaring the reader's. */
export interface Loop {
  kind: "loop";
  span: Span;
  form: "while" | "do" | "for" | "for-each";
  target: JumpTarget;
  start: Statement[];
  condition?: Expression;
  updates: Statement[];
  body: Statement;
}

export interface SwitchParts {
  target: JumpTarget;
  /** An `int` or a `String`. An enum is switched on by a call of `ordinal()`. */
  selector: Expression;
  cases: Case[];
}

export interface Case {
  span: Span;
  /** Empty for `default`. */
  labels: (number | string)[];
  /** It does not fall through to the next case. */
  isArrow: boolean;
  body: Statement[];
}

export interface Catch {
  span: Span;
  classes: ClassSymbol[];
  variable: LocalVariable;
  body: Block;
}

export interface Resource {
  variable: LocalVariable;
  value: Expression;
  /** The call of `close()`. */
  close: Expression;
}

/** The running of a constructor on an object. */
export interface Construction {
  method: MethodSymbol;
  /** Stored in the object before the constructor runs: its outer object, captured variables, an enum's name. */
  presets: { field: FieldSymbol; value: Expression }[];
  arguments: Expression[];
  throws: Type[];
}

export type Statement =
  | Block
  | Loop
  | ({ span: Span } &
      /** The variable lasts to the end of the block, loop or switch that holds this. */
      (
        | { kind: "declare"; variable: LocalVariable; value?: Expression; isBeforeComma?: boolean }
        | { kind: "expression"; expression: Expression }
        | { kind: "empty" }
        | { kind: "local-class"; symbol: ClassSymbol }
        | { kind: "if"; condition: Expression; then: Statement; otherwise?: Statement }
        | ({ kind: "switch" } & SwitchParts)
        /** A `continue` that names the label has the loop's own target. */
        | { kind: "labelled"; target: JumpTarget; body: Statement }
        | { kind: "break" | "continue"; target: JumpTarget }
        | { kind: "yield"; target: JumpTarget; value: Expression }
        | { kind: "return"; value?: Expression }
        | { kind: "throw"; value: Expression }
        /** It never runs, as under `java` without `-ea`. */
        | { kind: "assert"; condition: Expression; message?: Expression }
        | { kind: "try"; resources: Resource[]; body: Block; catches: Catch[]; finally?: Block }
        /** Begins every constructor but `Object`'s. The class's instance initializer runs after a `super`. */
        | ({
            kind: "constructor-call";
            target: "this" | "super";
            isImplicit: boolean;
          } & Construction)
        /** It did not compile, and nothing after it in its method was checked. */
        | { kind: "error"; message: string }
      ));

/** What can be assigned to. */
export type Place = Typed &
  (
    | { kind: "local"; variable: LocalVariable }
    /** A static field has no `object`. */
    | { kind: "field"; field: FieldSymbol; object?: Expression }
    | { kind: "element"; array: Expression; index: Expression }
  );

interface Typed {
  /** The static type, which may be generic. `void` for a call with no result. */
  type: Type;
  /** The whole expression as written. What the compiler adds has the span of what it wraps. */
  span: Span;
}

export type Expression =
  | Place
  | (Typed &
      (
        | { kind: "constant"; value: Constant }
        | { kind: "null" }
        /** An outer object is reached from here through hidden fields. */
        | { kind: "this" }
        | { kind: "class-literal"; of: ErasedType }
        | { kind: "length"; array: Expression }
        /**
         * Variable arguments are already in an array. A `direct` call is private or through `super`.
         * `at` is the method's name, whose line a stack trace gives.
         */
        | {
            kind: "call";
            dispatch: "static" | "direct" | "virtual";
            method: MethodSymbol;
            receiver?: Expression;
            arguments: Expression[];
            throws: Type[];
            at: Span;
          }
        | ({ kind: "new" } & Construction)
        | { kind: "new-array"; of: ErasedType; lengths: Expression[] }
        /** In both, `of` is the type of the whole array. */
        | { kind: "array-of"; of: ErasedType; elements: Expression[]; isVarargs?: boolean }
        /** Operands have the result's type: `int`, `long`, `float`, `double` or `boolean`. */
        | { kind: "unary"; operator: "-" | "~" | "!"; operand: Expression }
        /** The same holds here, except that a shift's distance is always an `int`. */
        | {
            kind: "arithmetic";
            operator: ArithmeticOperator;
            at: Span;
            left: Expression;
            right: Expression;
          }
        /** Both sides have one of those five types, or both are references. */
        | { kind: "compare"; operator: ComparisonOperator; left: Expression; right: Expression }
        | { kind: "logical"; operator: "&&" | "||"; left: Expression; right: Expression }
        /** The parts keep their own types. */
        | { kind: "concatenate"; parts: Expression[] }
        /** From one primitive type to another. */
        | { kind: "convert"; value: Expression }
        /** Between a primitive and its own box. */
        | { kind: "box" | "unbox"; value: Expression }
        /** Checked when it runs, unless `to` is missing. */
        | { kind: "cast"; value: Expression; to?: ErasedType }
        /** A binding belongs to the enclosing block. */
        | { kind: "instanceof"; value: Expression; of: ErasedType; binding?: LocalVariable }
        | { kind: "conditional"; condition: Expression; then: Expression; otherwise: Expression }
        /** It covers every value. */
        | ({ kind: "switch-value" } & SwitchParts)
        | { kind: "assign"; target: Place; value: Expression }
        /** `+=`, `++` and their kin. `value` reads the target once, first, as `current`. */
        | { kind: "update"; target: Place; value: Expression; givesOld: boolean }
        | { kind: "current" }
        /** Evaluates `first`, keeps it in a hidden variable if there is one, and gives `then`. */
        | { kind: "sequence"; first: Expression; variable?: LocalVariable; then: Expression }
        /**
         * A method reference is written out as a lambda too. The body uses the `captures` and `this`
         * of the code around it. It must cast each argument to its parameter's type, as a bridge would.
         */
        | {
            kind: "lambda";
            implements: MethodSymbol;
            of: ClassSymbol;
            body: Body;
            result: Type;
            throws: Type[];
            captures: LocalVariable[];
            usesThis: boolean;
            isMethodReference: boolean;
          }
      ));

export type ExpressionOf<Kind extends Expression["kind"]> = Expression & { kind: Kind };
export type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };
