import type { Dialogue, Print } from "../../engine/console/dialogue.ts";
import { find, onAction } from "../browser/dom.ts";
import { Stored } from "../browser/storage.ts";
import type { AnyFigure } from "./figure.ts";

export type StartDialogue = (print: Print) => Dialogue;

export interface ViewHandlers {
  loadDialogue(): Promise<StartDialogue>;
  /** Hears of every view but the console. */
  show(view: string): void;
  /** Hears of the "How it works" switch, once the view has changed. */
  toggle(isOn: boolean): void;
}

/** A figure's tabs, one of which may be the course's console program, and a game's "How it works". */
export class Views {
  private readonly figure: AnyFigure;
  private readonly handlers: ViewHandlers;
  private readonly form: HTMLFormElement | null;
  /** The lines typed at the console since its program began. */
  private readonly typed: string[] = [];
  private readonly howItWorks: HTMLInputElement | null;
  private terminal: Promise<(() => void) | undefined> | undefined;

  constructor(figure: AnyFigure, handlers: ViewHandlers) {
    this.figure = figure;
    this.handlers = handlers;
    this.form = figure.root.querySelector(".terminal");
    onAction(figure.root, "view", (pressed) => this.switchTo(pressed.getAttribute("value") ?? ""));

    const howItWorks = figure.root.querySelector<HTMLInputElement>("[name=howItWorks]");
    this.howItWorks = howItWorks;
    howItWorks?.addEventListener("change", () => {
      const firstTab = find(figure.root, "[data-action=view]", HTMLButtonElement);
      this.switchTo(howItWorks.checked ? firstTab.value : howItWorks.value);
      handlers.toggle(howItWorks.checked);
    });
  }

  /** Opens on the view that the reader last chose, if `stored` holds one. */
  remember(stored: Stored<string>): void {
    const { root, scenarios } = this.figure;
    const view = stored.read();
    if (view !== undefined) this.switchTo(view);
    for (const type of ["click", "change"]) {
      find(root, ".views", HTMLElement).addEventListener(type, () => {
        const chosen = root.dataset.view;
        if (chosen && chosen !== "console" && !scenarios.isVisiting) stored.write(chosen);
      });
    }
  }

  /** What has been typed at the console, if that is the view on show. */
  get console(): string[] | undefined {
    return this.form?.hidden === false ? this.typed : undefined;
  }

  switchTo(view: string): void {
    const { figure, form, handlers } = this;
    for (const button of figure.root.querySelectorAll<HTMLButtonElement>("[data-action=view]"))
      button.ariaPressed = String(button.value === view);
    figure.root.dataset.view = view;
    if (this.howItWorks) {
      this.howItWorks.checked = view !== this.howItWorks.value;
      figure.root.toggleAttribute("data-plain", !this.howItWorks.checked);
    }
    if (form) form.hidden = view !== "console";
    if (view !== "console") handlers.show(view);
    figure.player.seek(figure.player.at, 0);

    if (view !== "console" || !form) return;
    this.terminal ??= figure.messages.fetch(
      Promise.all([import("./terminal.ts"), handlers.loadDialogue()]).then(
        ([{ connectTerminal }, start]) => connectTerminal(form, start, this.typed),
      ),
    );
  }

  /** Starts the console's program again, and types these lines. */
  restartConsole(lines: string[] = []): void {
    this.typed.splice(0, Infinity, ...lines);
    void this.terminal?.then((replay) => replay?.());
  }

  /** Shows the view that a link names, and then its console if it has one. */
  visit(view: string, typed: string[] | undefined): void {
    this.switchTo(view);
    if (!typed || !this.form) return;
    this.restartConsole(typed);
    this.switchTo("console");
  }
}
