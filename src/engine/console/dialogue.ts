/** Where a dialogue prints. */
export type Print = (text: string) => void;

/** A console program that pauses at each `yield` until it is handed the next typed word. */
export type Dialogue<Result = void> = Generator<void, Result, string>;

/** Runs a dialogue for whoever has the keyboard: a terminal, a page or a test. */
export class Conversation {
  private readonly dialogue: Dialogue;
  private ended: boolean;

  constructor(dialogue: Dialogue) {
    this.dialogue = dialogue;
    this.ended = dialogue.next().done === true;
  }

  /** Like Java's Scanner, takes a line as its words, and waits on through a blank one. */
  type(line: string): void {
    for (const word of line.match(/\S+/g) ?? []) {
      this.ended = this.dialogue.next(word).done === true;
    }
  }

  isOver(): boolean {
    return this.ended;
  }
}
