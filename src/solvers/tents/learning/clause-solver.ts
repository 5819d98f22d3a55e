import type { Deadline } from "../deadline.ts";
import { Activity } from "./activity.ts";
import { lessonOf } from "./lesson.ts";
import { Trail } from "./trail.ts";
import { isAnswered, Variable, type Clause, type Literal, type Quota } from "./variables.ts";

/** Dead ends between restarts, for each unit of the Luby sequence. */
const RESTART_UNIT = 64;
const FIRST_MEMORY = 2_000;
const MEMORY_GROWTH = 200;

/**
 * Answers yes-or-no questions under clauses and quotas, and knows nothing of tents. Each dead end
 * teaches it a new clause, so it does not make one mistake again under different guesses.
 */
export class ClauseSolver {
  private readonly activity = new Activity();
  private readonly trail = new Trail(this.activity);
  /** A lesson that spans few guesses tends to be the more useful. */
  private readonly lessons: { clause: Clause; span: number }[] = [];
  private memory = FIRST_MEMORY;
  private isImpossible = false;

  /** A new question. Returns its answer "yes". */
  ask(): Literal {
    const variable = new Variable();
    this.activity.add(variable);
    return variable.yes;
  }

  requireAny(literals: readonly Literal[]): void {
    this.trail.backTo(0);
    if (literals.some((literal) => literal.isTrue)) return;
    const [first, ...rest] = literals.filter((literal) => !literal.not.isTrue);
    if (first && rest.length === 0) this.trail.assert(first, undefined);
    else if (first) watch([first, ...rest] as Clause);
    else this.isImpossible = true;
  }

  requireAtMost(most: number, literals: readonly Literal[]): void {
    this.trail.backTo(0);
    const open = literals.filter(({ variable }) => !isAnswered(variable));
    const room = most - literals.filter((literal) => literal.isTrue).length;
    const quota: Quota = { literals: open, room };
    if (room < 0) this.isImpossible = true;
    else if (room === 0) for (const literal of open) this.requireAny([literal.not]);
    else if (room === open.length - 1) this.requireAny(open.map((literal) => literal.not));
    else if (room < open.length) for (const literal of open) literal.quotas.push(quota);
  }

  requireExactly(amount: number, literals: readonly Literal[]): void {
    this.requireAtMost(amount, literals);
    const opposites = literals.map((literal) => literal.not);
    this.requireAtMost(literals.length - amount, opposites);
  }

  /** Whether every requirement can be met. If so, the literals hold one way to do it. */
  solve(deadline: Deadline): boolean {
    for (let round = 1; !this.isImpossible; round++) {
      if (this.searchFor(RESTART_UNIT * luby(round), deadline)) return true;
      // The lessons outlast a restart; only the early guesses, made in ignorance, are dropped.
      this.trail.backTo(0);
      if (this.lessons.length > this.memory) this.forget();
    }
    return false;
  }

  /** True at a solution; false after so many dead ends, or at one that no guess caused. */
  private searchFor(deadEnds: number, deadline: Deadline): boolean {
    let left = deadEnds;
    while (left > 0) {
      const broken = this.trail.propagate();
      if (!broken) {
        const variable = this.activity.takeBusiest();
        if (!variable) return true;
        this.trail.guess(variable.favourite);
      } else if (this.trail.depth === 0) {
        this.isImpossible = true;
        return false;
      } else {
        deadline.check();
        this.learnFrom(broken);
        left--;
      }
    }
    return false;
  }

  private learnFrom(broken: Clause | Quota): void {
    const lesson = lessonOf(broken, this.trail, this.activity);
    const [forced, deepest] = lesson;
    const clause = deepest && (lesson as Clause);
    if (clause) {
      const span = new Set(clause.map(({ variable }) => variable.depth)).size;
      this.lessons.push({ clause, span });
      watch(clause);
    }
    this.trail.backTo(deepest?.variable.depth ?? 0);
    this.trail.assert(forced, clause);
    this.activity.fade();
  }

  /** Drops the less useful half of the lessons, which would otherwise slow every step. */
  private forget(): void {
    this.lessons.reverse().sort((a, b) => a.span - b.span);
    const dropped = new Set(this.lessons.splice(this.memory / 2).map(({ clause }) => clause));
    for (const literal of new Set([...dropped].flatMap((clause) => clause.slice(0, 2)))) {
      literal.watchers = literal.watchers.filter((clause) => !dropped.has(clause));
    }
    this.memory += MEMORY_GROWTH;
  }
}

function watch(clause: Clause): void {
  clause[0].watchers.push(clause);
  clause[1].watchers.push(clause);
}

/** 1, 1, 2, 1, 1, 2, 4, 1, …: mostly short runs, and now and then a long one. */
function luby(round: number): number {
  const half = 2 ** (31 - Math.clz32(round));
  return round === 2 * half - 1 ? half : luby(round - half + 1);
}
