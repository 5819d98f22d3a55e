// Pointer, touch and keyboard for the parts of a drawing that can be chosen.

export interface TargetHandlers {
  point(target: string | undefined): void;
  choose(target: string): void;
  /**
   * A finger cannot hover. Given this, a first tap only previews a target and calls it, and a
   * second tap chooses.
   */
  firstTap?: (target: string) => void;
}

const DIRECTIONS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function targetOf(event: Event): SVGElement | undefined {
  return (event.target as Element).closest<SVGElement>("[data-target]") ?? undefined;
}

export function listenToTargets(stage: HTMLElement, handlers: TargetHandlers): void {
  let previewed: string | undefined;
  let isTouch = false;
  const point = (name?: string) => handlers.point((previewed = name));
  const choose = (name: string) => {
    point();
    handlers.choose(name);
  };

  stage.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  stage.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") point(targetOf(event)?.dataset.target);
  });
  stage.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") point();
  });
  stage.addEventListener("click", (event) => {
    const name = targetOf(event)?.dataset.target;
    const isFirstTap = isTouch && handlers.firstTap !== undefined && name !== previewed;
    if (name === undefined || isFirstTap) point(name);
    else choose(name);
    if (name !== undefined && isFirstTap) handlers.firstTap?.(name);
  });

  stage.addEventListener("focusin", (event) => {
    const target = targetOf(event);
    if (!target) return;
    stage.querySelector('[tabindex="0"]')?.setAttribute("tabindex", "-1");
    target.setAttribute("tabindex", "0");
    if (target.matches(":focus-visible")) point(target.dataset.target);
  });
  stage.addEventListener("focusout", () => point());
  stage.addEventListener("keydown", (event) => {
    const target = targetOf(event);
    const direction = DIRECTIONS[event.key];
    if (!target || !(direction ?? ["Enter", " "].includes(event.key))) return;
    event.preventDefault();
    if (direction) nextTarget(stage, target, direction)?.focus();
    else choose(target.dataset.target ?? "");
  });
}

/** Sideways, the next in reading order; up or down, the nearest that lies that way. */
function nextTarget(stage: HTMLElement, from: SVGElement, [across, down]: [number, number]) {
  const targets = [...stage.querySelectorAll<SVGElement>("[data-target]")];
  if (across !== 0) return targets[targets.indexOf(from) + across];
  const start = from.getBoundingClientRect();
  return targets
    .map((target) => ({ target, box: target.getBoundingClientRect() }))
    .filter(({ box }) => (box.y - start.y) * down > start.height / 2)
    .map(({ target, box }) => ({ target, distance: Math.hypot(box.x - start.x, box.y - start.y) }))
    .sort((a, b) => a.distance - b.distance)[0]?.target;
}
