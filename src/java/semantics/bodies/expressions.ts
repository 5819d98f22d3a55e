import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import type { Operand } from "../operand.ts";
import { resolveType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { Expression } from "../tree.ts";
import { boxed } from "../types/boxing.ts";
import { erase } from "../types/erase.ts";
import { NULL, PRIMITIVES } from "../types/primitives.ts";
import { quoteType } from "../types/write-type.ts";
import { checkElement, checkNewArray } from "./arrays.ts";
import { checkAssignment, checkIncrement } from "./assignments.ts";
import { checkCall } from "./calls.ts";
import { checkCast, checkInstanceOf } from "./casts.ts";
import { checkConditional } from "./choices.ts";
import { checkNew } from "./creation.ts";
import { checkLambda } from "./lambdas.ts";
import { checkMethodReference } from "./method-references.ts";
import { checkName, checkThis, read, requireDeclared } from "./names.ts";
import { plain } from "./operands.ts";
import { checkBinary, checkUnary } from "./operators.ts";
import { checkSwitchValue } from "./switches.ts";

export function checkOperand(node: ast.Expression, scope: Scope): Operand {
  const settled = (value: Expression) => plain(value, scope.lang);
  const { span } = node;
  switch (node.kind) {
    case "literal": {
      const type = node.type === "String" ? scope.lang("String") : PRIMITIVES[node.type];
      return settled({ kind: "constant", value: node.value, type, span });
    }
    case "null":
      return settled({ kind: "null", type: NULL, span });
    case "name":
    case "select":
      return settled(read(requireDeclared(checkName(node, scope), node, scope)));
    case "this":
      return settled(checkThis(node, scope));
    case "class-literal":
      return settled(checkClassLiteral(node, scope));
    case "index":
      return settled(checkElement(node, scope));
    case "new-array":
      return settled(checkNewArray(node, scope));
    case "unary":
      return settled(checkUnary(node, scope));
    case "binary":
      return settled(checkBinary(node, scope));
    case "assign":
      return settled(checkAssignment(node, scope));
    case "increment":
      return settled(checkIncrement(node, scope));
    case "cast":
      return settled(checkCast(node, scope));
    case "instanceof":
      return settled(checkInstanceOf(node, scope));
    case "parenthesized":
      return checkOperand(node.inner, scope);
    case "call":
      return checkCall(node, scope);
    case "new":
      return checkNew(node, scope);
    case "conditional":
      return checkConditional(node, scope);
    case "switch":
      return checkSwitchValue(node, scope);
    case "lambda":
      return checkLambda(node, scope);
    case "method-reference":
      return checkMethodReference(node, scope);
    case "super":
      throw new Problem(
        span,
        "`super` must be followed by a dot and the name of a method or a field.",
      );
    case "array-initializer":
      throw new Problem(
        span,
        "A list in braces needs the array's type. Write `new` and the type before it, as in `new int[] {1, 2}`.",
      );
  }
}

function checkClassLiteral(
  { type: written, span }: ast.ExpressionOf<"class-literal">,
  scope: Scope,
): Expression {
  const type = resolveType(written, scope);
  if (type.kind === "variable")
    throw new Problem(span, `${quoteType(type)} is a type parameter, so it has no \`class\`.`);
  const of = erase(type);
  return {
    kind: "class-literal",
    of,
    type: { ...scope.lang("Class"), typeArguments: [boxed(of, scope.lang)] },
    span,
  };
}
