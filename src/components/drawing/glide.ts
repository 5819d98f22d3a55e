import { easeCubicInOut } from "d3-ease";
import { select } from "d3-selection";
import "d3-transition";

/**
 * Moves an attribute to a value, from wherever it has got to. Each attribute glides under its own
 * name, so that changing one does not halt another.
 */
export function glide(
  element: Element,
  name: string,
  value: string | null,
  duration: number,
): void {
  const selection = select(element).interrupt(name);
  if (duration === 0) {
    selection.attr(name, value);
    return;
  }
  selection
    .transition(name)
    .duration(duration)
    .ease(easeCubicInOut)
    .attr(name, value)
    .on("end", () => selection.attr(name, value));
}
