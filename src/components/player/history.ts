/** Undo and redo over values that never change. */
export class History<T> {
  private readonly entries: T[];
  private index = 0;

  constructor(first: T) {
    this.entries = [first];
  }

  get current(): T {
    return this.entries[this.index] as T;
  }

  get canUndo(): boolean {
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.entries.length - 1;
  }

  /** Makes a value current, and forgets what could have been redone. */
  push(entry: T): void {
    this.entries.splice(++this.index, Infinity, entry);
  }

  /** What would be current after an undo or a redo. */
  peek(action: "undo" | "redo"): T {
    return this.entries[this.index + (action === "undo" ? -1 : 1)] ?? this.current;
  }

  undo(): void {
    if (this.canUndo) this.index--;
  }

  redo(): void {
    if (this.canRedo) this.index++;
  }
}

/** A game before its first move and after each one: the states that Undo leads back through. */
export function statesOf<Game extends { moves: unknown[] }>(game: Game): Game[] {
  return Array.from({ length: game.moves.length + 1 }, (_, turns) => ({
    ...game,
    moves: game.moves.slice(0, turns),
  }));
}
