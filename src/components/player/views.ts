import type { Dialogue, Print } from "../../engine/console/dialogue.ts";
import { onAction } from "../browser/dom.ts";
import type { Figure } from "./figure.ts";
import type { View } from "./run.ts";

export type StartDialogue = (print: Print) => Dialogue;

/** Wires a figure's view buttons, and returns the way to switch. `show` hears of all but the console. */
export function connectViews<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  loadDialogue: () => Promise<StartDialogue>,
  show: (view: string) => void,
): (view: string) => void {
  const { root } = figure;
  const form = root.querySelector<HTMLFormElement>(".terminal");
  let terminal: Promise<unknown> | undefined;

  function switchTo(view: string): void {
    for (const button of root.querySelectorAll<HTMLButtonElement>("[data-action=view]")) {
      button.ariaPressed = String(button.value === view);
    }
    root.dataset.view = view;
    if (form) form.hidden = view !== "console";
    if (view !== "console") show(view);
    figure.player.seek(figure.player.at, 0);
    if (view !== "console" || !form) return;
    const loading = () => Promise.all([import("./terminal.ts"), loadDialogue()]);
    terminal ??= figure.fetch(
      loading().then(([{ connectTerminal }, start]) => connectTerminal(form, start)),
    );
  }
  onAction(root, "view", (pressed) => switchTo(pressed.getAttribute("value") ?? ""));
  return switchTo;
}
