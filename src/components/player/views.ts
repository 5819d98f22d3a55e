import type { Dialogue, Print } from "../../engine/console/dialogue.ts";
import { onAction } from "./dom.ts";
import type { Figure } from "./figure.ts";
import type { View } from "./run.ts";

export type StartDialogue = (print: Print) => Dialogue;

/** Wires a figure's view buttons. `show` hears of every view but the console. */
export function connectViews<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  show: (view: string) => void,
  loadDialogue: () => Promise<StartDialogue>,
): void {
  const { root } = figure;
  const form = root.querySelector<HTMLFormElement>(".terminal");
  let terminal: Promise<unknown> | undefined;

  onAction(root, "view", (pressed) => {
    const view = pressed.getAttribute("value") ?? "";
    for (const button of root.querySelectorAll("[data-action=view]"))
      button.ariaPressed = String(button === pressed);
    root.dataset.view = view;
    figure.player.pause();
    if (form) form.hidden = view !== "console";
    if (view !== "console") {
      show(view);
      figure.redraw();
    } else if (form) {
      const loading = () => Promise.all([import("./terminal.ts"), loadDialogue()]);
      terminal ??= figure.fetch(
        loading().then(([{ connectTerminal }, start]) => connectTerminal(form, start)),
      );
    }
  });
}
