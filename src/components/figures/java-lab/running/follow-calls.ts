import { follow } from "../../../player/follow.ts";
import type { LabFigure } from "../run.ts";

/** The window follows what is lit. After a jump to a step that lights nothing, it finds the running call. */
export function followCalls({ player, stage: { element } }: LabFigure): void {
  function reveal(): void {
    const call = element.querySelector<SVGRectElement>(".scope.running");
    const drawing = call?.ownerSVGElement;
    if (!call || !drawing || element.querySelector("g.lit")) return;
    const corner = DOMPoint.fromPoint(call.getBoundingClientRect());
    follow(element, drawing, [corner.matrixTransform(drawing.getScreenCTM()?.inverse())]);
  }

  let before = player.at;
  let waiting: ReturnType<typeof setTimeout> | undefined;
  player.onMove(({ at, glide }) => {
    if (at === before) return;
    clearTimeout(waiting);
    if (Math.abs(at - before) > 1) waiting = setTimeout(reveal, glide);
    before = at;
  });
}
