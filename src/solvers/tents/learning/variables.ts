/** "At least one of these literals is true." The first two are the ones being watched. */
export type Clause = [Literal, Literal, ...Literal[]];

/** "At most so many of these literals are true." */
export interface Quota {
  literals: readonly Literal[];
  /** How many more may become true. */
  room: number;
}

/** A yes-or-no question about the board, such as "is there a tent at <2,3>?". */
export class Variable {
  readonly yes: Literal = new Literal(this);
  readonly no: Literal = new Literal(this);
  /** The answer that it had last, which is the first to try next time. */
  favourite = this.no;
  /** How many guesses were open when it was answered. */
  depth = 0;
  /** Its place in the order of answers. */
  time = 0;
  /** What forced the answer; nothing for a guess. */
  cause: Clause | Quota | undefined = undefined;
  /** Rises each time it has a part in a dead end. */
  activity = 0;
  heapPlace = -1;
  isMarked = false;

  constructor() {
    this.yes.not = this.no;
    this.no.not = this.yes;
  }
}

/** One of a variable's two answers. */
export class Literal {
  readonly variable: Variable;
  not: Literal = this;
  isTrue = false;
  /** The clauses to look at when this becomes false. */
  watchers: Clause[] = [];
  readonly quotas: Quota[] = [];

  constructor(variable: Variable) {
    this.variable = variable;
  }
}

export function isAnswered({ yes, no }: Variable): boolean {
  return yes.isTrue || no.isTrue;
}

/**
 * The false literals that make a clause or a quota bite, among those answered before `time`.
 * For a quota they are the opposites of the literals that used up its room.
 */
export function blame(cause: Clause | Quota, time: number): Literal[] {
  if (Array.isArray(cause)) return cause.filter(({ variable }) => variable.time < time);
  const used = cause.literals.filter(({ isTrue, variable }) => isTrue && variable.time < time);
  return used.map((literal) => literal.not);
}
