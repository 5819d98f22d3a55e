import { code } from "../markup.ts";
import { Problem } from "../problem.ts";
import type { FieldSymbol, LocalVariable } from "../semantics/symbols.ts";
import type { Place } from "../semantics/tree.ts";
import { isClass } from "../semantics/types/hierarchy.ts";
import type { Span } from "../source.ts";
import { NOTHING_ASSIGNED, type State } from "./assignment-state.ts";

export type Variable = LocalVariable | FieldSymbol;

/** The variable that a place names in a way that JLS 16 follows: `x`, or `this.x`. */
export function variableAt(place: Place): Variable | undefined {
  if (place.kind === "element") return undefined;
  if (place.kind === "local") return place.variable;
  const { field, object, span } = place;
  const isSimple = object ? object.kind === "this" : span.to - span.from === field.name.length;
  return isSimple ? field : undefined;
}

export function finalProblem({ name, type }: Variable, span: Span): Problem {
  const aside = isClass(type, "SetOfInt")
    ? " (Its set can still change, by `insert` and `remove`.)"
    : "";
  return new Problem(
    span,
    `${code(name)} is \`final\`, so it can't be assigned again. Remove \`final\`, or use a new variable.${aside}`,
  );
}

/** The variables that start without a value, and what is known of them at the point reached. */
export class Variables {
  state: State = NOTHING_ASSIGNED;
  readonly problems: Problem[] = [];
  /** Those that are not effectively final. */
  readonly reassigned = new Set<Variable>();
  /** Every first assignment so far, in order. */
  readonly assignments: { variable: Variable; bit: bigint; span: Span }[] = [];
  private readonly bits = new Map<Variable, bigint>();

  declare(variable: Variable): void {
    const bit = 1n << BigInt(this.bits.size);
    this.bits.set(variable, bit);
    this.state = { ...this.state, surely: this.state.surely & ~bit };
  }

  isTracked(variable: Variable): boolean {
    return this.bits.has(variable);
  }

  hasValue(variable: Variable): boolean {
    const bit = this.bits.get(variable);
    return bit === undefined || (this.state.surely & bit) !== 0n;
  }

  read(variable: Variable, span: Span): void {
    if (this.hasValue(variable)) return;
    const message = `${code(variable.name)} might not have a value yet. Give it one where it is declared, or on every path to here.`;
    this.problems.push(new Problem(span, message));
    this.initialize(variable);
  }

  /** Gives the bit of a tracked variable. */
  initialize(variable: Variable): bigint {
    const bit = this.bits.get(variable) ?? 0n;
    this.state = { surely: this.state.surely | bit, maybe: this.state.maybe | bit };
    return bit;
  }

  assign(variable: Variable, span: Span): void {
    const { surely, maybe } = this.state;
    const bit = this.initialize(variable);
    if (bit !== 0n && (maybe & bit) === 0n) {
      // If it surely has a value too, then no path leads here.
      if ((surely & bit) === 0n) this.assignments.push({ variable, bit, span });
      return;
    }
    this.reassigned.add(variable);
    if (variable.isFinal) this.problems.push(finalProblem(variable, span));
  }

  /** Call it at the top of a loop, and call its result where the loop goes round. */
  enterLoop(): () => void {
    const declaredBefore = 1n << BigInt(this.bits.size);
    const start = this.assignments.length;
    return () => {
      for (const { variable, bit, span } of this.assignments.slice(start)) {
        if (bit >= declaredBefore || (this.state.maybe & bit) === 0n) continue;
        if (variable.isFinal && !this.reassigned.has(variable)) {
          const message = `${code(variable.name)} is \`final\`, and this loop could assign it more than once. Remove \`final\`, or assign it outside the loop.`;
          this.problems.push(new Problem(span, message));
        }
        this.reassigned.add(variable);
      }
    };
  }

  /** Call it at a `try`. Its result gives the state that an exception since then would leave. */
  enterTry(): () => State {
    const { surely, maybe } = this.state;
    const start = this.assignments.length;
    return () => ({
      surely,
      maybe: this.assignments.slice(start).reduce((bits, { bit }) => bits | bit, maybe),
    });
  }
}
