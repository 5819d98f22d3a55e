import { Problem } from "../../problem.ts";
import type * as ast from "../../syntax/ast.ts";
import { resolveValueType } from "../resolve-type.ts";
import type { Scope } from "../scope.ts";
import type { LocalVariable } from "../symbols.ts";
import type { Expression, JumpTarget, Loop, Statement } from "../tree.ts";
import { capture, uncapture } from "../types/capture.ts";
import { asSuper } from "../types/hierarchy.ts";
import { Inference } from "../types/inference.ts";
import { BOOLEAN, INT } from "../types/primitives.ts";
import { quoteType } from "../types/write-type.ts";
import { callWithoutArguments } from "./calls.ts";
import { checkedAs, convert } from "./convert.ts";
import { isVar } from "./lambdas.ts";
import { aValueOf } from "./mismatch.ts";
import { arrayTypeOf } from "./names.ts";
import { checkCondition, checkValue } from "./operands.ts";
import { isString } from "./operators.ts";
import {
  bindingsOf,
  declare,
  hasModifier,
  hiddenVariable,
  local,
  newVariable,
} from "./variables.ts";

export type LoopNode = ast.StatementOf<"while" | "do" | "for" | "for-each">;

/** The body of an `if` or a loop, which is one statement. */
export function checkBody(node: ast.Statement, scope: Scope): Statement {
  return scope.inner().statements([node])[0] ?? { kind: "empty", span: node.span };
}

export function checkLoop(node: LoopNode, outer: Scope, target: JumpTarget = {}): Loop {
  const scope = outer.inner({ jump: { kind: "loop", target } });
  const loop = { kind: "loop", form: node.kind, target, span: node.span } as const;
  if (node.kind === "for-each") return { ...loop, ...checkForEach(node, scope) };
  if (node.kind === "do") {
    const body = checkBody(node.body, scope);
    return {
      ...loop,
      start: [],
      body,
      condition: checkCondition(node.condition, scope),
      updates: [],
    };
  }
  const start = node.kind === "for" ? scope.statements(node.start) : [];
  const condition = node.condition && checkCondition(node.condition, scope);
  const inside = scope.withVariables(bindingsOf(condition, true));
  const updates = node.kind === "for" ? inside.statements(node.updates) : [];
  return { ...loop, start, condition, updates, body: checkBody(node.body, inside) };
}

type Walk = Pick<Loop, "start" | "condition" | "updates"> & { next: Expression };

function checkForEach(
  node: ast.StatementOf<"for-each">,
  scope: Scope,
): Pick<Loop, "start" | "condition" | "updates" | "body"> {
  const source = checkValue(node.source, scope);
  const { next, ...walk } = arrayTypeOf(source.type)
    ? walkArray(source)
    : walkIterable(source, scope);
  const { name, type: written, modifiers } = node.variable;
  const type = isVar(written) ? uncapture(next.type) : resolveValueType(written, scope);
  if (!new Inference(scope.lang).isCompatible(capture(next.type), type, true))
    throw new Problem(
      source.span,
      `Each item here is ${aValueOf(uncapture(next.type))}, but the loop's variable is ${aValueOf(type)}. Change the variable's type.`,
    );

  const variable = declare(
    newVariable(name, type, "local", hasModifier(modifiers, "final")),
    scope,
  );
  const first: Statement = {
    kind: "declare",
    variable,
    value: convert(next, type, scope.lang),
    span: { ...written.span, to: source.span.to },
  };
  const body = checkBody(node.body, scope);
  const end = body.kind === "block" ? body.end : body.span;
  return {
    ...walk,
    body: { kind: "block", statements: [first, body], span: body.span, end },
  };
}

function keep(value: Expression): [LocalVariable, Statement] {
  const variable = hiddenVariable(value.type, value.span);
  return [
    variable,
    { kind: "declare", variable, value: checkedAs(value, value.type), span: value.span },
  ];
}

function walkArray(source: Expression): Walk {
  const { span } = source;
  const int = { type: INT, span };
  const [arrayVariable, keepArray] = keep(source);
  const [indexVariable, keepIndex] = keep({ kind: "constant", value: 0, ...int });
  const [array, index] = [local(arrayVariable, span), local(indexVariable, span)];
  const value: Expression = {
    kind: "arithmetic",
    operator: "+",
    at: span,
    left: { kind: "current", ...int },
    right: { kind: "constant", value: 1, ...int },
    ...int,
  };
  return {
    start: [keepArray, keepIndex],
    condition: {
      kind: "compare",
      operator: "<",
      left: index,
      right: { kind: "length", array, ...int },
      type: BOOLEAN,
      span,
    },
    updates: [
      {
        kind: "expression",
        expression: { kind: "update", target: index, value, givesOld: false, ...int },
        span,
      },
    ],
    next: { kind: "element", array, index, type: arrayTypeOf(source.type)?.element ?? INT, span },
  };
}

function walkIterable(source: Expression, scope: Scope): Walk {
  const { type, span } = source;
  const iterable = asSuper(capture(type), scope.lang("Iterable").symbol);
  if (!iterable) {
    const isMap =
      type.kind === "class" && type.symbol.isLibrary && type.symbol.name.endsWith("Map");
    const advice = isString(type)
      ? " Loop over its `toCharArray()`."
      : isMap
        ? " Loop over its `keySet()`, `values()` or `entrySet()`."
        : "";
    throw new Problem(
      span,
      `A for-each loop needs an array or an \`Iterable\`, and ${quoteType(type)} is neither.${advice}`,
    );
  }
  const [variable, start] = keep(callWithoutArguments(source, "iterator", scope));
  const next = callWithoutArguments(local(variable, span), "next", scope);
  return {
    start: [start],
    condition: callWithoutArguments(local(variable, span), "hasNext", scope),
    updates: [],
    next: { ...next, type: iterable.typeArguments[0] ?? scope.lang("Object") },
  };
}
