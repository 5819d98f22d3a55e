import { find, onAction, unlessRepeated } from "../../browser/dom.ts";
import { summaryOf, type Outcome } from "./outcome.ts";

/** A narrow screen shows one at a time. */
type View = "report" | "code";

/** The bar that stays on screen: how the check stands, its one button, and the choice of view. */
export class Toolbar {
  private readonly root: HTMLElement;
  private readonly intake: HTMLElement;
  private readonly project: HTMLElement;
  private readonly button: HTMLElement;
  /** How far the page was scrolled when the report made way for the code. */
  private reportScroll = 0;

  constructor(root: HTMLElement, actions: { check(): void; cancel(): void }) {
    this.root = root;
    this.intake = find(root, ".intake", HTMLElement);
    this.project = find(root, ".project", HTMLElement);
    this.button = find(root, "[data-action=check]", HTMLElement);

    this.button.onclick = unlessRepeated(() =>
      root.dataset.state === "running" ? actions.cancel() : actions.check(),
    );
    this.project.addEventListener(
      "keydown",
      (event) => {
        if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
        event.preventDefault();
        actions.check();
      },
      // Before the editor, which would add a line.
      { capture: true },
    );
    for (const view of ["report", "code"] as const) onAction(root, view, () => this.showView(view));
    onAction(root, "another", () => this.showIntake(this.intake.hidden === true));
  }

  /** Where the project begins, from the top of the window. */
  get top(): number {
    return this.project.getBoundingClientRect().top;
  }

  showProject(): void {
    const hadFocus = this.intake.contains(document.activeElement);
    this.project.hidden = false;
    this.showIntake(false);
    if (hadFocus) find(this.project, ".headline", HTMLElement).focus({ preventScroll: true });
  }

  show(outcome: Outcome, isStale: boolean): void {
    const { root, button } = this;
    const { state, classes, reports } = outcome;
    const isRunning = state === "running";
    root.dataset.state = state;
    root.toggleAttribute("data-stale", isStale);
    button.textContent = isRunning ? "Cancel" : "Check again";
    button.classList.toggle("primary", !isRunning && (isStale || state !== "done"));

    const status = find(root, ".status", HTMLElement);
    const words = statusOf(outcome, isStale);
    // A screen reader would say it again at each key.
    if (status.textContent !== words) status.textContent = words;

    const bar = find(root, "progress", HTMLProgressElement);
    bar.hidden = !isRunning;
    bar.value = classes.length === 0 ? 0 : (reports.length + 1) / (classes.length + 1);
  }

  showView(view: View): void {
    const { root } = this;
    if (root.dataset.view === view) return;
    if (view === "code") this.reportScroll = scrollY;
    root.dataset.view = view;
    for (const button of root.querySelectorAll<HTMLElement>(".segments button"))
      button.ariaPressed = String(button.dataset.action === view);
    if (!find(root, ".segments", HTMLElement).checkVisibility()) return;
    if (view === "code") this.project.scrollIntoView({ behavior: "instant" });
    else scrollTo({ top: this.reportScroll, behavior: "instant" });
  }

  showTopOfReport(): void {
    this.showView("report");
    if (this.top < 0) this.project.scrollIntoView({ behavior: "instant" });
  }

  private showIntake(isShown: boolean): void {
    this.intake.hidden = !isShown;
    find(this.root, "[data-action=another]", HTMLElement).ariaExpanded = String(isShown);
  }
}

function statusOf(outcome: Outcome, isStale: boolean): string {
  const { state, classes, reports } = outcome;
  if (state === "running") {
    const name = classes[reports.length];
    if (name) return `Checking ${name}, ${reports.length + 1} of ${classes.length}…`;
    return classes.length === 0 ? "Reading your files…" : "Finishing…";
  }
  if (isStale) return "You made changes. The report is out of date.";
  if (state !== "done") return `${summaryOf(outcome).headline}.`;
  const passed = reports.filter(({ verdict }) => verdict === "pass").length;
  return `Done. Classes that pass: ${passed} of ${classes.length}.`;
}
