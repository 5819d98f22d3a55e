import type { Problem } from "../problem.ts";
import type { Span, Value } from "../steps.ts";
import type { Type } from "../types.ts";

export type UnaryOperator = "+" | "-" | "!" | "~";

type Arithmetic = "+" | "-" | "*" | "/" | "%";
type Bitwise = "&" | "|" | "^" | "<<" | ">>" | ">>>";
type Comparison = "<" | "<=" | ">" | ">=" | "==" | "!=";
export type BinaryOperator = Arithmetic | Bitwise | Comparison | "&&" | "||";

export type Expression = { span: Span } & (
  | { kind: "literal"; value: Value }
  | { kind: "name"; name: string }
  | { kind: "group"; inner: Expression }
  | { kind: "field"; target: Expression; name: string; nameSpan: Span }
  | { kind: "call"; target?: Expression; name: string; nameSpan: Span; arguments: Expression[] }
  | { kind: "new-set" }
  | { kind: "unary"; operator: UnaryOperator; operand: Expression }
  | { kind: "binary"; operator: BinaryOperator; left: Expression; right: Expression }
  | { kind: "conditional"; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  /** `x += 1` has the operator `+`; `x = 1` has none. */
  | { kind: "assignment"; target: Name; operator?: BinaryOperator; value: Expression }
  | { kind: "update"; target: Name; operator: "++" | "--"; prefix: boolean }
);

export interface Name {
  kind: "name";
  name: string;
  span: Span;
}

export type ExpressionOf<Kind> = Extract<Expression, { kind: Kind }>;
export type Call = ExpressionOf<"call">;

/** A local variable, a parameter or the variable of a for-each. */
export interface Declarator {
  name: string;
  span: Span;
  type: Type | "var";
  final: boolean;
  initial?: Expression;
}

export type Statement = { span: Span } & (
  | { kind: "declaration"; declarators: Declarator[] }
  | { kind: "expression"; expression: Expression }
  | { kind: "block"; statements: Statement[]; end: Span }
  | { kind: "if"; condition: Expression; whenTrue: Statement; whenFalse?: Statement }
  /** `while`, `do` and `for`, which differ only in the parts they have. */
  | (LoopParts & {
      kind: "loop";
      keyword: "while" | "do" | "for";
      setup: Statement[];
      condition?: Expression;
      updates: Statement[];
    })
  | (LoopParts & { kind: "for-each"; variable: Declarator; set: Expression })
  | { kind: "break" | "continue" | "empty" }
  | { kind: "return"; value?: Expression }
  /** Stands in for a statement that could not be read. */
  | { kind: "unreadable"; problem: Problem }
);

interface LoopParts {
  header: Span;
  body: Statement;
  /** The loop's last character, where its variables end. */
  end: Span;
}

export type StatementOf<Kind> = Extract<Statement, { kind: Kind }>;

export interface Method {
  name: string;
  nameSpan: Span;
  parameters: (Declarator & { type: Type })[];
  returns: Type | "void";
  /** Where `static` would go, in a method of a class that lacks it. A bare method needs none. */
  staticAt?: number;
  body: StatementOf<"block">;
}

export interface Program {
  /** The method `main`, or one made of the bare statements. */
  main: Method;
  methods: Method[];
  /** What is wrong outside the bodies of the methods. */
  problems: Problem[];
  /** Names whose declarations could not be read, so that a use is blamed on the real cause. */
  unread: Map<string, Problem>;
}

export function withoutParentheses(expression: Expression): Expression {
  return expression.kind === "group" ? withoutParentheses(expression.inner) : expression;
}

export interface Operation {
  operator: BinaryOperator;
  left: Expression;
  right: Expression;
  span: Span;
  /** Set for `+=` and its kin. */
  compound?: true;
}
