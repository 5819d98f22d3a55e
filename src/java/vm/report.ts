// Carries out a `Report`: the step that the compiler foresaw becomes an event with its values.
import type { Scope } from "../bytecode/code.ts";
import type { Step } from "../bytecode/steps.ts";
import { takesSteps } from "../bytecode/steps.ts";
import type { LocalVariable } from "../semantics/symbols.ts";
import { isPrimitive } from "../semantics/types/primitives.ts";
import type { Frame } from "./frame.ts";
import type { Runtime } from "./runtime.ts";
import type { Holder, TraceEvent } from "./tracer.ts";
import { isReference } from "./values.ts";
import type { Reference, Value } from "./values.ts";

export function report(runtime: Runtime, frame: Frame): void {
  const event = eventOf(runtime, frame, frame.at.operand as Step);
  if (event) runtime.heap.tracer?.step(event, frame.at.site.span, frame);
}

/** Gives the variables that the reader knows of, and empties their registers. */
export function endVariables(runtime: Runtime, frame: Frame, entries: Scope[]): LocalVariable[] {
  const isKnown = ({ variable: { role }, register }: Scope) =>
    role === "pattern"
      ? runtime.stack.registers[frame.base + register] !== undefined
      : role !== "hidden";
  const known = entries.filter(isKnown);
  for (const { register } of known) runtime.write(frame, register, undefined);
  return known.map(({ variable }) => variable);
}

function eventOf(runtime: Runtime, frame: Frame, step: Step): TraceEvent | undefined {
  const { a, b, c } = frame.at;
  const value = runtime.read(frame, a);
  switch (step.kind) {
    case "call":
      clearVariables(runtime, frame);
      return { kind: "call" };
    case "end-statement":
      return { kind: "end-statement" };
    case "branch":
      return step;
    case "return":
      return { kind: "return", value: step.hasValue ? value : undefined };
    case "declare":
      return { kind: "declare", variable: step.variable, value };
    case "assign": {
      const assigned = runtime.read(frame, b);
      runtime.write(frame, a, assigned);
      return { kind: "assign", variable: step.variable, value: assigned, previous: value };
    }
    case "store": {
      const { field } = step;
      const holder = field?.isStatic
        ? runtime.classes.of(field.owner.type)
        : (runtime.read(frame, b) as Holder);
      const index = field ? c : (runtime.read(frame, c) as number);
      return { kind: "store", holder, index, field, value };
    }
    case "leave":
      return { kind: "leave", variables: endVariables(runtime, frame, step.entries) };
    case "compare": {
      const { operator } = step;
      const right = runtime.read(frame, b);
      return {
        kind: "compare",
        operator,
        left: value,
        right,
        answer: (value === right) === (operator === "=="),
      };
    }
    case "discard":
      return isReference(value) ? { kind: "discard", value } : undefined;
    case "new":
      return { kind: "new", object: value as Reference };
    case "result":
      return resultOf(runtime, step, runtime.readMany(frame, b, c), value);
  }
}

/** The registers past the parameters still hold what an earlier call left there. */
function clearVariables(runtime: Runtime, frame: Frame): void {
  const firstUnused = (frame.at.site.scope?.register ?? -1) + 1;
  runtime.stack.registers.fill(
    undefined,
    frame.base + firstUnused,
    frame.base + frame.code.firstTemporary,
  );
}

function resultOf(
  { methods }: Runtime,
  { method: called, isVirtual }: Step & { kind: "result" },
  values: Value[],
  value: Value,
): TraceEvent | undefined {
  const receiver = called.isStatic ? undefined : values.shift();
  const { symbol, lambda } = isVirtual
    ? methods.dispatch((receiver as Reference).type, called)
    : methods.of(called);
  if (takesSteps(symbol, lambda)) return undefined;
  return {
    kind: "result",
    method: lambda ? called : symbol,
    receiver,
    arguments: values,
    value: isPrimitive(called.result, "void") ? undefined : value,
  };
}
