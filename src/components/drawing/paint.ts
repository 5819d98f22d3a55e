import { easeCubicInOut } from "d3-ease";
import { select } from "d3-selection";
import "d3-transition";
import { rounded, translation, type Attributes, type Mark, type Scene } from "./marks.ts";

const GLIDING = new Set(["transform", "d", "x", "y", "cx", "cy", "width", "height", "rx"]);

/** What each element was last told to become, whether or not it has arrived. */
const goals = new WeakMap<Element, Mark>();

/**
 * Makes an `<svg>` of any document show a scene, gliding there over `duration` milliseconds.
 * A later call takes over from wherever things are, so no speed of stepping strands anything.
 */
export function paint(svg: Element, scene: Scene, width: number, duration = 0): void {
  select(svg)
    .attr("viewBox", `0 0 ${width} ${Math.ceil(scene.height)}`)
    .attr("aria-label", scene.description);
  paintChildren(svg, scene.marks, duration);
}

function paintChildren(parent: Element, marks: Mark[], duration: number): void {
  const keyOf = (mark: Mark, index: number) => `${mark.tag} ${mark.key ?? `#${index}`}`;
  // Children that are fading out have no goal, and take no part.
  const elements = select(parent)
    .selectAll<Element, Mark>(() => [...parent.children].filter((child) => goals.has(child)))
    .data(marks, keyOf)
    .join(
      (entering) => entering.append<Element>(({ tag }) => create(parent, tag)),
      (staying) => staying,
      (leaving) => leaving.each((_, index, all) => dismiss(all[index] as Element, duration)),
    );
  elements.each((mark, index, all) => update(all[index] as Element, mark, duration));
}

function create(parent: Element, tag: string): Element {
  return parent.ownerDocument.createElementNS("http://www.w3.org/2000/svg", tag);
}

function update(element: Element, mark: Mark, duration: number): void {
  const previous = goals.get(element);
  goals.set(element, mark);
  const glide = previous ? duration : 0;
  setAttributes(element, previous?.attributes ?? {}, mark.attributes, glide);
  if (mark.text !== previous?.text) element.textContent = mark.text ?? "";
  if (mark.children ?? previous?.children) paintChildren(element, mark.children ?? [], glide);
  if (!previous && duration > 0 && mark.key !== undefined) introduce(element, mark, duration);
}

function setAttributes(element: Element, old: Attributes, next: Attributes, duration: number) {
  for (const name of Object.keys({ ...old, ...next })) {
    const value = next[name];
    if (value === old[name]) continue;
    const written = typeof value === "number" ? String(rounded(value)) : (value ?? null);
    if (duration > 0 && GLIDING.has(name) && written !== null && old[name] !== undefined) {
      glideTo(element, name, written, duration);
    } else {
      select(element).interrupt(name).attr(name, written);
    }
  }
}

/** Each attribute glides under its own name, so that changing one does not halt another. */
function glideTo(element: Element, name: string, value: string, duration: number): void {
  select(element)
    .interrupt(name)
    .transition(name)
    .duration(duration)
    .ease(easeCubicInOut)
    .attr(name, value)
    .on("end", () => element.setAttribute(name, value));
}

function introduce(element: Element, { from, attributes }: Mark, duration: number): void {
  if (from) {
    element.setAttribute("transform", translation(from));
    glideTo(element, "transform", String(attributes.transform), duration);
  } else {
    element.animate({ opacity: 0, offset: 0 }, duration);
  }
}

function dismiss(element: Element, duration: number): void {
  const fades = duration > 0 && goals.get(element)?.key !== undefined;
  goals.delete(element);
  if (!fades || element.matches("[data-target], :has([data-target])")) {
    element.remove();
    return;
  }
  const fading = element.animate({ opacity: 0 }, { duration: duration / 2, fill: "forwards" });
  fading.onfinish = () => element.remove();
}
