import { find, onAction, prefersStillness, setAvailable } from "../../browser/dom.ts";
import { Figure, type Connection } from "../../player/figure.ts";
import { connectEditor } from "./page/connect-editor.ts";
import { Draft } from "./page/draft.ts";
import { listOperations, showStep, showVerdict } from "./page/verdict.ts";
import type { Comparison, Report } from "./report.ts";
import { runComparison } from "./show/run.ts";

const NOT_CHECKED: Report = {
  passed: false,
  headline: "The check could not be run",
  detail: ["Your code is still here. Check the connection, then try again."],
};

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<Comparison>(root, runComparison);
  const panel = find(root, ".program", HTMLElement);
  const { slug = "", starter = "" } = panel.dataset;
  const draft = new Draft(slug, starter);
  const code = connectEditor(figure, panel, draft);
  const operations = find(root, ".operations", HTMLElement);
  let report: Report | undefined;
  /** The code that the report is about. */
  let checked: string | undefined;

  function tell(latest: Report): void {
    report = latest;
    showVerdict(root, latest);
    code.light(latest.line);
    // With nothing to compare, an earlier check's picture would pass for this one's.
    root.toggleAttribute("data-undrawn", !latest.comparison);
  }

  async function runChecker(text: string): Promise<Report | undefined> {
    const { checkInWorker } = await import("./page/checker.ts");
    const latest = await checkInWorker(slug, text, figure.progress);
    if (latest) checked = text;
    return latest;
  }

  /** The reader's own code stays in the editor, so the report's line number is not used. */
  async function checkLinked(text: string, step: number): Promise<void> {
    const latest = await runChecker(text);
    if (!latest) throw new RangeError("Its check was cancelled.");
    tell({ ...latest, line: undefined });
    figure.visit(latest.comparison ?? figure.opening.scenario, step);
  }

  function show(latest: Report): void {
    tell(latest);
    figure.isVisiting = false;
    if (latest.comparison) figure.open(latest.comparison, latest.comparison.opensAt);
    const behavior = prefersStillness() ? "instant" : "smooth";
    find(root, ".theatre", HTMLElement).scrollIntoView({ block: "nearest", behavior });
  }

  async function check(button: HTMLElement): Promise<void> {
    const label = button.textContent;
    button.textContent = "Checking…";
    setAvailable(panel, "check", false);
    try {
      const latest = await runChecker(draft.code);
      if (!latest) return;
      draft.noteResult(latest.passed, latest.score);
      show(latest);
    } catch {
      show(NOT_CHECKED);
    } finally {
      button.textContent = label;
      setAvailable(panel, "check", true);
    }
  }

  onAction(panel, "check", (button) => void check(button));
  onAction(root, "go-to-line", () => code.edit(report?.line ?? 1));
  operations.addEventListener("click", ({ target }) => {
    const step = (target as HTMLElement).dataset.step;
    if (step) figure.player.seek(Number(step));
  });
  figure.onScenario((comparison) => listOperations(operations, comparison));
  figure.player.onMove(({ at }) => showStep(root, figure.scenario, at));
  figure.start();
  return {
    figure,
    loadLinker: async () =>
      (await import("./link.ts")).linker(figure, { checked: () => checked, checkLinked }),
  };
}
