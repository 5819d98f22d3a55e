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

/** Fades to the opacity that the page's styles give the element. */
export function fadeIn(element: Element, delay: number, duration: number): void {
  const selection = select(element).style("opacity", 0);
  selection
    .transition("fade")
    .delay(delay)
    .duration(duration)
    .style("opacity", null)
    .on("end", () => selection.attr("style", null));
}

export function fadeAway(element: Element, duration: number): void {
  select(element)
    .transition("fade")
    .duration(duration)
    .style("opacity", 0)
    .on("end", () => element.remove());
}
