import type { Player } from "./player.ts";
import type { View } from "./run.ts";

/** Lists the run's landmarks as buttons, each of which goes to its step. */
export function listLandmarks<V extends View>(list: HTMLElement, player: Player<V>): void {
  const buttons = player.run.landmarks.map(({ at, label }) => {
    const button = Object.assign(document.createElement("button"), {
      type: "button",
      textContent: label,
    });
    button.addEventListener("click", () => player.seek(at));
    return button;
  });
  list.replaceChildren(...buttons);
}
