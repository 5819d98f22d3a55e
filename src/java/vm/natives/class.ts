import type { ClassSymbol, ErasedType } from "../../semantics/symbols.ts";
import type { Native, NativeContext, Natives } from "../native.ts";
import type { JavaObject, RuntimeClass, Value } from "../values.ts";

/** A native method of the class that `this` stands for. */
function ofClass(
  method: (type: RuntimeClass, context: NativeContext) => Value | boolean | string,
): Native {
  return (context, self: JavaObject) => method(context.classOfClassObject(self), context);
}

export const CLASS: Natives[string] = {
  getName: ofClass((type, context) => context.intern(type.name)),
  getSimpleName: ofClass(simpleNameOf),
  getCanonicalName: ofClass((type) => (type.lambda ? null : canonicalNameOf(type.erased))),
  getPackageName: ofClass((type) => packageOf(type.erased)),
  isInterface: ofClass(isInterface),
  isPrimitive: ofClass((type) => type.erased.kind === "primitive"),

  getSuperclass: ofClass((type, context) => {
    const superclass = type.element ? context.classNamed("java.lang.Object") : type.superclass;
    return superclass && !isInterface(type) ? context.classObjectOf(superclass) : null;
  }),

  getComponentType: ofClass(({ element }, context) =>
    element ? context.classObjectOf(element) : null,
  ),

  enumConstants: ofClass((type, context) => {
    if (!context.initialize(type)) return null;
    const constants = type.statics.filter((_, index) => type.staticFields[index]?.isEnumConstant);
    return context.arrayOf(context.arrayClassOf(type), constants);
  }),

  isAssignableFrom: (context, self: JavaObject, other: JavaObject) =>
    context.isSubtype(context.classOfClassObject(other), context.classOfClassObject(self)),
};

function isInterface(type: RuntimeClass): boolean {
  return type.symbol?.form === "interface";
}

function simpleNameOf(type: RuntimeClass): string {
  if (type.element) return `${simpleNameOf(type.element)}[]`;
  return type.symbol?.name ?? type.name.slice(type.name.lastIndexOf(".") + 1);
}

function canonicalNameOf(type: ErasedType): string | null {
  if (type.kind === "primitive") return type.name;
  if (type.kind === "class") return qualifiedNameOf(type.symbol);
  const element = canonicalNameOf(type.element);
  return element && `${element}[]`;
}

function qualifiedNameOf(symbol: ClassSymbol): string | null {
  if (symbol.isLocal) return null;
  if (!symbol.enclosingClass) return symbol.binaryName;
  const outer = qualifiedNameOf(symbol.enclosingClass);
  return outer && `${outer}.${symbol.name}`;
}

function packageOf(type: ErasedType): string {
  if (type.kind === "array") return packageOf(type.element);
  return type.kind === "class" ? type.symbol.packageName : "java.lang";
}
