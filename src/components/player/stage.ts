import { prefersStillness } from "../browser/dom.ts";
import { lowestLit, type Scene } from "../drawing/marks.ts";
import { paint } from "../drawing/paint.ts";
import type { View } from "./run.ts";
import { listenToTargets, type TargetHandlers } from "./targets.ts";

const MARGIN = 48;

/** Shows views in whichever of the figure's drawings suits its width. */
export class Stage {
  readonly element: HTMLElement;
  private drawing: SVGSVGElement | undefined;
  private view: View | undefined;
  /** Every scene passes through this on its way to being painted. */
  decorate: (scene: Scene) => Scene = (scene) => scene;
  private scene: Scene | undefined;
  private pointed: string | undefined;

  constructor(element: HTMLElement) {
    this.element = element;
    new ResizeObserver(() => {
      if (this.visibleDrawing() !== this.drawing) this.repaint(0);
    }).observe(element);
  }

  show(view: View, duration: number): void {
    this.view = view;
    this.repaint(duration);
  }

  /** Scrolls the page, if it must, so that what the step is about is not hidden. */
  reveal(always = false): void {
    const onScreen = this.drawing?.getScreenCTM();
    const focus = lowestLit(this.scene?.marks ?? []);
    const desk = this.element.nextElementSibling?.getBoundingClientRect();
    if (!onScreen || focus === undefined || !desk) return;
    const y = onScreen.f + focus * onScreen.d;
    const [ceiling, floor] = [2 * MARGIN, Math.min(desk.top, innerHeight - desk.height) - MARGIN];
    const distance = y - Math.max(ceiling, Math.min(y, floor));
    // Only a desk that is stuck stays under the reader's finger while the page moves.
    const isStuck = desk.top < this.element.getBoundingClientRect().bottom - 1;
    if ((isStuck || always) && distance !== 0)
      scrollBy({ top: distance, behavior: prefersStillness() ? "instant" : "smooth" });
  }

  /** Draws the step again, after a change in how it is to be shown. */
  redraw(): void {
    this.repaint(0);
  }

  onChoose(choose: TargetHandlers["choose"], firstTap?: TargetHandlers["firstTap"]): void {
    listenToTargets(this.element, { choose, firstTap, point: (target) => this.pointAt(target) });
  }

  /** Names the target that the drawing should treat as pointed at. */
  pointAt(target: string | undefined): void {
    if (target === this.pointed) return;
    this.pointed = target;
    this.repaint(0);
  }

  private visibleDrawing(): SVGSVGElement | undefined {
    const drawings = [...this.element.children] as SVGSVGElement[];
    return drawings.find((svg) => getComputedStyle(svg).display !== "none");
  }

  private repaint(duration: number): void {
    const svg = this.visibleDrawing();
    if (!svg || !this.view) return;
    const isFresh = svg !== this.drawing;
    if (isFresh) for (const each of this.element.querySelectorAll("svg")) each.replaceChildren();
    this.drawing = svg;

    const width = Number(svg.dataset.width);
    const scene = this.decorate(this.view.scene(width, this.pointed));
    this.scene = scene;
    paint(svg, scene, width, isFresh ? 0 : duration);
    // A figure that fills the window shrinks its drawing to fit, but no further than this.
    this.element.style.minHeight = `calc(${Math.ceil(scene.height)} * var(--least-unit, 0px))`;
    // A board is one stop for the Tab key, and the arrow keys move within it.
    const stop = svg.querySelector('[tabindex="0"]') ?? svg.querySelector("[data-target]");
    stop?.setAttribute("tabindex", "0");
    svg.setAttribute("role", stop ? "group" : "img");
  }
}
