import type { Comparison, Report } from "../../../checker/report.ts";
import { find, onAction, prefersStillness, setAvailable } from "../../browser/dom.ts";
import type { Connection } from "../../player/connection.ts";
import { Figure } from "../../player/figure.ts";
import { CodePanel } from "./code-panel.ts";
import { keepCode } from "./keep-code.ts";
import type { LinkedCode } from "./link.ts";
import { runComparison } from "./run.ts";
import { listOperations, showStaleVerdict, showStep, showVerdict } from "./verdict.ts";

const NOT_CHECKED: Report = {
  passed: false,
  headline: "The check could not be run",
  detail: ["Your code is still here. Check the connection, then try again."],
};

interface Check {
  text: string;
  report: Report;
}

export function connect(root: HTMLElement): Connection {
  const figure = new Figure<Comparison>(root, runComparison);
  const { scenarios, player } = figure;
  const panel = find(root, ".program", HTMLElement);
  const slug = panel.dataset.slug ?? "";
  const code = new CodePanel(panel, figure.messages);
  const draft = keepCode(figure, slug, code);
  const operations = find(root, ".operations", HTMLElement);
  let last: Check | undefined;

  function showLastVerdict(): void {
    if (last?.text === code.text) showVerdict(root, last.report);
    else if (last) showStaleVerdict(root, last.report);
  }

  function tell(check: Check): void {
    last = check;
    showLastVerdict();
    if (check.text === code.text) code.light(check.report.line);
    // With nothing to compare, an earlier check's picture would pass for this one's.
    root.toggleAttribute("data-undrawn", !check.report.comparison);
  }

  /** Undefined if the reader cancels. */
  async function runChecker(text: string): Promise<Report | undefined> {
    const { checkInWorker } = await import("./check-in-worker.ts");
    return checkInWorker(slug, text, figure.progress);
  }

  async function check(button: HTMLElement): Promise<void> {
    const [{ text }, { isVisiting }, label] = [code, scenarios, button.textContent];
    button.textContent = "Checking…";
    setAvailable(panel, "check", false);
    const report = await runChecker(text).catch(() => NOT_CHECKED);
    button.textContent = label;
    setAvailable(panel, "check", true);
    if (!report) return;

    const { comparison } = report;
    if (!isVisiting) draft.noteResult(report);
    tell({ text, report });
    if (comparison) scenarios.edit(comparison, () => player.seek(comparison.opensAt));
    const behavior = prefersStillness() ? "instant" : "smooth";
    find(root, ".theatre", HTMLElement).scrollIntoView({ block: "nearest", behavior });
  }

  function packLink(): LinkedCode {
    if (code.text === last?.text) return { code: code.text };
    return code.text === code.starter ? {} : { code: code.text, unchecked: true };
  }

  async function showLink({ code: text, unchecked }: LinkedCode, step: number): Promise<void> {
    const report = text === undefined ? undefined : await runChecker(text);
    if (text !== undefined && !report) throw new RangeError("Its check was cancelled.");
    const comparison = report?.comparison ?? scenarios.opening.scenario;
    scenarios.visit(comparison, unchecked ? comparison.opensAt : step);
    code.text = text ?? code.starter;
    if (report) tell({ text: code.text, report });
  }

  code.onChange(showLastVerdict);
  scenarios.onOwnChange((_, isKeptFromLink) => {
    if (isKeptFromLink && last?.text === code.text) draft.noteResult(last.report);
  });
  onAction(panel, "check", (button) => void check(button));
  onAction(root, "go-to-line", () => code.edit(last?.report.line ?? 1));
  operations.addEventListener("click", ({ target }) => {
    const step = (target as HTMLElement).dataset.step;
    if (step) player.seek(Number(step));
  });
  scenarios.onShow((comparison) => listOperations(operations, comparison));
  player.onMove(({ at }) => showStep(root, scenarios.shown, at));
  figure.start();
  return {
    figure,
    canKeep: true,
    loadLinker: async () => (await import("./link.ts")).linker(packLink, showLink),
  };
}
