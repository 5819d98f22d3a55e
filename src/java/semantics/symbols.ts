// What names mean: types, classes, and their members and variables.
import type { SourceFile, Span } from "../source.ts";
import type { Constant, PrimitiveName } from "../syntax/ast.ts";

export type Type =
  PrimitiveType | ClassType | ArrayType | TypeVariable | Wildcard | Intersection | NullType;

/** There is one object for each, in `types/primitives.ts`. */
export interface PrimitiveType {
  kind: "primitive";
  name: PrimitiveName | "void";
}

export interface ClassType {
  kind: "class";
  symbol: ClassSymbol;
  /** Empty for a raw type. */
  typeArguments: Type[];
  /** For an inner class of a generic class, the type of the object that it is inside. */
  outer?: ClassType;
}

export interface ArrayType {
  kind: "array";
  element: Type;
}

export interface TypeVariable {
  kind: "variable";
  name: string;
  upper: Type;
  /** A variable that stands for a wildcard remembers it. */
  captured?: Wildcard;
}

export interface Wildcard {
  kind: "wildcard";
  upper?: Type;
  lower?: Type;
}

interface Intersection {
  kind: "intersection";
  parts: Type[];
}

export interface NullType {
  kind: "null";
}

/** What is left of a type when the program runs. `erase` gives it. */
export type ErasedType = PrimitiveType | ClassType | { kind: "array"; element: ErasedType };

export type Access = "public" | "protected" | "package" | "private";

/** A library class is read when one of these is first asked for. */
export interface ClassSymbol {
  /** `Node`. It is empty for an anonymous class. */
  readonly name: string;
  /** `java.util.HashMap$Node`, or `Main$1`. */
  readonly binaryName: string;
  readonly packageName: string;
  readonly form: "class" | "interface" | "enum" | "record";
  readonly file: SourceFile;
  /** Of its name. */
  readonly span: Span;
  readonly isLibrary: boolean;
  readonly access: Access;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  /** Declared inside a method or an initializer. An anonymous class is too. */
  readonly isLocal: boolean;
  readonly enclosingClass: ClassSymbol | undefined;
  /** The hidden field that refers to the object that an inner class's object is inside. */
  readonly outerField: FieldSymbol | undefined;
  readonly typeParameters: TypeVariable[];
  /** The type of `this`. */
  readonly type: ClassType;
  /** An interface has `Object`, and only `Object` has none. */
  readonly superclass: ClassType | undefined;
  readonly interfaces: ClassType[];
  /** Its own, in order, with the hidden ones last. */
  readonly fields: FieldSymbol[];
  readonly methods: MethodSymbol[];
  readonly constructors: MethodSymbol[];
  readonly memberClasses: Map<string, ClassSymbol>;
  /** Its field initializers and initializer blocks, in order, as two methods. */
  readonly staticInitializer: MethodSymbol | undefined;
  readonly instanceInitializer: MethodSymbol | undefined;
}

interface MemberSymbol {
  readonly name: string;
  readonly owner: ClassSymbol;
  /** Of its name. */
  readonly span: Span;
  readonly access: Access;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
}

export interface FieldSymbol extends MemberSymbol {
  readonly type: Type;
  readonly hasInitializer: boolean;
  readonly isEnumConstant: boolean;
  /** A use of a constant is folded, and so never initializes its class. */
  readonly constant: Constant | undefined;
  /** The compiler made it, to hold the outer object or a copy of a variable. */
  readonly isHidden: boolean;
  /** The local variable that it is a copy of. */
  readonly captures?: LocalVariable;
}

/** A constructor and an instance initializer are named `<init>`, and a static initializer `<clinit>`. */
export interface MethodSymbol extends MemberSymbol {
  readonly role: "method" | "constructor" | "initializer";
  readonly typeParameters: TypeVariable[];
  readonly parameterTypes: Type[];
  readonly result: Type;
  readonly throws: Type[];
  readonly isVarargs: boolean;
  readonly isAbstract: boolean;
  readonly isNative: boolean;
  /** Nobody wrote it: a default constructor, `values()`, or a record's accessor. Its spans mean nothing. */
  readonly isGenerated: boolean;
}

export interface LocalVariable {
  name: string;
  type: Type;
  /** Of its name. */
  span: Span;
  role: "local" | "parameter" | "pattern" | "caught" | "resource" | "hidden";
  isFinal: boolean;
  constant?: Constant;
}
