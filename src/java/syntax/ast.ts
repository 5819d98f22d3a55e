// A file as it is written. No name in it has been given a meaning yet.
import type { SourceFile, Span } from "../source.ts";

export interface Name {
  text: string;
  span: Span;
}

export interface CompilationUnit {
  file: SourceFile;
  /** Empty for the unnamed package. */
  packageName: string;
  imports: Import[];
  classes: ClassDeclaration[];
  /** Bare statements and methods have been put in a class `Main`, as static members. */
  isLoose: boolean;
}

export interface Import {
  span: Span;
  /** Without the `*`. */
  names: Name[];
  isStatic: boolean;
  isWildcard: boolean;
}

export type PrimitiveName =
  "boolean" | "byte" | "short" | "char" | "int" | "long" | "float" | "double";

/** `var` is a named type. Brackets after a variable's name are folded into its type. */
export type TypeNode = { span: Span } & (
  | { kind: "primitive"; name: PrimitiveName | "void" }
  /** `typeArguments` is empty for `<>`, and missing if there are no angle brackets. */
  | { kind: "named"; qualifier?: NamedType; name: Name; typeArguments?: TypeNode[] }
  | { kind: "array"; element: TypeNode }
  | { kind: "wildcard"; upper?: TypeNode; lower?: TypeNode }
);
export type NamedType = TypeNode & { kind: "named" };

export interface Modifiers {
  keywords: Name[];
  /** The last part of each annotation's name. Its span starts at the `@`. */
  annotations: Name[];
}

export interface TypeParameter {
  name: Name;
  bounds: TypeNode[];
}

export interface Parameter {
  modifiers: Modifiers;
  /** An array type, if `isVarargs`. */
  type: TypeNode;
  name: Name;
  isVarargs: boolean;
}

/** An annotation's declaration is read as an empty interface. */
export interface ClassDeclaration {
  kind: "class";
  form: "class" | "interface" | "enum" | "record";
  span: Span;
  modifiers: Modifiers;
  name: Name;
  typeParameters: TypeParameter[];
  superclass?: TypeNode;
  /** What a class implements, or what an interface extends. */
  interfaces: TypeNode[];
  components: Parameter[];
  constants: EnumConstant[];
  members: Member[];
}

export interface EnumConstant {
  span: Span;
  name: Name;
  arguments: Expression[];
  body?: Member[];
}

export type Member = ClassDeclaration | MethodDeclaration | Variables | Initializer;

export interface MethodDeclaration {
  kind: "method";
  span: Span;
  modifiers: Modifiers;
  typeParameters: TypeParameter[];
  /** Missing for a constructor. */
  result?: TypeNode;
  name: Name;
  parameters: Parameter[];
  /** A record's constructor that has no list of parameters. */
  isCompact: boolean;
  throws: TypeNode[];
  hasBody: boolean;
  /** For a library class, it is read only when it is first asked for. */
  readonly body: Block | undefined;
}

interface Initializer {
  kind: "initializer";
  span: Span;
  isStatic: boolean;
  body: Block;
}

/** Fields or local variables. */
export interface Variables {
  kind: "variables";
  span: Span;
  modifiers: Modifiers;
  declarators: Declarator[];
}

export interface Declarator {
  span: Span;
  type: TypeNode;
  name: Name;
  value?: Expression;
}

export interface Block {
  kind: "block";
  span: Span;
  statements: Statement[];
  /** The closing brace. */
  end: Span;
}

export interface Switch {
  kind: "switch";
  span: Span;
  selector: Expression;
  cases: Case[];
}

/** One for each `case` or `default` keyword. */
export interface Case {
  span: Span;
  /** Empty for `default`. */
  labels: Expression[];
  isArrow: boolean;
  /** After an arrow, one block, `throw` or expression statement. Any expression may stand there. */
  body: Statement[];
}

export interface Catch {
  span: Span;
  modifiers: Modifiers;
  types: TypeNode[];
  name: Name;
  body: Block;
}

