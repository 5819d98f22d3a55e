import type { Span } from "../source.ts";
import type { Type } from "./symbols.ts";
import type { Expression } from "./tree.ts";
import type { Inference } from "./types/inference.ts";

/** `strict` allows no boxing, and only `assignment` lets a constant such as `1` become a `byte`. */
export type Conversion = "strict" | "loose" | "assignment";

/** Makes the expression, converted to the wanted type, once the inference has run its tasks. */
export type Finish = (inference: Inference) => Expression;

/**
 * An expression that has been checked as far as it can be without knowing which type is wanted.
 * A lambda, a `new ArrayList<>()` and a call of a generic method all depend on that.
 */
export interface Operand {
  /** Where an error about it is reported. */
  span: Span;
  /** What it is, for a message. */
  describe(): string;
  /** The finished expression, if it is the same whatever is wanted. */
  value?: Expression;
  /** A lambda or a method reference. */
  isFunction?: boolean;
  /** Tells the inference what follows from wanting this type. Gives nothing if it cannot fit. */
  fit(wanted: Type, inference: Inference, conversion: Conversion): Finish | undefined;
  /** The expression, where no type is wanted. */
  alone(): Expression;
}
