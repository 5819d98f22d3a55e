import type { Board, Checkpoint } from "./board.ts";
import type { Deducer } from "./deducer.ts";
import type { Change } from "./finding.ts";
import { isOpen, type Square } from "./grid.ts";

/** A square supposed to be a tent or grass, and the moment to return to if it is not. */
export interface Guess {
  square: Square;
  state: "tent" | "grass";
  before: Checkpoint;
}

export function supposed({ square, state }: Guess): Change {
  return state === "tent" ? { tents: [square] } : { grass: [square] };
}

export function opposite({ square, state }: Guess): Change {
  return state === "tent" ? { grass: [square] } : { tents: [square] };
}

/** A dead end this near is easy to follow, so there is no need to look for a nearer one. */
const SHORT_PROOF = 3;

/**
 * Chooses what to suppose when the deductions run dry. It tries each square in private, and picks
 * the guess that fails soonest, or else the square that settles most whichever way it goes.
 */
export class Guesser {
  private readonly board: Board;
  private readonly deducer: Deducer;
  private effortLeft: number;

  /** After `effort` deductions in private it stops looking ahead, and guesses blind. */
  constructor(board: Board, deducer: Deducer, effort: number) {
    this.board = board;
    this.deducer = deducer;
    this.effortLeft = effort;
  }

  /** The board must have an open square. */
  choose(): Guess {
    const before = this.board.checkpoint();
    const squares = this.candidates();
    const [first] = squares;
    if (first) return this.lookAhead(squares).guess ?? { square: first, state: "tent", before };
    // Under the simple rules, squares can stay open after every tree has a tent.
    return { square: this.board.squares.find(isOpen) as Square, state: "grass", before };
  }

  /** A guess from which deductions alone reach a dead end, if it can find one. */
  refute(): Guess | undefined {
    const { guess, fails } = this.lookAhead(this.candidates());
    return fails ? guess : undefined;
  }

  /** The open sides of waiting trees, starting with the trees that have fewest. */
  private candidates(): Square[] {
    const waiting = this.board.trees.filter((tree) => this.board.isWaiting(tree));
    const options = waiting.map((tree) => tree.sides.filter(isOpen));
    return [...new Set(options.sort((a, b) => a.length - b.length).flat())];
  }

  private lookAhead(squares: readonly Square[]): { guess: Guess | undefined; fails: boolean } {
    const before = this.board.checkpoint();
    let guess: Guess | undefined;
    let [shortest, richest] = [Infinity, 0];
    for (const square of squares) {
      if (this.effortLeft <= 0 || shortest <= SHORT_PROOF) break;
      let progress = 1;
      for (const state of ["tent", "grass"] as const) {
        const { fails, length, settled } = this.tryOut({ square, state, before });
        if (fails && length < shortest) [guess, shortest] = [{ square, state, before }, length];
        progress *= settled;
      }
      if (shortest === Infinity && progress > richest) {
        [guess, richest] = [{ square, state: "tent", before }, progress];
      }
    }
    return { guess, fails: shortest < Infinity };
  }

  private tryOut(guess: Guess): { fails: boolean; length: number; settled: number } {
    const [work, open] = [this.deducer.work, this.board.open];
    this.board.apply(supposed(guess));
    const fails = !this.deducer.settle();
    const [length, settled] = [this.deducer.work - work, open - this.board.open];
    this.board.restore(guess.before);
    this.effortLeft -= length + 1;
    return { fails, length, settled };
  }
}
