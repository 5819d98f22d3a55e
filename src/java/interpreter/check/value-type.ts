import type { Expression } from "../syntax/ast.ts";
import type { ValueType } from "../types.ts";
import { noValueProblem } from "./lints.ts";
import { Scope } from "./scope.ts";

/** Checks an expression where a call that returns nothing won't do, and gives its type. */
export function valueTypeOf(expression: Expression, scope: Scope): ValueType {
  const type = scope.check(expression);
  if (type === "void") throw noValueProblem(expression, scope);
  return type;
}
