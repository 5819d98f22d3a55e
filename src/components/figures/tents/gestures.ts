import { targetOf } from "../../player/targets.ts";

export interface Gestures {
  /** A right click, or the G key. */
  grass(target: string): void;
  /** The T key. */
  tie(target: string): void;
  /** Whether this pointer moves the board, and so lays nothing on it. */
  isPanning(event: PointerEvent): boolean;
  /** Called as a drag crosses cells, and then once with `done` set. */
  drag(from: string, to: string, done: boolean): void;
  cancelDrag(): void;
}

const KEYS: Record<string, "grass" | "tie"> = { g: "grass", t: "tie" };
const CELL = /^\d+,\d+$/;

/** The ways of marking a board that go beyond a plain choice of a cell. */
export function listenForGestures(stage: HTMLElement, gestures: Gestures): void {
  let drag: { from: string; to: string; hasMoved: boolean } | undefined;
  let wasDrag = false;
  const cellIn = (element: Element | null | undefined) => {
    const name = element?.closest<SVGElement>("[data-target]")?.dataset.target;
    return name !== undefined && CELL.test(name) && stage.contains(element ?? null)
      ? name
      : undefined;
  };

  stage.addEventListener("pointerdown", (event) => {
    const from = cellIn(targetOf(event));
    wasDrag = false;
    // A second finger makes it a pinch.
    if (drag?.hasMoved) gestures.cancelDrag();
    drag =
      from === undefined || event.button !== 0 || !event.isPrimary || gestures.isPanning(event)
        ? undefined
        : { from, to: from, hasMoved: false };
  });
  stage.addEventListener("pointermove", ({ clientX, clientY }) => {
    // A finger's events all go to the cell where it landed, so ask what is under it now.
    const to = drag && cellIn(document.elementFromPoint(clientX, clientY));
    if (!drag || to === undefined || to === drag.to) return;
    drag = { ...drag, to, hasMoved: true };
    gestures.drag(drag.from, to, false);
  });
  addEventListener("pointerup", () => {
    wasDrag = drag?.hasMoved === true;
    if (drag && wasDrag) gestures.drag(drag.from, drag.to, true);
    drag = undefined;
  });
  addEventListener("pointercancel", () => {
    if (drag?.hasMoved) gestures.cancelDrag();
    drag = undefined;
  });
  // A drag that comes back to its first cell would otherwise count as a click too.
  stage.addEventListener(
    "click",
    (event) => wasDrag && event.detail > 0 && event.stopImmediatePropagation(),
    { capture: true },
  );

  function mark(event: Event, kind: "grass" | "tie"): void {
    const cell = cellIn(targetOf(event));
    if (cell === undefined) return;
    event.preventDefault();
    gestures[kind](cell);
  }
  stage.addEventListener("contextmenu", (event) => mark(event, "grass"));
  stage.addEventListener("keydown", (event) => {
    const kind = KEYS[event.key.toLowerCase()];
    if (kind && !event.ctrlKey && !event.metaKey) mark(event, kind);
  });
}
