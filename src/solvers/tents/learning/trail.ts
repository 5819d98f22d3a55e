import type { Activity } from "./activity.ts";
import { isAnswered, type Clause, type Literal, type Quota } from "./variables.ts";

/** The answers given so far, in order, and all that the clauses and quotas force from them. */
export class Trail {
  readonly literals: Literal[] = [];
  /** Where each open guess stands in `literals`. */
  private readonly guesses: number[] = [];
  /** The answers before this place have had their consequences drawn. */
  private followed = 0;
  private readonly activity: Activity;

  constructor(activity: Activity) {
    this.activity = activity;
  }

  get depth(): number {
    return this.guesses.length;
  }

  guess(literal: Literal): void {
    this.guesses.push(this.literals.length);
    this.assert(literal, undefined);
  }

  assert(literal: Literal, cause: Clause | Quota | undefined): void {
    const { variable } = literal;
    literal.isTrue = true;
    variable.depth = this.guesses.length;
    variable.time = this.literals.length;
    variable.cause = cause;
    this.literals.push(literal);
    for (const quota of literal.quotas) quota.room--;
  }

  /** Takes back all but the first `depth` guesses, and what followed from them. */
  backTo(depth: number): void {
    const [start] = this.guesses.splice(depth);
    if (start === undefined) return;
    for (const literal of this.literals.splice(start)) {
      literal.isTrue = false;
      literal.variable.favourite = literal;
      for (const quota of literal.quotas) quota.room++;
      this.activity.offer(literal.variable);
    }
    this.followed = start;
  }

  /** Draws every consequence. Returns the clause or quota that is broken, if one is. */
  propagate(): Clause | Quota | undefined {
    while (this.followed < this.literals.length) {
      const literal = this.literals[this.followed++] as Literal;
      const broken = this.visitClauses(literal.not) ?? this.visitQuotas(literal);
      if (broken) return broken;
    }
    return undefined;
  }

  private visitQuotas({ quotas }: Literal): Quota | undefined {
    for (const quota of quotas) {
      if (quota.room < 0) return quota;
      if (quota.room > 0) continue;
      for (const other of quota.literals) {
        if (!isAnswered(other.variable)) this.assert(other.not, quota);
      }
    }
    return undefined;
  }

  /** A clause can force nothing while two of its literals may yet be true, so it watches two. */
  private visitClauses(falsified: Literal): Clause | undefined {
    const { watchers } = falsified;
    let broken: Clause | undefined;
    let kept = 0;
    for (const clause of watchers) {
      if (clause[0] === falsified) {
        clause[0] = clause[1];
        clause[1] = falsified;
      }
      const other = clause[0];
      if (!broken && !other.isTrue) {
        if (moveWatch(clause)) continue;
        if (other.not.isTrue) broken = clause;
        else this.assert(other, clause);
      }
      watchers[kept++] = clause;
    }
    if (kept < watchers.length) watchers.length = kept;
    return broken;
  }
}

/** Swaps a clause's false second literal for one that may be true, if it has any. */
function moveWatch(clause: Clause): boolean {
  for (let place = 2; place < clause.length; place++) {
    const literal = clause[place] as Literal;
    if (literal.not.isTrue) continue;
    clause[place] = clause[1];
    clause[1] = literal;
    literal.watchers.push(clause);
    return true;
  }
  return false;
}
