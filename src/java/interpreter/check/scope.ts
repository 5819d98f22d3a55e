import { code } from "../markup.ts";
import { known, Problem, unsupported, type QuickFix } from "../problem.ts";
import type { Span } from "../steps.ts";
import { nearest, unknownName } from "../suggest.ts";
import type { Declarator, Expression, Method, Name, Program } from "../syntax/ast.ts";
import type { Source } from "../syntax/source.ts";
import type { ExpressionType, Type } from "../types.ts";
import type { Facts } from "./facts.ts";

const BORROWED = new Map(Object.entries({ None: "null", nil: "null", undefined: "null" }));

/** Checks an expression, and gives its type. Its parts are checked through the scope, in turn. */
type TypeChecker = (expression: Expression, scope: Scope) => ExpressionType;

/** Where the checker stands in a method: the variables in sight, and the program around it. */
export class Scope {
  readonly program: Program;
  readonly method: Method;
  readonly facts: Facts;
  readonly source: Source;
  /** How many loops enclose the statement. */
  loops = 0;
  /** What the enclosing for-each loops walk, outermost first. */
  readonly walked: Expression[] = [];
  private readonly visible = new Map<string, Declarator>();
  /** Variables whose blocks have ended, remembered to explain a late use. */
  private readonly ended = new Map<string, Declarator>();

  private readonly checker: TypeChecker;

  constructor(
    program: Program,
    method: Method,
    facts: Facts,
    source: Source,
    checker: TypeChecker,
  ) {
    this.checker = checker;
    this.program = program;
    this.method = method;
    this.facts = facts;
    this.source = source;
  }

  check(expression: Expression): ExpressionType {
    return this.checker(expression, this);
  }

  text({ span }: Pick<Expression, "span">): string {
    return this.source.slice(span);
  }

  has(name: string): boolean {
    return this.visible.has(name);
  }

  redeclaration(name: string, span: Span, quickFix?: QuickFix): Problem {
    const { line } = known(this.visible.get(name)).span;
    const message = `${code(name)} is already declared, on line ${line}. To change it, leave out the type; for a second variable, choose another name.`;
    return new Problem(span, message, quickFix);
  }

  declare(declarator: Declarator, type: Type): void {
    if (this.has(declarator.name)) throw this.redeclaration(declarator.name, declarator.span);
    this.visible.set(declarator.name, declarator);
    this.facts.types.set(declarator, type);
  }

  /** Runs `check` in a block of its own. */
  nested(check: () => void): void {
    const kept = this.visible.size;
    check();
    if (this.visible.size === kept) return;
    for (const declarator of [...this.visible.values()].slice(kept)) {
      this.visible.delete(declarator.name);
      this.ended.set(declarator.name, declarator);
    }
  }

  resolve(use: Name): Declarator {
    const declarator = this.visible.get(use.name);
    if (!declarator) throw this.unknown(use);
    this.facts.declarations.set(use, declarator);
    return declarator;
  }

  typeOf(use: Name): Type {
    return known(this.facts.types.get(this.resolve(use)));
  }

  private unknown({ name, span }: Name): Problem {
    const cause = this.program.unread.get(name);
    if (cause) return cause;
    const ended = this.ended.get(name);
    if (ended) {
      const message = `${code(name)} was declared on line ${ended.span.line}, and ended with that block or loop. Declare it before the block to use it here.`;
      return new Problem(span, message);
    }
    const isMain = this.method === this.program.main;
    if (isMain && name === "args")
      return unsupported(span, "`args`", "Put the values in the code.");
    if (!isMain && this.mainDeclares(name)) {
      const message = `${code(name)} belongs to the main program, and ${code(this.method.name)} can't see it. Pass it as a parameter.`;
      return new Problem(span, message);
    }
    const candidates = [
      ...this.visible.keys(),
      "true",
      "false",
      "null",
      "SetOfInt",
      "System",
      "Math",
    ];
    const others = candidates.filter((candidate) => candidate !== name);
    const advice = "Declare it, with its type, before you use it.";
    const suggestion = BORROWED.get(name) ?? nearest(name, others);
    return unknownName(span, `There is no variable called ${code(name)}.`, suggestion, advice);
  }

  private mainDeclares(name: string): boolean {
    return this.program.main.body.statements.some(
      (statement) =>
        statement.kind === "declaration" &&
        statement.declarators.some((each) => each.name === name),
    );
  }
}
