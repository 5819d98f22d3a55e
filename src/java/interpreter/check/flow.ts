import { code } from "../markup.ts";
import { known, Problem } from "../problem.ts";
import type { Method, Statement, StatementOf } from "../syntax/ast.ts";
import { described } from "../types.ts";
import { isTrue } from "../values.ts";
import { Assignments, meet, NEVER, type Knowledge } from "./assignments.ts";
import { constantOf } from "./constants.ts";
import { blaming, Fault, type Facts } from "./facts.ts";

/** What is known at each `break` and each `continue` of a loop. */
type Jumps = Record<"break" | "continue", Knowledge[]>;

/** Follows every path through a method, as javac does. Throws the first Fault. */
export function checkFlow(method: Method, facts: Facts): void {
  const flow = new Flow(method, facts);
  flow.visit(method.body);
  if (!flow.reachable || method.returns === "void") return;
  const { end } = method.body;
  const message = `${code(method.name)} must return ${described(method.returns)}, but it can reach this \`}\` without one. Add a \`return\` statement before it.`;
  throw new Fault(new Problem(end, message), end.from);
}

class Flow {
  /** Whether the run can get to the next statement. */
  reachable = true;
  private readonly facts: Facts;
  private readonly typeFault: Fault | undefined;
  private readonly variables: Assignments;
  private readonly loops: Jumps[] = [];

  constructor(method: Method, facts: Facts) {
    this.facts = facts;
    this.typeFault = facts.faults.get(method);
    this.variables = new Assignments(facts);
    for (const parameter of method.parameters) this.variables.declare(parameter, true);
  }

  visit(statement: Statement): void {
    // From the first fault of names or types on, nothing has been resolved.
    if (this.typeFault && statement.span.from >= this.typeFault.from) throw this.typeFault;
    blaming(statement, () => {
      if (!this.reachable) {
        const message =
          "This statement can never run: it follows a `return`, `break`, `continue` or endless loop, or its loop never starts. Remove it, or change what precedes it.";
        throw new Problem(statement.span, message);
      }
      this.visitParts(statement);
    });
  }

  private visitParts(statement: Statement): void {
    const { variables } = this;
    switch (statement.kind) {
      case "declaration":
        for (const declarator of statement.declarators) {
          variables.declare(declarator, declarator.initial !== undefined);
        }
        return;
      case "expression": {
        variables.visit(statement.expression);
        return;
      }
      case "block":
        for (const inner of statement.statements) this.visit(inner);
        return;
      case "if": {
        this.visitIf(statement);
        return;
      }
      case "loop": {
        this.visitLoop(statement);
        return;
      }
      case "for-each": {
        this.visitForEach(statement);
        return;
      }
      case "break":
      case "continue":
        known(this.loops.at(-1))[statement.kind].push(variables.now);
        {
          this.jump();
          return;
        }
      case "return":
        if (statement.value) variables.visit(statement.value);
        {
          this.jump();
          return;
        }
      default:
        return;
    }
  }

  private jump(): void {
    this.reachable = false;
    this.variables.now = NEVER;
  }

  private visitIf({ condition, whenTrue, whenFalse }: StatementOf<"if">): void {
    const { variables } = this;
    const [yes, no] = variables.split(condition);
    variables.now = yes;
    this.visit(whenTrue);
    const [afterTrue, trueEnds] = [variables.now, this.reachable];
    variables.now = no;
    this.reachable = true;
    if (whenFalse) this.visit(whenFalse);
    variables.now = meet(afterTrue, variables.now);
    if (trueEnds) this.reachable = true;
  }

  private visitLoop({ keyword, setup, condition, updates, body }: StatementOf<"loop">): void {
    const { variables } = this;
    for (const part of setup) this.visitParts(part);
    const checkFinals = variables.guardLoop();
    const constant = condition && constantOf(condition, this.facts);
    const endless = !condition || (constant !== undefined && isTrue(constant));
    const test = () => {
      const [yes, no] = condition ? variables.split(condition) : [variables.now, NEVER];
      variables.now = yes;
      return no;
    };

    let breaks: Knowledge[];
    let exit: Knowledge;
    if (keyword === "do") {
      breaks = this.visitLoopBody(body);
      exit = test();
    } else {
      exit = test();
      this.reachable = endless || !constant;
      breaks = this.visitLoopBody(body);
      for (const part of updates) this.visitParts(part);
      this.reachable = true;
    }
    checkFinals();
    variables.now = breaks.reduce(meet, exit);
    this.reachable = breaks.length > 0 || (this.reachable && !endless);
  }

  private visitForEach({ variable, set, body }: StatementOf<"for-each">): void {
    const { variables } = this;
    variables.visit(set);
    const before = variables.now;
    const checkFinals = variables.guardLoop();
    variables.declare(variable, true);
    const breaks = this.visitLoopBody(body);
    checkFinals();
    variables.now = breaks.reduce(meet, before);
    this.reachable = true;
  }

  /** Leaves things as they stand at the end of a round, and returns what is known at the breaks. */
  private visitLoopBody(body: Statement): Knowledge[] {
    const jumps: Jumps = { break: [], continue: [] };
    this.loops.push(jumps);
    this.visit(body);
    this.loops.pop();
    this.variables.now = jumps.continue.reduce(meet, this.variables.now);
    if (jumps.continue.length > 0) this.reachable = true;
    return jumps.break;
  }
}
