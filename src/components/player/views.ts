import type { Dialogue, Print } from "../../engine/console/dialogue.ts";
import { onAction } from "../browser/dom.ts";
import type { AnyFigure } from "./figure.ts";

export type StartDialogue = (print: Print) => Dialogue;

export interface ViewHandlers {
  loadDialogue(): Promise<StartDialogue>;
  /** Hears of every view but the console. */
  show(view: string): void;
}

/** A figure's row of tabs, one of which may be the course's console program. */
export class Views {
  private readonly figure: AnyFigure;
  private readonly handlers: ViewHandlers;
  private readonly form: HTMLFormElement | null;
  /** The lines typed at the console since its program began. */
  private readonly typed: string[] = [];
  private terminal: Promise<(() => void) | undefined> | undefined;

  constructor(figure: AnyFigure, handlers: ViewHandlers) {
    this.figure = figure;
    this.handlers = handlers;
    this.form = figure.root.querySelector(".terminal");
    onAction(figure.root, "view", (pressed) => this.switchTo(pressed.getAttribute("value") ?? ""));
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
