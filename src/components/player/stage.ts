import { paint } from "../drawing/paint.ts";
import type { View } from "./run.ts";

/** Above this share of the window, the controls stick to its edge so as to stay in reach. */
const TALL = 0.72;

/** Shows views in whichever of the figure's drawings suits its width. */
export class Stage {
  private readonly element: HTMLElement;
  private drawing: SVGSVGElement | undefined;
  private view: View | undefined;
  private pointed: string | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
    new ResizeObserver(() => {
      if (this.visibleDrawing() !== this.drawing) this.repaint(0);
      element.toggleAttribute("data-tall", element.clientHeight > TALL * innerHeight);
    }).observe(element);
  }

  show(view: View, duration: number): void {
    this.view = view;
    this.repaint(duration);
  }

  pointAt(target: string | undefined): void {
    if (target === this.pointed) return;
    this.pointed = target;
    this.repaint(0);
  }

  private visibleDrawing(): SVGSVGElement | undefined {
    const drawings = [...this.element.querySelectorAll("svg")];
    return drawings.find((svg) => getComputedStyle(svg).display !== "none");
  }

  private repaint(duration: number): void {
    const svg = this.visibleDrawing();
    if (!svg || !this.view) return;
    const isFresh = svg !== this.drawing;
    if (isFresh) for (const each of this.element.querySelectorAll("svg")) each.replaceChildren();
    this.drawing = svg;

    const width = Number(svg.dataset.width);
    paint(svg, this.view.scene(width, this.pointed), width, isFresh ? 0 : duration);
    // A board is one stop for the Tab key, and the arrow keys move within it.
    const stop = svg.querySelector('[tabindex="0"]') ?? svg.querySelector("[data-target]");
    stop?.setAttribute("tabindex", "0");
  }
}
