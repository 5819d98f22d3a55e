import { find } from "../../browser/dom.ts";
import type { AnyFigure } from "../figure.ts";
import { isolate } from "./isolate.ts";

/** A presenter's clicker sends either the page keys or the arrows. */
const STEPS: Record<string, number> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
};

/** Fills the screen with one figure, or just the window where the browser allows no more. */
export function project(frame: HTMLElement, { root, player }: AnyFigure): void {
  const page = document.documentElement;
  if ("projecting" in page.dataset) return;
  const scrolled = scrollY;
  const restore = isolate(frame);
  page.dataset.projecting = "";
  // Above the drawing, a question would take the height that a wide screen lacks.
  const question = root.querySelector(".prediction:not([hidden])");
  const theatre = find(root, ".theatre", HTMLElement);
  if (question) theatre.before(question);
  scrollTo(0, 0);
  find(root, ".stage", HTMLElement).focus({ preventScroll: true });
  const projection = new AbortController();
  const { signal } = projection;

  function leave(): void {
    projection.abort();
    delete page.dataset.projecting;
    restore();
    if (question) theatre.prepend(question);
    if (document.fullscreenElement) void document.exitFullscreen();
    scrollTo(0, scrolled);
    find(frame, "[data-action=project]", HTMLElement).focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === "Escape") leave();
    const step = STEPS[event.key];
    const isInField = (event.target as Element).closest("input, select, textarea, .cm-editor");
    if (step === undefined || (isInField && event.key.startsWith("Arrow"))) return;
    event.preventDefault();
    player.seek(player.at + step);
  }

  addEventListener("keydown", onKey, { signal });
  find(frame, ".figure-tools [data-action=close]", HTMLElement).addEventListener("click", leave, {
    signal,
  });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement ?? leave(), {
    signal,
  });
  if (document.fullscreenEnabled) page.requestFullscreen().catch(() => undefined);
}
