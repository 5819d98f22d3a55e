interface Place {
  x: number;
  y: number;
}

export interface Pinch {
  /** How much larger things should become. */
  ratio: number;
  /** The point between the fingers, on the screen, and how far it has moved. */
  centre: Place;
  shift: Place;
}

/** Two fingers, or the wheel with Ctrl, as a trackpad's pinch is sent. Unless it is wanted, it zooms the page. */
export function listenForPinch(
  element: HTMLElement,
  isWanted: () => boolean,
  onPinch: (pinch: Pinch) => void,
): void {
  let last: ReturnType<typeof measure>;
  element.addEventListener("touchstart", (event) => (last = measure(event)), { passive: true });
  element.addEventListener(
    "touchmove",
    (event) => {
      const [before, now] = [last, (last = measure(event))];
      if (!before || !now || !isWanted()) return;
      if (event.cancelable) event.preventDefault();
      const shift = { x: now.centre.x - before.centre.x, y: now.centre.y - before.centre.y };
      onPinch({ ratio: now.spread / before.spread, centre: now.centre, shift });
    },
    { passive: false },
  );
  element.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey || !isWanted()) return;
      event.preventDefault();
      const ratio = Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100);
      onPinch({ ratio, centre: { x: event.clientX, y: event.clientY }, shift: { x: 0, y: 0 } });
    },
    { passive: false },
  );
}

function measure({ touches: [a, b] }: TouchEvent) {
  if (!a || !b) return undefined;
  return {
    centre: { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 },
    spread: Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY)),
  };
}
