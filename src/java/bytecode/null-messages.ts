// What a `NullPointerException` says, in the JDK's words.
import type { ErasedType, MethodSymbol, Type } from "../semantics/symbols.ts";
import type { Expression, ExpressionOf } from "../semantics/tree.ts";
import { erase } from "../semantics/types/erase.ts";
import { OBJECT } from "../semantics/types/hierarchy.ts";
import { runtimeNameOf } from "./names.ts";

/** The JDK names at most this many links of a chain such as `a.next.next`. */
const LONGEST_CHAIN = 5;

/** `action` is what could not be done: `read field "next"`. */
export function nullMessage(action: string, culprit: Expression): string {
  const inner = withoutCasts(culprit);
  const text = write(inner, LONGEST_CHAIN);
  if (text === undefined) return `Cannot ${action}`;
  const subject = inner.kind === "call" ? `the return value of "${text}"` : `"${text}"`;
  return `Cannot ${action} because ${subject} is null`;
}

export function invoking(call: ExpressionOf<"call">): string {
  return `invoke "${writeCall(call)}"`;
}

export function readingLength(): string {
  return "read the array length";
}

/** `int array`, `object array`. */
export function arrayOf(element: Type): string {
  if (element.kind !== "primitive") return "object array";
  return `${element.name === "byte" || element.name === "boolean" ? "byte/boolean" : element.name} array`;
}

function withoutCasts(expression: Expression): Expression {
  return expression.kind === "cast" ? withoutCasts(expression.value) : expression;
}

function write(expression: Expression, links: number): string | undefined {
  if (links === 0) return undefined;
  switch (expression.kind) {
    case "null":
    case "this":
      return expression.kind;
    case "constant":
      return typeof expression.value === "number" ? String(expression.value) : undefined;
    case "local":
      return expression.variable.role === "hidden" ? undefined : expression.variable.name;
    case "cast":
    case "convert":
      return write(expression.value, links);
    case "call":
      return writeCall(expression);
    case "element": {
      const array = write(expression.array, links - 1) ?? "...";
      return `${array}[${write(expression.index, links) ?? "..."}]`;
    }
    case "field": {
      const { field, object } = expression;
      if (field.captures) return field.captures.name;
      const holder = object ? write(object, links - 1) : writeType(field.owner.type);
      return holder === undefined ? field.name : `${holder}.${field.name}`;
    }
    default:
      return undefined;
  }
}

function writeCall({ method, receiver }: ExpressionOf<"call">): string {
  const parameters = method.parameterTypes.map((type) => writeType(erase(type)));
  return `${holderOf(method, receiver)}.${method.name}(${parameters.join(", ")})`;
}

/** A call is named after the static type of its receiver, unless the method is `Object`'s. */
function holderOf({ owner, name }: MethodSymbol, receiver: Expression | undefined): string {
  const type = receiver && receiver.type.kind !== "null" ? erase(receiver.type) : owner.type;
  if (type.kind === "array" && name === "clone") return runtimeNameOf(type);
  return writeType(owner.binaryName === OBJECT ? owner.type : type);
}

function writeType(type: ErasedType): string {
  if (type.kind === "array") return `${writeType(type.element)}[]`;
  return runtimeNameOf(type).replace(/^java\.lang\.(?=(Object|String)$)/, "");
}
