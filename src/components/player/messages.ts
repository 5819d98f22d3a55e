import type { Sentence } from "../../engine/sentence.ts";
import { find } from "../browser/dom.ts";
import { writeSentence } from "../drawing/write-sentence.ts";
import type { Player } from "./player.ts";

/** The groups of controls that a message can stand under. */
const GROUPS = ".inputs > *, .drawer > div > *, .game-panel > *, :not(.source) > .panel-heading";

/** What a figure says in answer to the reader. A refusal is shown beside the control that caused it. */
export class Messages {
  private readonly narration: HTMLElement;
  private readonly complaint: HTMLElement;
  private readonly player: Pick<Player, "playing" | "pause">;
  /** The group that the reader last used. Undefined for the drawing and the controls around it. */
  private used: Element | undefined;
  /** The group that the message on show is about. */
  private cause: Element | undefined;

  constructor(root: HTMLElement, player: Pick<Player, "playing" | "pause" | "onMove">) {
    this.narration = find(root, ".narration", HTMLElement);
    this.complaint = find(root, ".complaint", HTMLElement);
    this.player = player;

    for (const type of ["click", "change", "submit", "keydown", "contextmenu", "paste", "drop"])
      root.addEventListener(type, ({ target }) => (this.used = groupOf(target)), { capture: true });
    root.addEventListener("input", ({ target }) => {
      if (groupOf(target) === this.cause) this.clear();
    });
    // The reader has moved on to another step, of which the message may not be true.
    for (const type of ["click", "input"])
      find(root, ".controls", HTMLElement).addEventListener(type, () => this.clear());
    player.onMove(() => {
      if (!this.cause) this.clear();
    });
  }

  /** Acts on the reader's input. A RangeError means that it was refused, and says why. */
  attempt(act: () => void): void {
    this.clear();
    try {
      act();
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.complain(error.message);
    }
  }

  /** The same for work in a worker, whose errors arrive without their class. */
  attemptLater(act: () => Promise<void>): void {
    const { used } = this;
    this.clear();
    act().catch((error: unknown) => this.show((error as Error).message, used));
  }

  /** Waits for code that is loaded on demand, and tells the reader if it does not come. */
  async fetch<T>(loading: Promise<T>): Promise<T | undefined> {
    try {
      return await loading;
    } catch {
      this.complain("That part of the page did not load. Check the connection, then reload.");
      return undefined;
    }
  }

  /** Shows a sentence in place of the step's own, until the next step. */
  announce(sentence: Sentence): void {
    this.clear();
    writeSentence(find(this.narration, ".sentence", HTMLElement), sentence);
  }

  /** Tells the reader why an input was refused. */
  complain(message: string): void {
    this.show(message, this.used);
  }

  clear(): void {
    this.cause = undefined;
    this.complaint.textContent = "";
  }

  private show(message: string, group: Element | undefined): void {
    const { complaint, narration } = this;
    const cause = group?.checkVisibility() ? group : undefined;
    // The next step would wipe a message that stands in place of its sentence.
    if (!cause && this.player.playing) this.player.pause();

    if (cause) cause.after(complaint);
    else if (narration.checkVisibility()) narration.append(complaint);
    else narration.closest(".theatre")?.append(complaint);
    this.cause = cause;
    complaint.textContent = message;
    complaint.scrollIntoView({ block: "nearest" });
  }
}

function groupOf(target: EventTarget | null): Element | undefined {
  return (target as Element).closest(GROUPS) ?? undefined;
}