export type Statement =
  | Block
  | Variables
  | ClassDeclaration
  | Switch
  | ({ span: Span } & (
      | { kind: "empty" }
      | { kind: "expression"; expression: Expression }
      | { kind: "if"; condition: Expression; then: Statement; otherwise?: Statement }
      | { kind: "while" | "do"; condition: Expression; body: Statement }
      | {
          kind: "for";
          start: Statement[];
          condition?: Expression;
          updates: Statement[];
          body: Statement;
        }
      | { kind: "for-each"; variable: Parameter; source: Expression; body: Statement }
      | { kind: "labelled"; label: Name; body: Statement }
      | { kind: "break" | "continue"; label?: Name }
      | { kind: "return"; value?: Expression }
      | { kind: "yield" | "throw"; value: Expression }
      | { kind: "assert"; condition: Expression; message?: Expression }
      | { kind: "synchronized"; lock: Expression; body: Block }
      | {
          kind: "try";
          resources: (Variables | Expression)[];
          body: Block;
          catches: Catch[];
          finally?: Block;
        }
      /** `this(…)`, `super(…)` or `outer.super(…)`, wherever it was written. */
      | {
          kind: "constructor-call";
          target: "this" | "super";
          outer?: Expression;
          arguments: Expression[];
        }
    ));

export type UnaryOperator = "+" | "-" | "!" | "~";
export type ArithmeticOperator =
  "+" | "-" | "*" | "/" | "%" | "&" | "|" | "^" | "<<" | ">>" | ">>>";
export type ComparisonOperator = "==" | "!=" | "<" | "<=" | ">" | ">=";
export type BinaryOperator = ArithmeticOperator | ComparisonOperator | "&&" | "||";

/** A `long` is a bigint, and a `char` is its code. */
export type Constant = number | bigint | boolean | string;

/** The span of an operator is kept because javac reports an error on its line. */
export type Expression =
  | Switch
  | ({ span: Span } &
      /** A minus sign before a decimal integer is part of the literal. */
      (
        | { kind: "literal"; type: PrimitiveName | "String"; value: Constant }
        | { kind: "null" }
        | { kind: "name"; name: Name }
        /** `super` is only ever the target of a member. The qualifier is that of `Outer.this`. */
        | { kind: "this" | "super"; qualifier?: NamedType }
        | { kind: "class-literal"; type: TypeNode }
        | { kind: "parenthesized"; inner: Expression }
        /** `a.b`, where `a` may turn out to be a value, a class or a package. */
        | { kind: "select"; target: Expression; name: Name }
        | { kind: "index"; array: Expression; index: Expression }
        | {
            kind: "call";
            target?: Expression;
            typeArguments?: TypeNode[];
            name: Name;
            arguments: Expression[];
          }
        | {
            kind: "new";
            outer?: Expression;
            type: NamedType;
            arguments: Expression[];
            body?: Member[];
          }
        /** `type` is that of the whole array. It has either lengths or an initializer. */
        | { kind: "new-array"; type: TypeNode; lengths: Expression[]; initializer?: Expression }
        | { kind: "array-initializer"; elements: Expression[] }
        | { kind: "unary"; operator: UnaryOperator; operand: Expression }
        | { kind: "increment"; operator: "++" | "--"; isPrefix: boolean; operand: Expression }
        | {
            kind: "binary";
            operator: BinaryOperator;
            at: Span;
            left: Expression;
            right: Expression;
          }
        /** `operator` is the `+` of `+=`. */
        | {
            kind: "assign";
            operator?: ArithmeticOperator;
            at: Span;
            target: Expression;
            value: Expression;
          }
        | { kind: "conditional"; condition: Expression; then: Expression; otherwise: Expression }
        | { kind: "cast"; types: TypeNode[]; value: Expression }
        | { kind: "instanceof"; value: Expression; type: TypeNode; binding?: Name }
        | {
            kind: "lambda";
            parameters: { name: Name; type?: TypeNode }[];
            body: Expression | Block;
          }
        /** `name` may be `new`. A target that could be either a type or a value is an expression. */
        | { kind: "method-reference"; target: Expression | TypeNode; name: Name }
      ));

export type ExpressionOf<Kind extends Expression["kind"]> = Expression & { kind: Kind };
export type StatementOf<Kind extends Statement["kind"]> = Statement & { kind: Kind };
