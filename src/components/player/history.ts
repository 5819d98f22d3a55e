/** Undo and redo. A history never changes, so going back to an earlier one cancels what followed. */
export class History<T> {
  private readonly entries: readonly T[];
  private readonly index: number;

  /** There must be at least one entry. */
  constructor(entries: readonly T[], index = entries.length - 1) {
    this.entries = entries;
    this.index = index;
  }

  get current(): T {
    return this.entries[this.index] as T;
  }

  /** Undefined if there is nothing to undo. */
  get undone(): History<T> | undefined {
    return this.at(this.index - 1);
  }

  get redone(): History<T> | undefined {
    return this.at(this.index + 1);
  }

  /** With one more entry, and without what could have been redone. */
  followedBy(entry: T): History<T> {
    return new History([...this.entries.slice(0, this.index + 1), entry]);
  }

  private at(index: number): History<T> | undefined {
    return index in this.entries ? new History(this.entries, index) : undefined;
  }
}

/** A game before each of its moves: the states that Undo leads back through. */
export function pastOf<Game extends { moves: unknown[] }>(game: Game): Game[] {
  return game.moves.map((_, turns) => ({ ...game, moves: game.moves.slice(0, turns) }));
}
