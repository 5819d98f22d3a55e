import type { FieldSymbol, LocalVariable, MethodSymbol } from "../semantics/symbols.ts";
import type { ExpressionOf } from "../semantics/tree.ts";
import type { Scope } from "./code.ts";

export type Construct = "if" | "while" | "do" | "for" | "for-each" | "conditional" | "switch";

/** The operand of a `Report`: what is known of a step before it runs. The rest is in registers. */
export type Step =
  | { kind: "call" | "end-statement" }
  /** Of a. */
  | { kind: "discard" | "new" }
  | { kind: "return"; hasValue: boolean }
  | { kind: "declare"; variable: LocalVariable }
  /** It carries out a = b itself, since it reports what a held before. */
  | { kind: "assign"; variable: LocalVariable }
  /** Its operands are those of the instruction that stored. */
  | { kind: "store"; field: FieldSymbol | undefined }
  | { kind: "leave"; entries: Scope[] }
  | { kind: "branch"; construct: Construct; taken: boolean }
  /** Of a with b. */
  | { kind: "compare"; operator: "==" | "!=" }
  /** The result is a, and the c values that were passed begin at b. */
  | { kind: "result"; method: MethodSymbol; isVirtual: boolean };

/** Only the code that the reader wrote takes steps. */
export function takesSteps(method: MethodSymbol, lambda?: ExpressionOf<"lambda">): boolean {
  if (method.owner.isLibrary) return false;
  return lambda ? !lambda.isMethodReference : !method.isGenerated && !method.isNative;
}
