import { instanceFieldsOf, staticFieldsOf } from "../bytecode/layout.ts";
import { runtimeNameOf } from "../bytecode/names.ts";
import type { Program } from "../semantics/program.ts";
import type {
  ClassSymbol,
  ErasedType,
  FieldSymbol,
  PrimitiveType,
  Type,
} from "../semantics/symbols.ts";
import { rawType } from "../semantics/types/erase.ts";
import { ARRAY_SUPERTYPES, isSubclass, OBJECT, STRING } from "../semantics/types/hierarchy.ts";
import { isPrimitive, PRIMITIVES } from "../semantics/types/primitives.ts";
import { bytesOfObject, bytesOfSlot } from "./sizes.ts";
import type { RuntimeClass, RuntimeMethod, Value } from "./values.ts";

/** Makes each runtime class once, when it is first needed. */
export class Classes {
  readonly object: RuntimeClass;
  readonly string: RuntimeClass;

  private readonly program: Program;
  private readonly declared = new Map<ClassSymbol | PrimitiveType, RuntimeClass>();
  private readonly arrays = new Map<RuntimeClass, RuntimeClass>();
  private readonly byName = new Map<string, RuntimeClass>();
  private lambdas = 0;

  constructor(program: Program) {
    this.program = program;
    this.object = this.named(OBJECT);
    this.string = this.named(STRING);
  }

  /** What the static fields of all classes hold. */
  statics(): Value[] {
    return [...this.declared.values()].flatMap(({ statics }) => statics);
  }

  of(type: ErasedType): RuntimeClass {
    if (type.kind === "array") return this.arrayOf(this.of(type.element));
    const key = type.kind === "class" ? type.symbol : type;
    return remembered(this.declared, key, () =>
      type.kind === "class" ? this.load(type.symbol) : newClass(type, {}),
    );
  }

  named(name: string): RuntimeClass {
    return remembered(this.byName, name, () => {
      if (name.endsWith("[]")) return this.arrayOf(this.named(name.slice(0, -2)));
      const primitive = Object.values(PRIMITIVES).find((type) => type.name === name);
      return this.of(primitive ?? this.program.libraryClass(name).type);
    });
  }

  arrayOf(element: RuntimeClass): RuntimeClass {
    return remembered(this.arrays, element, () =>
      newClass(
        { kind: "array", element: element.erased },
        { superclass: this.object, element, bytes: bytesOfSlot(element.erased) },
      ),
    );
  }

  newLambdaClass(implemented: ClassSymbol, lambda: RuntimeMethod, captures: number): RuntimeClass {
    return newClass(rawType(implemented), {
      name: `${lambda.symbol.owner.binaryName}$$Lambda$${++this.lambdas}`,
      superclass: this.object,
      lambda,
      bytes: bytesOfObject(Array<Type>(captures).fill(this.object.erased)),
    });
  }

  private load(symbol: ClassSymbol): RuntimeClass {
    const fields = instanceFieldsOf(symbol);
    const staticFields = staticFieldsOf(symbol);
    return newClass(rawType(symbol), {
      symbol,
      superclass: symbol.superclass && this.of(symbol.superclass),
      fields,
      defaults: defaultsOf(fields),
      staticFields,
      statics: defaultsOf(staticFields),
      bytes: bytesOfObject(fields.map(({ type }) => type)),
      state: "loaded",
    });
  }
}

export function isSubtype(type: RuntimeClass, of: RuntimeClass): boolean {
  if (type === of) return true;
  let answer = type.subtypeTests.get(of);
  if (answer === undefined) type.subtypeTests.set(of, (answer = isProperSubtype(type, of)));
  return answer;
}

function isProperSubtype({ element, erased }: RuntimeClass, of: RuntimeClass): boolean {
  if (element)
    return of.element ? isSubtype(element, of.element) : ARRAY_SUPERTYPES.includes(of.name);
  return erased.kind === "class" && of.symbol !== undefined && isSubclass(erased.symbol, of.symbol);
}

export function remembered<Key, Thing>(
  things: Map<Key, Thing>,
  key: Key,
  make: () => Thing,
): Thing {
  let thing = things.get(key);
  if (thing === undefined) things.set(key, (thing = make()));
  return thing;
}

function newClass(erased: ErasedType, parts: Partial<RuntimeClass>): RuntimeClass {
  return {
    name: parts.name ?? runtimeNameOf(erased),
    erased,
    symbol: parts.symbol,
    superclass: parts.superclass,
    element: parts.element,
    lambda: parts.lambda,
    fields: parts.fields ?? [],
    defaults: parts.defaults ?? [],
    staticFields: parts.staticFields ?? [],
    statics: parts.statics ?? [],
    bytes: parts.bytes ?? 0,
    state: parts.state ?? "initialized",
    implementations: new Map(),
    subtypeTests: new Map(),
  };
}

/** An array that has held `null` is stored in the one general way, which keeps reads of fields quick. */
function defaultsOf(fields: FieldSymbol[]): Value[] {
  const values: Value[] = [null];
  for (const { type } of fields) values.push(isPrimitive(type, "long") ? 0n : zeroOf(type));
  return values.slice(1);
}

function zeroOf(type: Type): Value {
  return isPrimitive(type) ? 0 : null;
}
