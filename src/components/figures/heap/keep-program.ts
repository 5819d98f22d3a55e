import { find } from "../../browser/dom.ts";
import { describeCode } from "../../player/saving/describe-code.ts";
import { keepScenario, type Keeper } from "../../player/saving/keep-scenario.ts";
import type { HeapFigure, HeapScenario, Prepare } from "./run.ts";

export function codeOf({ programs }: HeapScenario): string {
  return programs.join("");
}

export async function keepProgram(
  figure: HeapFigure,
  prepare: Prepare,
): Promise<Keeper<HeapScenario>> {
  const { root, scenarios } = figure;
  const original = codeOf(scenarios.opening.scenario);
  const keeper = await keepScenario(figure, {
    name: `draft.${figure.name}`,
    write: codeOf,
    loadReader: () => ({
      read: (text) => ({ programs: [text] }),
      describe: (scenario) => describeCode(codeOf(scenario), original),
      prepare,
    }),
  });

  // The page's text speaks of the original, so a reader who returns is told that this is not it.
  const notice = find(root, ".own-version", HTMLElement);
  notice.hidden = false;
  scenarios.onShow((scenario) => {
    if (codeOf(scenario) !== original && !scenarios.isVisiting) return;
    if (notice.contains(document.activeElement)) find(root, ".stage", HTMLElement).focus();
    notice.hidden = true;
  });
  return keeper;
}
