import { firstInteraction } from "../browser/first-interaction.ts";
import type { Figure } from "./figure.ts";
import type { View } from "./run.ts";

/**
 * Fetches the code behind a figure's `data-extra` controls, if it has any, once the reader stirs.
 * A control that is used before the code arrives is used again when it has, unless it is
 * `data-eager`, which means that it has been wired already.
 */
export function connectExtras<Scenario, V extends View>(
  figure: Figure<Scenario, V>,
  connect: () => Promise<unknown>,
): void {
  const { root } = figure;
  if (!root.querySelector("[data-extra]")) return;
  const early = new AbortController();
  const loaded = firstInteraction.then(async () => {
    await figure.messages.fetch(connect());
    early.abort();
  });

  function postpone(event: Event): void {
    const control = (event.target as Element).closest<HTMLElement>(
      event.type === "click" ? "button" : "input, select",
    );
    if (!control?.closest("[data-extra]") || control.matches("[data-eager]")) return;
    event.preventDefault();
    event.stopPropagation();
    void loaded.then(() => {
      if (event.type === "click") control.click();
      else control.dispatchEvent(new Event("change", { bubbles: true }));
    });
  }
  for (const type of ["click", "change"])
    root.addEventListener(type, postpone, { capture: true, signal: early.signal });
}
