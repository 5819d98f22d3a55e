// What a drawing's window does once the reader is using it: it zooms, keeps its size, and reads as text.
import { find, onAction, setAvailable } from "../browser/dom.ts";
import { listenForPinch, type Pinch } from "../browser/pinch.ts";
import type { Player } from "./player.ts";
import type { Stage } from "./stage.ts";

interface Inspected {
  root: HTMLElement;
  stage: Stage;
  player: Pick<Player, "onMove">;
}

const ZOOM = { least: 0.25, most: 4, step: 1.5 };

export function connectInspection(figure: Inspected): void {
  connectZoom(figure);
  connectText(figure);
  // A game's board is played in the window itself, and so needs all the room that it can get.
  if (!figure.root.querySelector(".toolbar")) holdHeight(figure);
}

/** A larger drawing would push the inputs away from the pointer, so the window stays as it is. */
function holdHeight({ root, stage: { element } }: Inspected): void {
  const { style } = find(root, ".playback", HTMLElement);
  let heldAtWidth: number | undefined;
  root.addEventListener("focusin", ({ target }) => {
    if (heldAtWidth !== undefined || !(target as Element).closest(".inputs, .drawers")) return;
    heldAtWidth = element.offsetWidth;
    style.setProperty("--held", `${element.getBoundingClientRect().height}px`);
  });
  new ResizeObserver(() => {
    if (element.offsetWidth === heldAtWidth) return;
    heldAtWidth = undefined;
    style.removeProperty("--held");
  }).observe(root);
}

function connectZoom({ root, stage: { element } }: Inspected): void {
  const more = find(root, ".more", HTMLElement);
  let zoom = 1;

  function zoomBy({ ratio, centre, shift }: Pinch): void {
    const wanted = Math.max(ZOOM.least, Math.min(zoom * ratio, ZOOM.most));
    const { left, top, height } = element.getBoundingClientRect();
    const [x, y] = [centre.x - left, centre.y - top];
    const grown = wanted / zoom;
    const to = {
      left: (element.scrollLeft + x) * grown - x - shift.x,
      top: (element.scrollTop + y) * grown - y - shift.y,
    };
    zoom = wanted;
    const isPlain = Math.abs(zoom - 1) < 0.001;
    // The window keeps its size, so that the controls under it stay put.
    element.style.height = isPlain ? "" : `${height}px`;
    element.style.setProperty("--zoom", String(zoom));
    element.scrollTo({ ...to, behavior: "instant" });
    setAvailable(more, "zoom-in", zoom < ZOOM.most);
    setAvailable(more, "zoom-out", zoom > ZOOM.least);
  }

  for (const [action, ratio] of [
    ["zoom-in", ZOOM.step],
    ["zoom-out", 1 / ZOOM.step],
  ] as const) {
    onAction(more, action, () => {
      const { x, y, width, height } = element.getBoundingClientRect();
      zoomBy({ ratio, centre: { x: x + width / 2, y: y + height / 2 }, shift: { x: 0, y: 0 } });
    });
  }
  // A board that pans by itself keeps its counts in view, which this would not.
  const isLarge = () =>
    !("pans" in root.dataset) && (zoom !== 1 || element.scrollHeight > element.clientHeight);
  listenForPinch(element, isLarge, zoomBy);
}

function connectText({ root, stage, player }: Inspected): void {
  const text = find(root, ".in-full", HTMLElement);
  function write(): void {
    if (!text.hidden) text.textContent = stage.inFull;
  }
  onAction(root, "in-full", (button) => {
    text.hidden = !text.hidden;
    button.ariaPressed = String(!text.hidden);
    write();
  });
  player.onMove(write);
}
