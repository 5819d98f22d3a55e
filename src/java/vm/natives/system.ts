import { JavaException, type NativeContext, type Natives } from "../native.ts";
import { isReference, JavaArray, type JavaString, type Reference } from "../values.ts";

export const SYSTEM: Natives[string] = {
  arraycopy,
  identityHashCode: (context, object: Reference | null) =>
    object ? context.identityHash(object) : 0,
  currentTimeMillis: () => BigInt(Date.now()),
  nanoTime: () => BigInt(Math.round(performance.now() * 1e6)),
  exit: (context, status: number) => context.exit(status),
  readLine: (context) => context.readLine() ?? null,
  writeText: (context, { text }: JavaString, isError: number) =>
    context.print(text, isError ? "err" : "out"),
};

function arraycopy(
  context: NativeContext,
  source: Reference | null,
  start: number,
  target: Reference | null,
  at: number,
  count: number,
): void {
  if (!source || !target) throw new JavaException("java.lang.NullPointerException");
  requireArray(source, "source");
  requireArray(target, "destination");
  const isSameType = source.type === target.type;
  if (!isSameType && kindOf(source) !== kindOf(target)) {
    throw cannotStore(`type mismatch: can not copy ${kindOf(source)}[] into ${kindOf(target)}[]`);
  }
  if (start < 0) throw outOfBounds(source, `source index ${start}`);
  if (at < 0) throw outOfBounds(target, `destination index ${at}`);
  if (count < 0) throw badIndex(`length ${count} is negative`);
  if (start + count > source.length)
    throw outOfBounds(source, `last source index ${start + count}`);
  if (at + count > target.length) throw outOfBounds(target, `last destination index ${at + count}`);

  const fitting = isSameType ? count : countFitting(context, source, start, target, count);
  context.copyElements(source, start, target, at, fitting);
  if (fitting < count) throw elementMismatch(context, source, target);
}

function requireArray(object: Reference, role: string): asserts object is JavaArray {
  if (object instanceof JavaArray) return;
  throw cannotStore(`${role} type ${object.type.name} is not an array`);
}

/** How many elements come before the first that the target cannot hold. */
function countFitting(
  context: NativeContext,
  source: JavaArray,
  start: number,
  { type }: JavaArray,
  count: number,
): number {
  if (!type.element || context.isSubtype(source.type, type)) return count;
  for (let i = 0; i < count; i++) {
    const element = source.elements[start + i];
    if (isReference(element) && !context.isSubtype(element.type, type.element)) return i;
  }
  return count;
}

function elementMismatch(context: NativeContext, source: JavaArray, target: JavaArray) {
  const [from, to] = [source.type.element?.name ?? "", target.type.element?.name ?? ""];
  return cannotStore(
    context.isSubtype(target.type, source.type)
      ? `element type mismatch: can not cast one of the elements of ${from}[] to the type of the destination array, ${to}`
      : `type mismatch: can not copy ${from}[] into ${to}[]`,
  );
}

function kindOf({ type: { element } }: JavaArray): string {
  return element?.erased.kind === "primitive" ? element.name : "object array";
}

function outOfBounds(array: JavaArray, index: string): JavaException {
  return badIndex(`${index} out of bounds for ${kindOf(array)}[${array.length}]`);
}

function badIndex(detail: string): JavaException {
  return new JavaException("java.lang.ArrayIndexOutOfBoundsException", `arraycopy: ${detail}`);
}

function cannotStore(detail: string): JavaException {
  return new JavaException("java.lang.ArrayStoreException", `arraycopy: ${detail}`);
}
