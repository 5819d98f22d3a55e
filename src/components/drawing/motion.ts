// Everything that moves or fades in a drawing is a D3 transition.
import "d3-transition";
import { easeCubicInOut } from "d3-ease";
import { select } from "d3-selection";

/**
 * Moves an attribute to a value, from wherever it has got to. Each attribute glides under its own
 * name, so that changing one does not halt another.
 */
export function glide(
  element: Element,
  name: string,
  value: string | null,
  duration: number,
  delay = 0,
): void {
  const selection = select(element).interrupt(name);
  if (duration === 0) {
    selection.attr(name, value);
    return;
  }
  selection
    .transition(name)
    .delay(delay)
    .duration(duration)
    .ease(easeCubicInOut)
    .attr(name, value)
    .on("end", () => selection.attr(name, value));
}

export function fadeIn(element: Element, delay: number, duration: number): void {
  const selection = select(element).attr("opacity", 0);
  selection
    .transition("fade")
    .delay(delay)
    .duration(duration)
    .attr("opacity", 1)
    .on("end", () => selection.attr("opacity", null));
}

export function fadeAway(element: Element, duration: number): void {
  const start = Number(element.getAttribute("opacity") ?? 1);
  select(element)
    .transition("fade")
    .duration(duration)
    .attrTween("opacity", () => (share) => String(start * (1 - share)))
    .on("end", () => element.remove());
}
