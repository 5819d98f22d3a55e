import { code } from "../markup.ts";
import { known, Problem } from "../problem.ts";
import type { Declarator, Expression, Name } from "../syntax/ast.ts";
import { isTrue } from "../values.ts";
import { constantOf } from "./constants.ts";
import type { Facts } from "./facts.ts";

/** Which variables surely have a value, and which surely have none: one bit for each. */
export interface Knowledge {
  assigned: bigint;
  unassigned: bigint;
}

/** On a path that is never taken, every claim holds. */
export const NEVER: Knowledge = { assigned: -1n, unassigned: -1n };

/** What is still sure where two paths meet. */
export function meet(a: Knowledge, b: Knowledge): Knowledge {
  return { assigned: a.assigned & b.assigned, unassigned: a.unassigned & b.unassigned };
}

/** Java's rules of definite assignment, for expressions: no read before a value, one for a final. */
export class Assignments {
  now: Knowledge = { assigned: 0n, unassigned: 0n };
  private readonly facts: Facts;
  private readonly bits = new Map<Declarator, bigint>();
  /** Finals declared without a value, which may be assigned once; and where they were. */
  private readonly blankFinals = new Map<Declarator, Name | undefined>();

  constructor(facts: Facts) {
    this.facts = facts;
  }

  declare(declarator: Declarator, hasValue: boolean): void {
    const bit = 1n << BigInt(this.bits.size);
    this.bits.set(declarator, bit);
    if (declarator.final && !hasValue) this.blankFinals.set(declarator, undefined);
    if (declarator.initial) {
      this.record(bit, false);
      this.visit(declarator.initial);
    }
    this.record(bit, hasValue);
  }

  visit(expression: Expression): void {
    switch (expression.kind) {
      case "name": {
        this.read(expression);
        return;
      }
      case "group": {
        this.visit(expression.inner);
        return;
      }
      case "unary": {
        this.visit(expression.operand);
        return;
      }
      case "binary":
        if (expression.operator === "&&" || expression.operator === "||") break;
        this.visit(expression.left);
        {
          this.visit(expression.right);
          return;
        }
      case "conditional":
        break;
      case "call": {
        const { receiver } = known(this.facts.targets.get(expression));
        if (receiver) this.visit(receiver);
        for (const argument of expression.arguments) this.visit(argument);
        return;
      }
      case "assignment":
        if (expression.operator) this.read(expression.target);
        this.visit(expression.value);
        {
          this.write(expression.target);
          return;
        }
      case "update":
        this.read(expression.target);
        {
          this.write(expression.target);
          return;
        }
      default:
        return;
    }
    this.now = meet(...this.split(expression));
  }

  /** Visits a condition, and gives what is known when it is true and when it is false. */
  split(condition: Expression): [Knowledge, Knowledge] {
    const constant = constantOf(condition, this.facts);
    if (constant?.type === "boolean")
      return isTrue(constant) ? [this.now, NEVER] : [NEVER, this.now];
    if (condition.kind === "group") return this.split(condition.inner);
    if (condition.kind === "unary" && condition.operator === "!") {
      const [yes, no] = this.split(condition.operand);
      return [no, yes];
    }
    if (
      condition.kind === "binary" &&
      (condition.operator === "&&" || condition.operator === "||")
    ) {
      const isAnd = condition.operator === "&&";
      const [leftYes, leftNo] = this.split(condition.left);
      const [yes, no] = this.splitFrom(isAnd ? leftYes : leftNo, condition.right);
      return isAnd ? [yes, meet(leftNo, no)] : [meet(leftYes, yes), no];
    }
    if (condition.kind === "conditional") {
      const [chosen, other] = this.split(condition.condition);
      const first = this.splitFrom(chosen, condition.whenTrue);
      const second = this.splitFrom(other, condition.whenFalse);
      return [meet(first[0], second[0]), meet(first[1], second[1])];
    }
    this.visit(condition);
    return [this.now, this.now];
  }

  /** Call on entering a loop; call what it returns on the way back to the loop's top. */
  guardLoop(): () => void {
    const isBlank = (variable: Declarator) =>
      (this.now.unassigned & known(this.bits.get(variable))) !== 0n;
    const blank = [...this.blankFinals.keys()].filter(isBlank);
    return () => {
      const use = blank
        .filter((variable) => !isBlank(variable))
        .map((variable) => this.blankFinals.get(variable))[0];
      if (!use) return;
      throw new Problem(
        use.span,
        `${code(use.name)} is \`final\`, and this loop could assign it more than once. Remove \`final\`, or assign it outside the loop.`,
      );
    };
  }

  private splitFrom(start: Knowledge, condition: Expression): [Knowledge, Knowledge] {
    this.now = start;
    return this.split(condition);
  }

  private read(use: Name): void {
    if (this.now.assigned & known(this.bits.get(this.declarationOf(use)))) return;
    throw new Problem(
      use.span,
      `${code(use.name)} might not have a value yet. Give it one where it is declared, or on every path to here.`,
    );
  }

  private write(use: Name): void {
    const variable = this.declarationOf(use);
    const bit = known(this.bits.get(variable));
    if (variable.final) {
      if (!this.blankFinals.has(variable) || !(this.now.unassigned & bit))
        throw this.finalProblem(use);
      this.blankFinals.set(variable, use);
    }
    this.record(bit, true);
  }

  private finalProblem(use: Name): Problem {
    const isSet = this.facts.types.get(this.declarationOf(use)) === "SetOfInt";
    const aside = isSet ? " (Its set can still change, by `insert` and `remove`.)" : "";
    return new Problem(
      use.span,
      `${code(use.name)} is \`final\`, so it can't be assigned again. Remove \`final\`, or use a new variable.${aside}`,
    );
  }

  private record(bit: bigint, hasValue: boolean): void {
    const { assigned, unassigned } = this.now;
    this.now = hasValue
      ? { assigned: assigned | bit, unassigned: unassigned & ~bit }
      : { assigned: assigned & ~bit, unassigned: unassigned | bit };
  }

  private declarationOf(use: Name): Declarator {
    return known(this.facts.declarations.get(use));
  }
}
