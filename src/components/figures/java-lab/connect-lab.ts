// All that the lab does beyond stepping through its first example.
import { find } from "../../browser/dom.ts";
import { connectCode } from "./code/connect-code.ts";
import { connectProblems } from "./code/connect-problems.ts";
import { connectConsole } from "./console/connect-console.ts";
import { exampleOf } from "./examples.ts";
import { connectFiles } from "./files/connect-files.ts";
import { Lab } from "./lab.ts";
import type { Project } from "./project.ts";
import type { Display, LabFigure } from "./run.ts";
import { chooseTarget } from "./running/choose-target.ts";
import { connectMoves } from "./running/connect-moves.ts";
import { followCalls } from "./running/follow-calls.ts";
import { stringsSetting } from "./strings-setting.ts";

export function connectLab(figure: LabFigure, display: Display) {
  const { root, player } = figure;
  const lab = new Lab(figure, display);
  connectCode(lab);
  connectProblems(lab);
  connectMoves(lab);
  connectConsole(lab);
  connectFiles(lab);
  followCalls(figure);

  const strings = find(root, "[name=strings]", HTMLInputElement);
  strings.addEventListener("change", () => {
    if (!figure.scenarios.isVisiting) stringsSetting.write(strings.checked);
    void lab.showWith({ showsStringsAsObjects: strings.checked });
  });
  lab.runner.onChange(() => (strings.checked = display.options.showsStringsAsObjects === true));

  // A step arrives after the click that asked for it, and a link's address must still follow.
  player.onMove(() => figure.scenarios.isVisiting && root.dispatchEvent(new Event("input")));

  return {
    lab,
    isSample: (project: Project) => exampleOf(project) !== undefined,
    choose: (target: string) => chooseTarget(lab, target),
  };
}
