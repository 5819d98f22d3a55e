// Writes a report into the page. Everything goes in as text, since some of it is the learner's.
import type { Comparison, GameScore, Report } from "../../../checker/report.ts";
import { fromMarkup, type Sentence } from "../../../engine/sentence.ts";
import { find } from "../../browser/dom.ts";
import { writeSentence } from "../../drawing/write-sentence.ts";

function fill(root: ParentNode, selector: string, sentence: Sentence | undefined): void {
  const element = find(root, selector, HTMLElement);
  element.hidden = sentence === undefined;
  writeSentence(element, sentence ?? []);
}

export function showVerdict(
  root: HTMLElement,
  { passed, headline, detail, hint, line, games }: Report,
): void {
  find(root, ".verdict", HTMLElement).dataset.outcome = passed ? "passed" : "failed";
  fill(root, ".headline", [headline]);
  fill(root, ".detail", detail);
  fill(root, ".hint", hint === undefined ? undefined : fromMarkup(hint));
  fill(root, "[data-action=go-to-line]", line === undefined ? undefined : [`Go to line ${line}`]);
  showGames(find(root, ".games", HTMLTableElement), games ?? []);
}

/** What was wrong stays in view while the learner mends it. A pass does not outlive its code. */
export function showStaleVerdict(root: HTMLElement, report: Report): void {
  const { passed, headline, detail = [], hint, comparison } = report;
  const drawn = comparison ? " The drawing is of the earlier code." : "";
  showVerdict(root, {
    passed: false,
    headline: "Your code has changed since the last check",
    ...(passed
      ? { detail: [`Check it again to see how it does now.${drawn}`] }
      : { detail: [`That check said: “${headline}”. `, ...detail, drawn], hint }),
  });
  find(root, ".verdict", HTMLElement).dataset.outcome = "stale";
}

function showGames(table: HTMLTableElement, games: GameScore[]): void {
  table.hidden = games.length === 0;
  const columns = ["n", "income", "best", "verdict"] as const;
  for (const [index, row] of [...table.rows].entries()) {
    for (const cell of row.querySelectorAll("td")) cell.remove();
    for (const game of games) row.insertCell().textContent = String(game[columns[index] ?? "n"]);
  }
}

/** A button for each operation. A whole game has too many, and its turns need no listing. */
export function listOperations(list: Element, { steps, rival }: Comparison): void {
  const items = (rival === "Best" ? [] : steps).map(({ label }, at) => {
    const item = list.ownerDocument.createElement("li");
    const button = item.appendChild(list.ownerDocument.createElement("button"));
    button.setAttribute("type", "button");
    button.setAttribute("data-step", String(at));
    button.textContent = label;
    return item;
  });
  list.replaceChildren(...items);
}

export function showStep(root: HTMLElement, { steps }: Comparison, at: number): void {
  for (const button of root.querySelectorAll<HTMLElement>("[data-step]")) {
    button.ariaCurrent = button.dataset.step === String(at) ? "step" : null;
  }
  const printed = steps[at]?.yours?.printed ?? [];
  fill(root, ".printed", printed.length > 0 ? [printed.join("\n")] : undefined);
}
