import { subjectPlaces, type Scene } from "../drawing/marks.ts";
import { paint } from "../drawing/paint.ts";
import { follow } from "./follow.ts";
import type { View } from "./run.ts";
import { listenToTargets, type TargetHandlers } from "./targets.ts";

/** Shows views in whichever of the figure's drawings suits its width. */
export class Stage {
  readonly element: HTMLElement;
  /** The drawing that CSS shows, and the one that was last painted. */
  private visible: SVGSVGElement | undefined;
  private drawing: SVGSVGElement | undefined;
  private view: View | undefined;
  /** Every scene passes through this on its way to being painted. */
  decorate: (scene: Scene) => Scene = (scene) => scene;
  private scene: Scene | undefined;
  private pointed: string | undefined;
  private revealing = 0;
  private readonly paintListeners: (() => void)[] = [];
  /** Searching a large drawing for targets at every step is slow, so only a board is searched. */
  private hasTargets = false;

  constructor(element: HTMLElement) {
    this.element = element;
    new ResizeObserver(() => {
      this.visible = this.findVisible();
      if (this.visible !== this.drawing) this.repaint(0);
      this.reveal();
    }).observe(element);
  }

  show(view: View, duration: number): void {
    this.view = view;
    this.repaint(duration);
    this.reveal();
  }

  /** The step on show, written out with nothing cut short. */
  get inFull(): string {
    return this.scene?.inFull?.() ?? this.scene?.description ?? "";
  }

  /** Brings what the step is about into the drawing's window. */
  reveal(): void {
    // Measuring now would make the browser lay the drawing out twice.
    cancelAnimationFrame(this.revealing);
    this.revealing = requestAnimationFrame(() => {
      const { element, drawing, scene } = this;
      const isCropped =
        element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth;
      if (isCropped && drawing && scene) follow(element, drawing, subjectPlaces(scene.marks));
    });
  }

  /** Draws the step again, after a change in how it is to be shown. */
  redraw(): void {
    this.repaint(0);
  }

  onChoose(choose: TargetHandlers["choose"], firstTap?: TargetHandlers["firstTap"]): void {
    this.hasTargets = true;
    listenToTargets(this.element, { choose, firstTap, point: (target) => this.pointAt(target) });
  }

  onPaint(listener: () => void): void {
    this.paintListeners.push(listener);
  }

  /** Names the target that the drawing should treat as pointed at. */
  pointAt(target: string | undefined): void {
    if (target === this.pointed) return;
    this.pointed = target;
    this.repaint(0);
  }

  private findVisible(): SVGSVGElement | undefined {
    const drawings = [...this.element.children] as SVGSVGElement[];
    return drawings.find((svg) => getComputedStyle(svg).display !== "none");
  }

  private repaint(duration: number): void {
    const svg = (this.visible ??= this.findVisible());
    if (!svg || !this.view) return;
    const isFresh = svg !== this.drawing;
    if (isFresh) for (const each of this.element.querySelectorAll("svg")) each.replaceChildren();
    this.drawing = svg;

    const width = Number(svg.dataset.width);
    const scene = this.decorate(this.view.scene(width, this.pointed));
    this.scene = scene;
    paint(svg, scene, width, isFresh ? 0 : duration);

    // A board is one stop for the Tab key, and the arrow keys move within it.
    const stop = this.hasTargets
      ? (svg.querySelector('[tabindex="0"]') ?? svg.querySelector("[data-target]"))
      : null;
    stop?.setAttribute("tabindex", "0");
    svg.setAttribute("role", stop ? "group" : "img");
    this.element.tabIndex = stop ? -1 : 0;
    for (const listener of this.paintListeners) listener();
  }
}
