// The steps that say something about the machine's event, and do nothing more.
import type { Frame } from "../vm/frame.ts";
import type { Machine } from "../vm/machine.ts";
import type { TraceEvent } from "../vm/tracer.ts";
import { isReference, JavaArray, JavaObject, type Value } from "../vm/values.ts";
import { isSet, nameOf } from "./classify.ts";
import { isObject, type Namer } from "./namer.ts";
import type { StepEvent } from "./steps.ts";

type EventOf<Kind> = TraceEvent & { kind: Kind };

export function describeCall(
  frame: Frame,
  method: string,
  machine: Machine,
  namer: Namer,
): StepEvent {
  const { lambda, symbol } = frame.method;
  const self = machine.thisOf(frame);
  const passed = machine
    .variablesOf(frame)
    .flatMap(({ value }) => (isObject(value) ? namer.idOf(value) : []));
  return {
    kind: "call",
    method,
    role: lambda ? "lambda" : symbol.role === "constructor" ? "constructor" : "method",
    receiver: isObject(self) ? namer.idOf(self) : undefined,
    passesReference: passed.length > 0,
  };
}

export function describeStore(
  { holder, index, field, value }: EventOf<"store">,
  namer: Namer,
): StepEvent | undefined {
  if (holder instanceof JavaArray) {
    const array = namer.idOf(holder);
    const element = namer.valueOf(value, holder.type.element?.erased);
    return { kind: "set-element", array, index, value: element };
  }
  if (!field || field.isHidden || (field.isEnumConstant && !isObject(value))) return undefined;
  return {
    kind: "set-field",
    className: field.owner.name,
    name: field.name,
    object: holder instanceof JavaObject ? namer.idOf(holder) : undefined,
    value: namer.valueOf(value, field.type),
  };
}

export function describeBranch(
  { construct, taken }: EventOf<"branch">,
  frame: Frame,
  machine: Machine,
): StepEvent | undefined {
  if (construct === "conditional") return undefined;
  if (construct === "switch") return { kind: "switch", taken };
  if (construct !== "for-each")
    return { kind: "branch", construct: construct === "do" ? "while" : construct, taken };
  const walker = machine.variablesOf(frame).findLast(({ variable }) => variable.role === "hidden");
  const isOverSet = walker?.value instanceof JavaObject && walker.value.fields.some(holdsSet);
  return { kind: "branch", construct, taken, isOverSet };
}

export function describeComparison(
  { left, right, answer }: EventOf<"compare">,
  namer: Namer,
): StepEvent | undefined {
  const sides = [left, right];
  // A string that is tested for null is drawn as a value, so there is no arrow to speak of.
  if (sides.includes(null) && sides.some((side) => side !== null && !isObject(side)))
    return undefined;
  return {
    kind: "compare",
    left: namer.valueOf(left),
    right: namer.valueOf(right),
    answer,
    isOfSets: sides.every(
      (side) => !isReference(side) || /^(SetOfInt|Iterator)$/.test(nameOf(side.type)),
    ),
  };
}

function holdsSet(value: Value): boolean {
  return isReference(value) && isSet(value.type);
}
