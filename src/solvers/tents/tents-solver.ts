import type { StepListener } from "../../engine/step-listener.ts";
import type { Cell } from "../../engine/tents/position.ts";
import type { Board } from "./board.ts";
import type { Deadline } from "./deadline.ts";
import { Deducer } from "./deducer.ts";
import { tell } from "./finding.ts";
import { Guesser, opposite, supposed, type Guess } from "./guess.ts";
import { tellBacktrack, tellGuess, tellSolution } from "./narrate.ts";
import type { SolveStep } from "./steps.ts";

export interface Settings {
  deadline: Deadline;
  /** After this many steps it makes no new guess, and gives up. */
  patience: number;
  onStep?: StepListener<SolveStep>;
}

/** Deductions spent on choosing guesses, for each step of patience. */
const LOOK_AHEAD = 20;

/** Solves as a person would: deduce, guess when stuck, and take back a guess that fails. */
export class TentsSolver {
  /** The tents of each solution found: two at most. */
  readonly solutions: Cell[][] = [];
  private readonly board: Board;
  private readonly rules: Deducer;
  private readonly guesser: Guesser;
  private readonly guesses: Guess[] = [];
  private readonly deadline: Deadline;
  private readonly onStep: StepListener<SolveStep> | undefined;
  private patience: number;
  /** How many of the open guesses led to the first solution. */
  private fruitful = 0;

  constructor(board: Board, { deadline, patience, onStep }: Settings) {
    this.board = board;
    this.rules = new Deducer(board);
    this.guesser = new Guesser(board, this.rules, LOOK_AHEAD * patience);
    this.deadline = deadline;
    this.patience = patience;
    this.onStep = onStep;
  }

  /** Seeks two solutions. False if it gives up. */
  solve(): boolean {
    for (;;) {
      const isPossible = this.deduce();
      if (isPossible && this.board.open > 0) {
        if (this.patience <= 0) return false;
        this.guess();
        continue;
      }
      if (isPossible) this.keepSolution();
      if (this.solutions.length === 2) return true;
      const latest = this.guesses.pop();
      if (!latest) return true;
      this.backtrack(latest);
    }
  }

  /** Applies rules until stuck. False at a dead end. */
  private deduce(): boolean {
    for (;;) {
      const finding = this.rules.next();
      if (!finding) return true;
      this.patience--;
      if (finding.isDeadEnd) {
        this.onStep?.({ kind: "solve.contradiction", ...tell(finding) });
        return false;
      }
      this.onStep?.({ kind: "solve.deduce", ...tell(finding) });
      this.board.apply(finding);
    }
  }

  /** Decides one open cell without proof. */
  private guess(): void {
    this.deadline.check();
    this.patience--;
    const guess = this.guesser.choose();
    this.guesses.push(guess);
    this.board.apply(supposed(guess));
    this.onStep?.({ kind: "solve.guess", ...tellGuess(guess) });
  }

  /** Undoes a guess, and tries its opposite. */
  private backtrack(guess: Guess): void {
    const depth = this.guesses.length;
    const hasSolved = depth < this.fruitful;
    if (hasSolved) this.fruitful = depth;
    this.board.restore(guess.before);
    this.board.apply(opposite(guess));
    this.onStep?.({ kind: "solve.backtrack", ...tellBacktrack(guess, hasSolved) });
  }

  /** Every cell is decided, and no rule is broken. */
  private keepSolution(): void {
    this.fruitful = this.guesses.length;
    this.solutions.push(this.board.tents());
    this.onStep?.({
      kind: "solve.solution",
      ...tellSolution(this.board, this.solutions.length, this.guesses.length),
    });
  }
}
